#pragma once

#include "record/record.hpp"

/// A review, and how a record keeps one.
namespace tlg {

struct Mistake {
    /// The depth of its node on the main line.
    std::size_t depth = 0;
    /// In points, against the better move.
    double cost = 0;
    Move better;

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// A look back over a game's main line.
struct Review {
    /// Yin's estimated lead at each node, komi included.
    std::vector<double> leads;
    /// At most three for each side, in the order of play.
    std::vector<Mistake> mistakes;

    friend bool operator==(const Review&, const Review&) = default;
};

/// What `review` says of the node at `depth`, in place of any earlier notes there.
void note_review(const Review& review, std::size_t depth, const Record& record, Properties& node);

/// Adds `points` to the lead that a review has noted in `node`. Returns false if there is none.
bool shift_reviewed_lead(Properties& node, double points);

/// The notes, as far as the main line still has them.
Review read_review(const Record& record);

/// A record of the game as far as `node` and no further, with no result, no clocks and no review.
Record record_up_to(const Record& record, NodeId node);

} // namespace tlg
