#pragma once

#include <filesystem>

#include "engine/model/model.hpp"

namespace myriad::model {

inline constexpr std::uintmax_t max_file_megabytes = 256;
inline constexpr std::size_t max_triangles = 2'000'000;
inline constexpr std::size_t max_parts = 64;
inline constexpr std::size_t max_hulls = 256;
inline constexpr std::size_t max_hardpoints = 4096;
/// Textures are baked into about this many more triangles, at most.
inline constexpr std::size_t texture_triangles = 40'000;
/// A finer collision mesh is fitted with this many vertices.
inline constexpr int max_hull_vertices = 64;
inline constexpr float max_radius = 1e6F;

/// `shape` has only the meshes that the file gives, without textures: it is all that a simulation needs.
enum class Contents : std::uint8_t { everything, shape };

/// Reads any format that Assimp does, and makes the levels of detail and the hulls that the file lacks.
/// If `folder` is given, the file and all that it names must lie inside it.
/// Safe to call from several threads. Throws an Error that names the file and the cause.
Model load_model(const std::filesystem::path& path, Contents contents = Contents::everything,
                 const std::filesystem::path& folder = {});

/// Loads everything in myriad-model-check, since Assimp does not survive every damaged file, and returns the warnings.
/// If this throws no Error, the file is safe to load here.
std::vector<std::string> try_model(const std::filesystem::path& path, const std::filesystem::path& folder = {});

}  // namespace myriad::model
