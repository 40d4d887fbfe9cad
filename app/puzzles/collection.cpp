#include "puzzles/collection.hpp"

#include "embedded/embedded.hpp"
#include "tsumego/puzzle_file.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// A beginner should have a chance at the day's puzzle, and a strong player something to read.
bool suits_everyone(const tsumego::Puzzle& puzzle) {
    constexpr int easiest = 300;
    constexpr int hardest = 2000;
    return puzzle.difficulty >= easiest && puzzle.difficulty <= hardest;
}

/// Ids are hashes, so their order is a shuffle.
std::vector<const tsumego::Puzzle*> calendar() {
    std::vector<const tsumego::Puzzle*> days;
    for (const tsumego::Puzzle& puzzle : all_puzzles()) {
        if (suits_everyone(puzzle)) {
            days.push_back(&puzzle);
        }
    }
    std::ranges::sort(days, {}, &tsumego::Puzzle::id);
    return days;
}

} // namespace

const std::vector<tsumego::Puzzle>& all_puzzles() {
    static const auto puzzles = tsumego::read_puzzles(embedded::find(embedded::puzzles(), "puzzles.txt")).value();
    return puzzles;
}

const tsumego::Puzzle* puzzle_named(std::string_view id) {
    const auto found = std::ranges::find(all_puzzles(), id, &tsumego::Puzzle::id);
    return found == all_puzzles().end() ? nullptr : &*found;
}

const tsumego::Puzzle& daily_puzzle(std::int64_t now) {
    static const auto days = calendar();
    return *days[static_cast<std::uint64_t>(now / seconds_in_a_day) % days.size()];
}

} // namespace tlg
