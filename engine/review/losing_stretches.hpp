#pragma once

#include "sgf/review_notes.hpp"

/// On a large board a game can be lost a point at a time, with no move or short stretch that is worth telling.
namespace tlg {

struct LosingStretch {
    Stretch stretch;
    /// The depths of a few moves that could stand for it, the costliest first.
    std::vector<std::size_t> worst_moves;
};

/// The long runs of moves by `side` that add up to a mistake, by their marks and by the leads alike, the costliest
/// first. Of what the review tells already, they take in only single slips. `depths` are those of all that side's
/// moves, in order.
std::vector<LosingStretch> losing_stretches_of(Side side, const Review& review, std::span<const std::size_t> depths,
                                               Geometry geometry);

} // namespace tlg
