#include "game/content/read/mission_parts.hpp"

#include <algorithm>
#include <format>

#include "engine/core/text.hpp"

namespace myriad::content {
namespace {

constexpr std::size_t max_triggers = 200;
/// In one trigger.
constexpr std::size_t max_spawns = 32;
constexpr std::size_t max_lines = 16;
constexpr std::size_t max_objectives = 8;
constexpr std::uint32_t max_spawn_count = 1000;
/// In the whole script.
constexpr std::uint32_t max_small_ships = 5000;
constexpr std::uint32_t max_capitals = 64;

constexpr std::size_t longest_name = 40;
constexpr std::size_t longest_objective = 80;
constexpr std::size_t longest_line = 200;
constexpr float longest_wait = 3600;
/// For each of a spawn's ships, so that a larger one arrives more widely spread.
constexpr float spread_per_ship = 12;

/// By Test, after `never`.
constexpr std::array<std::string_view, 6> test_keys{"seconds", "destroyed", "damaged", "arrived", "reach", "did"};
constexpr std::array<std::string_view, 2> side_names{"player", "enemy"};
constexpr auto breakable_parts = std::span(part_kind_names).subspan<1>();

class ScriptReader {
 public:
  ScriptReader(const Content& content, Mission& mission)
      : content_(content), mission_(mission), script_(mission.script) {}

  void read_trigger(Fields& fields) {
    Trigger& trigger = script_.triggers.emplace_back();
    if (fields.has("after")) {
      for (const std::string& name : fields.texts("after")) {
        const auto beat = look_up(fields, "after", name, beats_, "a trigger or an objective above this one");
        if (beat) trigger.after.push_back(*beat);
      }
    }
    trigger.beat = add_beat(fields);
    trigger.when = read_condition(fields, "when");
    if (fields.has("seconds")) {
      trigger.wait_ticks = read_ticks(fields, "seconds", 0, longest_wait);
    } else if (trigger.when.test == Test::never) {
      trigger.wait_ticks = 0;
    }
    any_tables(fields, "spawns", max_spawns, [&](Fields& table) { trigger.spawns.push_back(read_spawn(table)); });
    trigger.radio = read_slice(fields, "radio", max_lines, script_.radio, &ScriptReader::read_radio);
    trigger.objectives =
        read_slice(fields, "objectives", max_objectives, script_.objectives, &ScriptReader::read_objective);
    trigger.checkpoint = is_set(fields, "checkpoint");
    if (fields.has("victory")) trigger.victory = read_line(fields, "victory", longest_line);
    if (fields.has("defeat")) trigger.defeat = read_line(fields, "defeat", longest_line);
    if (!trigger.victory.empty() && !trigger.defeat.empty()) fields.reject("defeat", "cannot go with 'victory'");
  }

 private:
  struct NamedBeat {
    std::string name;
  };

  template <class Item>
  Slice read_slice(Fields& fields, std::string_view key, std::size_t limit, std::vector<Item>& items,
                   void (ScriptReader::*read)(Fields&, Item&)) {
    const auto begin = static_cast<std::uint16_t>(items.size());
    any_tables(fields, key, limit, [&](Fields& table) { (this->*read)(table, items.emplace_back()); });
    return {begin, static_cast<std::uint16_t>(items.size())};
  }

  BeatId add_beat(Fields& fields) {
    // No name that a file gives is empty, or holds a line break.
    const std::string name = fields.has("name") ? read_line(fields, "name", longest_name) : "\n";
    if (name != "\n" && std::ranges::contains(beats_, name, &NamedBeat::name)) {
      fields.reject("name", std::format("is '{}', which another trigger or objective has", name));
    }
    beats_.push_back({name});
    return static_cast<BeatId>(beats_.size() - 1);
  }

  UnitId read_unit(Fields& fields, std::string_view key) {
    return look_up(fields, key, fields.text(key), script_.units, "a unit that is spawned above").value_or(no_unit);
  }

  UnitId join_unit(Fields& fields, const Spawn& spawn, bool capital) {
    const Unit unit{read_line(fields, "unit", longest_name), spawn.side, capital};
    auto found = std::ranges::find(script_.units, unit.name, &Unit::name);
    if (found == script_.units.end()) found = script_.units.insert(found, unit);
    if (found->side != unit.side || found->capital != unit.capital) {
      fields.reject("unit", "must hold one side's small ships, or one side's capital ships");
    }
    return static_cast<UnitId>(found - script_.units.begin());
  }

  void read_orders(Fields& fields, Spawn& spawn) {
    spawn.spread =
        number_or(fields, "spread", 0, max_half_front, spread_per_ship * static_cast<float>(spawn.count - 1));
    if (!fields.has("target")) return;
    spawn.target = read_unit(fields, "target");
    if (spawn.target == no_unit) return;
    const Unit& target = script_.units[spawn.target];
    const bool friendly = spawn.job == Job::defend || spawn.job == Job::escort;
    const bool capital = spawn.job == Job::defend || spawn.job == Job::strike;
    if (spawn.job == Job::travel || spawn.job == Job::intercept) {
      fields.reject("target", "means nothing to this job, which goes where 'to' says");
    } else if ((target.side == spawn.side) != friendly || target.capital != capital) {
      fields.reject("target", std::format("must be {} {} ships for this job", friendly ? "friendly" : "enemy",
                                          capital ? "capital" : "small"));
    }
  }

