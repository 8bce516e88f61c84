#include "game/ui/front/front_end.hpp"

#include "game/ui/front/briefing.hpp"
#include "game/ui/front/hangar.hpp"
#include "game/ui/front/skirmish.hpp"
#include "game/ui/front/star_map.hpp"
#include "game/ui/front/survival.hpp"
#include "game/ui/front/title.hpp"

namespace myriad::ui {

struct FrontEnd::State {
  Route route;
  std::uint64_t seed = 1;
  view::HangarRequest turntable;

  TitleScreen title;
  StarMapScreen star_map;
  BriefingScreen briefing;
  HangarScreen hangar;
  SkirmishScreen skirmish;
  SurvivalScreen survival;

  /// Every screen but the title starts on its first row, which goes on into battle.
  void forget_focus() {
    star_map = {};
    briefing = {};
    hangar = {};
    skirmish = {};
    survival = {};
  }
};

FrontEnd::FrontEnd(Route route, std::uint64_t seed) : state_(new State{std::move(route), seed}) {}
FrontEnd::~FrontEnd() = default;

const Route& FrontEnd::route() const { return state_->route; }

void FrontEnd::go_to(Route route) {
  state_->route = std::move(route);
  state_->forget_focus();
}

void FrontEnd::go_home_for(const content::Mission& mission) {
  if (mission.chapter) return go_to({FrontId::campaign, mission.name});
  go_to({mission.survival ? FrontId::survival : state_->route.screen, mission.name});
}

FrontWishes FrontEnd::run(MenuFrame& frame, const content::Content& content, progress::Progress& progress) {
  State& state = *state_;
  const FrontId screen = state.route.screen;
  Lobby lobby{frame, content, progress, state.route, state.seed, state.turntable};
  switch (screen) {
    case FrontId::title:
      state.title.run(lobby);
      break;
    case FrontId::campaign:
      state.star_map.run(lobby);
      break;
    case FrontId::briefing:
      state.briefing.run(lobby);
      break;
    case FrontId::hangar:
      state.hangar.run(lobby);
      break;
    case FrontId::skirmish:
      state.skirmish.run(lobby);
      break;
    case FrontId::survival:
      state.survival.run(lobby);
      break;
  }
  if (state.route.screen != screen) state.forget_focus();
  if (lobby.wishes.launch) ++state.seed;
  return lobby.wishes;
}

}  // namespace myriad::ui
