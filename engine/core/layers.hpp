#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace myriad {

/// Folders that are laid over one another, so that a file may come from any of them.
struct Layers {
  /// From the bottom up.
  std::vector<std::string> folders;
};

/// The full path of `file` in each layer that has it, from the top down. `file` is relative, with either slash.
/// Throws an Error if none has it, or if it is not a plain file inside its layer.
std::vector<std::string> find_versions(const Layers& layers, std::string_view file);

/// The topmost of those. `file` starts from `folder` in each layer.
std::string find_file(const Layers& layers, std::string_view file, std::string_view folder = "");

/// The layer that a full path from find_file lies in, or else an empty text.
std::string layer_of(const Layers& layers, std::string_view path);

/// Whether a full path from find_file lies in the layer `first_layer` or in one above it.
bool is_in_layers_from(const Layers& layers, std::size_t first_layer, std::string_view path);

/// The names of the TOML files in `folder`, without the extension: the bottom layer's sorted, then those that the
/// next one adds, and so on. So adding a layer moves nothing.
std::vector<std::string> toml_names(const Layers& layers, std::string_view folder);

}  // namespace myriad
