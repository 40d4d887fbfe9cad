#pragma once

#include "search/playout.hpp"
#include "search/search_tree.hpp"

#include <vector>

namespace tlg {

/// What is fixed during one search, and read by all its threads.
struct Expedition {
    PlayoutBoard start;
    /// With none this is plain RAVE: no priors, uniform playouts, and nothing counts but who wins.
    const Weights* weights = nullptr;
    double komi = 0;
    /// How many playouts a thread saves up before it tells the root's RAVE. Every thread reads all of the root for
    /// every playout, so with several each write there costs the others a trip to memory.
    int batch = 1;

    /// A few playouts that were made before the search.
    Ownership survey{};
    /// The area lead that counts as an average result.
    float par = 0;
    /// What is taken off the value of each first move.
    ByCell<float> discount{};

    /// What a playout is worth to Yin, from 0 to 1.
    float value_of(int area_lead) const;
    /// How many points it takes to change that noticeably.
    float spread() const;

    /// A node's branches for `moves`, of which only the `most` likeliest are kept.
    std::vector<Branch> branches(const PlayoutBoard& board, std::span<const Cell> moves, std::size_t most) const;
};

/// Whether the search looks at a stone on the empty `cell` at all.
inline bool worth_trying(const PlayoutBoard& board, Cell cell) {
    return board.playable(cell) || is_false_eye(board, cell);
}

/// How the playouts that began with one move ended.
struct Outcomes {
    int playouts = 0;
    double yin_wins = 0;
    double area_lead = 0;
};

/// One thread's part in a search.
class Explorer {
public:
    Explorer(const Expedition& expedition, SearchTree& tree, Random random);

    /// Walks down the tree, plays the game out, and carries the result back up.
    void explore();

    const Ownership& ownership() const { return ownership_; }
    const Outcomes& outcomes(Cell first_move) const { return outcomes_[first_move]; }

private:
    struct Step {
        SearchNode* node;
        Branch* branch;
    };

    void descend();
    Branch& select(SearchNode& node) const;
    void expand(Branch& branch);
    void back_up(float value_for_yin);
    void credit_moves(SearchNode& node, std::size_t depth, float value);

    const Expedition* expedition_;
    SearchTree* tree_;
    Playout playout_;
    PlayoutBoard board_;
    std::vector<Step> path_;
    std::vector<Cell> moves_;
    std::vector<Cell> candidates_;
    Ownership ownership_;
    ByCell<Outcomes> outcomes_{};
    /// For each side of back_up(), the weight of each cell that it was first to play.
    std::array<ByCell<float>, 2> credit_{};
    /// The counts and totals that are saved up for the root, by cell.
    ByCell<std::array<float, 2>> unreported_{};
};

} // namespace tlg
