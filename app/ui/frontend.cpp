#include "ui/frontend.hpp"

#include "core/utf8.hpp"
#include "games/link.hpp"
#include "panels/dialogs.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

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

} // namespace

Frontend::Frontend(Display& display, Shell& shell, App& app, const Options& options)
    : display_{&display},
      shell_{&shell},
      app_{&app},
      options_{options},
      camera_{pose_in(app.settings())},
      job_runner_{shell.make_job_runner({.wake = wake_event_loop, .pace = options.pace, .seed = options.seed})},
      last_pass_{shell.now()} {
    content_.scene = app.mode().scene(std::nullopt);
    content_.motion.act = options.opening ? Motion::Act::opening : Motion::Act::none;
}

void Frontend::run_ui(Input input) {
    constexpr auto fading_behind_a_dialog = 250ms;
    pass_time();
    for (const Reply& answer : job_runner_->take_answers()) {
        apply(answer);
    }
    chooser_.poll(workspace_);

    Widgets& widgets = display_->widgets;
    widgets.prepare(interface_scale(window().size(), window().display_scale(), app_->settings().interface_percent),
                    app_->settings().light_theme ? Theme::light : Theme::dark);
    widgets.begin_pass(input.key == Key{SDLK_RETURN});
    const bool had_dialog = workspace_.has_dialog();
    const Revision revision = app_->session().revision();
    input.aim = std::exchange(aimed_in_, revision) == revision ? output_.aim : std::nullopt;
    input.drags_aim = output_.drags_aim;
    input.has_full_screen = shell_->has_full_screen();
    imgui().begin_frame();
    output_ = workspace_.draw(*app_, input, widgets, camera_, window().density());
    ImGui::Render();
    if (workspace_.has_dialog() != had_dialog) {
        awake_until_ = now() + fading_behind_a_dialog;
    }

    for (const Command& command : std::exchange(output_.commands, {})) {
        apply(command);
    }
    for (const ShellRequest request : std::exchange(output_.requests, {})) {
        grant(request);
        last_pass_ = now(); // A file dialog on Windows holds us up, and that is on nobody's clock.
    }
    for (const Command& command : std::exchange(deferred_, {})) {
        apply(command);
    }
    if (options_.thinks) {
        job_runner_->follow(app_->mode().jobs());
    }
    update_scene();
}

void Frontend::settle() {
    // One pass shows what changed, the next sizes a new dialog, and the third gives its field the keys.
    for (int pass = 0; pass < 3; ++pass) {
        run_ui();
    }
}

void Frontend::paint() {
    views().draw(content_, output_, window().pixel_size(), window().density());
    ImguiBackend::draw();
}

Views& Frontend::views() {
    std::optional<Views>& views = display_->views;
    return views ? *views : views.emplace(display_->timber.get(), window().software_rendered());
}

void Frontend::apply(const Command& command) {
    const auto cues = app_->apply(command);
    if (app_->settings().sound && options_.sounds) {
        shell_->play(cues);
    }
    scene_stale_ = true;
}

void Frontend::interrupt_with(const Command& command) {
    finish_typing();
    close_dialogs_for(command);
}

void Frontend::open_link(std::string_view link) {
    finish_typing();
    follow(link);
}

void Frontend::paste(std::string text) {
    finish_typing();
    take_pasted(std::move(text));
}

void Frontend::finish_typing() {
    if (imgui().finish_composing()) {
        run_ui();
    }
}

void Frontend::close_dialogs_for(const Command& command) {
    for (const Command& draft : workspace_.interrupt()) {
        apply(draft);
    }
    apply(command);
}

void Frontend::follow(std::string_view link) {
    const auto commands = commands_in_link(link);
    if (!commands) {
        workspace_.open(bad_link_dialog(commands.error()));
        return;
    }
    for (const Command& command : *commands) {
        close_dialogs_for(command);
        if (app_->store().is_asking()) { // The moves that follow were not meant for the game that is still there.
            break;
        }
    }
}

void Frontend::take_pasted(std::string text) {
    if (is_link(text) && text.find_first_of("?#") != std::string::npos) {
        follow(text);
    } else {
        close_dialogs_for(command::Paste{std::move(text)});
    }
}

void Frontend::pass_time() {
    const Shell::Time time = now();
    const double seconds = std::chrono::duration<double>{time - std::exchange(last_pass_, time)}.count();
    if (app_->mode().next_change()) {
        // Most ticks change nothing on the board, and a scene costs far more than a tick.
        const bool was_stale = scene_stale_;
        const Revision before = app_->session().revision();
        apply(command::Tick{seconds});
        scene_stale_ = was_stale || app_->session().revision() != before;
    }
    camera_.advance(static_cast<float>(seconds));
    // A frame that was held up, as the first is by its shaders, must not swallow the motion.
    constexpr float longest_step = 0.1F;
    content_.motion.advance(std::min(static_cast<float>(seconds), longest_step));
    content_.flash.advance(std::min(static_cast<float>(seconds), longest_step));
}

