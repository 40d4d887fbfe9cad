#pragma once

#include "opponent/player.hpp"

#include <functional>
#include <string_view>

namespace tlg::cli {

/// One side of one game of a match. It throws std::runtime_error if it breaks down, with a clause that says how.
using Contestant = std::function<Decision(const Situation&)>;

struct Conditions {
    /// Multiplies the budget of every level.
    double scale = 1;
    int threads = 1;
    /// How many seconds an outside program may take over a command.
    double timeout = 60;
    bool cleanup = false;
    std::uint64_t seed = 1;
};

/// Any rating above the strongest level's is full strength too.
inline constexpr double highest_rating_asked = 10'000;

inline constexpr std::string_view contestant_forms = "a level from 1 to 6, rating:R, playouts:N, seconds:S, plain:S, "
                                                     "mirror:twin, mirror:point, mirror:both or gtp:COMMAND";

/// Empty if `description` has none of those forms. An outside program is not started until it is to move.
Contestant make_contestant(std::string_view description, const Conditions& conditions);

} // namespace tlg::cli
