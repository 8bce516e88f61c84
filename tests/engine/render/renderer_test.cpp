#include "engine/render/renderer.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <gmock/gmock.h>

#include "engine/core/error.hpp"
#include "engine/render/context.hpp"
#include "engine/render/mesh_library.hpp"
#include "engine/render/passes/canvas.hpp"
#include "engine/render/screenshot.hpp"
#include "engine/render/sky.hpp"

namespace myriad::render {
namespace {

using testing::ElementsAre;
using testing::Field;

constexpr Viewport window{{0, 0}, {160, 120}};

/// A debug context on a surface in memory, so that no display is needed. It lasts as long as the process.
bool open_context() {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  const std::array config_wishes{
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8, EGL_NONE};
  const std::array surface_wishes{EGL_WIDTH, window.size.x, EGL_HEIGHT, window.size.y, EGL_NONE};
  const std::array context_wishes{
      EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_DEBUG, EGL_TRUE, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) return false;
  eglChooseConfig(display, config_wishes.data(), &config, 1, &configs);
  EGLSurface surface = eglCreatePbufferSurface(display, config, surface_wishes.data());
  return eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, nullptr, context_wishes.data()));
}

/// Of half width 1, facing +Z.
model::Mesh square(const glm::u8vec3& colour) {
  model::Mesh mesh{.indices = {0, 1, 2, 2, 1, 3}};
  for (const glm::vec3& corner : {glm::vec3{-1, -1, 0}, {1, -1, 0}, {-1, 1, 0}, {1, 1, 0}}) {
    mesh.vertices.push_back(
        {.position = corner, .normal = {0, 0, 1}, .colour = colour, .openness = 255, .roughness = 255});
  }
  return mesh;
}

/// A dim blue sky, with the sun behind the camera and to its right.
class Drawing : public testing::TestWithParam<Quality> {
 protected:
  void SetUp() override {
    static const bool opened = open_context();
    ASSERT_TRUE(opened);
    load_gl(eglGetProcAddress);
    watch_gl_errors();
    preset.sky_size = 32;
    const Sky sky{.sun = {.direction = glm::normalize(glm::vec3{1, 0, 1})},
                  .nebula = {.base = {0, 0, 0.05F}, .dust = {0, 0, 0.05F}},
                  .planet = {.direction = {0, 0, 1}}};
    renderer.emplace(sky, preset);
    renderer->upload(meshes);
  }
  void TearDown() override { EXPECT_EQ(gl_error_count(), 0U); }

  /// Draws the scene, and reads the pixel where a point falls.
  glm::ivec3 colour_at(const glm::vec3& point) {
    sort_for_drawing(scene);
    tally = renderer->draw(scene, window);
    const Picture picture = take_screenshot(window);
    const glm::ivec2 pixel{*project(scene.camera, point) * glm::vec2{window.size}};
    const std::size_t first = 3 * static_cast<std::size_t>(pixel.y * window.size.x + pixel.x);
    return {picture.pixels.at(first), picture.pixels.at(first + 1), picture.pixels.at(first + 2)};
  }

  Preset preset = preset_of(GetParam());
  MeshLibrary meshes;
  MeshId red = meshes.add(square({255, 0, 0}), Finish::plain);
  MeshId green = meshes.add(square({0, 255, 0}), Finish::plated);
  MeshId stone = meshes.add(square({255, 0, 0}), Finish::stone);
  std::optional<Renderer> renderer;
  Scene scene{.camera = {.tan_half_angle = tan_half_angle(60, window.aspect())}, .haze_distance = 1e9F};
  Tally tally;
};

TEST_P(Drawing, EveryKindOfThingShowsWhereTheCameraProjectsIt) {
  constexpr glm::vec3 place{5, 3, -20};
  constexpr glm::vec3 across{3, 0, 0};
  constexpr glm::vec3 bright{5, 0, 0};
  const Scene empty = scene;
  const auto shows = [&](auto& list, const auto&... elements) {
    list = {elements...};
    const bool found = colour_at(place).r > 100 && colour_at(place * glm::vec3{1, -1, 1}).r < 60;
    scene = empty;
    return found;
  };
  EXPECT_LT(colour_at(place).r, 60);
  EXPECT_TRUE(shows(scene.meshes, MeshDraw{red, {.position = place}}));
  EXPECT_TRUE(shows(scene.meshes, MeshDraw{stone, {.position = place}}));
  EXPECT_TRUE(shows(scene.specks, Speck{place, 1, {1, 0, 0}}));
  EXPECT_TRUE(shows(scene.glints, Glint{place, 3, bright}));
  EXPECT_TRUE(shows(scene.glows, Glow{place - across, 1, place + across, 1, bright}));
  EXPECT_TRUE(shows(scene.ribbons, RibbonPoint{place - across, 0.3F, across, 1, bright},
                    RibbonPoint{place + across, 0.3F, across, 0, bright}));
  EXPECT_TRUE(shows(scene.puffs, Puff{.position = place, .radius = 2, .heat = 1}));
  EXPECT_TRUE(shows(scene.rings, Ring{place - 0.6F * across, 2.2F, {0, 0, 1}, 1, bright}));
}

