#pragma once

#include "record/problem.hpp"
#include "record/record.hpp"

#include <tl/expected.hpp>

namespace tlg {

/// What a file holds: at least one game, and every guess or repair that reading it took.
struct Collection {
    std::vector<Record> games;
    /// Trees of other games than Go, which cannot be shown but can be written again.
    std::vector<Tree> others;
    std::vector<Problem> warnings;
};

/// Reads an SGF file in any encoding. Every game of the result replays, and is clean to write.
tl::expected<Collection, Problem> read_records(std::string_view bytes);

} // namespace tlg
