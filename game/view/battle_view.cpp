#include "game/view/battle_view.hpp"

#include <future>

#include "engine/render/renderer.hpp"
#include "game/view/look/sky_file.hpp"
#include "game/view/scene/composer.hpp"

namespace myriad::view {

struct BattleView::Parts {
  std::optional<Composer> composer;
  std::optional<render::Renderer> renderer;
  ViewStatistics statistics;
};

BattleView::BattleView(const match::Snapshot& first, render::Quality quality) : parts_(std::make_unique<Parts>()) {
  // The models load while this thread, which has the OpenGL context, compiles shaders.
  render::MeshLibrary meshes;
  std::future<void> loading = std::async(std::launch::async, [&] { parts_->composer.emplace(first, quality, meshes); });
  parts_->renderer.emplace(load_sky(first.content->layers, first.mission->sky), render::preset_of(quality));
  loading.get();
  parts_->renderer->upload(meshes);
}

BattleView::~BattleView() = default;

void BattleView::observe(const match::Snapshot& snapshot) { parts_->composer->observe(snapshot); }

render::Camera BattleView::draw(const match::Snapshot& snapshot, const ViewRequest& request) {
  ViewStatistics& statistics = parts_->statistics;
  const render::Scene& scene = parts_->composer->compose(snapshot, request, statistics);
  const render::Tally tally = parts_->renderer->draw(scene, request.viewport);
  statistics.draw_calls = tally.draw_calls;
  statistics.triangles = tally.triangles;
  statistics.gpu_ms = tally.gpu_ms;
  return scene.camera;
}

const ViewStatistics& BattleView::statistics() const { return parts_->statistics; }

}  // namespace myriad::view
