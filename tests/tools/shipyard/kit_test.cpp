#include <gtest/gtest.h>

#include <algorithm>
#include <format>
#include <random>

#include "engine/core/error.hpp"
#include "engine/model/import.hpp"
#include "tests/tools/shipyard/shipped.hpp"
#include "tools/shipyard/catalogue.hpp"
#include "tools/shipyard/finish/bake.hpp"
#include "tools/shipyard/glb.hpp"

namespace myriad::shipyard {
namespace {

const Paint white{.colour = {0.8, 0.8, 0.8}};
const Paint black{};

float volume_of(const Solid& solid) {
  float volume = 0;
  for (const Face& face : solid) volume += glm::dot(centre_of(face), area_of(face)) / 3;
  return volume;
}

model::Model written_and_read(const Product& product) {
  const std::filesystem::path path = testing::TempDir() + std::format("myriad-{}.glb", std::random_device()());
  write_glb(product, path);
  model::Model model = model::load_model(path);
  std::filesystem::remove(path);
  return model;
}

TEST(Shapes, LoftsFaceOutwardsWhicheverWayTheyRun) {
  EXPECT_FLOAT_EQ(volume_of(body(square, {{0, 0, 0, 1, 2}, {3, 0, 0, 1, 2}}, white)), 24);
  EXPECT_FLOAT_EQ(volume_of(body(square, {{3, 0, 0, 1, 2}, {0, 0, 0, 0, 0}}, white)), 8);
}

TEST(Cuts, InlaysKeepASolidClosed) {
  const Solid cube = box({5, 0, 0}, glm::vec3(1), white);
  EXPECT_NEAR(volume_of(inlaid(cube, {{between({1, 0, 1}, 4.5, 5.2), black}})), 8, 1e-4);
  // The pit narrows from 1 by 1 to 0.8 by 0.8, and is 0.4 deep.
  const float pit = 0.4F * (1 + 0.8F + 0.64F) / 3;
  EXPECT_NEAR(volume_of(inlaid(cube, {{plan(4.5, 5.5, -0.5, 0.5) & facing(up), black, 0, 0.4F}})), 8 - pit, 1e-4);
}

TEST(Bake, AWallHidesHalfTheSkyAndALamp) {
  Solid floor{flat_face({{0, 0, 0}, {0, 0, 1}, {50, 0, 0}}, white)};
  const Tracer wall(box({-1.01, 0, 0}, {1, 100, 100}, white));
  const std::vector<Lamp> lamps{{{-3, 1, 0}, {1, 0, 0}, 20}, {{3, 1, 0}, {0, 1, 0}, 20}};
  bake(floor, {wall, 10, lamps});
  const Corner& by_the_wall = floor[0].corners[0];
  EXPECT_NEAR(by_the_wall.openness, 0.5, 0.06);
  EXPECT_EQ(by_the_wall.light.r, 0);
  EXPECT_GT(by_the_wall.light.g, 0.1);
  EXPECT_EQ(floor[0].corners[2].openness, 1);
}

TEST(Glb, KeepsTheEdgeBetweenTwoColours) {
  FinishedPart part{.plan = {.kind = "body"}};
  part.intact[0] = inlaid(box({3, 0, 0}, glm::vec3(1), white), {{between(astern, 0, 9), black}});
  const model::Mesh mesh = written_and_read({{part}}).parts.at(0).intact[0];
  ASSERT_EQ(mesh.indices.size(), 2U * 20 * 3);
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    EXPECT_EQ(mesh.vertices[mesh.indices[corner]].colour, mesh.vertices[mesh.indices[corner - corner % 3]].colour);
  }
}

TEST(Glb, NamesAFileThatCannotBeWritten) {
  EXPECT_THROW(write_glb(catalogue().at("missile")(), "/no/such/folder/missile.glb"), Error);
}

TEST(Catalogue, MakesTheFighterThatIsShipped) {
  const model::Model made = written_and_read(catalogue().at("concord_fighter")());
  const model::Model shipped = load_shipped("concord_fighter");
  ASSERT_EQ(made.hardpoints.size(), shipped.hardpoints.size());
  for (std::size_t index = 0; index < made.hardpoints.size(); ++index) {
    EXPECT_LT(glm::distance(made.hardpoints[index].pose.position, shipped.hardpoints[index].pose.position), 1e-4);
  }
  // Another maths library may round a plate's edge the other way.
  const auto size = [](const model::Model& model) {
    return static_cast<double>(model.parts[0].intact[0].indices.size());
  };
  EXPECT_NEAR(size(made) / size(shipped), 1, 0.02);
}

}  // namespace
}  // namespace myriad::shipyard
