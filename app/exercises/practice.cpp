#include "exercises/practice.hpp"

#include "exercises/own_mistakes.hpp"
#include "exercises/puzzle_list.hpp"

#include <cmath>
#include <map>
#include <set>

namespace tlg {
namespace {

constexpr double first_puzzle_rating = 400;
/// The most that one attempt can move the rating: at first, and in the long run.
constexpr double first_step = 240;
constexpr double settled_step = 60;
constexpr double attempts_to_halve_the_step = 10;

/// A puzzle this far below the player's rating is solved seven times in ten.
constexpr int head_start = 150;
/// Until the first failure they are this far above it, so that a strong player soon reaches their own level.
constexpr int stretch = 150;
/// The first few are the easiest there are, whatever the rating.
constexpr std::size_t warm_up = 3;
/// A theme that has just been set counts as this much further from the rating.
constexpr int dislike_of_repeats = 250;
constexpr std::size_t recent_attempts = 3;

/// A crowded board is hard for a beginner, however easy the computer finds it. So each stone counts as this much
/// further from a rating of 0, and less as the rating rises.
constexpr int dislike_of_a_stone = 25;
constexpr int rating_at_ease_in_a_crowd = 1000;

/// What has gone wrong comes back after a night, or after this many other puzzles.
constexpr std::int64_t a_night = std::int64_t{12} * 3600;
constexpr std::ptrdiff_t puzzles_between = 8;

using LatestAttempts = std::map<std::string_view, const PuzzleAttempt*>;

LatestAttempts latest_attempts(const Progress& progress) {
    LatestAttempts latest;
    for (const PuzzleAttempt& attempt : progress.puzzle_attempts) {
        latest[attempt.puzzle] = &attempt;
    }
    return latest;
}

std::set<std::string_view> solved_ids(const Progress& progress, std::optional<tsumego::Theme> theme) {
    std::set<std::string_view> solved;
    for (const PuzzleAttempt& attempt : progress.puzzle_attempts) {
        if (const auto its = theme_of_puzzle(attempt.puzzle); attempt.solved && its && its == theme.value_or(*its)) {
            solved.insert(attempt.puzzle);
        }
    }
    return solved;
}

/// Whether the last attempt was at something that had come back.
bool has_just_revised(const Progress& progress) {
    const auto& attempts = progress.puzzle_attempts;
    return !attempts.empty() && (is_own_mistake(attempts.back().puzzle) ||
                                 std::ranges::count(attempts, attempts.back().puzzle, &PuzzleAttempt::puzzle) > 1);
}

std::vector<tsumego::Theme> recent_themes(const Progress& progress) {
    const std::span attempts{progress.puzzle_attempts};
    std::vector<tsumego::Theme> themes;
    for (const PuzzleAttempt& attempt : attempts.last(std::min(attempts.size(), recent_attempts))) {
        if (const tsumego::Puzzle* puzzle = puzzle_named(attempt.puzzle)) {
            themes.push_back(puzzle->theme());
        }
    }
    return themes;
}

int wanted_difficulty(const Progress& progress) {
    const auto& attempts = progress.puzzle_attempts;
    if (attempts.size() < warm_up) {
        return 0;
    }
    return puzzle_rating(progress) + (std::ranges::all_of(attempts, &PuzzleAttempt::solved) ? stretch : -head_start);
}

/// One that has never been attempted, or when there is none left the one that was attempted longest ago.
const tsumego::Puzzle& best_suited(const Progress& progress, std::optional<tsumego::Theme> theme,
                                   std::span<const std::string> skipped) {
    const LatestAttempts latest = latest_attempts(progress);
    const std::vector<tsumego::Theme> recent = recent_themes(progress);
    const int wanted = wanted_difficulty(progress);
    const int unease = std::clamp(rating_at_ease_in_a_crowd - wanted, 0, rating_at_ease_in_a_crowd);
    return *std::ranges::min_element(all_puzzles(), {}, [&](const tsumego::Puzzle& puzzle) {
        const auto attempt = latest.find(puzzle.id);
        const auto repeats = std::ranges::count(recent, puzzle.theme());
        const int stones = puzzle.board.stones().count();
        const int crowding = stones * dislike_of_a_stone * unease / rating_at_ease_in_a_crowd;
        // Among equals, the one with the fewest stones is the easiest to take in.
        return std::tuple{theme && puzzle.theme() != theme, std::ranges::count(skipped, puzzle.id),
                          attempt == latest.end() ? -1 : attempt->second - progress.puzzle_attempts.data(),
                          std::abs(puzzle.difficulty - wanted) + dislike_of_repeats * repeats + crowding, stones};
    });
}

} // namespace

int puzzle_rating(const Progress& progress) {
    double rating = first_puzzle_rating;
    std::set<std::string_view> met;
    for (const PuzzleAttempt& attempt : progress.puzzle_attempts) {
        const auto experience = static_cast<double>(met.size());
        if (!is_own_mistake(attempt.puzzle) && met.insert(attempt.puzzle).second) {
            const double expected = 1 / (1 + std::pow(10, (attempt.difficulty - rating) / 400));
            const double step = std::max(first_step / (1 + experience / attempts_to_halve_the_step), settled_step);
            rating = std::max(rating + step * ((attempt.solved ? 1 : 0) - expected), 0.0);
        }
    }
    return static_cast<int>(std::lround(rating));
}

int puzzles_solved(const Progress& progress, std::optional<tsumego::Theme> theme) {
    return static_cast<int>(solved_ids(progress, theme).size());
}

int puzzles_in_all(const Progress& progress, std::optional<tsumego::Theme> theme) {
    std::set<std::string_view> ids = solved_ids(progress, theme);
    for (const tsumego::Puzzle& puzzle : all_puzzles()) {
        if (puzzle.theme() == theme.value_or(puzzle.theme())) {
            ids.insert(puzzle.id);
        }
    }
    return static_cast<int>(ids.size());
}

bool has_done_daily(const Progress& progress, std::int64_t now) {
    const std::string& id = daily_puzzle(now).id;
    // After the clock has been put back, today's attempts are dated later than today.
    return std::ranges::any_of(progress.puzzle_attempts, [&](const PuzzleAttempt& attempt) {
        return attempt.solved && attempt.puzzle == id && day_of(attempt.when) >= day_of(now);
    });
}

std::vector<std::string> puzzles_due(const Progress& progress, std::int64_t now) {
    const auto& attempts = progress.puzzle_attempts;
    const LatestAttempts latest = latest_attempts(progress);
    std::multimap<std::int64_t, std::string_view> waiting;
    const auto consider = [&](std::string_view id, std::int64_t since, std::ptrdiff_t others) {
        if (since <= now - a_night || others >= puzzles_between) {
            waiting.emplace(since, id);
        }
    };
    for (const auto& [id, attempt] : latest) {
        if (!attempt->solved) {
            consider(id, attempt->when, &attempts.back() - attempt);
        }
    }
    for (const OwnMistake& mistake : progress.own_mistakes) {
        if (!latest.contains(mistake.id)) {
            consider(mistake.id, mistake.when,
                     std::ranges::count_if(attempts, [&](const PuzzleAttempt& it) { return it.when >= mistake.when; }));
        }
    }
    std::vector<std::string> due;
    for (const auto& [since, id] : waiting) {
        due.emplace_back(id);
    }
    return due;
}

std::string next_puzzle(const Progress& progress, std::int64_t now, std::optional<tsumego::Theme> theme,
                        std::span<const std::string> skipped) {
    // A file of progress may name puzzles of another release, or hold a mistake that cannot be read.
    const auto can_be_set = [&](const std::string& id) {
        if (const tsumego::Puzzle* puzzle = puzzle_named(id)) {
            return puzzle->theme() == theme.value_or(puzzle->theme());
        }
        return !theme && second_chance_at(id, progress).has_value();
    };
    for (const std::string& id : has_just_revised(progress) ? std::vector<std::string>{} : puzzles_due(progress, now)) {
        if (std::ranges::count(skipped, id) == 0 && can_be_set(id)) {
            return id;
        }
    }
    return best_suited(progress, theme, skipped).id;
}

} // namespace tlg
