// Files as other programs write them, with textures and other files beside them.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "engine/model/import.hpp"
#include "tests/plain_ship.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad::model {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A TGA file, 64 pixels square: red with a blue band across its upper half, from 0.625 to 0.875.
std::string banded_image() {
  std::string file("\0\0\2\0\0\0\0\0\0\0\0\0\x40\0\x40\0\x18\0", 18);
  for (int pixel = 0; pixel < 64 * 64; ++pixel)
    file.append(pixel / 64 >= 40 && pixel / 64 < 56 ? "\xff\0\0" : "\0\0\xff", 3);
  return file;
}

class Foreign : public testing::Test {
 protected:
  /// A unit square whose texture lies on it upright.
  Model load_panel(const std::string& material, const std::string& library = "panel.mtl") const {
    folder.write("mod/panel.mtl", "newmtl paint\n" + material);
    folder.write("mod/panel.obj", "mtllib " + library +
                                      "\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                                      "usemtl paint\nf 1/1 2/2 3/3 4/4\n");
    return load_model(folder / "mod/panel.obj", Contents::everything, folder / "mod");
  }

  ScratchFolder folder;
};

TEST_F(Foreign, TextureIsBakedIntoVerticesWithoutCracks) {
  folder.write("mod/band.tga", banded_image());
  const Model model = load_panel("Kd 0 1 0\nmap_Kd C:\\Users\\me\\band.tga\n");
  const Mesh& mesh = model.parts[0].intact[0];
  EXPECT_THAT(model.warnings, ElementsAre());
  EXPECT_LE(mesh.indices.size() / 3, texture_triangles * 5 / 4);
  int in_band = 0;
  for (const Vertex& vertex : mesh.vertices) {
    const float from_middle = std::abs(vertex.position.y - 0.75F);
    if (std::abs(from_middle - 0.125F) < 0.03F) continue;
    ASSERT_EQ(vertex.colour, from_middle < 0.125F ? glm::u8vec3(0, 0, 255) : glm::u8vec3(255, 0, 0))
        << vertex.position.y;
    in_band += from_middle < 0.125F ? 1 : 0;
  }
  EXPECT_GT(in_band, 20);

  // On each side, every edge inside the panel is run along once each way.
  std::map<std::array<float, 3>, int> sides_by_middle;
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    const Vertex& from = mesh.vertices[mesh.indices[corner]];
    const glm::vec3 middle =
        (from.position + mesh.vertices[mesh.indices[corner - corner % 3 + (corner + 1) % 3]].position) / 2.0F;
    if (std::min(middle.x, middle.y) > 0 && std::max(middle.x, middle.y) < 1)
      ++sides_by_middle[{middle.x, middle.y, from.normal.z}];
  }
  EXPECT_THAT(sides_by_middle, testing::Each(testing::Pair(testing::_, 2)));
}

TEST_F(Foreign, ASheetIsSeenFromBothSidesAndABoxFromOne) {
  EXPECT_EQ(load_panel("").parts[0].intact[0].indices.size() / 3, 4U);
  folder.write("box.obj", obj_box("box", {1, 0.02F, 1}));
  EXPECT_EQ(load_model(folder / "box.obj").parts[0].intact[0].indices.size() / 3, 12U);
}

TEST_F(Foreign, BlendersMaterialLibraryGivesTheFinish) {
  const Vertex vertex = load_panel("Kd 1 0.25 0\nPr 0.2\nPm 1\naniso 0.0\nanisor 0.0\n").parts[0].intact[0].vertices[0];
  EXPECT_EQ(vertex.colour, glm::u8vec3(255, 128, 0));
  EXPECT_EQ(vertex.roughness, 51);
  EXPECT_EQ(vertex.metalness, 255);
  EXPECT_EQ(load_panel("Ns 640\n").parts[0].intact[0].vertices[0].roughness, 51);
}

TEST_F(Foreign, DoesWithoutWhatIsMissingAndSaysSo) {
  EXPECT_THAT(load_panel("", "gone.mtl").warnings, ElementsAre(HasSubstr("'gone.mtl' is missing")));
  EXPECT_THAT(load_panel("map_Kd gone.png\n").warnings,
              ElementsAre(HasSubstr("'gone.png' is left out: it is missing")));
  folder.write("mod/text.png", "not a picture");
  EXPECT_THAT(load_panel("map_Kd text.png\n").warnings, ElementsAre(HasSubstr("not a whole PNG")));
  folder.write("mod/vast.tga", banded_image().replace(12, 2, "\xff\x7f"));
  EXPECT_THAT(load_panel("map_Kd vast.tga\n").warnings, ElementsAre(HasSubstr("over 8192 pixels")));
}

TEST_F(Foreign, OpensNothingOutsideItsFolder) {
  const auto leaves = testing::ThrowsMessage<Error>(HasSubstr("leaves the mod's folder"));
  folder.write("band.tga", banded_image());
  folder.write("other.mtl", "newmtl paint\n");
  EXPECT_THAT([&] { load_panel("map_Kd ../band.tga\n"); }, leaves);
  EXPECT_THAT([&] { load_panel("", "../other.mtl"); }, leaves);
  std::filesystem::create_symlink(folder / "band.tga", folder / "mod/link.tga");
  EXPECT_THAT([&] { load_panel("map_Kd link.tga\n"); }, leaves);

  folder.write("ship.obj", plain_ship());
  convert_model(folder / "ship.obj", folder / "mod/ship.gltf");
  const auto load = [&] { load_model(folder / "mod/ship.gltf", Contents::shape, folder / "mod"); };
  std::filesystem::rename(folder / "mod/ship.bin", folder / "ship.bin");
  EXPECT_THAT(load, testing::ThrowsMessage<Error>(HasSubstr("'ship.bin', which it needs, is missing")));
  std::filesystem::create_symlink(folder / "ship.bin", folder / "mod/ship.bin");
  EXPECT_THAT(load, leaves);
}

TEST_F(Foreign, FbxIsInCentimetres) {
  folder.write("box.obj", obj_box("box", {300, 0.5F, 400}));
  convert_model(folder / "box.obj", folder / "box.fbx");
  EXPECT_NEAR(load_model(folder / "box.fbx").radius, 5, 1e-3);
}

TEST_F(Foreign, HullsFollowTheWingsInsteadOfSpanningThem) {
  folder.write("ship.obj", plain_ship());
  const Part body = load_model(folder / "ship.obj").parts[0];
  float volume = 0;
  std::vector<glm::vec3> corners;
  for (const ConvexHull& hull : body.hulls) {
    volume += convex_volume(hull.vertices);
    corners.insert(corners.end(), hull.vertices.begin(), hull.vertices.end());
  }
  const float whole = convex_volume(positions_of(body.intact[0]));
  EXPECT_LT(volume, 0.6F * whole);
  EXPECT_NEAR(convex_volume(corners), whole, 0.02F * whole);
}

TEST_F(Foreign, VertexColoursWithoutAlphaAreNotOccluded) {
  constexpr std::array<float, 18> positions_and_colours{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0};
  folder.write("red.bin", {reinterpret_cast<const char*>(positions_and_colours.data()), sizeof positions_and_colours});
  folder.write("red.gltf",
               R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0}}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 72}], "buffers": [{"uri": "red.bin", "byteLength": 72}]})");
  const Vertex vertex = load_model(folder / "red.gltf").parts.at(0).intact[0].vertices.at(0);
  EXPECT_EQ(vertex.colour, glm::u8vec3(255, 0, 0));
  EXPECT_EQ(vertex.openness, 255);
}

}  // namespace
}  // namespace myriad::model
