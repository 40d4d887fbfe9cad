#include "profile/progress.hpp"

#include <functional>
#include <set>

namespace tlg {
namespace {

/// Appends those of `theirs` whose keys are new.
template <class Entry, class Key>
void add_missing(std::vector<Entry>& ours, const std::vector<Entry>& theirs, Key key) {
    std::set<std::decay_t<std::invoke_result_t<Key, const Entry&>>> known;
    for (const Entry& entry : ours) {
        known.insert(std::invoke(key, entry));
    }
    std::ranges::copy_if(theirs, std::back_inserter(ours),
                         [&](const Entry& entry) { return known.insert(std::invoke(key, entry)).second; });
}

template <class Entry, class Key>
void merge_by_time(std::vector<Entry>& ours, const std::vector<Entry>& theirs, Key key) {
    add_missing(ours, theirs, key);
    std::ranges::stable_sort(ours, {}, &Entry::when);
}

} // namespace

std::int64_t Progress::time_of_entry(std::int64_t now) const {
    const auto end_of = [](const auto& entries) { return entries.empty() ? 0 : entries.back().when; };
    const std::int64_t latest = std::max({end_of(puzzle_attempts), end_of(own_mistakes), end_of(games)});
    return std::min(now < latest ? latest + 1 : now, latest_time);
}

void Progress::merge(const Progress& other) {
    add_missing(solved_exercises, other.solved_exercises, std::identity{});
    merge_by_time(puzzle_attempts, other.puzzle_attempts, std::identity{});
    merge_by_time(own_mistakes, other.own_mistakes, &OwnMistake::id);
    merge_by_time(games, other.games, &FinishedGame::id);
    lesson = std::max(lesson, other.lesson);
}

} // namespace tlg
