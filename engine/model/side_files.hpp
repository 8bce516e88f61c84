#pragma once

#include <assimp/DefaultIOSystem.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace myriad::model {

/// Opens a model's file and those that it names, such as buffers, material libraries and textures.
class SideFiles : public Assimp::DefaultIOSystem {
 public:
  /// Nothing outside `folder` is opened, unless that is empty.
  SideFiles(const std::filesystem::path& model, std::filesystem::path folder);

  /// Whether the file is there. Throws an Error if it is outside the folder, over the limit or not a plain file.
  bool admits(const std::filesystem::path& file) const;
  /// The texture's file, or nothing if it is missing. Throws as `admits` does.
  std::optional<std::filesystem::path> find_texture(std::string_view name) const;

  // Assimp tries other names for a file that it cannot open, so only the first failure is the model's own.
  /// Throws an Error if Assimp was refused a file.
  void raise_refusal() const;
  /// The name of a file that Assimp did not find, if there was one.
  const std::string& missing() const { return missing_; }

  Assimp::IOStream* Open(const char* file, const char* mode) override;

 private:
  std::filesystem::path beside_;
  std::filesystem::path folder_;
  std::string refusal_;
  std::string missing_;
};

}  // namespace myriad::model
