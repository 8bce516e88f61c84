#include "engine/core/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace myriad {

void with_threads(int threads, std::function_ref<void()> work) {
  if (threads == 0) threads = tbb::info::default_concurrency();
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads));
  tbb::task_arena(threads).execute(work);
}

void parallel_for(std::size_t count, std::function_ref<void(std::size_t)> task) {
  if (count > 1 && tbb::this_task_arena::max_concurrency() > 1) {
    tbb::parallel_for(std::size_t{0}, count, task);
  } else {
    for (std::size_t index = 0; index < count; ++index) task(index);
  }
}

}  // namespace myriad
