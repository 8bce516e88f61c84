#include "game/app/flow.hpp"

#include <algorithm>
#include <ctime>
#include <format>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/user_folders.hpp"
#include "engine/platform/termination.hpp"
#include "game/app/fight.hpp"
#include "game/app/reload.hpp"
#include "game/app/title_battle.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/front/front_end.hpp"

namespace myriad::app {
namespace {

ui::InterfaceOptions make_interface_options(const Options& options) {
  return {
      .flight = {.camera = options.camera, .hud = options.hud}, .overlay = options.overlay, .culling = options.culling};
}

class Flow {
 public:
  /// Without a fight, it starts on the screen that the options name.
  Flow(const Options& options, Report& report, Display& display, const LoadedMods& loaded, std::unique_ptr<Fight> fight)
      : fixtures_{options,
                  report,
                  display,
                  {},
                  ui::Interface(make_interface_options(options)),
                  progress::Store(user_data_folder())},
        content_(loaded.content),
        reloader_(loaded.fingerprint),
        soundscape_(std::in_place, content_->layers),
        front_({options.front.value_or(ui::FrontId::title), options.battle.setup.mission},
               static_cast<std::uint64_t>(std::time(nullptr))),
        title_battle_(options.battle.threads, options.frames > 0),
        fight_(std::move(fight)),
        opening_settings_(options.settings_first) {
    show_faults(loaded.faults, display.notices());
  }

  void draw(Frame& frame) {
    fixtures_.views.set_quality(fixtures_.display.quality());
    std::erase_if(given_up_, [](const auto& fight) { return !fight->battle().is_being_made(); });
    update_content(frame);
    frame.open_settings = std::exchange(opening_settings_, false);

    sound::Frame heard{.seconds = frame.seconds, .settings = frame.sound_settings()};
    try {
      fight_ ? draw_fight(frame, heard) : draw_front(frame, heard);
    } catch (const Error& error) {
      // A capture must not pass for the one that was asked for.
      if (fixtures_.options.frames > 0) throw;
      fixtures_.display.warn({error.what()});
      if (!fight_) faulty_backdrop_ = front_.route().screen;
      title_battle_.rest();
      end_fight();
    }
    if (frame.sound) soundscape_->tick(*frame.sound);
    fixtures_.display.warn(fixtures_.store.take_notices());
  }

  /// Does not use the window.
  void save_progress() {
    if (fight_) fight_->settle(fixtures_);
    fixtures_.store.save();
    fixtures_.display.warn(fixtures_.store.take_notices());
  }

 private:
  void begin_fight(const match::Options& options) {
    end_fight();
    title_battle_.rest();
    fight_ = std::make_unique<Fight>(content_, options, ui::ScreenId::flight);
  }

  void end_fight() {
    fixtures_.display.window().capture_mouse(false);
    fixtures_.display.window().ignore_held_controls();
    if (!fight_) return;
    fight_->settle(fixtures_);
    fight_->battle().cancel();
    front_.go_home_for(fight_->mission_ahead());
    given_up_.push_back(std::move(fight_));
    adopt_reloaded_content();
  }

  void adopt_reloaded_content() {
    if (!reloaded_content_) return;
    content_ = std::exchange(reloaded_content_, nullptr);
    soundscape_.emplace(content_->layers);
    title_battle_.rest();
    fixtures_.views.clear();
    faulty_backdrop_.reset();
  }

  /// A battle starts again with reloaded content. One that has progress to lose goes on until the player asks again.
  void update_content(const Frame& frame) {
    ui::Notices& notices = fixtures_.display.notices();
    if (reloaded_content_) {
      if (!frame.actions.pressed(ui::Action::reload_content)) return;
      notices.clear();
    } else {
      reloaded_content_ = reloader_.update(frame, fixtures_.options.battle.mods, *content_, notices);
      if (!reloaded_content_) return;
      if (!fight_) return adopt_reloaded_content();
      if (fight_->has_progress()) {
        const std::vector<std::string> keys = ui::control_names(frame.actions, {{ui::Action::reload_content}});
        return notices.warn(std::format(
            "This battle goes on as it was. Press {} again to give it up and start it with the new content.",
            join_strings(keys, " or ")));
      }
    }
    const match::Options options = fight_->battle().options();
    end_fight();
    if (std::ranges::contains(content_->missions, options.setup.mission, &content::Mission::name)) begin_fight(options);
  }

