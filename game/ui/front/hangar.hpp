#pragma once

#include "game/ui/front/lobby.hpp"

namespace myriad::ui {

/// Chooses the ship and the weapons for the route's mission. What is locked can be looked at.
class HangarScreen {
 public:
  void run(Lobby& lobby);

 private:
  /// Adds a row for one slot, and returns what it shows. Stepping to an offer that is not locked chooses it.
  template <class Item, class Choose>
  progress::Offer<Item> add_row(std::vector<Row>& rows, std::string label,
                                const std::vector<progress::Offer<Item>>& offers, const Item* chosen, Choose choose);

  Page page_;
  /// The locked offer that is being looked at: its row, and its place in the row.
  std::optional<std::pair<std::size_t, std::size_t>> peek_;
};

}  // namespace myriad::ui
