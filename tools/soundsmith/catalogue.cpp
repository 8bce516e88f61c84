#include "tools/soundsmith/catalogue.hpp"

#include <format>

#include "tools/soundsmith/dsp/mastering.hpp"
#include "tools/soundsmith/effects/effects.hpp"
#include "tools/soundsmith/music/arrangement.hpp"

namespace myriad::soundsmith {
namespace {

constexpr float effect_quality = 0.5F;
constexpr float music_quality = 0.28F;

Dice dice_for(const std::string& path) {
  Dice dice(0);
  for (const char letter : path) dice = dice[static_cast<std::uint64_t>(letter)];
  return dice;
}

void add_effects(std::vector<Recipe>& recipes, const char* folder, const std::vector<Effect>& effects,
                 Channels (*master)(Channels)) {
  for (const Effect& effect : effects) {
    for (int variant = 1; variant <= effect.variants; ++variant) {
      const std::string path = effect.variants == 1 ? std::format("{}/{}.ogg", folder, effect.name)
                                                    : std::format("{}/{}_{}.ogg", folder, effect.name, variant);
      recipes.push_back({path, effect_quality, [=] { return master(effect.make(dice_for(path))); }});
    }
  }
}

}  // namespace

std::vector<Recipe> catalogue() {
  std::vector<Recipe> recipes{
      {"music/calm.ogg", music_quality, calm_layer},       {"music/pulse.ogg", music_quality, pulse_layer},
      {"music/drums.ogg", music_quality, drum_layer},      {"music/brass.ogg", music_quality, brass_layer},
      {"music/victory.ogg", music_quality, victory_sting}, {"music/defeat.ogg", music_quality, defeat_sting},
  };
  add_effects(recipes, "weapons", weapons(), master_one_shot);
  add_effects(recipes, "impacts", impacts(), master_one_shot);
  add_effects(recipes, "cockpit", cockpit(), master_one_shot);
  add_effects(recipes, "loops", loops(), master_loop);
  return recipes;
}

}  // namespace myriad::soundsmith
