#include "game/sim/output.hpp"

#include <tuple>

namespace myriad::sim {
namespace {

constexpr std::tuple lists{&Output::events, &Output::blows, &Output::bolts, &Output::launchers, &Output::flarers};

}  // namespace

void Output::clear() {
  std::apply([&](auto... list) { ((this->*list).clear(), ...); }, lists);
}

void Output::append(const Output& other) {
  const auto extend = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
  std::apply([&](auto... list) { (extend(this->*list, other.*list), ...); }, lists);
}

}  // namespace myriad::sim
