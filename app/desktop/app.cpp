#include "desktop/app.hpp"
#include "text/language.hpp"

#include "core/utf8.hpp"
#include "storage/records.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tlg {
namespace {

using namespace std::chrono_literals;

Pose pose_in(const Settings& settings) {
    return {.yaw = static_cast<float>(settings.camera_yaw),
            .pitch = static_cast<float>(settings.camera_pitch),
            .zoom = static_cast<float>(settings.camera_zoom),
            .gap = static_cast<float>(settings.camera_gap)};
}

double hundredths(float value) {
    return std::round(static_cast<double>(value) * 100) / 100;
}

void wake_event_loop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text{SDL_GetClipboardText(), SDL_free};
    return text ? text.get() : "";
}

} // namespace

App::App(const Window& window, Desk& desk, bool unattended)
    : window_{&window},
      desk_{&desk},
      imgui_{window.get(), window.context()},
      views_{window.software_rendered()},
      rig_{pose_in(desk.game().settings())},
      muted_{unattended} {
    if (!unattended) {
        thinker_.emplace(Thinker::Options{.wake = wake_event_loop, .pace = 600ms, .seed = fresh_seed()});
    }
    content_.scene = scene_of(desk, std::nullopt);
}

void App::think(const Input& input) {
    pass_time();
    for (const Command& answer : thinker_ ? thinker_->take_answers() : std::vector<Command>{}) {
        apply(answer);
    }
    chooser_.poll(workspace_);

    const float scale =
        interface_scale(window_->size(), window_->display_scale(), session().settings().interface_percent);
    kit_.prepare(scale, window_->density(), input.key == Key{SDLK_RETURN});
    const bool had_dialog = workspace_.has_dialog();
    imgui_.begin_frame();
    wishes_ = workspace_.draw(*desk_, input, kit_, rig_, window_->density());
    ImGui::Render();
    if (workspace_.has_dialog() != had_dialog) {
        awake_until_ = Time::now() + 250ms; // ImGui fades the board behind a dialog.
    }

    for (const Command& command : wishes_.commands) {
        apply(command);
    }
    for (const Request request : wishes_.requests) {
        grant(request);
        last_thought_ = Time::now(); // A file dialog on Windows holds us up, and that is on nobody's clock.
    }
    for (const Command& command : std::exchange(deferred_, {})) {
        apply(command);
    }
    if (thinker_) {
        thinker_->follow(session());
    }
    update_scene();
}

void App::settle() {
    // One pass shows what changed, the next sizes a new dialog, and the third gives its field the keys.
    for (int pass = 0; pass < 3 || kit_.needs_another_frame(); ++pass) {
        think();
    }
}

void App::paint() {
    views_.draw(content_, wishes_, window_->pixel_size(), window_->density());
    ImguiBackend::draw();
}

void App::feed(const SDL_Event& event) {
    imgui_.feed(event);
    if (event.type == SDL_TEXTEDITING || event.type == SDL_TEXTINPUT) {
        kit_.compose(event.type == SDL_TEXTEDITING ? std::data(event.edit.text) : "");
    }
}

void App::apply(const Command& command) {
    const auto cues = desk_->apply(command);
    if (session().settings().sound && !muted_) {
        sounds_.play(cues);
    }
    scene_stale_ = true;
}

void App::pass_time() {
    const Time::time_point now = Time::now();
    const double seconds = std::chrono::duration<double>{now - std::exchange(last_thought_, now)}.count();
    if (desk_->ticking()) {
        apply(command::Tick{seconds});
    }
    rig_.advance(static_cast<float>(seconds));
    content_.motion.advance(static_cast<float>(seconds));
}

void App::update_scene() {
    if (std::exchange(scene_stale_, false) || wishes_.pointed != content_.scene.pointed) {
        BoardScene scene = scene_of(*desk_, wishes_.pointed);
        content_.motion.notice_change(content_.scene, scene);
        content_.scene = std::move(scene);
        rig_.inspect(content_.scene.inspecting ? content_.scene.lit : Bitboard{});
    }
    if (!session().settings().animation) {
        content_.motion = {};
        rig_.arrive();
    }
    content_.pose = rig_.pose();
}

void App::grant(Request request) {
    const Path folder = starting_folder(session());
    const auto suggestion = [&](std::string_view extension) {
        return folder / path_of(file_name_for(session().play().record(), extension));
    };
    switch (request) {
    case Request::open:
        chooser_.ask({tr("Open a game"), folder, ".sgf", false},
                     [this](const Path& path) { deferred_.emplace_back(command::Open{path}); });
        break;
    case Request::save_as:
        chooser_.ask({tr("Save the game"), suggestion(".sgf"), ".sgf", true},
                     [this](const Path& path) { deferred_.emplace_back(command::Save{path}); });
        break;
    case Request::save_picture:
        chooser_.ask({tr("Save a picture"), suggestion(".png"), ".png", true},
                     [this](const Path& path) { save_picture(path); });
        break;
    case Request::copy:
        apply(SDL_SetClipboardText(session().play().sgf().c_str()) == 0
                  ? command::Announce{tr("The game is on the clipboard, as SGF.")}
                  : command::Announce{tr("Could not copy: {}", SDL_GetError()), true});
        break;
    case Request::paste: apply(command::Paste{clipboard_text()}); break;
    case Request::follow_language_setting: use_language(std::array{session().settings().language}); break;
    case Request::full_screen: window_->toggle_full_screen(); break;
    }
}

void App::save_picture(const Path& path) {
    const auto saved = save_png(views_.picture({scene_of(*desk_, std::nullopt), {}, rig_.goal()}, {2000, 1500}), path);
    const std::string name = excerpt(utf8_of(path.filename()), 60);
    deferred_.emplace_back(
        saved ? command::Announce{tr("Saved the picture as “{}”.", name)}
              : command::Announce{tr("Could not save “{}”: {}", name, reason_for(saved.error())), true});
}

std::optional<std::chrono::milliseconds> App::quiet_for() const {
    const bool moving = rig_.gliding() || content_.motion.active() || Time::now() < awake_until_;
    if (moving) {
        return window_->visible() ? 0ms : 50ms;
    }
    if ((views_.shows_draft() && window_->visible()) || chooser_.waiting() || (desk_->lesson() && desk_->ticking())) {
        return 90ms;
    }
    if (const auto& clock = session().play().clock(); clock && session().clock_running()) {
        const double left = clock->reading(session().play().to_play()).seconds;
        return std::chrono::milliseconds{std::lround(1000 * (left - std::floor(left))) + 5};
    }
    return sounds_.open() ? std::optional{4100ms} : std::nullopt;
}

void App::rest() {
    Settings settings = session().settings();
    if (const Pose& pose = rig_.goal(); pose.anchored == 0) {
        settings.camera_yaw = hundredths(pose.yaw);
        settings.camera_pitch = hundredths(pose.pitch);
        settings.camera_zoom = hundredths(pose.zoom);
        settings.camera_gap = hundredths(pose.gap);
    }
    if (window_->freely_sized()) {
        settings.window_width = window_->size().x;
        settings.window_height = window_->size().y;
    }
    desk_->apply(command::ChangeSettings{std::move(settings)});
    desk_->keep_settings();
    sounds_.close_if_idle();
}

} // namespace tlg
