#include "desktop/options.hpp"

#include "core/strings.hpp"
#include "panels/layout.hpp"
#include "platform/arguments.hpp"
#include "sgf/record.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

std::optional<glm::ivec2> parse_window(std::string_view text) {
    const std::size_t times = text.find_first_of("xX");
    const int width = parse_int(text.substr(0, times)).value_or(0);
    const int height = times == std::string_view::npos ? 0 : parse_int(text.substr(times + 1)).value_or(0);
    const bool fits = std::min(width, height) >= shortest_side && std::max(width, height) <= 8192;
    return fits ? std::optional{glm::ivec2{width, height}} : std::nullopt;
}

} // namespace

tl::expected<Options, int> parse_options(int argc, const char* const* argv) {
    CLI::App app{"Two-Layer Go: Go on two stacked boards. With no game named, it carries on with the last one.",
                 "twolayergo"};
    const CLI::Validator named{[](const std::string& text) { return text.empty() ? "it needs a name" : ""; }, ""};
    const CLI::Validator window_size{[](const std::string& text) {
                                         return parse_window(text) ? ""
                                                                   : text + " is not a size from 390x390 to 8192x8192";
                                     },
                                     ""};
    const std::vector<std::string> views{"open", "closed", "top", "side"};

    Options options;
    std::string window;
    std::string view;
    auto* file = app.add_option("FILE", options.file, "An SGF record to open")->check(named);
    app.add_option("--size", options.size, "Start a new game of this size")
        ->check(CLI::IsMember({5, 7, 9, 13, 19}))
        ->excludes(file);
    app.add_option("--moves", options.moves, "Start a new game and play these, such as \"E5:1 E5:2 pass\"")
        ->excludes(file);
    app.add_option("--handicap", options.handicap, "Start a new game with this many stones for Yin")
        ->check(CLI::Range(0, 9))
        ->excludes(file);
    app.add_option("--capture", options.capture, "Start a new game that the first to take this many stones wins")
        ->check(CLI::Range(1, most_captures_to_win))
        ->excludes(file);
    app.add_option("--data-dir", options.data_dir, "Keep settings and games here")->type_name("DIR")->check(named);
    std::vector<std::string> codes;
    std::ranges::transform(languages(), std::back_inserter(codes), &Language::code);
    app.add_option("--language", options.language, "Instead of the system's language")->check(CLI::IsMember(codes));
    app.add_option("--window", window, "The window's size, such as 1280x800")->type_name("WxH")->check(window_size);
    app.add_option("--view", view, "Start in this view")->check(CLI::IsMember(views));
    app.add_flag("--error-box", options.error_box, "If the game cannot start, say why in a box as well");
    app.add_option("--screenshot", options.screenshot, "Save the window as a PNG file, and exit")
        ->type_name("OUT.png")
        ->check(named);
    app.add_option("--bench-frames", options.bench_frames, "Orbit for N frames, print their times as JSON, and exit")
        ->check(CLI::Range(1, 1'000'000));
    app.add_option("--bench-games", options.bench_games, "Start N new games, print the memory used as JSON, and exit")
        ->check(CLI::Range(1, 1'000'000));

    if (const auto code = cli::parse(app, argc, argv)) {
        return tl::unexpected{*code};
    }
    options.window = parse_window(window);
    if (!options.moves && app.count("--moves") > 0) {
        options.moves = "";
    }
    if (!view.empty()) {
        options.view = static_cast<NamedView>(std::ranges::find(views, view) - views.begin());
    }
    return options;
}

} // namespace tlg
