#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <new>

#include "tools/collide/scene_kinds.hpp"
#include "tools/collide/stage.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;

void* allocate(std::size_t size, std::size_t alignment) {
  ++allocations;
  void* memory = nullptr;
  if (posix_memalign(&memory, alignment, size) != 0) throw std::bad_alloc();
  return memory;
}

}  // namespace

// Not inlined, or the compiler pairs new with free and warns.
[[gnu::noinline]] void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return std::malloc(size); }
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
  return allocate(size, static_cast<std::size_t>(alignment));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { std::free(memory); }

namespace myriad::collision {
namespace {

TEST(Step, ASteadyStepAllocatesNothing) {
  for (const collide::SceneKind& kind : collide::battle_scenes()) {
    const collide::Scene scene = kind.make(kind.name == "fleet" ? 30'000 : 5'000, 2);
    collide::Stage stage(scene);
    const auto allocations_in = [&](int step) {
      stage.pose(step);
      const std::size_t before = allocations;
      stage.step();
      return allocations - before;
    };
    EXPECT_GT(allocations_in(0), 0);
    for (int step = 1; step < 20; ++step) EXPECT_EQ(allocations_in(step), 0) << kind.name << " at step " << step;
  }
}

}  // namespace
}  // namespace myriad::collision
