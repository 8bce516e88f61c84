#include "tools/sim/path_log.hpp"

#include <array>
#include <cerrno>
#include <format>
#include <system_error>
#include <utility>

#include "engine/core/error.hpp"

namespace myriad {
namespace {

constexpr sim::Tick ticks_per_line = sim::ticks_per_second / 4;
constexpr std::array manoeuvre_names{"launch", "cruise", "pursue", "break_off", "extend", "approach", "run"};

}  // namespace

PathLog::PathLog(std::string path) : path_(std::move(path)), file_(path_) {
  file_ << "seconds,ship,side,class,job,manoeuvre,x,y,z\n";
  finish();
}

void PathLog::record(const sim::World& world) {
  if (world.tick % ticks_per_line != 0) return;
  for (sim::Row ship = 0; ship < world.ships.size(); ++ship) {
    const auto& identity = world.ships.get<sim::Identity>(ship);
    const glm::vec3 position = world.ships.get<Pose>(ship).position;
    std::string_view job = identity.seat != sim::no_seat ? "seat" : "capital";
    if (identity.seat == sim::no_seat && is_small(world, ship)) {
      job = content::job_names[static_cast<std::size_t>(world.squadrons[identity.squadron].job)];
    }
    file_ << std::format("{},{},{},{},{},{},{:.1f},{:.1f},{:.1f}\n", content::to_seconds(world.tick),
                         world.ships.id(ship).bits, identity.side,
                         content::ship_class_names[std::to_underlying(type_of(world, ship).ship_class)], job,
                         manoeuvre_names[std::to_underlying(world.ships.get<sim::Mind>(ship).manoeuvre)], position.x,
                         position.y, position.z);
  }
}

void PathLog::finish() {
  if (!file_.flush()) throw Error("{}: {}", path_, std::generic_category().message(errno));
}

}  // namespace myriad
