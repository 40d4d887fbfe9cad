#include "cli/bench.hpp"
#include "cli/count.hpp"
#include "cli/match.hpp"
#include "cli/networks.hpp"
#include "cli/puzzles.hpp"
#include "cli/records.hpp"
#include "cli/review.hpp"
#include "cli/train.hpp"
#include "core/parallel.hpp"
#include "core/printable.hpp"
#include "core/strings.hpp"
#include "gtp/engine.hpp"
#include "platform/arguments.hpp"
#include "platform/console.hpp"
#include "storage/records.hpp"
#include "text/problems.hpp"

#include <fmt/format.h>

#include <iostream>
#include <memory>

namespace tlg::cli {
namespace {

/// A subcommand, and what to do if it is the one that was called.
struct Subcommand {
    CLI::App* parser;
    std::function<Outcome()> run;
};

/// Unlike CLI11's own, it refuses "nan".
CLI::Validator within(double low, double high) {
    return {[=](const std::string& text) {
                const auto number = parse_real(text);
                return number && *number >= low && *number <= high
                           ? ""
                           : fmt::format("{} is not a number from {} to {}", text, format_real(low), format_real(high));
            },
            ""};
}

constexpr double most_threads = 256;
constexpr double most_playouts = 1e9;
constexpr double most_seconds = 86'400;

void add_floors(CLI::App& parser, int& floors) {
    parser.add_option("--floors", floors, "1 for classic Go; the default is 2")->check(CLI::IsMember({1, 2}));
}

void add_threads_for_speed(CLI::App& parser, int& threads) {
    threads = all_cores();
    parser.add_option("--threads", threads, "They change only how long it takes; the default is all cores")
        ->check(within(1, most_threads));
}

void add_geometry(CLI::App& parser, Geometry& geometry) {
    parser.add_option("--size", geometry.size, "The number of lines; the default is 9")
        ->check(within(min_size, max_size));
    add_floors(parser, geometry.floors);
}

gtp::Files real_files() {
    const auto first_game = [](Collection file) {
        for (const Problem& warning : file.warnings) {
            std::cerr << "warning: " << text::describe(warning) << '\n';
        }
        return std::move(file.games.front());
    };
    return {
        .load =
            [=](std::string_view path) {
                return records_in(read_file(path_of(path), max_record_bytes)).map(first_game);
            },
        .save =
            [](std::string_view path, std::string_view sgf) {
                return write_file(path_of(path), sgf).map_error([](std::error_code error) { return error.message(); });
            },
    };
}

Subcommand add_gtp(CLI::App& app) {
    struct Flags {
        int floors = 2;
        int level = strongest_level;
        gtp::PlayerSettings settings;
        std::string network = "built-in";
        Budget budget;
        std::size_t megabytes = SearchOptions{}.most_bytes >> 20U;
    };
    const auto flags = std::make_shared<Flags>();
    CLI::App* parser = app.add_subcommand("gtp", "Speak the Go Text Protocol on standard input and output");
    add_floors(*parser, flags->floors);
    parser->add_option("--level", flags->level, "From 1, gentle, to 6, which is the default")
        ->check(within(gentlest_level, strongest_level));
    parser
        ->add_option("--rating", flags->settings.rating,
                     fmt::format("In place of a level: from {} to {}, where level 1 is {}", lowest_rating,
                                 rating_of(strongest_level), rating_of(gentlest_level)))
        ->check(within(lowest_rating, highest_rating_asked))
        ->excludes("--level");
    parser->add_option("--playouts", flags->budget.playouts, "Playouts for each move, at full strength")
        ->check(within(1, most_playouts));
    parser->add_option("--seconds", flags->budget.seconds, "Seconds for each move, at full strength")
        ->check(within(0.001, most_seconds));
    parser
        ->add_option("--threads", flags->settings.search.threads,
                     "The default is all cores but one at level 6, and else 1")
        ->check(within(1, most_threads));
    parser->add_option("--seed", flags->settings.player.seed,
                       "Makes the moves repeatable, with --playouts and one thread");
    parser->add_option("--memory", flags->megabytes, "Megabytes for the search tree and its cache; the default is 256")
        ->check(within(1, 65536));
    parser->add_option("--network", flags->network, "A file from train, in place of the built-in network")
        ->type_name("FILE");
    parser->add_flag("--cleanup", flags->settings.player.cleanup,
                     "Never resign, and capture dead stones before passing");
    return {parser, [=] {
                gtp::PlayerSettings settings = flags->settings;
                if (parser->count("--level") > 0) {
                    settings.rating = rating_of(flags->level);
                }
                if (parser->count("--playouts") + parser->count("--seconds") > 0) {
                    settings.budget = flags->budget;
                    settings.budget->stop_when_decided = parser->count("--seconds") == 0;
                }
                if (parser->count("--threads") + parser->count("--playouts") == 0) {
                    settings.search.threads = threads_at(settings.rating);
                }
                settings.player.seed = parser->count("--seed") > 0 ? settings.player.seed : fresh_seed();
                settings.search.most_bytes = flags->megabytes << 20U;
                return load_network(flags->network).map([&](const Weights& weights) {
                    const Network network{weights};
                    gtp::PlayerSettings with_network = settings;
                    with_network.network = &network;
                    gtp::run(std::cin, std::cout, flags->floors, real_files(), with_network);
                });
            }};
}

Subcommand add_info(CLI::App& app) {
    const auto file = std::make_shared<std::string>();
    CLI::App* parser = app.add_subcommand("info", "Describe a record");
    parser->add_option("FILE", *file, "An SGF file")->required();
    const CLI::Option* json = parser->add_flag("--json")->description("Print JSON");
    return {parser, [=] { return info(*file, json->count() > 0); }};
}

Subcommand add_convert(CLI::App& app) {
    const auto files = std::make_shared<std::array<std::string, 2>>();
    CLI::App* parser = app.add_subcommand("convert", "Write every game of a record again, as clean UTF-8 SGF");
    parser->add_option("IN", files->front(), "An SGF file")->required();
    parser->add_option("OUT", files->back(), "The file to write")->required();
    return {parser, [=] { return convert(files->front(), files->back()); }};
}

Subcommand add_review(CLI::App& app) {
    const auto file = std::make_shared<std::string>();
    const auto threads = std::make_shared<int>();
    CLI::App* parser = app.add_subcommand("review", "Find the mistakes of a game, and say why they were");
    parser->add_option("FILE", *file, "An SGF file")->required();
    add_threads_for_speed(*parser, *threads);
    const CLI::Option* json = parser->add_flag("--json")->description("Print JSON");
    return {parser, [=] { return review_file(*file, *threads, json->count() > 0); }};
}

Subcommand add_count(CLI::App& app) {
    const auto file = std::make_shared<std::string>();
    CLI::App* parser = app.add_subcommand("count", "Say whether a game is finished, which groups live, and who won");
    parser->add_option("FILE", *file, "An SGF file")->required();
    const CLI::Option* json = parser->add_flag("--json")->description("Print JSON");
    return {parser, [=] { return count_file(*file, json->count() > 0); }};
}

Subcommand add_bench(CLI::App& app) {
    const auto options = std::make_shared<BenchOptions>();
    CLI::App* parser = app.add_subcommand("bench", "Time uniformly random games from the empty board");
    add_geometry(*parser, options->geometry);
    parser->add_option("--playouts", options->playouts, "How many games")->check(within(1, most_playouts));
    parser->add_option("--search", options->search_threads, "Time the whole search instead, on this many threads")
        ->check(within(1, most_threads));
    parser->add_flag("--network", options->network, "Time the network alone, against the core's peak")
        ->excludes("--search");
    parser->add_flag("--json", options->as_json, "Print JSON");
    return {parser, [=] { return bench(*options); }};
}

Subcommand add_match(CLI::App& app) {
    const auto options = std::make_shared<MatchOptions>();
    const CLI::Validator contestant{[](const std::string& text) {
                                        return make_contestant(text, {})
                                                   ? ""
                                                   : fmt::format("{} is not {}", text, contestant_forms);
                                    },
                                    ""};
    CLI::App* parser = app.add_subcommand("match", "Play two levels or GTP programs against each other");
    parser->add_option("FIRST", options->contestants[0], std::string{contestant_forms})->required()->check(contestant);
    parser->add_option("SECOND", options->contestants[1], "The same; they take Yin in turn")
        ->required()
        ->check(contestant);
    add_geometry(*parser, options->geometry);
    parser->add_option("--komi", options->komi, "The default is 6.5, or with a handicap 0.5")
        ->check(within(-1000, 1000));
    parser->add_option("--handicap", options->handicap, "Stones for Yin")->check(within(2, 9));
    parser->add_option("--capture", options->captures_to_win, "The first to take this many stones wins")
        ->check(within(1, most_captures_to_win));
    parser->add_option("--games", options->games, "The default is 20")->check(within(1, 1e6));
    parser->add_option("--jobs", options->jobs, "How many games to play at once")->check(within(1, most_threads));
    Conditions& conditions = options->conditions;
    parser->add_option("--threads", conditions.threads, "For each built-in player; the default is 1")
        ->check(within(1, most_threads));
    parser->add_option("--scale", conditions.scale, "Multiply the budgets of both levels by this")
        ->check(within(0.001, 1000));
    parser->add_option("--timeout", conditions.timeout, "Seconds for a program to answer; the default is 60")
        ->check(within(0.001, most_seconds));
    parser->add_option("--seed", conditions.seed, "The default is 1");
    parser->add_flag("--cleanup", conditions.cleanup, "Built-in players never resign, and capture dead stones");
    parser->add_flag("--no-resign", options->no_resigning, "Count every game; a program that resigns passes");
    parser->add_option("--records", options->records, "Save the games in this folder")->type_name("DIR");
    parser->add_flag("--json", options->as_json, "Print JSON");
    return {parser, [=] { return match(*options); }};
}

Subcommand add_train(CLI::App& app) {
    const auto options = std::make_shared<TrainOptions>();
    Recipe& recipe = options->recipe;
    const CLI::Validator boards{[](const std::string& text) {
                                    return parse_boards(text).empty() ? text + " is not a list like 9x2:3,13x1" : "";
                                },
                                ""};
    CLI::App* parser = app.add_subcommand("train", "Teach a network by its own games. Run it again to resume");
    parser->add_option("OUT", options->out, "The network to write")->required();
    parser->add_option("--checkpoint", options->checkpoint, "The default is OUT.checkpoint")->type_name("FILE");
    parser->add_option("--from", options->from, "Start a new run from this network, or from built-in")
        ->type_name("FILE");
    parser->add_option("--floors", options->floors, "Only boards of 1 floor, or of 2")->check(CLI::IsMember({1, 2}));
    add_threads_for_speed(*parser, recipe.threads);
    parser->option_defaults()->always_capture_default();
    parser->add_option("--boards", options->boards, "LINESxFLOORS:SHARE, for each kind of game")->check(boards);
    parser->add_option("--generations", options->generations, "Rounds of playing and learning, in all")
        ->check(within(1, 1e9));
    parser->add_option("--games", recipe.games, "Games in a round")->check(within(1, 1e6));
    parser->add_option("--playouts", recipe.playouts, "Visits for a move that is read")
        ->check(within(1, most_playouts));
    parser->add_option("--rate", recipe.rate, "The rate of learning")->check(within(1e-6, 1));
    parser->add_option("--window", recipe.window, "Learn from at least this many of the latest positions")
        ->check(within(1, 1e6));
    parser->add_option("--blocks", options->blocks, "Deepen the network to this many")->check(within(1, most_blocks));
    parser->add_option("--save-every", options->seconds_between_saves, "Seconds between checkpoints")
        ->check(within(0, most_seconds));
    parser->add_option("--test-games", options->test_games, "Games against the built-in network at each checkpoint")
        ->check(within(0, 1e6));
    parser->add_option("--seed", recipe.seed, "The same seed gives the same network");
    return {parser, [=] { return train(*options); }};
}

Subcommand add_mine(CLI::App& app) {
    const auto options = std::make_shared<MineOptions>();
    CLI::App* parser = app.add_subcommand("mine", "Find puzzles in the computer's own games");
    parser->add_option("OUT", options->out, "The list of puzzles to write, or to add to")->required();
    parser->add_option("--theme", options->themes, "Look only for these")->check(CLI::IsMember(theme_codes()));
    parser->option_defaults()->always_capture_default();
    parser->add_option("--games", options->games, "How many games to play")->check(within(1, 1e9));
    parser->add_option("--quota", options->quota, "The most puzzles of each theme and length")->check(within(1, 1e6));
    parser->add_option("--seed", options->seed, "That of the first game; each game takes the next");
    return {parser, [=] { return mine(*options); }};
}

Subcommand add_prove(CLI::App& app) {
    const auto options = std::make_shared<ProveOptions>();
    CLI::App* parser = app.add_subcommand("prove", "Prove a list of puzzles by exact search");
    parser->add_option("FILE", options->file, "A list from mine")->required();
    parser->add_option("--sample", options->sample, "Prove only this many, drawn by the seed")->check(within(1, 1e9));
    parser->add_option("--seed", options->seed, "The default is 1");
    add_threads_for_speed(*parser, options->threads);
    return {parser, [=] { return prove(*options); }};
}

Subcommand add_grade(CLI::App& app) {
    const auto options = std::make_shared<GradeOptions>();
    CLI::App* parser = app.add_subcommand("grade", "Measure the difficulties in a list of puzzles afresh");
    parser->add_option("FILE", options->file, "A list from mine, which is written again")->required();
    add_threads_for_speed(*parser, options->threads);
    return {parser, [=] { return grade(*options); }};
}

int run(int argc, const char* const* argv) {
    CLI::App app{"Two-Layer Go without a window: an engine over GTP, and tools for records and matches.",
                 "twolayergo-cli"};
    app.require_subcommand(1);
    const std::array subcommands{add_gtp(app),   add_info(app),  add_convert(app), add_review(app),
                                 add_count(app), add_bench(app), add_match(app),   add_train(app),
                                 add_mine(app),  add_prove(app), add_grade(app)};
    if (const auto code = parse(app, argc, argv)) {
        return *code;
    }
    const Outcome outcome =
        std::ranges::find_if(subcommands, [](const Subcommand& one) { return one.parser->parsed(); })
            ->run()
            .and_then(finish_output);
    if (!outcome) {
        std::cerr << "twolayergo-cli: " << printable(outcome.error()) << '\n';
    }
    return outcome ? 0 : exit_failure;
}

} // namespace
} // namespace tlg::cli

int main(int argc, char** argv) {
    tlg::connect_console();
    try {
        return tlg::cli::run(argc, argv);
    } catch (const std::exception& error) {
        const auto printed = tlg::cli::finish_output(); // fmt throws if a write fails before the end.
        std::cerr << "twolayergo-cli: " << (printed ? error.what() : printed.error()) << '\n';
        return tlg::cli::exit_failure;
    }
}
