#pragma once

#include "sgf/review_notes.hpp"

/// What a review makes of its figures. Nothing here searches.
namespace tlg {

constexpr std::size_t mistakes_each = 5;
constexpr std::size_t longest_stretch = 8;

/// The smallest loss that is held against a move: 3 points on two 9×9 floors, and 7 on two of 19 lines.
double least_slip(Geometry geometry);

/// From here up a loss is a mistake. It is checked by playing on, and its cost is the least that was found.
inline double large_loss(Geometry geometry) {
    return 2 * least_slip(geometry);
}

/// For a move that is not known to be the best.
Grade grade_of(double loss, Geometry geometry);

/// The costliest of one side's `examined` moves: five, and any more that are large losses. A slack move among other
/// slack ones stands for their stretch. `depths` are those of all that side's moves, in order.
std::vector<Mistake> worth_telling(std::vector<Mistake> examined, std::span<const std::size_t> depths,
                                   std::span<const std::optional<Mark>> marks, Geometry geometry);

/// Each side's costliest, in the order of play.
std::vector<Mistake> costliest(std::vector<Mistake> mistakes, std::size_t most_each);

/// The three costliest mistakes, in the order of play. No more than two are one side's, and those have different
/// answers. Among equals, those at which the lead fell furthest.
std::vector<Mistake> deciding_moments(const Review& review);

/// Whether a mistake of `side`, or the stretch that it stands for, takes in the move at `depth`.
bool is_faulted(const Review& review, Side side, std::size_t depth);

struct TurningPoint {
    std::size_t depth = 0;
    Side leader = Side::yin;

    friend bool operator==(const TurningPoint&, const TurningPoint&) = default;
};

/// The node from which the side that leads at the end is always clearly ahead. None if the end is level.
std::optional<TurningPoint> turning_point(const Review& review, Geometry geometry);

} // namespace tlg
