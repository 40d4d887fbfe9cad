#pragma once

#include "search/analyser.hpp"
#include "sgf/review_notes.hpp"

/// A close look at one move, which is legal in the position `before` it.
namespace tlg {

enum class Hints : std::uint8_t { excused, examined };

/// Sets `played` against the best other move. The cost is below 0 if it proves the better of the two. A large
/// cost is checked, and if nothing is left of it the reason is `unclear`.
/// None if there is no other move, or if it is one of the hints and they are excused.
std::optional<Mistake> examine(Analyser& analyser, const Situation& before, std::optional<Point> played,
                               const std::stop_token& stop = {}, Hints hints = Hints::excused);

/// Sets `played` against a pass.
Highlight appreciate(Analyser& analyser, const Situation& before, Point played, const std::stop_token& stop = {});

/// A player's own try at the better move.
struct Attempt {
    enum class Verdict : std::uint8_t { found, as_good, improved, no_better, same_move };

    Verdict verdict = Verdict::found;
    /// The points by which it falls short of the better move.
    double shortfall = 0;
    /// Why it is good, if it solves the problem, and otherwise what is still wrong, unless that would tell the answer.
    Reason reason{};
    /// What follows it. The opponent starts.
    Sequence follow_up{};

    bool solves() const { return verdict == Verdict::found || verdict == Verdict::as_good; }
};

/// `mistake` is the review's finding about `played`.
Attempt judge_attempt(Analyser& analyser, const Situation& before, std::optional<Point> played, const Mistake& mistake,
                      std::optional<Point> tried, const std::stop_token& stop = {});

} // namespace tlg
