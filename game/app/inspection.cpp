#include "game/app/inspection.hpp"

#include <format>

#include "game/content/layout.hpp"
#include "game/sound/check_sounds.hpp"
#include "game/view/look/looks.hpp"
#include "game/view/look/sky_file.hpp"

namespace myriad::app {

Inspection inspect_layers(const Layers& layers, std::size_t first_layer, content::ModelShelf& shelf) {
  Inspection found;
  Faults& faults = found.faults;
  found.content = content::read_content(layers, faults, shelf);
  for (const view::Livery& livery : view::read_looks(layers, faults).fleets) {
    if (!livery.cockpit.empty()) faults.attempt([&] { shelf.shape(layers, livery.cockpit); });
  }
  for (const std::string& sky : found.content->skies) view::read_sky(layers, sky, faults);
  const sound::Mix mix = sound::read_mix(layers, faults);
  sound::check_sounds(mix, layers, first_layer, faults);

  std::vector<std::string> used = sound::sound_files(mix);
  for (const auto& [path, entry] : shelf.entries()) {
    if (is_in_layers_from(layers, 0, path)) used.push_back(path);
    if (!is_in_layers_from(layers, first_layer, path) || !entry.shape) continue;
    for (const std::string& warning : entry.shape->warnings)
      found.warnings.add(std::format("{}: warning: {}", path, warning));
  }
  found.idle = content::check_layout(layers, first_layer, used, found.strays);
  return found;
}

}  // namespace myriad::app
