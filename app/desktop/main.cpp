#include "desktop/bench.hpp"
#include "desktop/desktop_shell.hpp"
#include "desktop/options.hpp"
#include "games/terms.hpp"
#include "platform/arguments.hpp"
#include "platform/console.hpp"
#include "platform/host.hpp"
#include "storage/data_folder.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"
#include "ui/event_loop.hpp"

#include <iostream>

namespace tlg {
namespace {

/// The commands for the game that the options name. A bad one throws here, before anything has been changed.
std::vector<Command> first_commands(const Options& options) {
    if (options.file) {
        const auto bytes = read_file(path_of(*options.file), max_record_bytes);
        if (const auto games = records_in(bytes); !games) {
            throw std::runtime_error{*options.file + ": " + games.error()};
        }
        std::vector<Command> commands{command::Open{path_of(*options.file), *bytes}};
        if (options.unattended()) {
            commands.emplace_back(command::PickGame{0});
        }
        return commands;
    }
    if (!options.size && !options.moves && !options.handicap && !options.capture) {
        return {};
    }
    auto game = opening({options.size.value_or(Opening{}.size), options.moves.value_or(""),
                         options.handicap.value_or(0), options.capture.value_or(0)});
    if (!game) {
        throw std::runtime_error{"--moves: " + game.error()};
    }
    return {*std::move(game)};
}

DataFolder data_folder(const Options& options) {
    const auto folder = options.data_dir ? path_of(*options.data_dir) : default_data_folder();
    if (!folder && !options.unattended()) {
        throw std::runtime_error{"there is no home folder to keep games in: give --data-dir"};
    }
    return {folder.value_or("/nonexistent"),
            options.unattended() ? DataFolder::Access::read_only : DataFolder::Access::read_write};
}

/// The flag comes first, then the setting, and then the system's preferences.
void choose_language(const Options& options, const std::string& setting) {
    std::vector<std::string> preferred{options.language.value_or(""), setting};
    std::ranges::copy(languages_in_environment(), std::back_inserter(preferred));
    // NOLINTNEXTLINE(*-c-arrays): it is what SDL gives
    const std::unique_ptr<SDL_Locale[], decltype(&SDL_free)> locales{SDL_GetPreferredLocales(), SDL_free};
    for (std::size_t i = 0; locales && locales[i].language != nullptr; ++i) {
        preferred.emplace_back(locales[i].language);
    }
    use_language(preferred);
}

void restore_window(const Window& window, const Settings& settings) {
    window.fit_display(settings.window_width > 0 ? glm::ivec2{settings.window_width, settings.window_height}
                                                 : window.size());
    if (settings.window_maximised) {
        SDL_MaximizeWindow(window.get());
    }
}

void run(const Options& options, std::chrono::steady_clock::time_point launched) {
    const std::vector<Command> commands = first_commands(options);
    const bool attended = !options.unattended();
    Display display{{.size = options.window, .unattended = !attended}};
    // Before the App too, which has things to say about the files that it finds.
    choose_language(options, "");
    DataFolder folder = data_folder(options);
    App app{folder};
    choose_language(options, app.settings().language);
    if (attended && !options.window) {
        restore_window(display.window, app.settings());
    }
    for (const Command& command : commands) {
        app.apply(command);
    }
    if (!attended && app.session().referee().thinking()) {
        std::ranges::for_each(answers_to(app.mode().jobs().front()), [&](const Reply& marks) { app.apply(marks); });
    }

    DesktopShell shell{display.window};
    Frontend frontend{
        display, shell, app, {.thinks = attended, .sounds = attended, .opening = attended, .seed = fresh_seed()}};
    if (options.view) {
        frontend.camera().show(*options.view);
        frontend.camera().arrive();
    }
    if (options.bench_frames > 0 || options.bench_games > 0) {
        std::cout << bench(frontend, {options.bench_frames, options.bench_games, launched}) << '\n';
    }
    if (options.screenshot) {
        frontend.settle();
        frontend.paint();
        if (const auto saved =
                write_file(path_of(*options.screenshot), png_of(gl::read_pixels(display.window.pixel_size())));
            !saved) {
            throw std::runtime_error{*options.screenshot + ": " + saved.error().message()};
        }
    }
    if (attended) {
        EventLoop loop{frontend};
        for (loop.frame(); !app.finished(); loop.frame()) {
            loop.sleep();
        }
        frontend.rest();
    }
    if (const auto printed = cli::finish_output(); !printed) {
        throw std::runtime_error{printed.error()};
    }
}

} // namespace
} // namespace tlg

int main(int argc, char** argv) {
    const auto launched = std::chrono::steady_clock::now();
    bool error_box = !tlg::connect_console();
    try {
        const auto options = tlg::parse_options(argc, argv);
        if (!options) {
            return options.error();
        }
        error_box = (error_box || options->error_box) && !options->unattended();
        tlg::run(*options, launched);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "twolayergo: " << error.what() << '\n';
        if (error_box) {
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, std::string{tlg::application_name}.c_str(), error.what(),
                                     nullptr);
        }
        return 1;
    }
}
