#include "engine/model/import.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <format>
#include <fstream>
#include <numbers>
#include <random>

#include "engine/collision/hull.hpp"
#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/model/levels.hpp"
#include "tests/plain_ship.hpp"

namespace myriad::model {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Positive if the triangles are counter-clockwise from outside.
float volume_of(std::span<const glm::vec3> points, std::span<const std::uint32_t> triangles) {
  float volume = 0;
  for (std::size_t first = 0; first < triangles.size(); first += 3) {
    const auto at = [&](std::size_t corner) { return points[triangles[first + corner]]; };
    volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
  }
  return volume;
}
float volume_of(const ConvexHull& hull) { return volume_of(hull.vertices, hull.triangles); }
float volume_of(const Mesh& mesh) { return volume_of(positions_of(mesh), mesh.indices); }

std::string cube(std::string_view name, float half, const glm::vec3& centre = glm::vec3(0)) {
  return obj_box(name, glm::vec3(half), centre);
}

std::string unit_sphere(int steps) {
  std::string text;
  for (int row = 0; row <= steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const double down = std::numbers::pi * row / steps;
      const double round = 2 * std::numbers::pi * column / steps;
      text += std::format("v {:.5f} {:.5f} {:.5f}\n", std::sin(down) * std::cos(round), std::cos(down),
                          std::sin(down) * std::sin(round));
    }
  }
  for (int first = 0; first < steps * steps; ++first) {
    const int next = first / steps * steps + (first + 1) % steps;
    text += std::format("f {} {} {} {}\n", first + 1, next + 1, next + steps + 1, first + steps + 1);
  }
  return text;
}

class Import : public testing::Test {
 protected:
  Import() { std::filesystem::create_directory(folder_); }
  ~Import() override { std::filesystem::remove_all(folder_); }

  std::filesystem::path write(const std::string& name, std::string_view text) const {
    std::ofstream(folder_ / name, std::ios::binary) << text;
    return folder_ / name;
  }

  /// A glTF file whose first node is the root, and whose mesh 0 is a tetrahedron of volume 1/6.
  std::filesystem::path write_gltf(std::string_view nodes) const {
    const std::array<float, 36> corners{0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1,
                                        0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
    write("corners.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    return write("ship.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
      "buffers": [{"uri": "corners.bin", "byteLength": 144}], "bufferViews": [{"buffer": 0, "byteLength": 144}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3"}],
      "materials": [{"emissiveFactor": [0, 0.25, 0], "pbrMetallicRoughness":
                    {"baseColorFactor": [1, 0.25, 0, 1], "metallicFactor": 1, "roughnessFactor": 0.2}}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}], "nodes": )" +
                                  std::string(nodes) + "}");
  }

  static void expect_refused(const std::filesystem::path& path, const std::string& cause) {
    testing::internal::CaptureStderr();
    EXPECT_THAT([&] { load_model(path); },
                testing::ThrowsMessage<Error>(AllOf(HasSubstr(path.string()), HasSubstr(cause), Not(HasSubstr("\n")))));
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  }

 private:
  std::filesystem::path folder_ = testing::TempDir() + std::format("myriad modèle {}", std::random_device()());
};

TEST(Convex, DropsPointsWithinFacesAndEdges) {
  const glm::quat turn = Random(3).orientation();
  std::vector<glm::vec3> lattice;
  lattice.reserve(27);
  for (int index = 0; index < 27; ++index)
    lattice.push_back(turn * glm::vec3(glm::ivec3(index, index / 3, index / 9) % 3));
  const ConvexHull hull = convex_hull(lattice);
  EXPECT_EQ(hull.vertices.size(), 8U);
  EXPECT_NEAR(volume_of(hull), 8, 1e-3);
}

TEST(Convex, FitsWithinItsVertexLimit) {
  Random random(5);
  std::vector<glm::vec3> points(2000);
  for (glm::vec3& point : points) point = random.direction();
  for (const int limit : {4, 8, 30}) EXPECT_EQ(std::ssize(fit_hull(points, limit).vertices), limit);
  EXPECT_GT(volume_of(fit_hull(points, 30)), 0.75F * volume_of(convex_hull(points)));
}

