#include "engine/core/fields.hpp"

#include <algorithm>
#include <format>
#include <limits>
#include <numbers>
#include <set>

#include "engine/core/error.hpp"
#include "engine/core/nearest.hpp"
#include "engine/core/text.hpp"
#include "engine/core/toml_file.hpp"

namespace myriad {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
/// A longer list of choices is no help.
constexpr std::size_t most_names_listed = 16;

/// Unwinds a table's reader. Its fault has been collected.
struct Abandoned {};

/// What the tables of one file share.
struct Reading {
  /// The topmost version.
  std::string path;
  Layers layers;
  /// Null if faults are thrown.
  Faults* faults = nullptr;
  /// It refers to something that could not be read, so what the reader has against it may be untrue.
  bool misled = false;
};

using Names = std::set<std::string, std::less<>>;

}  // namespace

class Fields::Table {
 public:
  /// `versions` run from the top down. With none, it stands in for a table at fault, and has no faults of its own.
  Table(Reading& reading, std::vector<const toml::table*> versions, const std::vector<std::string>& known = {})
      : reading_(reading), versions_(std::move(versions)), known_(known.begin(), known.end()) {}

  Reading& reading() const { return reading_; }
  const std::vector<const toml::table*>& versions() const { return versions_; }

  /// False if anything in it was at fault.
  bool read(Reader reader) {
    Fields fields(*this);
    try {
      reader(fields);
    } catch (const Abandoned&) {
      sound_ = false;
      finished_ = false;
    }
    if (!versions_.empty()) reject_unknown_keys();
    if (keys_are_known_) {
      for (const std::string& key : missing_) report(key, "is missing");
    }
    return sound_;
  }

  void read_inner(std::string_view key, std::vector<const toml::table*> versions, Reader reader) {
    if (!Table(reading_, std::move(versions)).read(reader)) doubt(key);
  }

  bool has(std::string_view key) {
    known_.emplace(key);
    return find(key) != nullptr;
  }

  /// Empty if it is missing.
  toml::node_view<const toml::node> value(std::string_view key) {
    if (!has(key)) {
      if (reading_.faults == nullptr) report(key, "is missing");
      missing_.emplace(key);
      doubt(key);
    }
    return toml::node_view(find(key));
  }

  template <int Size>
  glm::vec<Size, float> numbers(std::string_view key, float low, float high) {
    const toml::array* list = value(key).as_array();
    glm::vec<Size, float> values{0};
    for (int index = 0; index < Size; ++index) {
      const bool sized = list != nullptr && list->size() == Size;
      values[index] = sized ? static_cast<float>((*list)[index].value_or(double{not_a_number})) : not_a_number;
      if (!(values[index] >= low && values[index] <= high)) {
        return stand_in(
            key, std::format("must be {} numbers from {} to {}", Size, format_decimal(low), format_decimal(high)),
            decltype(values){high});
      }
    }
    return values;
  }

  template <class Value>
  Value stand_in(std::string_view key, std::string_view cause, Value valid) {
    reject(key, cause);
    doubt(key);
    return valid;
  }

  void reject(std::string_view key, std::string_view cause) {
    sound_ = false;
    if (!in_doubt(key)) report(key, cause);
  }

  /// What the reader has for the key is not what the author meant, so it has no further faults.
  void doubt(std::string_view key) {
    sound_ = false;
    doubted_.emplace(key);
  }
  bool in_doubt(std::string_view key) const { return doubted_.contains(key); }
  /// A kind at fault may have sent the reader after the wrong keys.
  void doubt_keys() { keys_are_known_ = false; }
  bool is_understood() const { return finished_ && keys_are_known_; }

 private:
  const toml::node* find(std::string_view key) const {
    for (const toml::table* version : versions_) {
      if (const toml::node* node = version->get(key)) return node;
    }
    return nullptr;
  }

  void report(std::string_view key, std::string_view cause) {
    if (versions_.empty()) return;
    const toml::node* node = find(key);
    report((node != nullptr ? node : versions_.front())->source(), std::format("'{}' {}", key, cause));
  }

  void report(const toml::source_region& where, std::string_view cause) {
    sound_ = false;
    Faults first;
    Faults& faults = reading_.faults != nullptr ? *reading_.faults : first;
    const std::string line = located(where, cause);
    if (*where.path == reading_.path) {
      faults.add(line);
    } else if (!faults.contains(line)) {
      faults.add(std::format("{}, as {} uses it", line, reading_.path));
    }
    first.raise();
  }

  /// A file below may have keys that mean nothing to this one, as a gun's do to the flak that is based on it.
  void reject_unknown_keys() {
    if (*versions_.front()->source().path != reading_.path) return;
    const std::vector<std::string_view> known(known_.begin(), known_.end());
    for (const auto& [key, node] : *versions_.front()) {
      if (known_.contains(key.str())) continue;
      const std::string meant(known.empty() ? "" : known[nearest(key.str(), known)]);
      const bool explains_a_lack = is_slip_for(key.str(), meant) && missing_.erase(meant) > 0;
      if (!explains_a_lack && !is_understood()) continue;
      const std::string hint = meant.empty() ? "" : std::format("; the nearest is '{}'", meant);
      report(key.source(), std::format("unknown key '{}'{}", key.str(), hint));
    }
  }

  Reading& reading_;
  std::vector<const toml::table*> versions_;
  Names known_;
  Names missing_;
  Names doubted_;
  bool keys_are_known_ = true;
  bool finished_ = true;
  bool sound_ = true;
};

void Fields::read_file(const std::filesystem::path& path, Reader read) {
  const toml::table values = parse_toml_file(path);
  Reading reading{.path = path.string()};
  Table(reading, {&values}).read(read);
}

