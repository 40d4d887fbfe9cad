#pragma once

#include "core/random.hpp"
#include "mine/prospects.hpp"
#include "search/analyser.hpp"

#include <unordered_set>

namespace tlg::tsumego {

/// Finds puzzles in games that the computer plays against itself.
class Miner {
public:
    /// It adds to `known` until each of `themes` has `quota` puzzles of one move, as many of three, and as many longer
    /// ones. `analyser` must outlive it.
    Miner(Analyser& analyser, std::vector<Puzzle> known, int quota, std::vector<Theme> themes);

    /// Plays one game, and returns how many puzzles that gave. The seed decides the board, the strength and the moves.
    int dig(std::uint64_t seed);

    const std::vector<Puzzle>& puzzles() const { return puzzles_; }

private:
    void look_at(const Situation& situation, const Ownership& expected, Random& random);
    void sift(const Board& board, const Outlooks& outlooks, Random& random);
    bool is_fresh(const Puzzle& prospect) const;
    bool refine(Puzzle& prospect) const;
    bool has_room(Theme theme, std::size_t length) const;
    bool may_have_room(const Puzzle& prospect) const;

    Analyser* analyser_;
    std::vector<Puzzle> puzzles_;
    std::unordered_set<std::uint64_t> shapes_;
    int quota_;
    std::vector<Theme> themes_;
    /// The first of the puzzles from the game under way.
    std::size_t first_of_the_game_ = 0;
};

} // namespace tlg::tsumego
