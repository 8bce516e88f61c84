#pragma once

#include <filesystem>

#include "tools/shipyard/product.hpp"

namespace myriad::shipyard {

/// Writes binary glTF with the node names that model::load_model reads. A mirrored mesh is stored once.
void write_glb(const Product& product, const std::filesystem::path& path);

}  // namespace myriad::shipyard
