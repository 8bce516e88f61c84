#include "game/progress/format.hpp"

#include <format>
#include <limits>

#include <utility>

#include "engine/core/fields.hpp"
#include "engine/core/toml_text.hpp"
#include "game/sim/setup.hpp"

namespace myriad::progress {
namespace {

using content::Difficulty;
using content::difficulty_names;

constexpr std::uint32_t any = std::numeric_limits<std::uint32_t>::max();
// By side.
constexpr std::array<std::string_view, 2> ships_keys{"allies", "enemies"};
constexpr std::array<std::string_view, 2> carriers_keys{"carriers", "enemy_carriers"};

std::string read_name(Fields& fields, std::string_view key) {
  return fields.has(key) ? unescape_invalid_utf8(fields.text(key)) : "";
}

Difficulty read_difficulty(Fields& fields) {
  return static_cast<Difficulty>(fields.choice("difficulty", difficulty_names));
}

/// Calls `read(fields, key, name)` for each key of a table that may be left out. `name` is the unescaped key.
void read_each(Fields& parent, std::string_view table_key,
               std::function_ref<void(Fields&, const std::string&, const std::string&)> read) {
  if (!parent.has(table_key)) return;
  parent.table(table_key, [&](Fields& fields) {
    for (const std::string& key : fields.keys()) read(fields, key, unescape_invalid_utf8(key));
  });
}

Victory read_victory(Fields& fields) {
  return {static_cast<content::Medal>(fields.choice("medal", content::medal_names)), read_difficulty(fields),
          fields.flag("bonus"), fields.count("score", 0, any),
          fields.has("seconds") ? std::optional(fields.count("seconds", 0, any)) : std::nullopt};
}

HighScore read_score(Fields& fields) {
  return {fields.count("score", 0, any), fields.count("waves", 0, any), fields.count("kills", 0, any),
          read_difficulty(fields),       read_name(fields, "ship"),     read_name(fields, "time")};
}

Skirmish read_skirmish(Fields& fields) {
  Skirmish skirmish{.mission = read_name(fields, "mission"),
                    .sky = read_name(fields, "sky"),
                    .side = read_name(fields, "side"),
                    .clumps = fields.flag("clumps"),
                    .rocks = fields.count("rocks", 0, sim::max_rocks),
                    .seed = fields.count("seed", 0, max_skirmish_seed)};
  for (std::size_t side = 0; side < 2; ++side) {
    skirmish.ships[side] = fields.count(ships_keys[side], 1, max_skirmish_fleet);
    if (fields.has(carriers_keys[side]))
      skirmish.carriers[side] = fields.count(carriers_keys[side], 0, sim::max_carriers);
  }
  return skirmish;
}

void read_choices(Fields& fields, Choices& choices) {
  choices.difficulty = read_difficulty(fields);
  read_each(fields, "ships", [&](Fields& ships, const std::string& key, const std::string& mission) {
    choices.ships[mission] = read_name(ships, key);
  });
  read_each(fields, "fits", [&](Fields& fits, const std::string& key, const std::string& ship) {
    fits.table(key, [&](Fields& fit) { choices.fits[ship] = {read_name(fit, "gun"), read_name(fit, "launcher")}; });
  });
  fields.table("skirmish", [&](Fields& skirmish) { choices.skirmish = read_skirmish(skirmish); });
}

void read_body(Fields& fields, Progress& progress) {
  if (!fields.has("end")) fields.refuse("end", "is missing, so the file was cut short");
  fields.table("end", [](Fields& /*empty*/) {});
  read_each(fields, "victories", [&](Fields& victories, const std::string& key, const std::string& mission) {
    victories.table(key, [&](Fields& victory) { add_victory(progress, mission, read_victory(victory)); });
  });
  read_each(fields, "scores", [&](Fields& scores, const std::string& key, const std::string& mission) {
    scores.tables(key, [&](Fields& entry) { add_score(progress, mission, read_score(entry)); });
  });
  if (fields.has("choices")) fields.table("choices", [&](Fields& choices) { read_choices(choices, progress.choices); });
}

/// Every name is quoted, since toml++ 3.3 writes a key with an apostrophe in it bare.
std::string in_quotes(std::string_view name) { return quote_toml_string(escape_invalid_utf8(name)); }

template <class Value>
std::string line(std::string_view key, const Value& value) {
  return std::format("{} = {}\n", key, value);
}

// These are left out when there is nothing to say.
std::string line(std::string_view key, const std::string& name) {
  return name.empty() ? "" : line(key, std::string_view(in_quotes(name)));
}
std::string line(std::string_view key, std::optional<std::uint32_t> count) { return count ? line(key, *count) : ""; }

std::string line(Difficulty difficulty) {
  return line("difficulty", std::string(difficulty_names[std::to_underlying(difficulty)]));
}

std::string written(const Choices& choices) {
  const Skirmish& skirmish = choices.skirmish;
  std::string text = "\n[choices]\n" + line(choices.difficulty) + "\n[choices.skirmish]\n" +
                     line("mission", skirmish.mission) + line("sky", skirmish.sky) + line("side", skirmish.side) +
                     line("clumps", skirmish.clumps) + line("rocks", skirmish.rocks) + line("seed", skirmish.seed);
  for (std::size_t side = 0; side < 2; ++side) {
    text += line(ships_keys[side], skirmish.ships[side]) + line(carriers_keys[side], skirmish.carriers[side]);
  }
  text += "\n[choices.ships]\n";
  for (const auto& [mission, ship] : choices.ships) text += line(in_quotes(mission), ship);
  for (const auto& [ship, fit] : choices.fits) {
    text +=
        std::format("\n[choices.fits.{}]\n", in_quotes(ship)) + line("gun", fit.gun) + line("launcher", fit.launcher);
  }
  return text;
}

}  // namespace

std::optional<Progress> read_progress(const std::filesystem::path& file) {
  if (find_format_version(file) > format_version) return std::nullopt;
  Progress progress;
  Fields::read_file(file, [&](Fields& fields) {
    fields.count("version", 1, format_version);
    read_body(fields, progress);
  });
  return progress;
}

std::string to_toml(const Progress& progress) {
  std::string text = line("version", format_version);
  for (const auto& [mission, victory] : progress.victories) {
    text += std::format("\n[victories.{}]\n", in_quotes(mission)) +
            line("medal", std::string(content::medal_names[std::to_underlying(victory.medal)])) +
            line(victory.difficulty) + line("bonus", victory.bonus) + line("score", victory.score) +
            line("seconds", victory.seconds);
  }
  for (const auto& [mission, table] : progress.scores) {
    for (const HighScore& entry : table) {
      text += std::format("\n[[scores.{}]]\n", in_quotes(mission)) + line("score", entry.score) +
              line("waves", entry.waves) + line("kills", entry.kills) + line(entry.difficulty) +
              line("ship", entry.ship) + line("time", entry.time);
    }
  }
  return text + written(progress.choices) + "\n# Without this the file counts as cut short.\n[end]\n";
}

}  // namespace myriad::progress
