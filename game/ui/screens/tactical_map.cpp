#include "game/ui/screens/tactical_map.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "game/sim/stage.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

/// Squadrons of one side within this of each other share a token, and more widely the more there are.
constexpr float sparse_merge_distance = 20;
constexpr float crowded_merge_distance = 56;
constexpr float few_squadrons = 250;
constexpr float many_squadrons = 900;
/// Only carriers are marked further than this from the orbit's centre, as a share of the camera's distance.
constexpr float focus_share = 0.75F;
constexpr float least_focus = 2500;
/// A carrier shows its parts once it looks this large.
constexpr float parts_radius = 60;

void add_capital(const Scene& scene, const Lens& lens, const match::CapitalView& capital, std::vector<Token>& tokens) {
  const match::ShipView& ship = scene.snapshot.ships[capital.row];
  const content::ShipType& type = scene.type_of(ship);
  const Pose pose = scene.pose_of(ship);
  const bool friendly = ship.side == scene.hud().side;
  const auto add = [&](Token::Kind kind, const glm::vec3& position, float radius, std::string_view title,
                       sim::PartId part, float health) {
    if (const auto at = lens.find(position)) {
      tokens.push_back({kind, *at, radius, friendly, title, {.ship = ship.id, .part = part}, position, health});
    }
  };

  const bool carrier = type.ship_class == content::ShipClass::carrier;
  const float size = lens.apparent(type.radius, pose.position);

  if (!carrier || size < parts_radius) {
    return add(Token::Kind::capital, pose.position, carrier ? std::clamp(size, 6.F, 11.F) : 6, type.title,
               sim::whole_ship, ship.hull);
  }
  for (const auto& [index, part] : std::views::enumerate(type.parts)) {
    const auto id = static_cast<sim::PartId>(index);
    const bool vital = part.kind != content::PartKind::section && part.kind != content::PartKind::turret;
    if (vital && !content::contains(capital.destroyed, id)) {
      add(Token::Kind::part, to_world(pose, part.aim_point), 7, part.title, id, capital.parts[index].health);
    }
  }
}

/// Finds a token to join among those in the nearest cells of a grid over the picture.
class Gathering {
 public:
  Gathering(glm::vec2 size, float distance)
      : distance_(distance),
        cells_(glm::ivec2(size / distance) + 3),
        tokens_(std::size_t{2} * cells_.x * cells_.y, none) {}

  /// Returns the token to join, or else enters `next` here and returns that.
  std::size_t join(const std::vector<Token>& tokens, glm::vec2 at, bool friendly, std::size_t next) {
    const glm::ivec2 home = glm::ivec2(at / distance_) + 1;
    for (int around = 0; around < 9; ++around) {
      const std::size_t token = entry(home + glm::ivec2{around % 3 - 1, around / 3 - 1}, friendly);
      if (token != none && glm::distance(tokens[token].at, at) < distance_) return token;
    }
    std::size_t& here = entry(home, friendly);
    if (here == none) here = next;
    return here;
  }

 private:
  static constexpr std::size_t none = ~std::size_t{0};
  std::size_t& entry(glm::ivec2 cell, bool friendly) {
    return tokens_[2 * (cell.y * cells_.x + cell.x) + (friendly ? 1 : 0)];
  }

  float distance_;
  glm::ivec2 cells_;
  std::vector<std::size_t> tokens_;
};

}  // namespace

