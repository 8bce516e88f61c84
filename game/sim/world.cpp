#include "game/sim/world.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <type_traits>

#include "engine/core/random.hpp"

namespace myriad::sim {
namespace {

/// Calls `visit` with each run of bytes in `value`.
template <class Value, class Visit>
void visit_bytes(const Value& value, const Visit& visit) {
  if constexpr (requires { value.fields(); }) {
    visit_bytes(value.fields(), visit);
  } else if constexpr (requires { value.data(); }) {
    static_assert(std::is_trivially_copyable_v<typename Value::value_type>);
    visit(std::as_bytes(std::span(value)));
  } else if constexpr (requires { std::tuple_size<Value>::value; }) {
    std::apply([&](const auto&... items) { (visit_bytes(items, visit), ...); }, value);
  } else {
    static_assert(std::has_unique_object_representations_v<Value>);
    visit(std::as_bytes(std::span(&value, 1)));
  }
}

}  // namespace

std::uint64_t state_hash(const World& world) {
  std::uint64_t hash = 0;
  visit_bytes(world, [&](std::span<const std::byte> bytes) {
    hash = mix_bits(hash + bytes.size());
    for (std::size_t offset = 0; offset < bytes.size(); offset += sizeof hash) {
      std::uint64_t word = 0;
      std::memcpy(&word, &bytes[offset], std::min(sizeof word, bytes.size() - offset));
      hash = mix_bits(hash ^ word);
    }
  });
  return hash;
}

std::size_t state_bytes(const World& world) {
  std::size_t total = 0;
  visit_bytes(world, [&](std::span<const std::byte> bytes) { total += bytes.size(); });
  return total;
}

}  // namespace myriad::sim