  void draw_fight(Frame& frame, sound::Frame& heard) {
    const ui::Wishes wishes = fight_->play(frame, fixtures_, heard);
    soundscape_->update(heard);
    if (fight_->is_still() && !wishes.exit && !reloader_.is_loading()) {
      frame.while_idle = [this, heard](float seconds) mutable {
        heard.seconds = seconds;
        soundscape_->update(heard);
      };
    }
    if (wishes.sound) frame.sound = wishes.sound;
    frame.open_settings = frame.open_settings || wishes.open_settings;
    frame.quit = wishes.exit == ui::Exit::quit;
    fixtures_.display.window().capture_mouse(wishes.capture_mouse && fixtures_.options.frames == 0 && !frame.covered);
    if (wishes.next_screen) fixtures_.display.window().ignore_held_controls();

    if (wishes.exit == ui::Exit::again) {
      match::Options next = fight_->battle().options();
      next.skip_seconds = 0;
      if (!fight_->mission().chapter) ++next.setup.seed;
      begin_fight(next);
    } else if (wishes.exit == ui::Exit::menu) {
      end_fight();
      if (!wishes.next_mission.empty()) front_.go_to({ui::FrontId::briefing, wishes.next_mission});
    }
  }

  void draw_front(Frame& frame, const sound::Frame& heard) {
    soundscape_->update(heard);
    const ui::FrontId screen = front_.route().screen;
    // One that failed is not tried again on the same screen, which goes on over black.
    const bool has_backdrop = faulty_backdrop_ != screen;
    if (has_backdrop) faulty_backdrop_.reset();
    if (!has_backdrop) frame.canvas.box({0, 0}, frame.canvas.size() + 1.F, ui::colour::shade);
    if (has_backdrop && screen == ui::FrontId::title) {
      title_battle_.load(content_, fixtures_.views);
      title_battle_.draw_curtain(frame.canvas);
    }

    ui::MenuFrame menu{frame.actions, frame.canvas, frame.seconds};
    const ui::FrontWishes wishes = front_.run(menu, *content_, fixtures_.store.progress());
    if (has_backdrop) draw_backdrop(frame, screen, wishes.showcase);
    if (fixtures_.options.trace) print_trace(frame.covered ? "settings" : ui::front_names[std::to_underlying(screen)]);

    if (menu.sound) frame.sound = menu.sound;
    frame.open_settings = frame.open_settings || wishes.open_settings;
    frame.quit = wishes.quit;
    if (wishes.launch || front_.route().screen != screen) fixtures_.store.save();
    if (wishes.launch) {
      match::Options options = fixtures_.options.battle;
      options.setup = *wishes.launch;
      options.skip_seconds = 0;
      begin_fight(options);
    }
  }

  void draw_backdrop(Frame& frame, ui::FrontId screen, const std::optional<ui::Showcase>& showcase) {
    if (showcase) fixtures_.views.draw(*showcase, *content_, frame.viewport);
    if (screen != ui::FrontId::title) return;
    const std::optional<view::ViewStatistics> statistics = title_battle_.draw(frame, fixtures_.views);
    if (statistics) frame.gpu_ms = statistics->gpu_ms;
    if (statistics && fixtures_.options.frames > 0) fixtures_.report.add_view(*statistics);
  }

  Fixtures fixtures_;
  std::shared_ptr<const content::Content> content_;
  Reloader reloader_;
  /// Waits for the battle in progress to end.
  std::shared_ptr<const content::Content> reloaded_content_;
  std::optional<sound::Soundscape> soundscape_;
  ui::FrontEnd front_;
  TitleBattle title_battle_;
  /// The screen whose backdrop has thrown an Error.
  std::optional<ui::FrontId> faulty_backdrop_;
  std::unique_ptr<Fight> fight_;
  /// Kept until their threads are done, so that cancelling a large battle does not wait for it.
  std::vector<std::unique_ptr<Fight>> given_up_;
  bool opening_settings_;
};

}  // namespace

void play(const Options& options) {
  Report report;
  // Faulty content and wrong flags are refused before a window opens.
  const LoadedMods loaded = load_mods(options.battle.mods);
  print_faults(loaded.faults);
  find_mission(*loaded.content, options.battle.setup.mission);
  std::unique_ptr<Fight> fight;
  if (!options.front) {
    fight = std::make_unique<Fight>(loaded.content, options.battle, options.screen);
    fight->battle().make();
  }

  Display display(options, report);
  Flow flow(options, report, display, loaded, std::move(fight));
  const platform::ExitGuard guard([&] {
    flow.save_progress();
    display.save_settings();
  });
  display.run([&](Frame& frame) { flow.draw(frame); });
}

}  // namespace myriad::app