TEST(Convex, BladeWhoseExtremesAreCoplanarHasAHull) {
  const std::vector<glm::vec3> blade{{0.25, 95.5, -236}, {0, 96, -236}, {0, 30, -262},    {4.05, 12, -346.6},
                                     {9, 20, -309},      {0, 10, -356}, {2.25, 61, -325}, {0, 62, -330}};
  EXPECT_GT(volume_of(convex_hull(blade)), 1000);
}

TEST(Convex, FitsAnyBoxOfPointsAsCollisionNeedsIt) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const glm::vec3 size{random.between(0.02F, 1), random.between(0.02F, 1), 1};
    const Pose pose{random.in_cube() * 5.0F, seed % 2 == 0 ? no_rotation : random.orientation()};
    // Points on a lattice, so that many are repeated, in line or in one plane.
    std::vector<glm::vec3> points(60);
    for (glm::vec3& point : points) point = to_world(pose, glm::round(random.in_ball() * 3.0F) * size);
    const ConvexHull hull = fit_hull(points, 6 + static_cast<int>(random.below(26)));
    EXPECT_GT(volume_of(hull), 0) << seed;
    EXPECT_NO_THROW(collision::Hull(hull.vertices, hull.triangles)) << seed;
  }
}

TEST(Names, KindDropsOnlyATrailingNumber) {
  EXPECT_EQ(kind_of("gun_12"), "gun");
  for (const char* name : {"gun", "gun_", "mk2", "12", ""}) EXPECT_EQ(kind_of(name), name);
}

TEST_F(Import, PlainMeshGetsAHullAndLevels) {
  const Model model = load_model(write("ball.obj", unit_sphere(60)));
  ASSERT_EQ(model.parts.size(), 1U);
  const Part& body = model.parts[0];
  EXPECT_EQ(body.name, "body");
  EXPECT_NEAR(model.radius, 1, 1e-3);
  ASSERT_EQ(body.hulls.size(), 1U);
  EXPECT_EQ(body.hulls[0].vertices.size(), 24U);
  EXPECT_GT(volume_of(body.hulls[0]), 3);
  for (std::size_t level = 1; level < level_count; ++level) {
    EXPECT_LT(body.intact[level].indices.size(), body.intact[level - 1].indices.size() / 4);
    EXPECT_GT(volume_of(body.intact[level]), 3);
    EXPECT_TRUE(body.wrecked[level].indices.empty());
  }
}

TEST(Levels, CreasesAndColourBordersDoNotHoldThemBack) {
  Random random(4);
  std::vector<glm::vec3> points(1500);
  for (glm::vec3& point : points) point = random.direction();
  // A ball whose triangles share no vertices.
  const ConvexHull ball = convex_hull(points);
  Levels levels;
  for (const std::uint32_t index : ball.triangles) {
    levels[0].indices.push_back(static_cast<std::uint32_t>(levels[0].vertices.size()));
    levels[0].vertices.push_back({.position = ball.vertices[index], .normal = random.direction()});
  }
  fill_levels(levels);
  for (std::size_t level = 1; level < level_count; ++level) {
    const std::size_t asked = std::max<std::size_t>(levels[level - 1].indices.size() / 3 / 5, 32);
    EXPECT_THAT(levels[level].indices.size() / 3, AllOf(testing::Ge(asked - 2), testing::Le(asked)));
    EXPECT_GT(volume_of(levels[level]), 2.5);
  }
}

TEST_F(Import, LoosePiecesStillGetLighter) {
  std::string text;
  Random random(9);
  for (int piece = 0; piece < 400; ++piece) text += cube("debris", 0.3F, 4.0F * random.in_cube());
  const Model model = load_model(write("debris.obj", text));
  EXPECT_THAT(model.parts[0].intact.back().indices.size() / 3, AllOf(testing::Gt(0), testing::Le(120)));
}

TEST_F(Import, FlatMeshGetsAThinHull) {
  const Model model = load_model(write("sail.obj", "v 0 0 0\nv 1 0 1\nv 0 1 0\nf 1 2 3\n"));
  EXPECT_THAT(volume_of(model.parts[0].hulls.at(0)), AllOf(testing::Gt(0), testing::Lt(0.1F)));
}

