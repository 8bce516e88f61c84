// Slow, plain geometry in double precision that shares no logic with the engine, and random shapes to feed both.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "engine/collision/shape.hpp"
#include "engine/core/random.hpp"

namespace myriad::collision::oracle {

using Point = glm::dvec3;
using Triangle = std::array<Point, 3>;

/// A convex piece in world space.
struct Polytope {
  std::vector<Point> vertices;
  std::vector<Triangle> triangles;
  std::vector<Point> normals;
  std::vector<Point> edge_directions;
  PartId part = 0;
};

/// A body's pieces, when it has made `time` of its motion.
std::vector<Polytope> polytopes_of(const Body& body, double time = 1);

/// The widest gap over all face and edge axes: minus the depth if they overlap.
double separation(const Polytope& a, const Polytope& b);
double separation(const Body& a, const Body& b, double time = 1);

/// By trying every vertex against every triangle and every edge against every edge. 0 if they overlap.
double distance(const Body& a, const Body& b);

struct Crossing {
  double time;
  Point normal;
  PartId part;
};

/// Where a segment that starts outside first crosses a triangle.
std::optional<Crossing> first_crossing(const Point& from, const Point& to, const Body& body);

/// Makes random bodies, and owns their shapes.
class BodyMaker {
 public:
  explicit BodyMaker(std::uint64_t seed) : random(seed) {}

  Body box(float spread, float size);
  /// Of one to three hulls, whose parts are numbered from 1.
  Body compound(float spread, float size);
  /// Boxes and compounds from a tenth of `size` to ten times it, on three layers.
  std::vector<Body> crowd(int count, float spread, float size);

  /// Two of them share a bit of the digest that the hash keeps.
  static constexpr std::array<Layers, 3> layers{0x1, 0x2, 0x200};

  /// Any set of those.
  Layers some_layers() { return static_cast<Layers>(random.bits() & 0x203U); }

  Random random;

 private:
  std::deque<Shape> shapes_;
};

}  // namespace myriad::collision::oracle
