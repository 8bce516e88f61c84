#include "game/ui/overlay/anatomy.hpp"

#include <algorithm>
#include <format>

#include "engine/collision/census.hpp"
#include "engine/collision/contact.hpp"
#include "game/ui/overlay/census.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

using collision::Body;

/// More would hide each other.
constexpr std::size_t most_explained = 4;

void draw_box(const Canvas& canvas, const Lens& lens, const Body& box, Colour colour, float width) {
  const std::array<glm::vec3, 8> corners = corners_of(box);
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    for (const std::size_t side : {1U, 2U, 4U}) {
      if ((corner & side) == 0) lens.line(canvas, corners[corner], corners[corner | side], colour, width);
    }
  }
}

void label(const Canvas& canvas, const Lens& lens, const glm::vec3& point, std::string_view text, Colour colour) {
  if (const auto at = lens.find(point))
    canvas.text(*at - glm::vec2{0, 13}, text, {Font::caption, colour, Align::centre});
}

void draw_separation(const Canvas& canvas, const Lens& lens, const Body& a, const Body& b,
                     const Separation& separation) {
  // The axis is drawn through the other body, with the gap between the two shadows in bold.
  const float b_centre = glm::dot(b.position - a.position, separation.axis);
  const auto along = [&](float distance) { return b.position + separation.axis * (distance - b_centre); };
  lens.line(canvas, a.position, along(0), faded(colour::repair, 0.3F));
  lens.line(canvas, along(0), b.position, faded(colour::repair, 0.6F));
  lens.line(canvas, along(separation.a_ends), along(separation.b_begins), colour::repair, 2.5F);
  const std::string_view source = separation.index < 3 ? "my face" : separation.index < 6 ? "its face" : "two edges";
  label(canvas, lens, b.position + lens.camera.pose.orientation * glm::vec3{0, b.half_extents.z, 0},
        std::format("axis {} ({}): {:.1f} m clear", separation.index + 1, source, separation.gap()), colour::repair);
}

void explain_pair(const Canvas& canvas, const Lens& lens, const Body& a, const Body& b) {
  draw_box(canvas, lens, b, colour::ink, 1);
  if (const auto contact = find_contact(a, b)) {
    lens.line(canvas, contact->point, contact->point + contact->normal * 8.F, colour::danger, 2.5F);
    label(canvas, lens, contact->point, std::format("contact, {:.2f} m deep", contact->depth), colour::danger);
  } else if (const auto separation = find_separation(a, b)) {
    draw_separation(canvas, lens, a, b, *separation);
  } else {
    label(canvas, lens, b.position, "the boxes overlap, the shapes in them do not", colour::goal);
  }
}

}  // namespace

void draw_anatomy(const Scene& scene, const Lens& lens, collision::BodyId mover) {
  const Canvas& canvas = scene.canvas;
  const collision::Space& space = scene.snapshot.movers->space;
  const Body& body = space.body(mover);

  const std::vector<collision::Cell> cells = cells_of(space, mover);
  for (const collision::Cell& cell : cells) {
    const Body cube{.position = (glm::vec3(cell.key) + 0.5F) * cell.size, .half_extents = glm::vec3(cell.size / 2)};
    draw_box(canvas, lens, cube, faded(colour::friendly, 0.8F), 1.3F);
    label(canvas, lens, cube.position + glm::vec3{0, cell.size / 2, 0},
          std::format("({}, {}, {}) holds {}", cell.key.x, cell.key.y, cell.key.z, cell.occupants), colour::friendly);
  }

  std::vector<collision::BodyId> mates = cellmates_of(space, mover);
  std::ranges::sort(mates, {},
                    [&](collision::BodyId mate) { return length_squared(space.body(mate).position - body.position); });
  for (const collision::BodyId mate : std::span(mates).first(std::min(mates.size(), most_explained))) {
    explain_pair(canvas, lens, body, space.body(mate));
  }

  draw_box(canvas, lens, body, colour::goal, 1.5F);
  for (const glm::vec3& corner : corners_of(body)) {
    if (const auto at = lens.find(corner)) canvas.disc(*at, 2.6F, colour::goal);
  }

  const auto plural = [](std::size_t count) { return count == 1 ? "" : "s"; };
  const glm::vec2 foot{canvas.centre().x, canvas.size().y - margin - 78};
  const auto caption = [&](float row, const std::string& text, Colour tint) {
    canvas.text(foot + glm::vec2{0, 21 * row}, text, {Font::body, tint, Align::centre});
  };
  canvas.glow(foot + glm::vec2{0, 40}, {560, 110}, faded(colour::shade, 0.8F));
  caption(
      0,
      std::format("{}: its eight corners, with this tick's motion,", scene.type_of(scene.snapshot.ships[mover]).title),
      colour::goal);
  caption(1,
          std::format("span {} cell{}. It shares them with {} of {} other movers.", cells.size(), plural(cells.size()),
                      mates.size(), grouped(space.counts().movers - 1)),
          colour::friendly);
  caption(2,
          mates.empty() ? "Alone in its cells, it needs no test against ships of its size."
                        : "One clear axis of the 15 proves that two boxes miss.",
          colour::repair);
}

}  // namespace myriad::ui