TEST(Allocation, ARefusedTextureOrAnIncompleteFramebufferThrows) {
  ASSERT_TRUE(open_context());
  load_gl(eglGetProcAddress);
  EXPECT_THROW(gl::Texture({.size = {1 << 20, 1 << 20}}), AllocationError);
  EXPECT_THROW(gl::Target({.size = {0, 0}}), AllocationError);
  EXPECT_NO_THROW(gl::Target({.size = {16, 16}}));
}

TEST(Allocation, TheDrawnSizeStaysWithinTheBudget) {
  const Preset& high = preset_of(Quality::high);
  const glm::vec2 size = drawn_size({.size = {3840, 2160}, .render_scale = 2}, high);
  const float bytes = size.x * size.y * compute_target_bytes_per_pixel(high);
  EXPECT_LE(bytes, 1.001F * static_cast<float>(get_render_target_budget()));
  EXPECT_GT(size.x, 3840);
}

TEST_P(Drawing, PlatesTenCentimetresApartDoNotFightAtFiveKilometres) {
  constexpr glm::vec3 place{0, 0, -5000};
  scene.meshes = {{red, {.position = place + glm::vec3{0, 0, 0.1F}, .scale = 900}},
                  {green, {.position = place, .scale = 900}}};
  EXPECT_GT(colour_at(place).r, 150);
  std::swap(scene.meshes[0].mesh, scene.meshes[1].mesh);
  EXPECT_GT(colour_at(place).g, 150);
}

TEST_P(Drawing, AFadingStoneGivesWayToTheSky) {
  constexpr glm::vec3 place{0, 0, -10};
  int brighter = 256;
  for (const float opacity : {1.0F, 0.4F, 0.0F}) {
    scene.meshes = {{stone, {.position = place, .opacity = opacity}}};
    EXPECT_LT(colour_at(place).r, brighter - 20);
    brighter = colour_at(place).r;
  }
  EXPECT_GT(colour_at(place).b, colour_at(place).r);
}

TEST_P(Drawing, CastersDarkenWhatLiesDownSunIfThereAreShadows) {
  constexpr glm::vec3 place{0, 0, -20};
  scene.meshes = {{red, {.position = place, .scale = 10}}};
  scene.casters = {{red, {.position = place + glm::vec3{100, 0, 100}, .scale = 2}}};
  EXPECT_EQ(colour_at(place).r < 80, preset.shadow_cascades > 0);
  EXPECT_GT(colour_at(place + glm::vec3{0, 6, 0}).r, 150);
}

TEST_P(Drawing, AFlashLightsANearbyHull) {
  constexpr glm::vec3 place{0, 0, -20};
  scene.meshes = {{red, {.position = place, .scale = 10}}};
  const int unlit = colour_at(place).r;
  scene.lights = {{place + glm::vec3{0, 0, 3}, 30, glm::vec3{4}}};
  EXPECT_GT(colour_at(place).r, unlit + 15);
}

TEST_P(Drawing, InstancesOfOneMeshShareADrawCall) {
  constexpr glm::vec3 place{0, 0, -20};
  scene.meshes = {{stone, {.position = place, .scale = 3}}};
  colour_at(place);
  const std::size_t fixed_calls = tally.draw_calls;
  for (int index = 0; index < 100; ++index)
    scene.meshes.push_back({index % 2 == 0 ? red : green, {.position = place, .scale = 0.1F}});
  colour_at(place);
  EXPECT_EQ(tally.draw_calls, fixed_calls + 2);
  EXPECT_EQ(tally.triangles, 202U);
}

INSTANTIATE_TEST_SUITE_P(Presets, Drawing, testing::Values(Quality::low, Quality::medium, Quality::high));

TEST(Scene, SmokeIsSortedFromBackToFront) {
  Scene scene{.camera = {.pose = {{0, 0, 10}}}};
  for (const float z : {-5.0F, 8.0F, -90.0F}) scene.puffs.push_back({.position = {0, 0, z}, .radius = z});
  sort_for_drawing(scene);
  EXPECT_THAT(scene.puffs, ElementsAre(Field(&Puff::radius, -90), Field(&Puff::radius, -5), Field(&Puff::radius, 8)));
}

TEST(Camera, ProjectsNothingBehindIt) { EXPECT_FALSE(project(Camera{}, {0, 0, 1})); }

TEST(Screenshot, AFullDiskIsAnError) {
  EXPECT_THAT([] { save_png({{1, 1}, {0, 0, 0}}, "/dev/full"); },
              testing::ThrowsMessage<Error>(testing::StartsWith("/dev/full: ")));
}

}  // namespace
}  // namespace myriad::render
