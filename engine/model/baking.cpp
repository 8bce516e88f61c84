#include "engine/model/baking.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "engine/model/levels.hpp"

namespace myriad::model {
namespace {

using Triangle = std::array<std::uint32_t, 3>;

/// Each pass splits the worst triangle in so many.
constexpr std::size_t pass_share = 8;
constexpr std::size_t first_blurred_level = 2;
constexpr int most_passes = 200;
/// A thin line can slip between the samples, so even a triangle that looks even counts for this much.
constexpr float unseen_detail = 0.004F;
/// A split spreads to the neighbours, and ends in about this many new triangles.
constexpr std::size_t triangles_per_split = 4;

/// The same for both triangles along an edge, whether or not they share vertices.
std::uint64_t edge_key(const glm::vec3& from, const glm::vec3& to) {
  std::uint64_t key = 0;
  for (int axis = 0; axis < 3; ++axis) {
    key = (key ^ std::bit_cast<std::uint32_t>(from[axis] + to[axis] + 0.0F)) * 0x9e3779b97f4a7c15U;
    key ^= key >> 29U;
  }
  return key;
}

/// Bisects triangles by their longest edges, which keeps them well shaped and the surface free of cracks.
class Refinement {
 public:
  Refinement(const Mesh& mesh, std::vector<Mapping> mappings)
      : vertices_(mesh.vertices), mappings_(std::move(mappings)) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      faces_.push_back(face_of({mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]}));
    }
  }

  std::size_t size() const { return faces_.size(); }

  void grow_to(std::size_t triangles) {
    for (int pass = 0; pass < most_passes && size() + triangles / 20 < triangles; ++pass) {
      mark_worst(std::min(size() / pass_share, (triangles - size()) / triangles_per_split) + 1);
      if (marked_.empty()) return;
      middles_.clear();
      for (const Face& face : std::exchange(faces_, {})) {
        if (is_marked(face.corners, 0)) {
          split(face.corners, 0);
        } else {
          faces_.push_back(face);
        }
      }
    }
  }

  Mesh baked() const {
    Mesh mesh{vertices_};
    std::vector<float> widths(vertices_.size(), std::numeric_limits<float>::max());
    for (const Face& face : faces_) {
      for (const std::uint32_t corner : face.corners) {
        mesh.indices.push_back(corner);
        widths[corner] = std::min(widths[corner], width_of(face.corners) / 2);
      }
    }
    for (std::size_t index = 0; index < widths.size(); ++index)
      paint(mesh.vertices[index], mappings_[index], widths[index]);
    return mesh;
  }

 private:
  struct Face {
    /// The longest edge is the first.
    Triangle corners;
    /// Its area, times how far its textures stray from what its corners can show.
    float error = 0;
  };

  static void paint(Vertex& vertex, const Mapping& mapping, float width) {
    const auto& [textures, uv] = mapping;
    // Vertices hold the square roots of colours, and sRGB is near enough their 2.2th roots.
    const auto tint = [&](glm::u8vec3& roots, const Image* image) {
      if (image) roots = glm::round(glm::vec3(roots) * glm::pow(image->sample(mapping.uv, width), glm::vec3(1.1F)));
    };
    tint(vertex.colour, textures.colour);
    tint(vertex.emission, textures.emission);
    if (!textures.finish) return;
    const glm::vec3 finish = textures.finish->sample(uv, width) * glm::vec3(0, vertex.roughness, vertex.metalness);
    vertex.roughness = static_cast<std::uint8_t>(finish.g);
    vertex.metalness = static_cast<std::uint8_t>(finish.b);
  }

  const glm::vec3& at(const Triangle& corners, std::size_t corner) const {
    return vertices_[corners[corner % 3]].position;
  }
  const glm::vec2& uv_at(const Triangle& corners, std::size_t corner) const { return mappings_[corners[corner]].uv; }
  float width_of(const Triangle& corners) const { return glm::distance(uv_at(corners, 0), uv_at(corners, 1)); }
  std::uint64_t key_of(const Triangle& corners, std::size_t edge) const {
    return edge_key(at(corners, edge), at(corners, edge + 1));
  }
  bool is_marked(const Triangle& corners, std::size_t edge) const { return marked_.contains(key_of(corners, edge)); }

  float straying(const Image* image, const Triangle& corners) const {
    constexpr std::array<glm::vec3, 4> probes{
        {{0.5F, 0.5F, 0}, {0.6F, 0.2F, 0.2F}, {0.2F, 0.6F, 0.2F}, {0.2F, 0.2F, 0.6F}}};
    const float width = width_of(corners);
    if (image == nullptr || width < 1.5F * image->grain()) return 0;
    const auto sample = [&](const glm::vec3& shares) {
      return image->sample(shares.x * uv_at(corners, 0) + shares.y * uv_at(corners, 1) + shares.z * uv_at(corners, 2),
                           width / 3);
    };
    const glm::mat3 shown(sample({1, 0, 0}), sample({0, 1, 0}), sample({0, 0, 1}));
    float sum = unseen_detail;
    for (const glm::vec3& probe : probes) sum += glm::distance(sample(probe), shown * probe);
    return sum;
  }

  Face face_of(Triangle corners) const {
    const auto length = [&](std::size_t edge) { return length_squared(at(corners, edge) - at(corners, edge + 1)); };
    std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2}, {}, length));
    const Textures& textures = mappings_[corners[0]].textures;
    const float area = glm::length(glm::cross(at(corners, 1) - at(corners, 0), at(corners, 2) - at(corners, 0)));
    return {corners, area * (straying(textures.colour, corners) + straying(textures.emission, corners))};
  }

  /// A triangle that has any edge marked has its longest one marked.
  void mark_worst(std::size_t count) {
    marked_.clear();
    const auto worst_end = faces_.begin() + static_cast<std::ptrdiff_t>(std::min(count, size()));
    std::ranges::nth_element(faces_, worst_end, std::greater(), &Face::error);
    for (const Face& face : std::span(faces_.begin(), worst_end)) {
      if (face.error > 0) marked_.insert(key_of(face.corners, 0));
    }
    std::unordered_multimap<std::uint64_t, std::uint64_t> longest_beside;
    for (const Face& face : faces_) {
      for (const std::size_t edge : {1, 2}) longest_beside.emplace(key_of(face.corners, edge), key_of(face.corners, 0));
    }
    for (std::vector<std::uint64_t> fresh(marked_.begin(), marked_.end()); !fresh.empty();) {
      auto [entry, end] = longest_beside.equal_range(fresh.back());
      fresh.pop_back();
      for (; entry != end; ++entry) {
        if (marked_.insert(entry->second).second) fresh.push_back(entry->second);
      }
    }
  }

  std::uint32_t middle_of(std::uint32_t from, std::uint32_t to) {
    const std::uint64_t key = (std::uint64_t{std::min(from, to)} << 32U) | std::max(from, to);
    const auto [entry, is_new] = middles_.emplace(key, static_cast<std::uint32_t>(vertices_.size()));
    if (!is_new) return entry->second;
    const Vertex other = vertices_[to];
    Vertex middle = vertices_[from];
    middle.position = (middle.position + other.position) / 2.0F;
    middle.normal = direction_or(middle.normal + other.normal, middle.normal);
    middle.colour = (glm::uvec3(middle.colour) + glm::uvec3(other.colour)) / 2U;
    vertices_.push_back(middle);
    mappings_.push_back({mappings_[from].textures, (mappings_[from].uv + mappings_[to].uv) / 2.0F});
    return entry->second;
  }

  /// Each half has one of the triangle's other edges first, and is split again if that is marked.
  void split(const Triangle& corners, int depth) {
    const std::uint32_t middle = middle_of(corners[0], corners[1]);
    for (const Triangle& half : {Triangle{corners[1], corners[2], middle}, Triangle{corners[2], corners[0], middle}}) {
      if (depth == 0 && is_marked(half, 0)) {
        split(half, 1);
      } else {
        faces_.push_back(face_of(half));
      }
    }
  }

  std::vector<Vertex> vertices_;
  std::vector<Mapping> mappings_;
  std::vector<Face> faces_;
  std::unordered_set<std::uint64_t> marked_;
  std::unordered_map<std::uint64_t, std::uint32_t> middles_;
};

}  // namespace

void bake_textures(Levels& levels, std::size_t level, std::vector<Mapping> mappings, std::size_t extra) {
  std::array<bool, level_count> given{};
  std::ranges::transform(levels, given.begin(), [](const Mesh& mesh) { return !mesh.indices.empty(); });
  Refinement refinement(levels[level], std::move(mappings));
  const std::size_t finest = refinement.size() + extra;
  for (std::size_t coarser = level_count - 1; coarser > level; --coarser) {
    const std::size_t triangles = std::min(most_triangles[coarser - 1], finest);
    if (given[coarser] || refinement.size() > triangles) continue;
    refinement.grow_to(triangles);
    levels[coarser] = refinement.baked();
  }
  refinement.grow_to(finest);
  levels[level] = refinement.baked();
  if (level > 0) return;
  fill_levels(levels);
  // The coarsest levels have the colours of a few corners, which may all lie on one stripe.
  for (std::size_t coarse = first_blurred_level; coarse < level_count; ++coarse) {
    if (!given[coarse]) levels[coarse] = repainted(levels[coarse], levels[0]);
  }
}

}  // namespace myriad::model
