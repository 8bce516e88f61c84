#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/faults.hpp"
#include "engine/core/layers.hpp"
#include "engine/core/maths.hpp"

namespace myriad {

/// Reads the keys of one TOML table. A fault gives the file, the line and the cause, and a key that nobody asks for
/// is a fault.
class Fields {
 public:
  using Reader = std::function_ref<void(Fields&)>;

  /// The first fault is thrown as an Error.
  static void read_file(const std::filesystem::path& path, Reader read);
  /// Reads `file` as the layers have it: a key comes from the topmost version that gives it. A version with
  /// `replace = true` hides those below, and one with `based_on = "NAME"` has that neighbouring file below it instead.
  /// Faults are collected, and for a bad value the reader is given a valid stand-in, so that it finds the others too.
  static void read_layered(const Layers& layers, const std::string& file, Faults& faults, Reader read);

  void table(std::string_view key, Reader read);
  /// Each table of an array, which must not be empty.
  void tables(std::string_view key, Reader read);

  /// For a table whose keys are names of the author's choosing. They are sorted.
  std::vector<std::string> keys() const;
  /// For a key that may be left out.
  bool has(std::string_view key);

  /// False if the value read for `key` was a stand-in, which must not be held against another key.
  bool is_valid(std::string_view key) const;

  bool flag(std::string_view key);
  std::string text(std::string_view key);
  std::vector<std::string> texts(std::string_view key);
  float number(std::string_view key, float low, float high);
  std::uint32_t count(std::string_view key, std::uint32_t low, std::uint32_t high);
  /// Written in degrees.
  float radians(std::string_view key, float low_degrees, float high_degrees);
  glm::vec2 vec2(std::string_view key, float low, float high);
  glm::vec3 vec3(std::string_view key, float low, float high);
  /// The index of the key's text among `names`.
  std::size_t choice(std::string_view key, std::span<const std::string_view> names);
  /// A choice that decides which other keys the table has.
  std::size_t kind(std::string_view key, std::span<const std::string_view> names);

  /// The full path of the file that the key names, below `folder` in the layers. Empty after a fault.
  std::string file(std::string_view key, std::string_view folder = "");
  /// Leaves out those at fault.
  std::vector<std::string> files(std::string_view key, std::string_view folder = "");

  /// The index of the item that the key names.
  template <class Item>
  std::uint16_t reference(std::string_view key, const std::vector<Item>& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const Item& item : items) names.push_back(item.name);
    return static_cast<std::uint16_t>(choice(key, names));
  }

  /// A fault that the reader can go on from.
  void reject(std::string_view key, std::string_view cause) const;
  /// A fault that ends the reading of this table. The table round it is read on.
  [[noreturn]] void refuse(std::string_view key, std::string_view cause) const;
  /// Runs `work`, and blames any Error that it throws on the key. False if there was one.
  bool blame(std::string_view key, std::function_ref<void()> work) const;

 private:
  class Table;
  explicit Fields(Table& table) : table_(table) {}

  Table& table_;
};

}  // namespace myriad