TEST_F(Import, NamesPickLevelsWrecksAndHulls) {
  const auto path = write("ship.obj", cube("hull", 1) + cube("hull.lod2", 2) + cube("hull.wrecked", 3) +
                                          cube("a.collision", 0.5F) + cube("collision.001", 1.5F));
  const Part body = load_model(path).parts.at(0);
  for (std::size_t level = 0; level < level_count; ++level) {
    EXPECT_NEAR(volume_of(body.intact[level]), level < 2 ? 8 : 64, 1e-3);
    EXPECT_NEAR(volume_of(body.wrecked[level]), 216, 1e-3);
  }
  ASSERT_EQ(body.hulls.size(), 2U);
  EXPECT_NEAR(volume_of(body.hulls[0]), 1, 1e-3);
  EXPECT_NEAR(volume_of(body.hulls[1]), 27, 1e-3);

  const Part shape = load_model(path, Contents::shape).parts.at(0);
  EXPECT_TRUE(shape.intact[1].vertices.empty());
  EXPECT_EQ(shape.hulls[1].vertices, body.hulls[1].vertices);
  EXPECT_EQ(shape.radius, body.radius);
}

TEST_F(Import, NestedNodesGivePartsAndHardpoints) {
  const Model model = load_model(write_gltf(R"([
    {"name": "part.keel", "mesh": 0, "children": [1]},
    {"name": "part.pod", "mesh": 0, "translation": [-5, 0, 0], "scale": [-2, 2, 2], "children": [2]},
    {"name": "gun_0.001", "translation": [1, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678]}])"));
  ASSERT_THAT(model.parts, ElementsAre(testing::Field(&Part::name, "keel"), testing::Field(&Part::name, "pod")));
  EXPECT_EQ(model.parts[1].parent, 0U);
  EXPECT_NEAR(volume_of(model.parts[1].intact[0]), 8.0 / 6, 1e-4) << "mirroring must not turn a mesh inside out";

  const Hardpoint gun = hardpoints_of(model, "gun").at(0);
  EXPECT_EQ(gun.name, "gun_0");
  EXPECT_EQ(gun.part, 1U);
  EXPECT_EQ(gun.pose.position, glm::vec3(-7, 0, 0));
  EXPECT_NEAR(forward_of(gun.pose.orientation).x, 1, 1e-5);
  EXPECT_NEAR(gun.radius, 2, 1e-5);
}

TEST_F(Import, MaterialGoesIntoTheVertices) {
  const Vertex vertex = load_model(write_gltf(R"([{"mesh": 0}])")).parts[0].intact[0].vertices.at(0);
  EXPECT_EQ(vertex.colour, glm::u8vec3(255, 128, 0));
  EXPECT_EQ(vertex.emission, glm::u8vec3(0, 128, 0));
  EXPECT_EQ(vertex.metalness, 255);
  EXPECT_EQ(vertex.roughness, 51);
  EXPECT_EQ(vertex.openness, 255);
  EXPECT_EQ(vertex.normal, glm::vec3(0, 0, -1));
}

TEST_F(Import, RefusesWhatIsNotAModel) {
  const std::filesystem::path empty = write("empty.glb", "");
  expect_refused(empty, "");
  expect_refused(empty.parent_path(), "directory");
  expect_refused(empty.parent_path() / "missing.glb", "No such file");
  expect_refused(write("notes.txt", "a shopping list"), "No suitable reader");
  expect_refused(write("lines.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n"), "");
  expect_refused(write("index.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"), "out of range");
  expect_refused(write_gltf(R"([{"name": "gun_0"}])"), "no triangles");
  std::filesystem::resize_file(empty, (max_file_megabytes << 20U) + 1);
  expect_refused(empty, "over 256 MB");
}

TEST_F(Import, NamesTheNodeOrPartAtFault) {
  expect_refused(write("nan.obj", "o fin\nv nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "node 'fin': a vertex is not");
  expect_refused(write("far.obj", cube("moon", 1e7F)), "node 'moon'");
  expect_refused(write("flat.obj", cube("hull", 1) + cube("collision", 0)), "node 'collision': a hull's points span");
  expect_refused(write("coarse.obj", cube("hull.lod1", 1)), "part 'body' has no visible mesh");
  expect_refused(write("wreck.obj", cube("hull", 1) + cube("wrecked.lod1", 1)), "part 'body' has a wrecked mesh");
}

}  // namespace
}  // namespace myriad::model
