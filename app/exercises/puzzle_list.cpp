#include "exercises/puzzle_list.hpp"

#include "core/strings.hpp"
#include "embedded/embedded.hpp"
#include "platform/host.hpp"
#include "tsumego/puzzle_file.hpp"

#include <algorithm>
#include <chrono>
#include <map>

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

/// A line of retired.txt is a theme, and then the ids of its puzzles that have been taken out of the list.
std::map<std::string_view, tsumego::Theme> themes_by_id() {
    std::map<std::string_view, tsumego::Theme> themes;
    tsumego::Theme theme{};
    for (const std::string_view word : words_of(embedded::find(embedded::puzzles(), "retired.txt"))) {
        const std::span known{tsumego::all_themes};
        if (const auto named = std::ranges::find(known, word, tsumego::code_of); named != known.end()) {
            theme = *named;
        } else {
            themes[word] = theme;
        }
    }
    for (const tsumego::Puzzle& puzzle : all_puzzles()) {
        themes[puzzle.id] = puzzle.theme();
    }
    return themes;
}

} // namespace

const std::vector<tsumego::Puzzle>& all_puzzles() {
    static const auto puzzles = tsumego::read_puzzles(embedded::find(embedded::puzzles(), "puzzles.txt")).value();
    return puzzles;
}

std::optional<tsumego::Theme> theme_of_puzzle(std::string_view id) {
    static const auto themes = themes_by_id();
    const auto found = themes.find(id);
    return found == themes.end() ? std::nullopt : std::optional{found->second};
}

const tsumego::Puzzle* puzzle_named(std::string_view id) {
    const auto found = std::ranges::find(all_puzzles(), id, &tsumego::Puzzle::id);
    return found == all_puzzles().end() ? nullptr : &*found;
}

std::int64_t day_of(std::int64_t time) {
    const std::tm local = local_time_of(static_cast<std::time_t>(time));
    const auto date = std::chrono::year{local.tm_year + 1900} / (local.tm_mon + 1) / local.tm_mday;
    return std::chrono::sys_days{date}.time_since_epoch().count();
}

const tsumego::Puzzle& daily_puzzle(std::int64_t now) {
    static const auto days = calendar();
    return *days[static_cast<std::uint64_t>(day_of(now)) % days.size()];
}

} // namespace tlg
