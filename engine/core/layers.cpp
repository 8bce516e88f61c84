#include "engine/core/layers.hpp"

#include <algorithm>
#include <format>
#include <set>
#include <span>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/nearest.hpp"

namespace myriad {
namespace {

namespace fs = std::filesystem;

std::string hint_for(const Layers& layers, const fs::path& missing) {
  // In double quotes, "models\new.glb" holds a line break.
  if (missing.string().find_first_of("\b\f\n\r\t") != std::string::npos) return "; write a path with /, not \\";
  std::vector<std::string> others;
  for (const std::string& layer : layers.folders) {
    for (const fs::path& file : files_in(layer / missing.parent_path())) others.push_back(file.filename().string());
  }
  if (others.empty()) return "";
  const std::string name = missing.filename().string();
  const std::string& other = others[nearest(name, std::vector<std::string_view>(others.begin(), others.end()))];
  return is_slip_for(name, other) ? std::format("; is '{}' meant?", other) : "";
}

}  // namespace

std::vector<std::string> find_versions(const Layers& layers, std::string_view file) {
  const fs::path relative = portable_path(file);
  if (relative.empty()) throw Error("it names no file");
  if (leads_out(relative)) throw Error("'{}' leaves the mod's folder", file);
  std::vector<std::string> versions;
  for (const std::string& layer : layers.folders) {
    const fs::path path = layer / relative;
    std::error_code absent;
    if (!fs::exists(fs::symlink_status(path, absent))) continue;
    check_inside(layer, path);
    versions.insert(versions.begin(), path.string());
  }
  if (versions.empty()) throw Error("'{}' is missing{}", file, hint_for(layers, relative));
  return versions;
}

std::string find_file(const Layers& layers, std::string_view file, std::string_view folder) {
  return find_versions(layers, (folder / portable_path(file)).generic_string()).front();
}

std::string layer_of(const Layers& layers, std::string_view path) {
  std::string innermost;
  for (const std::string& layer : layers.folders) {
    if (path.starts_with((fs::path(layer) / "").string()) && layer.size() > innermost.size()) innermost = layer;
  }
  return innermost;
}

bool is_in_layers_from(const Layers& layers, std::size_t first_layer, std::string_view path) {
  return std::ranges::contains(std::span(layers.folders).subspan(first_layer), layer_of(layers, path));
}

std::vector<std::string> toml_names(const Layers& layers, std::string_view folder) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const std::string& layer : layers.folders) {
    for (const fs::path& file : files_in(fs::path(layer) / folder)) {
      const std::string name = file.stem().string();
      if (file.extension() == ".toml" && seen.insert(name).second) names.push_back(name);
    }
  }
  return names;
}

}  // namespace myriad