  Spawn read_spawn(Fields& fields) {
    Spawn spawn = read_ships(fields, content_);
    const ShipType& type = content_.ships[spawn.type];
    const bool capital = is_capital(type.ship_class);
    spawn.side = type.fleet == mission_.fleets[0].name ? 0 : 1;
    if (fields.has("side")) spawn.side = static_cast<std::uint8_t>(fields.choice("side", side_names));
    spawn.near_player = is_set(fields, "near_player");
    spawn.at = read_point(fields, "at");
    const glm::vec3 ahead = capital ? spawn.at : glm::vec3{0};
    spawn.to = fields.has("to") ? read_point(fields, "to") : ahead;
    if (!capital) read_orders(fields, spawn);
    if (fields.has("unit")) spawn.unit = join_unit(fields, spawn, capital);

    std::uint32_t& total = capital ? capitals_ : small_ships_;
    const std::uint32_t limit = capital ? max_capitals : max_small_ships;
    if (total <= limit && total + spawn.count > limit) {
      fields.reject(
          "count", std::format("takes the script past its limit of {} {} ships", limit, capital ? "capital" : "small"));
    }
    total += spawn.count;
    return spawn;
  }

  void read_test(Fields& fields, Condition& condition) {
    const std::string_view key = test_keys[static_cast<std::size_t>(condition.test) - 1];
    if (condition.test == Test::elapsed) {
      condition.count = read_ticks(fields, key, 0.1F, longest_wait);
    } else if (condition.test == Test::reach) {
      condition.point = read_point(fields, key);
      condition.radius = fields.number("radius", 10, max_half_front);
    } else if (condition.test == Test::did) {
      condition.deed = static_cast<Deed>(fields.choice(key, deed_names));
      condition.count =
          count_or(fields, "count", 1, max_small_ships, 1) * (is_held(condition.deed) ? ticks_per_second : 1);
    } else {
      condition.unit = read_unit(fields, key);
      if (condition.unit != no_unit) script_.units[condition.unit].is_in_a_condition = true;
      if (condition.test == Test::damaged) {
        condition.health = fields.number("below", 0.01F, 1);
      } else {
        condition.count = count_or(fields, "count", 1, max_small_ships, 0);
      }
    }
    if (condition.test != Test::destroyed || !fields.has("parts")) return;
    condition.parts = static_cast<PartKind>(1 + fields.choice("parts", breakable_parts));
    if (condition.unit != no_unit && !script_.units[condition.unit].capital) {
      fields.reject("parts", "needs a unit of capital ships");
    }
  }

  Condition read_condition(Fields& fields, std::string_view key) {
    Condition condition;
    if (!fields.has(key)) return condition;
    std::size_t tests = 0;
    fields.table(key, [&](Fields& table) {
      for (std::size_t index = 0; index < test_keys.size(); ++index) {
        if (!table.has(test_keys[index])) continue;
        ++tests;
        condition.test = static_cast<Test>(index + 1);
        read_test(table, condition);
      }
    });
    if (tests != 1) fields.reject(key, std::format("must have exactly one of: {}", join_strings(test_keys, ", ")));
    return condition;
  }

  void read_radio(Fields& fields, RadioLine& line) {
    line = {.speaker = read_line(fields, "from", longest_name),
            .text = read_line(fields, "text", longest_line),
            .hostile = is_set(fields, "hostile")};
  }

  void read_objective(Fields& fields, Objective& objective) {
    objective = {.beat = add_beat(fields),
                 .text = read_line(fields, "text", longest_objective),
                 .done = read_condition(fields, "done"),
                 .failed = read_condition(fields, "failed"),
                 .mark = fields.has("mark") ? read_unit(fields, "mark") : no_unit,
                 .bonus = is_set(fields, "bonus")};
    objective.impossible_reason = "This can no longer be done: " + objective.text;
    if (!fields.has("done") && !fields.has("failed")) fields.reject("done", "or 'failed' must be given");
    if (fields.has("failed") && !objective.bonus) objective.defeat = read_line(fields, "defeat", longest_line);
    if (objective.bonus && !mission_.bonus.empty()) fields.reject("bonus", "is set on a second objective");
    if (objective.bonus) mission_.bonus = objective.text;
    if (!fields.has("prompt")) return;
    objective.prompt = read_line(fields, "prompt", longest_line);
    fill_prompt(objective.prompt, [&](std::string_view name) {
      if (!std::ranges::contains(prompt_controls, name)) {
        fields.reject("prompt", std::format("names the control '{}', but the controls are: {}", name,
                                            join_strings(prompt_controls, ", ")));
      }
      return std::string();
    });
  }

  const Content& content_;
  Mission& mission_;
  Script& script_;
  /// By BeatId.
  std::vector<NamedBeat> beats_;
  std::uint32_t small_ships_ = 0;
  std::uint32_t capitals_ = 0;
};

}  // namespace

Spawn read_ships(Fields& fields, const Content& content) {
  Spawn spawn{.type = fields.reference("ship", content.ships),
              .count = count_or(fields, "count", 1, max_spawn_count, 1),
              .armour = number_or(fields, "armour", 0.01F, 100, 1)};
  if (is_capital(content.ships[spawn.type].ship_class)) return spawn;
  if (fields.has("job")) spawn.job = static_cast<Job>(fields.choice("job", mission_jobs));
  spawn.skill = number_or(fields, "skill", 0.1F, 10, 1);
  return spawn;
}

void read_script(Fields& fields, const Content& content, Mission& mission) {
  ScriptReader reader(content, mission);
  any_tables(fields, "triggers", max_triggers, [&](Fields& table) { reader.read_trigger(table); });
}

}  // namespace myriad::content
