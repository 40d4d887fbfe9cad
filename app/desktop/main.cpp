#include "desktop/bench.hpp"
#include "desktop/event_loop.hpp"
#include "desktop/options.hpp"
#include "model/terms.hpp"
#include "search/search.hpp"
#include "storage/records.hpp"
#include "system/console.hpp"
#include "system/host.hpp"
#include "text/language.hpp"

#include <iostream>

namespace tlg {
namespace {

/// The commands for the game that the options name. A bad one throws here, before anything has been changed.
std::vector<Command> first_commands(const Options& options) {
    if (options.file) {
        auto file = load_records(path_of(*options.file));
        if (!file) {
            throw std::runtime_error{*options.file + ": " + file.error()};
        }
        std::vector<Command> commands;
        commands.emplace_back(command::Open{path_of(*options.file), std::make_shared<Collection>(*std::move(file))});
        if (options.unattended()) {
            commands.emplace_back(command::PickGame{0});
        }
        return commands;
    }
    if (!options.size && !options.moves) {
        return {};
    }
    auto commands = opening(options.size.value_or(offered_sizes.front()), options.moves.value_or(""));
    if (!commands) {
        throw std::runtime_error{"--moves: " + commands.error()};
    }
    return *std::move(commands);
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
    // NOLINTNEXTLINE(*-c-arrays): it is what SDL gives
    const std::unique_ptr<SDL_Locale[], decltype(&SDL_free)> locales{SDL_GetPreferredLocales(), SDL_free};
    for (std::size_t i = 0; locales && locales[i].language != nullptr; ++i) {
        preferred.emplace_back(locales[i].language);
    }
    use_language(preferred);
}

void run(const Options& options, std::chrono::steady_clock::time_point launched) {
    const std::vector<Command> commands = first_commands(options);
    const Window window{{.size = options.window, .unattended = options.unattended()}};
    // Before the session too, which has things to say about the files that it finds.
    choose_language(options, "");
    Desk desk{data_folder(options)};
    choose_language(options, desk.game().settings().language);
    if (const Settings& settings = desk.game().settings();
        !options.window && !options.unattended() && settings.window_width > 0) {
        window.restore_size({settings.window_width, settings.window_height});
    }
    for (const Command& command : commands) {
        desk.apply(command);
    }

    if (const auto ticket = desk.shown().wanted().judgement; ticket && options.unattended()) {
        const Play& play = desk.shown().play();
        desk.apply(command::Judged{*ticket, judge_finished(*make_search(), play.board(), play.to_play())});
    }
    App app{window, desk, options.unattended()};
    if (options.view) {
        app.rig().show(*options.view);
        app.rig().arrive();
    }
    if (options.bench_frames > 0 || options.bench_games > 0) {
        std::cout << bench(app, {options.bench_frames, options.bench_games, launched}) << '\n';
    }
    if (options.screenshot) {
        app.settle();
        app.paint();
        if (const auto saved = save_png(gl::read_pixels(window.pixel_size()), path_of(*options.screenshot)); !saved) {
            throw std::runtime_error{*options.screenshot + ": " + saved.error().message()};
        }
    }
    if (!options.unattended()) {
        run_event_loop(app);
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
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Two-Layer Go", error.what(), nullptr);
        }
        return 1;
    }
}
