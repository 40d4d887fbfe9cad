#pragma once

#include "sgf/problem.hpp"
#include "sgf/record.hpp"

#include <tl/expected.hpp>

#include <algorithm>
#include <functional>

namespace tlg {

/// What a file holds: at least one game, and every guess or repair that reading it took.
struct Collection {
    std::vector<Record> games;
    /// Trees of other games than Go, and games that were refused. They cannot be shown but can be written again.
    std::vector<Tree> others;
    std::vector<Problem> warnings;

    /// Writing it again would lose something, or make a guess look like a fact.
    bool was_repaired() const { return std::ranges::any_of(warnings, std::not_fn(&Problem::skipped)); }
    bool is_one_sound_game() const { return games.size() == 1 && warnings.empty(); }
};

/// Reads an SGF file in any encoding. Every game of the result replays, and is clean to write.
tl::expected<Collection, Problem> read_records(std::string_view bytes);

/// Every game as UTF-8, and then the others.
std::string write_records(const Collection& collection);

} // namespace tlg
