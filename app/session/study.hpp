#pragma once

#include "session/adviser.hpp"
#include "session/capture_trial.hpp"

namespace tlg {

/// "Find the better move": the position before a mistake, and the player's latest try at it.
struct Challenge {
    Situation before;
    std::optional<Point> played;
    Mistake mistake;
    std::optional<Move> tried{};
    /// None while the try is being looked at.
    std::optional<Attempt> verdict{};
};

/// The mistake of the review in view that led to the position on the board, if one did.
std::optional<Mistake> mistake_at(const Game& game, const Review& review);

bool has_line(LineName name, const Game& game, const Adviser& adviser);

/// What stands on the board in place of the game for a while: a line of play, a challenge and the tries at it, or a
/// fight over a group.
class Study {
public:
    const std::optional<Preview>& preview() const { return preview_; }
    /// With a challenge or a trial there is always a preview.
    const std::optional<Challenge>& challenge() const { return challenge_; }
    const std::optional<CaptureTrial>& trial() const { return trial_; }
    /// Whose move a click would be, and in which game. Nothing unless it waits for one.
    struct Turn {
        const Position* position;
        Side side;
    };
    std::optional<Turn> turn() const;
    bool asked(JobId id) const { return job_.holds(id); }
    const std::optional<Job>& job() const { return job_.job(); }

    /// Puts that line on the board, or if it is there takes it off.
    void toggle_line(LineName name, const Game& game, const Adviser& adviser);
    void step(int count);
    /// Sets `mistake`, the move that led to the position on the board, as a challenge, or gives up on the one that is
    /// set.
    void toggle_challenge(const Game& game, const std::optional<Mistake>& mistake);
    void start(CaptureTrial trial);
    void join_trial(Side side);
    /// The next move of a challenge or a trial, which must be legal.
    void attempt(std::optional<Point> point);
    void take(const command::Attempted& attempted);
    void end() { *this = {}; }

private:
    void follow(const CaptureTrial& trial);

    std::optional<Preview> preview_;
    std::optional<Challenge> challenge_;
    std::optional<CaptureTrial> trial_;
    JobSlot job_;
};

} // namespace tlg
