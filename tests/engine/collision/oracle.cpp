#include "tests/engine/collision/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace myriad::collision::oracle {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Every three points with all the others on one side. The points must be in general position.
std::vector<std::uint32_t> hull_triangles(const std::vector<Point>& points) {
  std::vector<std::uint32_t> indices;
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    for (std::uint32_t j = 0; j < i; ++j) {
      for (std::uint32_t k = 0; k < j; ++k) {
        const Point normal = glm::normalize(glm::cross(points[j] - points[i], points[k] - points[i]));
        const auto any_on_side = [&](double side) {
          return std::ranges::any_of(points,
                                     [&](const Point& p) { return side * glm::dot(normal, p - points[i]) > 1e-9; });
        };
        if (!any_on_side(1) || !any_on_side(-1)) indices.insert(indices.end(), {i, j, k});
      }
    }
  }
  return indices;
}

Polytope box_polytope(const Point& centre, const glm::dquat& turn, const Point& half) {
  Polytope box;
  box.normals = box.edge_directions = {turn * Point(1, 0, 0), turn * Point(0, 1, 0), turn * Point(0, 0, 1)};
  for (int axis = 0; axis < 3; ++axis) {
    const auto arm = [&](int offset) { return box.normals[(axis + offset) % 3] * half[(axis + offset) % 3]; };
    for (const Point& face : {centre + arm(0), centre - arm(0)}) {
      const std::array corners{face - arm(1) - arm(2), face + arm(1) - arm(2), face + arm(1) + arm(2),
                               face - arm(1) + arm(2)};
      box.triangles.push_back({corners[0], corners[1], corners[2]});
      box.triangles.push_back({corners[0], corners[2], corners[3]});
      if (axis == 0) box.vertices.insert(box.vertices.end(), corners.begin(), corners.end());
    }
  }
  return box;
}

Polytope hull_polytope(const Piece& piece, const Point& centre, const glm::dquat& turn, double scale) {
  Polytope hull{.part = piece.part};
  for (const glm::vec3& vertex : piece.hull.vertices())
    hull.vertices.push_back(centre + turn * (Point(vertex) * scale));
  const std::vector<std::uint32_t> indices = hull_triangles(hull.vertices);
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const Triangle t{hull.vertices[indices[first]], hull.vertices[indices[first + 1]],
                     hull.vertices[indices[first + 2]]};
    hull.triangles.push_back(t);
    hull.normals.push_back(glm::cross(t[1] - t[0], t[2] - t[0]));
    hull.edge_directions.insert(hull.edge_directions.end(), {t[1] - t[0], t[2] - t[1], t[0] - t[2]});
  }
  return hull;
}

double point_to_edge(const Point& point, const Point& start, const Point& end) {
  const Point along = end - start;
  const double share =
      along == Point(0) ? 0 : std::clamp(glm::dot(point - start, along) / glm::dot(along, along), 0.0, 1.0);
  return glm::distance(point, start + along * share);
}

bool is_over(const Point& point, const Triangle& t, const Point& normal) {
  const auto inside = [&](int side) {
    return glm::dot(glm::cross(t[(side + 1) % 3] - t[side], point - t[side]), normal) >= 0;
  };
  return normal != Point(0) && inside(0) && inside(1) && inside(2);
}

/// From the first triangle's corners and edges to the second.
double triangle_to_triangle(const Triangle& a, const Triangle& b) {
  const Point normal = glm::cross(b[1] - b[0], b[2] - b[0]);
  double shortest = infinity;
  for (int i = 0; i < 3; ++i) {
    if (is_over(a[i], b, normal))
      shortest = std::min(shortest, std::abs(glm::dot(a[i] - b[0], glm::normalize(normal))));
    for (int j = 0; j < 3; ++j) {
      const Point u = a[(i + 1) % 3] - a[i];
      const Point v = b[(j + 1) % 3] - b[j];
      const Point n = glm::cross(u, v);
      const double share =
          n == Point(0) ? 0 : std::clamp(glm::dot(glm::cross(b[j] - a[i], v), n) / glm::dot(n, n), 0.0, 1.0);
      shortest =
          std::min({shortest, point_to_edge(a[i], b[j], b[j] + v), point_to_edge(a[i] + u * share, b[j], b[j] + v)});
    }
  }
  return shortest;
}

