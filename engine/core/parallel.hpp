#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace myriad {

inline constexpr int max_threads = 256;

/// Runs `work` with exactly `threads` threads for its parallel loops, even beyond the core count. 0: one a core.
void with_threads(int threads, std::function_ref<void()> work);

/// Calls `task` once with each index below `count`, on any thread and in any order.
void parallel_for(std::size_t count, std::function_ref<void(std::size_t)> task);

struct Chunk {
  std::size_t index;
  std::size_t begin;
  std::size_t end;
};

constexpr std::size_t chunk_count(std::size_t items, std::size_t chunk_size) {
  return (items + chunk_size - 1) / chunk_size;
}

/// The chunks do not depend on the thread count, so output that is kept by chunk merges the same way everywhere.
template <class Task>
void parallel_chunks(std::size_t items, std::size_t chunk_size, const Task& task) {
  parallel_for(chunk_count(items, chunk_size), [&](std::size_t index) {
    task(Chunk{index, index * chunk_size, std::min(items, (index + 1) * chunk_size)});
  });
}

}  // namespace myriad
