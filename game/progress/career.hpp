// What the player's progress opens and unlocks in the content that is loaded.
#pragma once

#include "game/content/content.hpp"
#include "game/progress/progress.hpp"
#include "game/sim/setup.hpp"

namespace myriad::progress {

enum class Mount : std::uint8_t { gun, launcher };

inline std::string& weapon_on(Fit& fit, Mount mount) { return mount == Mount::gun ? fit.gun : fit.launcher; }

/// A ship or a weapon in the hangar.
template <class Item>
struct Offer {
  const Item* item = nullptr;
  /// A mission that would unlock it. Null if it can be had.
  const content::Mission* locked_by = nullptr;
};

/// Borrows both.
struct Career {
  const content::Content& content;
  const Progress& progress;

  /// Null until it is won.
  const Victory* victory_in(const content::Mission& mission) const;
  bool is_open(const content::Mission& mission) const;
  /// The open missions that are yet to be won, from left to right on the map.
  std::vector<const content::Mission*> missions_ahead() const;

  /// The mission's own ship comes first, and is never locked. In a skirmish none is, and `side` chooses the fleet.
  std::vector<Offer<content::ShipType>> ships_for(const content::Mission& mission, std::string_view side = {}) const;
  /// The ship's own comes first. Empty if it has no such mount.
  std::vector<Offer<content::Weapon>> weapons_for(const content::ShipType& ship, Mount mount) const;

  // The player's choice, or the first on offer if that is locked or gone.
  const content::ShipType& chosen_ship(const content::Mission& mission, std::string_view side = {}) const;
  const content::Weapon* chosen_weapon(const content::ShipType& ship, Mount mount) const;

  /// With the chosen difficulty, ship and weapons.
  sim::Setup setup_for(const content::Mission& mission, std::uint64_t seed, const std::string& side = {}) const;

  /// Those that a skirmish can be fought under.
  std::vector<std::string> skies() const;
  // As the player set it up, with the game's own choice for any name that is gone.
  const content::Mission& skirmish_mission() const;
  sim::Setup skirmish_setup() const;
};

/// Neither part of the campaign nor a survival game.
inline bool is_skirmish(const content::Mission& mission) { return !mission.chapter && !mission.survival; }

}  // namespace myriad::progress
