#include "tools/shipyard/catalogue.hpp"

#include <format>

#include "tools/shipyard/rocks.hpp"
#include "tools/shipyard/ships/blueprints.hpp"

namespace myriad::shipyard {

std::map<std::string, std::function<Product()>> catalogue() {
  std::map<std::string, std::function<Product()>> makers;
  for (const Blueprint& blueprint : blueprints) makers[blueprint.name] = [&] { return build_ship(blueprint); };
  for (int number = 0; number < rock_count; ++number) {
    makers[std::format("rock_{}", number)] = [=] { return build_rock(number); };
  }
  return makers;
}

}  // namespace myriad::shipyard
