#include "game/settings/settings_file.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/nearest.hpp"
#include "engine/core/toml_text.hpp"
#include "game/settings/document.hpp"

namespace myriad::settings {
namespace {

namespace fs = std::filesystem;

constexpr double format_version = 1;
constexpr std::uintmax_t max_file_bytes = 64 << 10;
constexpr std::size_t most_faults = 12;

std::string file_of_defaults() {
  std::string text = std::format(
      "# Myriad's settings, one to a line. The game rewrites only the lines that you change in it.\nversion = {}\n",
      format_version);
  for (const Key& key : keys()) {
    if (!key.heading.empty()) text += std::format("\n# {}\n", key.heading);
    const std::string statement = std::format("{} = {}", key.name, spelt(key.write(defaults())));
    text += key.remark.empty() ? statement + "\n" : std::format("{:<28} # {}\n", statement, key.remark);
  }
  return text;
}

/// A person who deletes the last lines stops at the end of one.
bool is_cut_short(std::string_view text, fs::path file) {
  file += ".bak";
  std::error_code missing;
  if (text.ends_with('\n') || fs::file_size(file, missing) > max_file_bytes || missing) return false;
  const std::string whole = read_file(file);
  return whole.size() > text.size() && whole.starts_with(text) && whole[text.size()] != '\n';
}

/// Slips are no damage: the file stays, for their author to put right.
StoredFile::Format inspect(const fs::path& file) {
  if (find_format_version(file) > format_version) return StoredFile::Format::newer;
  if (fs::file_size(file) > max_file_bytes) {
    throw Error("{}: is larger than the limit of {} bytes", file.string(), max_file_bytes);
  }
  const std::string text = read_file(file);
  if (text.empty()) throw Error("{}: is empty", file.string());
  if (text.find('\0') != std::string::npos) throw Error("{}: is not text in UTF-8", file.string());
  const Document document(text);
  const Document::Line* version = document.find("version");

  const auto is_setting = [&](const Key& key) { return document.find(key.name) != nullptr; };
  if (version == nullptr && std::ranges::none_of(keys(), is_setting) &&
      !std::ranges::all_of(document.lines(), &Document::Line::valid)) {
    throw Error("{}: holds no settings", file.string());
  }
  if (is_cut_short(text, file)) throw Error("{}: is cut short", file.string());
  return StoredFile::Format::known;
}

/// Throws an Error with the cause, and then changes nothing.
void read_line(const Document& document, const Document::Line& line, Settings& settings) {
  if (const Document::Line* first = document.find(line.key); first != &line) {
    throw Error("'{}' is set on line {} already, so this line is ignored", line.key,
                first - document.lines().data() + 1);
  }
  if (line.has_odd_character) {
    throw Error("a curly quote, a no-break space or the like makes this line invalid, so it is ignored");
  }
  if (line.key == "version") {
    if (line.value != Value(format_version)) throw Error("'version' must be {}, which is assumed", format_version);
    return;
  }
  const auto key = std::ranges::find(keys(), line.key, &Key::name);
  if (key == keys().end()) {
    if (!line.valid || line.key.starts_with('[')) throw Error("this is not 'key = value', so the line is ignored");
    std::vector<std::string_view> names;
    for (const Key& known : keys()) names.push_back(known.name);
    throw Error("unknown key '{}'; the nearest is '{}'", line.key, names[nearest(line.key, names)]);
  }
  try {
    const bool needless_quotes =
        line.value.index() != key->write(settings).index() && std::holds_alternative<std::string>(line.value);
    if (!key->read(line.value, settings))
      throw Error("must be {}{}", key->expected, needless_quotes ? ", without quotes" : "");
  } catch (const Error& cause) {
    throw Error("'{}' {}; {} is used for now", key->name, cause.what(), spelt(key->write(defaults())));
  }
}

std::vector<std::string> read_settings(const fs::path& file, Settings& settings) {
  const Document document(read_file(file));
  std::vector<std::string> faults;
  std::size_t number = 0;
  for (const Document::Line& line : document.lines()) {
    ++number;
    try {
      if (!line.key.empty()) read_line(document, line, settings);
    } catch (const Error& cause) {
      faults.push_back(std::format("{}:{}: {}", file.string(), number, cause.what()));
    }
  }
  if (faults.size() > most_faults + 1) {
    faults[most_faults] = std::format("{}: {} more lines are at fault", file.string(), faults.size() - most_faults);
    faults.resize(most_faults + 1);
  }
  return faults;
}

}  // namespace

SettingsFile::SettingsFile(const std::optional<fs::path>& folder, std::span<const Override> overrides)
    : file_(folder, "settings.toml", inspect) {
  bool is_stored = false;
  file_.load([&](StoredFile::Source path) {
    is_stored = path.has_value();
    if (path) faults_ = read_settings(*path, settings_);
  });
  if (!is_stored) write_changes();
  for (const Override& change : overrides) change(settings_);
  saved_ = settings_;
}

void SettingsFile::save() {
  if (settings_ != saved_ && write_changes()) saved_ = settings_;
}

bool SettingsFile::write_changes() {
  return file_.update([&](StoredFile::Source path) {
    Document document(path ? read_file(*path) : file_of_defaults());
    for (const Key& key : keys()) {
      if (key.write(settings_) != key.write(saved_)) document.set(key.name, key.write(settings_));
    }
    return document.text();
  });
}

std::vector<std::string> SettingsFile::take_notices() {
  std::vector<std::string> notices = file_.take_notices();
  for (std::string& fault : std::exchange(faults_, {})) notices.push_back(std::move(fault));
  return notices;
}

}  // namespace myriad::settings