void Fields::read_layered(const Layers& layers, const std::string& file, Faults& faults, Reader read) {
  bool understood = false;
  faults.attempt([&] {
    const std::vector<toml::table> tables = parse_layered(layers, file);
    std::vector<const toml::table*> versions(tables.size());
    std::ranges::transform(tables, versions.begin(), [](const toml::table& table) { return &table; });
    Reading reading{*tables.front().source().path, layers, &faults};
    Table table(reading, versions, {"based_on", "replace"});
    table.read(read);
    understood = table.is_understood();
  });
  if (!understood) faults.spoil(std::filesystem::path(file).stem().string());
}

void Fields::table(std::string_view key, Reader read) {
  std::vector<const toml::table*> inner;
  if (table_.value(key).is_table()) {
    for (const toml::table* version : table_.versions()) {
      if (const toml::table* values = version->get_as<toml::table>(key)) inner.push_back(values);
    }
  } else {
    table_.reject(key, "must be a table");
  }
  table_.read_inner(key, inner, read);
}

void Fields::tables(std::string_view key, Reader read) {
  if (table_.value(key).is_array_of_tables()) {
    for (const toml::node& inner : *table_.value(key).as_array()) table_.read_inner(key, {inner.as_table()}, read);
  } else {
    table_.reject(key, "must be one or more tables");
    table_.read_inner(key, {}, read);
  }
}

std::vector<std::string> Fields::keys() const {
  Names names;
  for (const toml::table* version : table_.versions()) {
    for (const auto& entry : *version) names.emplace(entry.first.str());
  }
  return {names.begin(), names.end()};
}

bool Fields::has(std::string_view key) { return table_.has(key); }

bool Fields::is_valid(std::string_view key) const { return !table_.in_doubt(key); }

bool Fields::flag(std::string_view key) {
  const auto* value = table_.value(key).as_boolean();
  return value != nullptr ? value->get() : table_.stand_in(key, "must be true or false", false);
}

std::string Fields::text(std::string_view key) {
  const auto* value = table_.value(key).as_string();
  return value != nullptr ? value->get() : table_.stand_in(key, "must be text in quotes", std::string());
}

std::vector<std::string> Fields::texts(std::string_view key) {
  const toml::array* list = table_.value(key).as_array();
  if (list == nullptr || !list->is_homogeneous<std::string>()) {
    return table_.stand_in(key, "must be a list of one or more texts", std::vector<std::string>(1));
  }
  std::vector<std::string> values;
  for (const toml::node& item : *list) values.push_back(item.as_string()->get());
  return values;
}

float Fields::number(std::string_view key, float low, float high) {
  const auto value = static_cast<float>(table_.value(key).value_or(double{not_a_number}));
  if (value >= low && value <= high) return value;
  return table_.stand_in(key, std::format("must be a number from {} to {}", format_decimal(low), format_decimal(high)),
                         low);
}

std::uint32_t Fields::count(std::string_view key, std::uint32_t low, std::uint32_t high) {
  const double value = table_.value(key).value_or(-1.0);
  if (value >= low && value <= high && value == std::floor(value)) return static_cast<std::uint32_t>(value);
  return table_.stand_in(key, std::format("must be a whole number from {} to {}", low, high), low);
}

float Fields::radians(std::string_view key, float low_degrees, float high_degrees) {
  return number(key, low_degrees, high_degrees) * (std::numbers::pi_v<float> / 180);
}

glm::vec2 Fields::vec2(std::string_view key, float low, float high) { return table_.numbers<2>(key, low, high); }
glm::vec3 Fields::vec3(std::string_view key, float low, float high) { return table_.numbers<3>(key, low, high); }

std::size_t Fields::choice(std::string_view key, std::span<const std::string_view> names) {
  const std::string value = text(key);
  const auto found = std::ranges::find(names, value);
  if (Reading& reading = table_.reading(); found != names.end() && reading.faults && reading.faults->is_spoilt(value)) {
    reading.misled = true;
    table_.doubt_keys();
  }
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  if (names.empty()) refuse(key, std::format("is '{}', but there is nothing for it to name", value));
  const std::size_t meant = nearest(value, names);
  return table_.stand_in(key,
                         names.size() > most_names_listed
                             ? std::format("is '{}', which names nothing; the nearest is '{}'", value, names[meant])
                             : std::format("is '{}', but must be one of: {}", value, join_strings(names, ", ")),
                         meant);
}

std::size_t Fields::kind(std::string_view key, std::span<const std::string_view> names) {
  const std::size_t index = choice(key, names);
  if (has(key) && !is_slip_for(text(key), names[index])) table_.doubt_keys();
  return index;
}

std::string Fields::file(std::string_view key, std::string_view folder) {
  const std::string name = text(key);
  std::string path;
  if (!blame(key, [&] { path = find_file(table_.reading().layers, name, folder); })) table_.doubt(key);
  return path;
}

std::vector<std::string> Fields::files(std::string_view key, std::string_view folder) {
  std::vector<std::string> paths;
  for (const std::string& name : texts(key)) {
    blame(key, [&] { paths.push_back(find_file(table_.reading().layers, name, folder)); });
  }
  return paths;
}

void Fields::reject(std::string_view key, std::string_view cause) const {
  if (!table_.reading().misled) table_.reject(key, cause);
}

void Fields::refuse(std::string_view key, std::string_view cause) const {
  reject(key, cause);
  throw Abandoned{};
}

bool Fields::blame(std::string_view key, std::function_ref<void()> work) const {
  try {
    work();
    return true;
  } catch (const Error& error) {
    table_.reject(key, std::format("cannot be used: {}", error.what()));
    return false;
  }
}

}  // namespace myriad
