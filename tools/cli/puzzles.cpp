#include "cli/puzzles.hpp"

#include "core/parallel.hpp"
#include "mine/difficulty.hpp"
#include "mine/miner.hpp"
#include "mine/proof.hpp"
#include "search/search.hpp"
#include "storage/records.hpp"
#include "tsumego/puzzle_file.hpp"

#include <fmt/format.h>

#include <iostream>
#include <map>
#include <numeric>

namespace tlg::cli {
namespace {

using tsumego::Puzzle;

tl::expected<std::vector<Puzzle>, std::string> load_puzzles(const std::string& file) {
    const auto text = read_file(path_of(file), max_record_bytes);
    if (!text) {
        return tl::unexpected{fmt::format("{}: {}", file, text.error().message())};
    }
    return tsumego::read_puzzles(*text).map_error(
        [&](int line) { return fmt::format("{}: line {} is not a puzzle", file, line); });
}

Outcome save_puzzles(const std::string& file, std::span<const Puzzle> puzzles) {
    return write_file(path_of(file), write_puzzles(puzzles)).map_error([&](const std::error_code& error) {
        return fmt::format("{}: {}", file, error.message());
    });
}

void print_census(std::span<const Puzzle> puzzles) {
    const auto print_row = [&](std::string_view name, auto belongs) {
        const auto count = [&](auto condition) {
            return std::ranges::count_if(puzzles, [&](const Puzzle& it) { return belongs(it) && condition(it); });
        };
        fmt::print("{:<8} {:>7} {:>11} {:>10}\n", name, count([](const Puzzle&) { return true; }),
                   count([](const Puzzle& it) { return it.solution.both_floors; }),
                   count([](const Puzzle& it) { return it.solution.line.size() >= 5; }));
    };
    fmt::print("theme    puzzles both floors five moves\n");
    for (const tsumego::Theme theme : tsumego::all_themes) {
        print_row(code_of(theme), [&](const Puzzle& it) { return it.theme() == theme; });
    }
    print_row("all", [](const Puzzle&) { return true; });
}

Outcome check_for_twins(std::span<const Puzzle> puzzles) {
    std::map<std::uint64_t, std::string_view> seen;
    for (const Puzzle& puzzle : puzzles) {
        if (const auto [first, fresh] = seen.emplace(tsumego::shape_of(puzzle.board), puzzle.id); !fresh) {
            return tl::unexpected{fmt::format("{} is the same position as {}", puzzle.id, first->second)};
        }
    }
    return {};
}

/// Returns how many positions that took.
tl::expected<std::int64_t, std::string> prove_all(std::span<const Puzzle> puzzles, int threads) {
    std::vector<std::optional<tsumego::Flaw>> flaws(puzzles.size());
    std::vector<std::int64_t> positions(puzzles.size());
    for_each_index(puzzles.size(), threads,
                   [&](std::size_t index) { flaws[index] = flaw_in(puzzles[index], positions[index]); });
    for (std::size_t index = 0; index < flaws.size(); ++index) {
        if (const auto flaw = flaws[index]) {
            return tl::unexpected{fmt::format("{}: {}", puzzles[index].id, describe(*flaw))};
        }
    }
    return std::reduce(positions.begin(), positions.end());
}

void keep_a_sample(std::vector<Puzzle>& puzzles, std::size_t count, Random random) {
    while (puzzles.size() > count) {
        std::swap(puzzles[random.below(static_cast<unsigned>(puzzles.size()))], puzzles.back());
        puzzles.pop_back();
    }
}

} // namespace

std::vector<std::string> theme_codes() {
    std::vector<std::string> codes(tsumego::all_themes.size());
    std::ranges::transform(tsumego::all_themes, codes.begin(), [](tsumego::Theme theme) { return code_of(theme); });
    return codes;
}

Outcome mine(const MineOptions& options) {
    auto known = file_exists(path_of(options.out)) ? load_puzzles(options.out) : std::vector<Puzzle>{};
    if (!known) {
        return tl::unexpected{known.error()};
    }
    std::vector<tsumego::Theme> themes;
    std::ranges::copy_if(tsumego::all_themes, std::back_inserter(themes), [&](tsumego::Theme theme) {
        return options.themes.empty() || std::ranges::count(options.themes, code_of(theme)) > 0;
    });
    const auto analyser = make_search();
    tsumego::Miner miner{*analyser, std::move(*known), options.quota, std::move(themes)};
    for (int game = 0; game < options.games; ++game) {
        if (miner.dig(options.seed + static_cast<std::uint64_t>(game)) == 0 && game > 0) {
            continue;
        }
        if (Outcome saved = save_puzzles(options.out, miner.puzzles()); !saved) {
            return saved;
        }
        std::cerr << fmt::format("game {}: {} puzzles\n", game + 1, miner.puzzles().size());
    }
    print_census(miner.puzzles());
    return {};
}

Outcome prove(const ProveOptions& options) {
    auto puzzles = load_puzzles(options.file);
    if (Outcome sound = puzzles.and_then(check_for_twins); !sound) {
        return sound;
    }
    keep_a_sample(*puzzles, options.sample > 0 ? options.sample : puzzles->size(), Random{options.seed});
    return prove_all(*puzzles, options.threads).map([&](std::int64_t positions) {
        print_census(*puzzles);
        fmt::print("Proved {} puzzles in {} positions.\n", puzzles->size(), positions);
    });
}

Outcome grade(const GradeOptions& options) {
    auto puzzles = load_puzzles(options.file);
    if (const auto proved = puzzles.and_then([&](const auto& all) { return prove_all(all, options.threads); });
        !proved) {
        return tl::unexpected{proved.error()};
    }
    std::atomic<std::size_t> graded = 0;
    for_each_index(puzzles->size(), options.threads, [&](std::size_t index) {
        Puzzle& puzzle = (*puzzles)[index];
        Random random{tsumego::shape_of(puzzle.board)};
        if (const auto difficulty = measure_difficulty(*make_search(), puzzle, random)) {
            puzzle.difficulty = *difficulty;
            ++graded;
        }
    });
    return save_puzzles(options.file, *puzzles).map([&] {
        fmt::print("Graded {} puzzles. The computer could not solve {}, which keep their difficulty.\n", graded.load(),
                   puzzles->size() - graded);
    });
}

} // namespace tlg::cli
