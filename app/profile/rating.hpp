#pragma once

#include "profile/progress.hpp"

#include <span>

namespace tlg {

/// The player's rating, on the computer's scale. It keeps the chance of every strength that they might have, so the
/// first few results move it far and later ones little. See docs/developing/engine.md.
class Rating {
public:
    struct Step {
        std::string game;
        int rating = 0;
    };

    /// Only the rated games count.
    explicit Rating(std::span<const FinishedGame> games = {});

    void add(const FinishedGame& game);

    /// The strength that they are as likely to beat as not. Before any game, that of a beginner.
    int value() const;
    /// What it was after each rated game.
    const std::vector<Step>& history() const { return history_; }
    /// There are too few games yet for it to mean much.
    bool is_provisional() const { return history_.size() < games_to_settle; }

private:
    static constexpr std::size_t games_to_settle = 10;

    /// Of strengths at even steps from the weakest. They add up to 1.
    std::vector<double> chances_;
    std::vector<Step> history_;
};

/// The chance of a win for a player who is `lead` points of rating above the other.
double chance_of_winning(double lead);

} // namespace tlg
