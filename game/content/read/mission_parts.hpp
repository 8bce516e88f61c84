// The readers of a mission file's larger tables, and what they share. `mission` holds what has been read so far.
#pragma once

#include <algorithm>
#include <format>
#include <optional>

#include "game/content/read/readers.hpp"

namespace myriad::content {

/// Keeps the widest battle well inside the collision engine's coordinates.
inline constexpr float max_half_front = 10'000;
inline constexpr auto mission_jobs = std::span(job_names).first<static_cast<std::size_t>(Job::wing)>();

void read_script(Fields& fields, const Content& content, Mission& mission);
void read_survival(Fields& fields, const Content& content, Mission& mission);
void read_campaign(Fields& fields, const Content& content, Mission& mission);

/// The keys that a trigger's spawn and a wave's entry share.
Spawn read_ships(Fields& fields, const Content& content);

/// One line that is not empty, and short enough for the screen.
std::string read_line(Fields& fields, std::string_view key, std::size_t most_letters);

inline glm::vec3 read_point(Fields& fields, std::string_view key) {
  return fields.vec3(key, -max_half_front, max_half_front);
}

inline float number_or(Fields& fields, std::string_view key, float low, float high, float absent) {
  return fields.has(key) ? fields.number(key, low, high) : absent;
}
inline std::uint32_t count_or(Fields& fields, std::string_view key, std::uint32_t low, std::uint32_t high,
                              std::uint32_t absent) {
  return fields.has(key) ? fields.count(key, low, high) : absent;
}
inline bool is_set(Fields& fields, std::string_view key) { return fields.has(key) && fields.flag(key); }

/// The tables of an array that may be left out, and that may hold no more than `limit`.
inline void any_tables(Fields& fields, std::string_view key, std::size_t limit, Fields::Reader read) {
  if (!fields.has(key)) return;
  std::size_t count = 0;
  fields.tables(key, [&](Fields& table) {
    if (++count > limit) table.refuse(key, std::format("may list at most {}", limit));
    read(table);
  });
}

/// The index of the item that has the name which `key` gave. Nothing after a fault, which says that it is not `what`.
template <class Item>
std::optional<std::uint16_t> look_up(Fields& fields, std::string_view key, const std::string& name,
                                     const std::vector<Item>& items, std::string_view what) {
  const auto found = std::ranges::find(items, name, &Item::name);
  if (found != items.end()) return static_cast<std::uint16_t>(found - items.begin());
  fields.reject(key, std::format("names '{}', which is not {}", name, what));
  return std::nullopt;
}

}  // namespace myriad::content
