#pragma once

#include "search/analyser.hpp"

namespace tlg {

/// What a move plainly does. It is read off the board, never guessed.
struct Purpose {
    enum class Kind : std::uint8_t { none, captures, escapes_up, escapes_down, saves, gives_atari, joins };

    Kind kind = Kind::none;
    /// Of stones, or when it joins of groups.
    int count = 0;

    friend bool operator==(const Purpose&, const Purpose&) = default;
};

/// For a legal stone.
Purpose purpose_of(const Board& board, Side side, Point point);

struct Hint {
    /// None for a pass.
    std::optional<Point> point;
    Purpose purpose;
};

struct Advice {
    /// The best first. There are one to three.
    std::vector<Hint> hints;
    Ownership ownership;
    double yin_lead = 0;
};

/// On one thread the same position always gets the same advice, so that a review can tell what the hint was.
Advice advise(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {});

} // namespace tlg