template <class Measure>
double least_over_pieces(const Body& a, const Body& b, double time, const Measure& measure) {
  double least = infinity;
  const std::vector<Polytope> pieces_b = polytopes_of(b, time);
  for (const Polytope& piece_a : polytopes_of(a, time)) {
    for (const Polytope& piece_b : pieces_b) least = std::min(least, measure(piece_a, piece_b));
  }
  return least;
}

}  // namespace

std::vector<Polytope> polytopes_of(const Body& body, double time) {
  const Point centre = Point(body.position) - Point(body.motion) * (1 - time);
  const glm::dquat turn = glm::normalize(glm::dquat(body.orientation));
  if (body.shape == nullptr) return {box_polytope(centre, turn, body.half_extents)};
  std::vector<Polytope> pieces;
  for (const Piece& piece : body.shape->pieces()) {
    pieces.push_back(hull_polytope(piece, centre, turn, double{body.half_extents.x} / body.shape->half_extents().x));
  }
  return pieces;
}

double separation(const Polytope& a, const Polytope& b) {
  double widest = -infinity;
  const auto try_axis = [&](const Point& axis) {
    if (glm::length(axis) < 1e-9) return;
    const auto span_of = [&](const Polytope& polytope) {
      glm::dvec2 span(infinity, -infinity);
      for (const Point& vertex : polytope.vertices) {
        const double along = glm::dot(vertex, axis);
        span = {std::min(span.x, along), std::max(span.y, along)};
      }
      return span / glm::length(axis);
    };
    const glm::dvec2 span_a = span_of(a);
    const glm::dvec2 span_b = span_of(b);
    widest = std::max({widest, span_b.x - span_a.y, span_a.x - span_b.y});
  };
  std::ranges::for_each(a.normals, try_axis);
  std::ranges::for_each(b.normals, try_axis);
  for (const Point& u : a.edge_directions) {
    for (const Point& v : b.edge_directions) try_axis(glm::cross(u, v));
  }
  return widest;
}

double separation(const Body& a, const Body& b, double time) {
  return least_over_pieces(a, b, time, [](const Polytope& p, const Polytope& q) { return separation(p, q); });
}

double distance(const Body& a, const Body& b) {
  return least_over_pieces(a, b, 1, [](const Polytope& p, const Polytope& q) {
    double shortest = separation(p, q) <= 0 ? 0 : infinity;
    for (const Triangle& s : p.triangles) {
      for (const Triangle& t : q.triangles)
        shortest = std::min({shortest, triangle_to_triangle(s, t), triangle_to_triangle(t, s)});
    }
    return shortest;
  });
}

std::optional<Crossing> first_crossing(const Point& from, const Point& to, const Body& body) {
  std::optional<Crossing> first;
  for (const Polytope& piece : polytopes_of(body)) {
    for (const Triangle& t : piece.triangles) {
      const Point normal = glm::normalize(glm::cross(t[1] - t[0], t[2] - t[0]));
      const double time = glm::dot(t[0] - from, normal) / glm::dot(to - from, normal);
      if (time >= 0 && time <= (first ? first->time : 1) && is_over(from + (to - from) * time, t, normal)) {
        first = {time, glm::dot(normal, to - from) < 0 ? normal : -normal, piece.part};
      }
    }
  }
  return first;
}

Body BodyMaker::box(float spread, float size) {
  return {.position = random.in_cube() * spread,
          .orientation = random.orientation(),
          .half_extents = (random.in_cube() * 0.45F + 0.55F) * size};
}

Body BodyMaker::compound(float spread, float size) {
  std::vector<Piece> pieces;
  for (PartId part = 1 + random.below(3); part > 0; --part) {
    const glm::vec3 centre = random.in_cube() * 0.5F;
    std::vector<glm::vec3> vertices(4 + random.below(5));
    for (glm::vec3& vertex : vertices) vertex = centre + random.direction() * 0.7F;
    pieces.push_back({Hull(vertices, hull_triangles({vertices.begin(), vertices.end()})), part});
  }
  Body body = box(spread, size);
  body.shape = &shapes_.emplace_back(std::move(pieces));
  body.half_extents = body.shape->half_extents() * size;
  return body;
}

std::vector<Body> BodyMaker::crowd(int count, float spread, float size) {
  std::vector<Body> bodies;
  for (int index = 0; index < count; ++index) {
    const float own_size = size * std::pow(10.F, std::pow(random.between(-1, 1), 5.F));
    bodies.push_back(random.chance(0.2F) ? compound(spread, own_size) : box(spread, own_size));
    bodies.back().layers = layers.at(random.below(3));
  }
  return bodies;
}

}  // namespace myriad::collision::oracle
