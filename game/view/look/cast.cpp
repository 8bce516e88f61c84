#include "game/view/look/cast.hpp"

#include <algorithm>
#include <tuple>

#include "engine/core/parallel.hpp"
#include "engine/model/import.hpp"
#include "engine/model/placement.hpp"

namespace myriad::view {
namespace {

/// A file, and how it is placed if it is a ship's.
struct Source {
  std::string file;
  const content::ShipType* ship = nullptr;

  bool operator==(const Source& other) const {
    const auto fitting = [](const content::ShipType& type) {
      return std::tuple(type.ship_class, type.placement->turn, type.placement->scale);
    };
    return file == other.file && (ship && other.ship ? fitting(*ship) == fitting(*other.ship) : ship == other.ship);
  }
};

/// Each once.
std::vector<Source> sources_of(const content::Content& content, const content::Mission& mission, const Looks& looks) {
  std::vector<Source> sources;
  const auto add = [&](const Source& source) {
    if (!source.file.empty() && !std::ranges::contains(sources, source)) sources.push_back(source);
  };
  for (const content::ShipType& type : content.ships) {
    add({type.model, &type});
    add({type.turret_model});
  }
  for (const content::Weapon& weapon : content.weapons) add({weapon.model});
  for (const content::Rock& rock : mission.rocks.kinds) add({rock.model});
  for (const Livery& livery : looks.fleets) add({livery.cockpit});
  return sources;
}

}  // namespace

Cast::Cast(const content::Content& content, const content::Mission& mission, const Looks& looks,
           render::MeshLibrary& library)
    : shard_(library.add(shard_mesh(), render::Finish::plain)) {
  const std::vector<Source> sources = sources_of(content, mission, looks);
  std::vector<model::Model> loaded(sources.size());
  parallel_for(sources.size(), [&](std::size_t index) {
    const auto& [file, ship] = sources[index];
    loaded[index] = ship ? load_ship_model(*ship) : model::load_model(file);
  });
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const auto& [file, ship] = sources[index];
    const bool stone = !ship && std::ranges::contains(mission.rocks.kinds, file, &content::Rock::model);
    models_.push_back(add_model(loaded[index], stone ? render::Finish::stone : finish_by_size(loaded[index]), library));
  }

  const auto find = [&](const std::string& file, const content::ShipType* ship = nullptr) {
    return file.empty() ? nullptr : &models_[std::ranges::find(sources, Source{file, ship}) - sources.begin()];
  };
  for (const content::ShipType& type : content.ships) {
    const Livery& livery = livery_of(looks, type.fleet);
    ships_.push_back({find(type.model, &type), find(type.turret_model), find(livery.cockpit), &livery});
  }
  for (const content::Weapon& weapon : content.weapons) missiles_.push_back(find(weapon.model));
  for (const content::Rock& rock : mission.rocks.kinds) rocks_.push_back(find(rock.model));
  for (const content::Fleet& fleet : mission.fleets) sides_.push_back(&livery_of(looks, fleet.name));
}

}  // namespace myriad::view
