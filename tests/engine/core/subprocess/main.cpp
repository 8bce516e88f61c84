// test-subprocess BEHAVIOUR: the child of subprocess_test.cpp.
#include <atomic>
#include <cstdlib>
#include <list>

#include "engine/core/error.hpp"
#include "engine/core/subprocess.hpp"

int main(int /*argc*/, char** argv) {
  const std::string_view behaviour = argv[1];
  const auto work = [&] {
    if (behaviour == "throw") throw myriad::Error("no {}", "mesh");
    if (behaviour == "crash") std::abort();
    // The peak that a process starts with is its parent's, so this allocates well beyond that.
    std::list<std::string> blocks;
    while (behaviour == "allocate" && blocks.size() < 1000) blocks.emplace_back(1'000'000, 'x');
    for (std::atomic<unsigned> iteration; behaviour != "return";) ++iteration;
    return std::string(1'000'000, 'x');
  };
  myriad::serve_parent_process(
      work, {.cpu_seconds = behaviour == "spin" ? 0 : 20, .megabytes = behaviour == "allocate" ? 10 : 3000});
}
