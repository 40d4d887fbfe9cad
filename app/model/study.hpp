#pragma once

#include "model/adviser.hpp"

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
std::optional<Mistake> mistake_at(const Play& play, const Review& review);

bool has_line(LineName name, const Play& play, const Adviser& adviser);
/// None if there is no such line here.
std::optional<Preview> preview_of(LineName name, const Play& play, const Adviser& adviser);

/// What stands on the board in place of the game for a while: a line of play, or a challenge and the tries at it.
class Study {
public:
    const std::optional<Preview>& preview() const { return preview_; }
    /// With a challenge there is always a preview.
    const std::optional<Challenge>& challenge() const { return challenge_; }
    bool asked(Ticket ticket) const { return ticket_ == ticket; }
    std::optional<Job> job() const;

    void show(std::optional<Preview> preview);
    void step(int count);
    /// `mistake` is the move that led to the position on the board.
    void pose(const Play& play, const Mistake& mistake);
    /// The try is legal.
    void attempt(std::optional<Point> point);
    void take(const command::Attempted& attempted);
    void end() { *this = {}; }

private:
    std::optional<Preview> preview_;
    std::optional<Challenge> challenge_;
    std::optional<Ticket> ticket_;
};

} // namespace tlg
