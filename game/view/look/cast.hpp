#pragma once

#include <vector>

#include "game/content/content.hpp"
#include "game/view/look/looks.hpp"
#include "game/view/look/model_look.hpp"

namespace myriad::view {

struct ShipLook {
  const ModelLook* model = nullptr;
  /// Null for a ship without turrets.
  const ModelLook* turret = nullptr;
  const ModelLook* cockpit = nullptr;
  const Livery* livery = nullptr;
};

/// How everything that can appear in a mission is drawn.
class Cast {
 public:
  /// Reads the models on all cores, and adds their meshes to the library. Borrows the looks.
  Cast(const content::Content& content, const content::Mission& mission, const Looks& looks,
       render::MeshLibrary& library);
  Cast(const Cast&) = delete;
  Cast& operator=(const Cast&) = delete;

  const ShipLook& ship(content::ShipTypeId type) const { return ships_[type]; }
  const ModelLook& missile(content::WeaponId weapon) const { return *missiles_[weapon]; }
  const ModelLook& rock(std::size_t kind) const { return *rocks_[kind]; }
  const Livery& livery(std::size_t side) const { return *sides_[side]; }
  render::MeshId shard() const { return shard_; }

 private:
  std::vector<ModelLook> models_;
  std::vector<ShipLook> ships_;
  std::vector<const ModelLook*> missiles_;
  std::vector<const ModelLook*> rocks_;
  std::vector<const Livery*> sides_;
  render::MeshId shard_;
};

}  // namespace myriad::view
