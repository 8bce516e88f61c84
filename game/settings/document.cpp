#include "game/settings/document.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <format>

#include "engine/core/text.hpp"
#include "engine/core/toml_text.hpp"

namespace myriad::settings {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

Value value_of(const toml::node& node) {
  if (node.is_boolean()) return node.as_boolean()->get();
  if (node.is_integer()) return static_cast<double>(node.as_integer()->get());
  if (node.is_floating_point()) return node.as_floating_point()->get();
  if (node.is_string()) return node.as_string()->get();
  return {};
}

/// Where a comment starts, or else the end.
std::size_t comment_in(std::string_view line) {
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (quote == 0 && line[at] == '#') return at;
    if (quote == '"' && line[at] == '\\') {
      ++at;
    } else if (quote == 0 ? line[at] == '"' || line[at] == '\'' : line[at] == quote) {
      quote = quote == 0 ? line[at] : '\0';
    }
  }
  return line.size();
}

Document::Line parse_line(std::string_view text) {
  Document::Line line{std::string(text)};
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  // Without its comment, which may be in any encoding.
  const std::string_view statement = trimmed(text.substr(0, comment_in(text)));
  if (statement.empty()) return line;
  line.key = statement.starts_with('=') ? statement : trimmed(statement.substr(0, statement.find('=')));
  try {
    const toml::table table = toml::parse(statement);
    for (const auto& [key, node] : table) {
      if (node.is_table()) continue;
      line.key = key.str();
      line.value = value_of(node);
    }
  } catch (const toml::parse_error&) {
    line.valid = false;
    line.has_odd_character = std::ranges::any_of(statement, [](unsigned char byte) { return byte > 0x7f; });
  }
  return line;
}

}  // namespace

Document::Document(std::string_view text) {
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
    const std::size_t length = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    lines_.push_back(parse_line(text.substr(0, length)));
    text.remove_prefix(length);
  }
}

const Document::Line* Document::find(std::string_view key) const {
  const auto found = std::ranges::find(lines_, key, &Line::key);
  return found != lines_.end() ? &*found : nullptr;
}

void Document::set(std::string_view key, const Value& value) {
  const std::string statement = std::format("{} = {}", key, spelt(value));
  const auto line = std::ranges::find(lines_, key, &Line::key);
  if (line != lines_.end()) {
    const std::string_view old = line->text;
    const std::size_t kept = old.substr(0, comment_in(old)).find_last_not_of(" \t\r\n") + 1;
    *line = parse_line(statement + std::string(old.substr(kept)));
    return;
  }
  const std::string ending = !lines_.empty() && lines_.front().text.ends_with("\r\n") ? "\r\n" : "\n";
  if (!lines_.empty() && !lines_.back().text.ends_with('\n')) lines_.back().text += ending;
  lines_.push_back(parse_line(statement + ending));
}

std::string Document::text() const {
  std::string whole;
  for (const Line& line : lines_) whole += line.text;
  return whole;
}

std::string spelt(const Value& value) {
  if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const double* number = std::get_if<double>(&value)) return std::format("{:.5g}", *number);
  return quote_toml_string(std::get<std::string>(value));
}

}  // namespace myriad::settings
