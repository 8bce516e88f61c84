#include "game/ui/hud/feedback.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "game/ui/hud/mission.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

using sim::EventKind;

constexpr std::size_t most_notices = 3;
constexpr std::size_t most_blows = 6;
constexpr float hit_seconds = 0.22F;
constexpr float kill_seconds = 0.55F;
constexpr float blow_seconds = 0.9F;
constexpr float award_seconds = 2.6F;
constexpr float banner_seconds = 2.4F;
constexpr float news_seconds = 5;
/// In a battle of many fronts, the other fronts' carriers are not news.
constexpr float news_range = 9000;

template <class Item>
void grow_older(std::vector<Item>& items, float seconds, float lasts) {
  for (Item& item : items) item.age += seconds;
  std::erase_if(items, [&](const Item& item) { return item.age >= lasts; });
}

template <class Item>
void add(std::vector<Item>& items, std::size_t most, Item item) {
  if (items.size() == most) items.erase(items.begin());
  items.push_back(std::move(item));
}

std::string subject_of(const Scene& scene, const sim::Event& event) {
  if (event.kind == EventKind::torpedo_shot_down) return "TORPEDO";
  const content::ShipType& type = scene.snapshot.content->ships[event.type];
  return capitals(event.kind == EventKind::part_destroyed ? type.parts[event.part].title : type.title);
}

}  // namespace

void Feedback::note_orders(const match::Hud& hud) {
  // In the order of sim::Power.
  constexpr std::array powers{"POWER BALANCED", "POWER TO ENGINES", "POWER TO GUNS", "POWER TO SHIELDS"};
  if (power_.value_or(hud.power) != hud.power) add(awards_, most_notices, {powers[std::to_underlying(hud.power)]});
  if (wing_order_.value_or(hud.wing_order) != hud.wing_order) {
    const bool attacking = hud.wing_order == sim::WingOrder::attack;
    add(awards_, most_notices, {attacking ? "WING: ATTACKING YOUR TARGET" : "WING: COVERING YOU", colour::friendly});
  }
  power_ = hud.power;
  wing_order_ = hud.wing_order;
}

void Feedback::note_deed(const Scene& scene, const sim::Event& event) {
  if (event.kind == EventKind::shield_hit || event.kind == EventKind::hull_hit) {
    hit_colour_ = event.kind == EventKind::shield_hit ? colour::friendly : colour::ink;
    since_hit_ = 0;
  } else if (event.points > 0) {
    since_kill_ = 0;
    add(awards_, most_notices, {std::format("+{}  {}", grouped(event.points), subject_of(scene, event)), colour::goal});
  }
}

void Feedback::note_harm(const Scene& scene, const sim::Event& event) {
  if (event.kind == EventKind::repair) {
    add(awards_, most_notices, {"REPAIRED AND REARMED", colour::repair});
  } else if (event.kind == EventKind::pickup) {
    const PickupLook look = look_of(static_cast<content::PickupKind>(event.part));
    add(awards_, most_notices, {"+ " + capitals(look.title), look.colour});
  } else if (event.kind == EventKind::shield_hit || event.kind == EventKind::hull_hit) {
    add(blows_, most_blows, {event.direction, event.kind == EventKind::hull_hit});
  } else if (event.kind == EventKind::bump) {
    add(blows_, most_blows, {direction_or(event.position - scene.hud().pose.position, event.direction), true});
  }
}

void Feedback::note_mission(const Scene& scene, const sim::Event& event) {
  const std::optional<match::WaveView>& wave = scene.hud().mission.wave;
  if (event.kind == EventKind::objective_done) add(banners_, 1, {"OBJECTIVE COMPLETE", colour::repair});
  if (event.kind == EventKind::objective_failed) add(banners_, 1, {"OBJECTIVE FAILED", colour::danger});
  if (event.kind == EventKind::checkpoint) add(news_, most_notices, {"CHECKPOINT REACHED", colour::friendly});
  if (event.kind == EventKind::wave && wave && !wave->starts_in)
    add(banners_, 1, {std::format("WAVE {}", wave->number), colour::hostile});
}

