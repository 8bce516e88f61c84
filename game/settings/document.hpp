#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/settings/keys.hpp"

namespace myriad::settings {

/// TOML with one `key = value` to a line. Each line is parsed alone and kept as it was typed, so a slip costs only its
/// own line, and changing one value disturbs nothing else.
class Document {
 public:
  struct Line {
    /// With its line ending.
    std::string text;
    /// What stands before the equals sign, or all of it if there is none. Empty for a blank line or a comment.
    std::string key;
    Value value;
    bool valid = true;
    /// It is not valid, and has a character beyond ASCII before any comment.
    bool has_odd_character = false;
  };

  explicit Document(std::string_view text);

  const std::vector<Line>& lines() const { return lines_; }
  /// The first line with that key, or null.
  const Line* find(std::string_view key) const;
  /// Rewrites the key's first line but for its comment, or adds one at the end.
  void set(std::string_view key, const Value& value);
  std::string text() const;

 private:
  std::vector<Line> lines_;
};

/// A value as TOML spells it, in any locale.
std::string spelt(const Value& value);

}  // namespace myriad::settings
