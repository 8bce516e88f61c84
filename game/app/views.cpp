#include "game/app/views.hpp"

#include <utility>

#include "game/view/look/model_look.hpp"
#include "game/view/look/sky_file.hpp"

namespace myriad::app {

void Views::set_quality(render::Quality quality) {
  if (std::exchange(quality_, quality) != quality) clear();
}

void Views::clear() {
  battle_.reset();
  hangar_.reset();
}

view::BattleView& Views::for_battle(const match::Snapshot& snapshot) {
  const content::Mission& mission = *snapshot.mission;
  const std::array names{mission.name, mission.sky, mission.fleets[0].name, mission.fleets[1].name};
  if (std::exchange(battle_names_, names) != names || !battle_) battle_.emplace(snapshot, quality_);
  return *battle_;
}

void Views::draw(const ui::Showcase& showcase, const content::Content& content, const render::Viewport& viewport) {
  if (std::exchange(hangar_sky_, showcase.sky) != showcase.sky || !hangar_) {
    hangar_.emplace(view::load_sky(content.layers, showcase.sky), quality_);
    hangar_ship_.clear();
  }
  if (showcase.ship != nullptr && hangar_ship_ != showcase.ship->name) {
    hangar_->show(view::load_ship_model(*showcase.ship));
    hangar_ship_ = showcase.ship->name;
  }
  view::HangarRequest request = showcase.request;
  request.viewport = viewport;
  request.sky_only = showcase.ship == nullptr;
  hangar_->draw(request);
}

}  // namespace myriad::app