void Frontend::update_scene() {
    if (std::exchange(scene_stale_, false) || output_.pointed != content_.scene.pointing.point) {
        BoardScene scene = app_->mode().scene(output_.pointed);
        content_.motion.notice_change(content_.scene, scene);
        content_.flash.notice_change(content_.scene, scene);
        content_.scene = std::move(scene);
        const auto& inspection = content_.scene.inspection;
        camera_.inspect(inspection ? inspection->all() : Bitboard{});
    }
    if (!app_->settings().animation || shell_->wants_less_motion()) {
        content_.motion = {};
        content_.flash = {};
        camera_.arrive();
    }
    content_.pose = camera_.pose();
}

void Frontend::grant(ShellRequest request) {
    const Path folder = starting_folder(*app_);
    const auto suggestion = [&](std::string_view extension) {
        return folder / path_of(file_name_for(app_->session().game().record(), extension));
    };
    switch (request) {
    case ShellRequest::open:
        chooser_.ask(*shell_, {tr("Open a game"), folder, ".sgf", false},
                     [this](const Path& path) { deferred_.emplace_back(command::Open{path}); });
        break;
    case ShellRequest::save_as:
        chooser_.ask(*shell_, {tr("Save the game"), suggestion(".sgf"), ".sgf", true},
                     [this](const Path& path) { deferred_.emplace_back(command::Save{path}); });
        break;
    case ShellRequest::save_picture:
        chooser_.ask(*shell_, {tr("Save a picture"), suggestion(".png"), ".png", true},
                     [this](const Path& path) { save_picture(path); });
        break;
    case ShellRequest::export_all:
        chooser_.ask(*shell_, {tr("Export everything"), folder / ("two-layer-go-" + today() + ".json"), ".json", true},
                     [this](const Path& path) { deferred_.emplace_back(command::Export{path}); });
        break;
    case ShellRequest::import_all:
        chooser_.ask(*shell_, {tr("Import an export"), folder, ".json", false},
                     [this](const Path& path) { deferred_.emplace_back(command::Import{path}); });
        break;
    case ShellRequest::copy: copy(app_->session().game().sgf(), tr("The game is on the clipboard, as SGF.")); break;
    case ShellRequest::copy_link:
        if (const auto link = link_to(shell_->site(), app_->session().game()); !link || !shell_->share(*link)) {
            copy(link, tr("A link to this game is on the clipboard. Send it to a friend."));
        }
        break;
    case ShellRequest::paste:
        if (auto text = shell_->clipboard()) {
            take_pasted(*std::move(text));
        }
        break;
    case ShellRequest::follow_language_setting:
        use_language(std::array{app_->settings().language});
        apply(command::Announce{}); // The status takes the place of a notice in the old language.
        break;
    case ShellRequest::full_screen: shell_->toggle_full_screen(); break;
    }
}

void Frontend::copy(const tl::expected<std::string, std::string>& text, const std::string& done) {
    const auto copied = text.and_then([this](const std::string& it) { return shell_->set_clipboard(it); });
    apply(copied ? command::Announce{done} : command::Announce{tr("Could not copy: {}", copied.error()), true});
}

void Frontend::save_picture(const Path& path) {
    constexpr glm::ivec2 size{2000, 1500};
    const auto saved = app_->storage().write(
        path, png_of(views().picture({app_->mode().scene(std::nullopt), {}, camera_.goal()}, size)));
    const std::string name = excerpt(utf8_of(path.filename()), 60);
    deferred_.emplace_back(
        saved ? command::Announce{in_browser ? text::sent_to_downloads(name) : tr("Saved the picture as “{}”.", name)}
              : command::Announce{tr("Could not save “{}”: {}", name, reason_for(saved.error())), true});
}

vec2 Frontend::place_of(Point point) const {
    const BoardScene& scene = content_.scene;
    const bool flat = !output_.flats[point.floor()].area.empty();
    const Placement& view = flat ? output_.flats[point.floor()] : output_.stage;
    const Camera camera =
        flat ? view.flat(scene.geometry, scene.coordinates, 1) : view.orbiting(scene.geometry, camera_.pose(), 1);
    return view.area.origin + camera.project(camera.furniture().place_of(point));
}

std::optional<std::chrono::milliseconds> Frontend::quiet_for() const {
    const bool moving =
        camera_.gliding() || content_.motion.active() || content_.flash.active() || now() < awake_until_;
    if (moving) {
        return window().visible() ? 0ms : 50ms;
    }
    if ((display_->views && display_->views->shows_draft() && window().visible()) || chooser_.waiting()) {
        return 90ms;
    }
    if (const auto seconds = app_->mode().next_change()) {
        return std::chrono::milliseconds{std::lround(1000 * std::max(*seconds, 0.0))} + 5ms;
    }
    return shell_->sounding() ? std::optional{4100ms} : std::nullopt;
}

void Frontend::rest() {
    Settings settings = app_->settings();
    if (const Pose& pose = camera_.goal(); pose.anchored == 0 && app_->lesson() == nullptr) {
        settings.camera_yaw = hundredths(pose.yaw);
        settings.camera_pitch = hundredths(pose.pitch);
        settings.camera_zoom = hundredths(pose.zoom);
        settings.camera_gap = hundredths(pose.gap);
    }
    if (window().freely_sized()) {
        settings.window_width = window().size().x;
        settings.window_height = window().size().y;
    }
    settings.window_maximised = window().maximised();
    app_->apply(command::ChangeSettings{std::move(settings)});
    app_->keep_settings();
    shell_->rest();
}

} // namespace tlg
