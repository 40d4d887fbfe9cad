#pragma once

#include "search/analyser.hpp"
#include "sgf/reason.hpp"

namespace tlg {

/// What a move plainly does. It is read off the board, never guessed.
struct Purpose {
    enum class Kind : std::uint8_t { none, captures, escapes_up, escapes_down, saves, gives_atari, joins };

    Kind kind = Kind::none;
    /// How many stones, or for `joins` how many groups.
    int count = 0;

    friend bool operator==(const Purpose&, const Purpose&) = default;
};

/// `point` must be legal.
Purpose purpose_of(const Board& board, Side side, Point point);

struct Hint {
    /// None for a pass.
    std::optional<Point> point;
    Purpose purpose;
    /// In points, against a pass. None for a pass, and where points do not decide the game.
    std::optional<double> worth{};
    Reason reason{};
    /// How play is expected to go, starting with this move.
    Sequence line{};
};

struct Advice {
    /// The best first. There are one to three.
    std::vector<Hint> hints;
    Ownership ownership;
    double yin_lead = 0;
};

/// The search behind the hints and the estimate. On one thread the same position always gets the same, so that a review
/// can tell what the hints were.
Analysis read_for_hints(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {});

/// The one to three moves of such a search that are about as good as its best.
std::vector<Candidate> worth_hinting(const Analysis& analysis, Side side);

/// At the end of a game the hint comes from the marks instead. Whether it is `move`, after such a search.
bool is_closing_hint(Analyser& analyser, const Situation& situation, const Analysis& analysis,
                     std::optional<Point> move, const std::stop_token& stop = {});

/// Once `analysis` sees nothing open, reading further is of no use. This gives it the closing hint and the estimate.
std::optional<Analysis> closing_analysis(Analyser& analyser, const Situation& situation, Analysis analysis,
                                         const std::stop_token& stop = {});

/// The ownership and the lead of advise(), with no hints. Those of a finished game are the count's.
Advice estimate_of(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {});

/// In a full game the hint is a pass exactly when nothing is left_to_play().
Advice advise(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {});

} // namespace tlg
