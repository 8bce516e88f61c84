#include "engine/core/toml_file.hpp"

#include <algorithm>
#include <format>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"

namespace myriad {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_file_bytes = 1U << 20U;
constexpr std::size_t max_dots = 1000;
constexpr std::size_t max_bases = 8;

[[noreturn]] void fail(const toml::node& node, std::string_view cause) {
  throw Error("{}", located(node.source(), cause));
}

/// toml++ recurses through a dotted key without any limit.
void check_depth(std::string_view text, const fs::path& path) {
  std::size_t line = 1;
  std::size_t dots = 0;
  for (const char letter : text) {
    if (letter == '.' && ++dots > max_dots)
      throw Error("{}:{}: has over {} dots on one line", path.string(), line, max_dots);
    if (letter != '\n') continue;
    ++line;
    dots = 0;
  }
}

std::string_view advice_on(std::string_view description) {
  if (description.find("utf-8") != std::string_view::npos) return "; save it as UTF-8";
  return description.find("escape sequence") != std::string_view::npos ? "; write a path with /, not \\" : "";
}

/// The versions of the file that `based_on` names. `chain` holds the files that led here, and gains that one.
std::vector<std::string> find_base(const Layers& layers, const toml::node& based_on, std::vector<std::string>& chain) {
  if (!based_on.is_string()) fail(based_on, "'based_on' must be text in quotes");
  const std::string& name = based_on.as_string()->get();
  const std::string base = fs::path(chain.back()).replace_filename(name + ".toml").generic_string();
  if (std::ranges::contains(chain, base)) {
    fail(based_on, std::format("'based_on' goes round in a circle, back to '{}'", name));
  }
  if (chain.size() > max_bases) fail(based_on, std::format("'based_on' leads through over {} files", max_bases));
  chain.push_back(base);
  try {
    return find_versions(layers, base);
  } catch (const Error& error) {
    fail(based_on, std::format("'based_on' cannot be used: {}", error.what()));
  }
}

}  // namespace

std::string located(const toml::source_region& where, std::string_view cause) {
  return std::format("{}:{}: {}", *where.path, where.begin.line, cause);
}

toml::table parse_toml_file(const fs::path& path) {
  std::error_code missing;
  if (fs::file_size(path, missing) > max_file_bytes && !missing) {
    throw Error("{}: is larger than the limit of {} bytes", path.string(), max_file_bytes);
  }
  try {
    const std::string text = read_file(path);
    check_depth(text, path);
    return toml::parse(text, path.string());
  } catch (const toml::parse_error& error) {
    throw Error("{}{}", located(error.source(), error.description()), advice_on(error.description()));
  }
}

std::vector<toml::table> parse_layered(const Layers& layers, const std::string& file) {
  std::vector<toml::table> tables;
  std::vector<std::string> chain{file};
  std::vector<std::string> versions = find_versions(layers, file);
  while (!versions.empty()) {
    toml::table& table = tables.emplace_back(parse_toml_file(versions.front()));
    versions.erase(versions.begin());
    if (const toml::node* replace = table.get("replace")) {
      if (!replace->is_boolean()) fail(*replace, "'replace' must be true or false");
      if (replace->as_boolean()->get()) versions.clear();
    }
    if (const toml::node* based_on = table.get("based_on")) versions = find_base(layers, *based_on, chain);
    table.erase("replace");
    table.erase("based_on");
  }
  return tables;
}

}  // namespace myriad