void Feedback::note_news(const Scene& scene, const sim::Event& event) {
  if (event.kind != EventKind::kill && event.kind != EventKind::part_destroyed) return;
  const content::ShipType& type = scene.snapshot.content->ships[event.type];
  const bool whole = event.kind == EventKind::kill;
  if (whole ? !is_capital(type.ship_class) : type.parts[event.part].kind == content::PartKind::turret) return;
  if (glm::distance(event.position, scene.hud().pose.position) > news_range) return;

  const bool ours = event.side == scene.hud().side;
  const std::string subject = subject_of(scene, event);
  add(news_, most_notices,
      {ours ? std::format("OUR {} IS LOST", subject) : std::format("ENEMY {} DESTROYED", subject), side_colour(!ours)});
}

void Feedback::update(const Scene& scene) {
  since_hit_ += scene.seconds;
  since_kill_ += scene.seconds;
  grow_older(blows_, scene.seconds, blow_seconds);
  grow_older(awards_, scene.seconds, award_seconds);
  grow_older(news_, scene.seconds, news_seconds);
  grow_older(banners_, scene.seconds, banner_seconds);
  if (serial_ == scene.snapshot.serial) return;
  serial_ = scene.snapshot.serial;
  note_orders(scene.hud());

  for (const sim::Event& event : scene.snapshot.events) {
    if (event.at_seat == scene.seat) {
      note_harm(scene, event);
    } else if (event.by_seat == scene.seat) {
      note_deed(scene, event);
    }
    note_news(scene, event);
    note_mission(scene, event);
  }
}

void Feedback::draw(const Scene& scene, const Lens& lens, glm::vec2 reticle, float news_top) const {
  const Canvas& canvas = scene.canvas;
  if (since_kill_ < kill_seconds) {
    const float spread = 1 - std::exp(-9 * since_kill_);
    const Canvas ink = canvas.faded(2 * (1 - since_kill_ / kill_seconds));
    draw_cross(ink, reticle, 10 + 8 * spread, 19 + 10 * spread, colour::hostile, 2.5F);
    ink.faded(1 - spread).arc({reticle, 16 + 40 * spread}, colour::ink, 1.5F);
  } else if (since_hit_ < hit_seconds) {
    draw_cross(canvas.faded(2 * (1 - since_hit_ / hit_seconds)), reticle, 9, 15, hit_colour_, 2);
  }

  float hurt = 0;
  for (const Blow& blow : blows_) {
    // Read as the radar is: ahead is up.
    const glm::vec3 local = glm::conjugate(lens.camera.pose.orientation) * blow.from;
    const float angle = glm::degrees(std::atan2(local.x, local.y - local.z));
    const float strength = 1 - blow.age / blow_seconds;
    canvas.faded(strength).arc({reticle, 96, angle - 16, angle + 16}, blow.on_hull ? colour::danger : colour::friendly,
                               3);
    if (blow.on_hull) hurt = std::max(hurt, strength * strength);
  }
  if (hurt > 0 && scene.settings.flashes) {
    const glm::vec2 band{110, canvas.size().y};
    const Colour rim = faded(colour::danger, 0.3F * hurt);
    canvas.gradient({0, 0}, band, rim, faded(rim, 0));
    canvas.gradient({canvas.size().x - band.x, 0}, band, faded(rim, 0), rim);
  }

  const auto list = [&](const std::vector<Notice>& notices, glm::vec2 at, Align align, float lasts) {
    for (const Notice& notice : notices) {
      canvas.faded(fade_in_and_out(notice.age, lasts)).text(at, notice.text, {Font::caption, notice.colour, align});
      at.y += 17;
    }
  };
  list(awards_, reticle - glm::vec2{0, 118}, Align::centre, award_seconds);
  list(news_, {margin, news_top}, Align::left, news_seconds);
  for (const Notice& banner : banners_) {
    const Canvas ink = canvas.faded(fade_in_and_out(banner.age, banner_seconds));
    const glm::vec2 at{canvas.centre().x, canvas.centre().y - 150};
    const float reach = ink.text(at, banner.text, {Font::menu, banner.colour, Align::centre}) / 2 + 16;
    const float length = 120 * (1 - std::exp(-6 * banner.age));
    ink.gradient(at + glm::vec2{reach, 0}, {length, 1}, banner.colour, faded(banner.colour, 0));
    ink.gradient(at - glm::vec2{reach + length, 0}, {length, 1}, faded(banner.colour, 0), banner.colour);
  }
}

}  // namespace myriad::ui