std::vector<Token> lay_out_map(const Scene& scene, const Lens& lens, const view::Orbit& orbit) {
  const auto in_focus = [&](const glm::vec3& point) {
    return glm::distance(point, orbit.centre) < std::max(focus_share * orbit.distance, least_focus);
  };
  std::vector<Token> squadrons;
  for (const match::SquadronView& squadron : scene.snapshot.squadrons) {
    const match::ShipView& leader = scene.snapshot.ships[squadron.leader];
    const glm::vec3 position = scene.pose_of(leader).position;
    const auto at = in_focus(position) && !leader.gone ? lens.find(position) : std::nullopt;
    if (!at) continue;
    squadrons.push_back({.at = *at,
                         .friendly = squadron.side == scene.hud().side,
                         .title = scene.type_of(leader).title,
                         .subject = {leader.id},
                         .position = position,
                         .first = &squadron});
  }

  // From 0 when every squadron can be told apart, to 1 when only large groups and carriers are marked.
  const float crowding = glm::smoothstep(few_squadrons, many_squadrons, static_cast<float>(squadrons.size()));
  std::vector<Token> tokens;
  Gathering gathering(lens.size, glm::mix(sparse_merge_distance, crowded_merge_distance, crowding));
  for (const Token& squadron : squadrons) {
    const std::size_t joined = gathering.join(tokens, squadron.at, squadron.friendly, tokens.size());
    if (joined == tokens.size()) tokens.push_back(squadron);
    Token& token = tokens[joined];
    ++token.squadrons;
    token.ships += squadron.first->ships;
    token.spread = std::max(token.spread, glm::distance(squadron.position, token.position));
    token.radius = std::min(2.2F + glm::mix(0.7F, 0.15F, crowding) * std::sqrt(static_cast<float>(token.ships)), 8.F);
  }

  for (const match::CapitalView& capital : scene.snapshot.capitals) {
    const match::ShipView& ship = scene.snapshot.ships[capital.row];
    const bool carrier = scene.type_of(ship).ship_class == content::ShipClass::carrier;
    if (capital.dying == 0 && (carrier || (crowding < 1 && in_focus(ship.pose.position)))) {
      add_capital(scene, lens, capital, tokens);
    }
  }
  return tokens;
}

const Token* token_at(const std::vector<Token>& tokens, glm::vec2 point) {
  constexpr float slack = 14;
  const auto gap = [&](const Token& token) { return glm::distance(token.at, point) - token.radius; };
  const auto nearest = std::ranges::min_element(tokens, {}, gap);
  return nearest != tokens.end() && gap(*nearest) < slack ? &*nearest : nullptr;
}

void draw_token(const Scene& scene, const Canvas& canvas, const Lens& lens, const Token& token) {
  const Colour tint = side_colour(token.friendly);
  if (token.kind == Token::Kind::squadrons) {
    // Bombers decide battles, so they are solid. A tail shows where a squadron has come from.
    const match::ShipView& leader = scene.snapshot.ships[token.first->leader];
    if (const auto behind = lens.find(token.position - leader.velocity); behind && *behind != token.at) {
      const glm::vec2 way = glm::normalize(*behind - token.at);
      canvas.line({token.at + way * (token.radius + 1), token.at + way * (token.radius + 7)}, faded(tint, 0.5F));
    }
    if (scene.type_of(leader).ship_class == content::ShipClass::bomber)
      return draw_blip(canvas, token.at, token.radius, token.friendly);
    return draw_badge(canvas, token.at, token.radius, token.friendly, 1.2F);
  }

  canvas.disc(token.at, token.radius, faded(colour::shade, 0.5F));
  draw_badge(canvas, token.at, token.radius, token.friendly, 2);
  draw_blip(canvas, token.at, token.radius * 0.35F, token.friendly);
  if (token.health >= 1) return;
  const float half = token.radius + 3;
  draw_bar(canvas, token.at + glm::vec2{-half, half + 4}, {2 * half, 2}, token.health, tint);
}

void draw_arena(const Scene& scene, const Canvas& canvas, const Lens& lens) {
  constexpr int rings = 4;
  constexpr int chords = 96;
  const auto point = [](float radius, int chord) {
    const glm::vec2 way = bearing(360.F * static_cast<float>(chord) / chords) * radius;
    return glm::vec3{way.x, 0, way.y};
  };
  for (int ring = 1; ring <= rings; ++ring) {
    const float radius = scene.snapshot.stage->arena_radius * static_cast<float>(ring) / rings;
    for (int chord = 0; chord < chords; ++chord) {
      lens.line(canvas, point(radius, chord), point(radius, chord + 1),
                faded(colour::quiet, ring == rings ? 0.4F : 0.14F));
    }
    if (const auto at = lens.find(point(radius, chords / 4))) {
      canvas.text(*at + glm::vec2{5, 0}, distance_text(radius), {Font::caption, faded(colour::quiet, 0.6F)});
    }
  }
}

}  // namespace myriad::ui
