#pragma once

#include <string_view>
#include <vector>

#include "game/ui/paint/lens.hpp"
#include "game/ui/scene.hpp"
#include "game/view/orbit.hpp"

namespace myriad::ui {

/// One sign on the tactical map: a capital ship, one of its parts, or the squadrons of one side that lie close
/// together.
struct Token {
  enum class Kind : std::uint8_t { squadrons, capital, part };

  Kind kind = Kind::squadrons;
  glm::vec2 at{0};
  float radius = 0;
  bool friendly = false;
  std::string_view title;
  /// For squadrons, the leader of the first.
  sim::Target subject;
  glm::vec3 position{0};
  float health = 1;

  // Squadrons only.
  const match::SquadronView* first = nullptr;
  std::uint32_t squadrons = 0;
  std::uint32_t ships = 0;
  /// How far the other leaders are from the first, in metres.
  float spread = 0;
};

/// However large the battle, no more tokens than can be read. They last as long as the snapshot.
std::vector<Token> lay_out_map(const Scene& scene, const Lens& lens, const view::Orbit& orbit);

/// Null if there is none near.
const Token* token_at(const std::vector<Token>& tokens, glm::vec2 point);

void draw_token(const Scene& scene, const Canvas& canvas, const Lens& lens, const Token& token);

/// The arena's plane, as rings.
void draw_arena(const Scene& scene, const Canvas& canvas, const Lens& lens);

}  // namespace myriad::ui
