#include "engine/model/side_files.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/model/import.hpp"

namespace myriad::model {
namespace {

namespace fs = std::filesystem;

/// Assimp 5.2 refuses the whole model for the `aniso` lines of Blender's PBR export, so they become comments.
Assimp::IOStream* open_materials(const char* file) {
  std::string text = read_file(file);
  for (std::size_t at = 0; (at = text.find("\naniso", at)) != std::string::npos;) text[++at] = '#';
  auto* bytes = new std::uint8_t[text.size()];
  std::ranges::copy(text, bytes);
  return new Assimp::MemoryIOStream(bytes, text.size(), true);
}

}  // namespace

SideFiles::SideFiles(const fs::path& model, fs::path folder)
    : beside_(model.parent_path()), folder_(std::move(folder)) {}

bool SideFiles::admits(const fs::path& file) const {
  std::error_code absent;
  if (!fs::exists(fs::symlink_status(file, absent))) {
    const auto plain = [](const fs::path& path) { return fs::absolute(path).lexically_normal(); };
    if (folder_.empty() || !leads_out(plain(file).lexically_relative(plain(folder_)))) return false;
    throw Error("{} leaves the mod's folder", file.string());
  }
  if (!folder_.empty()) check_inside(folder_, file);
  const std::uintmax_t bytes = fs::file_size(file, absent);
  if (absent) throw Error("{}", absent.message());
  if (bytes > max_file_megabytes << 20U) throw Error("{} is over {} MB", file.filename().string(), max_file_megabytes);
  return true;
}

std::optional<fs::path> SideFiles::find_texture(std::string_view name) const {
  // Exporters often write where the texture was on the author's disk, so a copy beside the model counts.
  const fs::path named = portable_path(name);
  fs::path copy = beside_ / named.filename();
  if (leads_out(named) && admits(copy)) return copy;
  for (const fs::path& file : {beside_ / named, copy}) {
    if (admits(file)) return file;
  }
  return std::nullopt;
}

void SideFiles::raise_refusal() const {
  if (!refusal_.empty()) throw Error("{}", refusal_);
}

Assimp::IOStream* SideFiles::Open(const char* file, const char* mode) {
  const bool first_failure = missing_.empty() && refusal_.empty();
  try {
    if (admits(file))
      return fs::path(file).extension() == ".mtl" ? open_materials(file) : DefaultIOSystem::Open(file, mode);
    if (first_failure) missing_ = fs::path(file).filename().string();
  } catch (const Error& error) {
    if (first_failure) refusal_ = error.what();
  }
  return nullptr;
}

}  // namespace myriad::model
