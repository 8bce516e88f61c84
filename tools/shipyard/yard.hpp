#pragma once

#include <optional>
#include <string>

#include "tools/shipyard/geometry/cuts.hpp"
#include "tools/shipyard/geometry/shapes.hpp"
#include "tools/shipyard/palette.hpp"

namespace myriad::shipyard {

class Yard;

struct Blueprint {
  std::string name;
  void (*draw)(Yard&);
  const Palette& palette;
  /// The width of an armour plate, which sets the scale of all detail.
  float plate;
  /// Where along the keel a capital ship breaks into sections. Anything else has none.
  std::vector<float> breaks;
};

struct Marker {
  std::string kind;
  Pose pose;
  float radius = 1;
};

/// Lights the ship's own surfaces, when they are baked.
struct Lamp {
  glm::vec3 position;
  glm::vec3 colour;
  float range;
};

/// The starboard half of a part, or the starboard one of a pair.
struct PartPlan {
  std::string kind;
  std::optional<std::size_t> parent;
  bool paired = false;
  bool leaves_wreck = false;
  std::vector<Solid> solids;
  std::vector<Points> hulls;
  std::vector<Marker> markers;
};

/// What a blueprint draws on, once for each level of detail and again as a wreck. Ships are symmetric: whatever lies
/// to port is dropped, and whatever lies to starboard is mirrored, markers and lamps included.
class Yard {
 public:
  Yard(const Blueprint& blueprint, int level, bool wrecked);

  const Blueprint& blueprint() const { return blueprint_; }
  const Palette& palette() const { return blueprint_.palette; }
  bool capital() const { return !blueprint_.breaks.empty(); }
  bool wrecked() const { return wrecked_; }
  int level() const { return level_; }
  int by_level(int finest, int middle, int coarse) const;

  /// What follows belongs to a new part, on the section at `where`. Off the keel it is one of a pair.
  void begin_part(const std::string& kind, const glm::vec3& where, bool leaves_wreck = true);
  /// What follows stays with the section at `z`, even where it reaches over a break.
  void begin_overhang(float z);
  /// Back to sharing solids out among the sections.
  void end_part() { current_.reset(); }

  /// Solids that are seen at every level, with one collision hull round them all, or several in a row along the keel.
  void structure(const std::vector<Solid>& solids, int slices = 1);
  void hull(const Points& points);
  /// Without a hull: at every level, at the two finest, and at the finest.
  void add(const Solid& solid);
  void detail(const Solid& solid);
  void trim(const Solid& solid);

  /// Inlays that are too small to see at the coarse levels.
  Solid detailed(const Solid& solid, const std::vector<Inlay>& inlays) const;
  /// Paints the finished armour, across its joints.
  void decal(const Zone& zone, const Paint& paint) { decals_.push_back({zone, paint}); }
  void lamp(const glm::vec3& position, const glm::vec3& colour, float range);
  void mark(const std::string& kind, const Pose& pose, float radius = 1);

  /// The outermost point, towards `side`, of what has been drawn on the line through `point`.
  glm::vec3 surface(const glm::vec3& point, const glm::vec3& side = up) const;

  const std::vector<PartPlan>& parts() const { return parts_; }
  const std::vector<Inlay>& decals() const { return decals_; }
  const std::vector<Lamp>& lamps() const { return lamps_; }

 private:
  std::size_t section_at(float z) const;
  /// The share of space that a part takes of whatever is drawn now, if any.
  std::optional<Zone> share_of(std::size_t part) const;

  const Blueprint& blueprint_;
  int level_;
  bool wrecked_;
  /// The sections come first.
  std::vector<PartPlan> parts_;
  std::optional<std::size_t> current_;
  std::vector<Inlay> decals_;
  std::vector<Lamp> lamps_;
};

}  // namespace myriad::shipyard
