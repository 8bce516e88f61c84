#pragma once

#include <functional>
#include <map>

#include "tools/shipyard/product.hpp"

namespace myriad::shipyard {

/// Every model, by the name of its file without ".glb".
std::map<std::string, std::function<Product()>> catalogue();

}  // namespace myriad::shipyard
