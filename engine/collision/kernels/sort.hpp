#pragma once

#include <hwy/contrib/sort/vqsort.h>

#include <span>

namespace myriad::collision {

/// Highway's vectorised quicksort, for 32-bit and 64-bit ids.
template <class Key>
void sort_keys(std::span<Key> keys) {
  thread_local const hwy::Sorter sorter;
  if (keys.size() > 1) sorter(keys.data(), keys.size(), hwy::SortAscending());
}

}  // namespace myriad::collision
