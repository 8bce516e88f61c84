// How each setting is spelt in the file.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <variant>

#include "game/settings/settings.hpp"

namespace myriad::settings {

/// Empty for a value of any other type, and for one that is not valid TOML.
using Value = std::variant<std::monostate, bool, double, std::string>;

struct Key {
  std::string name;
  /// What may stand there, to follow "must be".
  std::string expected;
  /// False if the value is not as expected. It may throw an Error with a more exact cause.
  std::function<bool(const Value&, Settings&)> read;
  std::function<Value(const Settings&)> write;
  /// In a new file, these comments go beside it and above it.
  std::string remark = {};
  std::string_view heading = {};
};

std::span<const Key> keys();

}  // namespace myriad::settings
