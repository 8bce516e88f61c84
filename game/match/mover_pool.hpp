#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "game/sim/movers.hpp"

namespace myriad::match {

/// Reuses the memory of sim::Movers. A snapshot holds those of its tick, and may release them on any thread.
class MoverPool {
 public:
  /// Returns movers that nothing else holds. Their last holder returns them to the pool, and may outlive it.
  std::shared_ptr<sim::Movers> acquire() {
    return {free_list_->pop().release(), [free_list = free_list_](sim::Movers* movers) {
              const std::lock_guard lock(free_list->mutex);
              free_list->items.emplace_back(movers);
            }};
  }

 private:
  struct FreeList {
    std::unique_ptr<sim::Movers> pop() {
      const std::lock_guard lock(mutex);
      if (items.empty()) return std::make_unique<sim::Movers>();
      std::unique_ptr<sim::Movers> movers = std::move(items.back());
      items.pop_back();
      return movers;
    }

    /// Orders a holder's last read before the next write.
    std::mutex mutex;
    std::vector<std::unique_ptr<sim::Movers>> items;
  };

  std::shared_ptr<FreeList> free_list_ = std::make_shared<FreeList>();
};

}  // namespace myriad::match
