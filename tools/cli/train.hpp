#pragma once

#include "cli/records.hpp"
#include "train/train.hpp"

namespace tlg::cli {

/// Two floors of 9 lines get the most time, and every other kind of game a little.
inline constexpr std::string_view usual_boards = "9x2:20,7x2:5,13x2:1.6,19x2:0.15,9x1:16,13x1:1.2,19x1:0.4";

struct TrainOptions {
    std::string out;
    /// Empty for `out` with ".checkpoint" added.
    std::string checkpoint;
    /// The network that a new run starts from. Empty for none.
    std::string from;
    /// Its boards are taken from the next two.
    Recipe recipe;
    std::string boards{usual_boards};
    /// Only boards of this many floors are played. 0 is any.
    int floors = 0;
    /// In all, with those of the checkpoint.
    int generations = 40;
    /// The network is deepened to this, and never made shallower.
    std::size_t blocks = 8;
    double seconds_between_saves = 120;
    /// Against the built-in network, at each save.
    int test_games = 20;
};

/// Reads "9x2:3,13x1". Empty if it has another form.
std::vector<BoardShare> parse_boards(std::string_view text);

/// Starts a run, or resumes it if it has a checkpoint. Progress goes to standard error.
Outcome train(TrainOptions options);

} // namespace tlg::cli
