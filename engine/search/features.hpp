#pragma once

#include "search/ownership.hpp"
#include "search/patterns.hpp"
#include "search/tactics.hpp"

#include <array>
#include <cstdint>

namespace tlg {

/// One fact about a move, as an index into Weights.
using Feature = std::uint32_t;

/// A move has exactly one feature of each kind. Renumbering any of them calls for new weights.
enum class FeatureKind : std::uint8_t {
    diagonals, // The three patterns.
    twins,
    jumps,
    chains,    // The chains that it touches, and their liberties.
    tactics,   // What it captures, saves or throws away.
    last_move, // Where it lies from each of the last two moves.
    move_before,
    place,     // Its distance from the edges, and how full the board is.
    ownership, // Whose the point looks, and what is at stake there.
};

inline constexpr std::array feature_patterns{&with_diagonals, &with_twins, &with_jumps};
inline constexpr std::size_t feature_kinds = 9;

/// For a kind by its number. The one past the last gives the number of features.
constexpr Feature first_feature(unsigned kind) {
    constexpr unsigned others = 2048;
    const unsigned patterns = std::min(kind, unsigned{feature_patterns.size()});
    return patterns * pattern_codes + (kind - patterns) * others;
}

inline constexpr Feature feature_count = first_feature(feature_kinds);

using Features = std::array<Feature, feature_kinds>;

/// The features that share a weight with this one, because they are the same stones turned or mirrored.
std::array<Feature, 8> symmetric_features(Feature feature);

/// Describes the moves of one position.
class FeatureFinder {
public:
    /// Both must outlive it. `survey` may be of a position a few moves earlier.
    FeatureFinder(const PlayoutBoard& board, const Ownership& survey);

    Features of(Cell cell);

private:
    /// The chains of one side that a cell touches.
    struct Contact {
        unsigned chains = 0;
        /// Those of the weakest, counted up to 4. 0 if there is no chain.
        unsigned liberties = 0;
        unsigned stones_in_atari = 0;
    };

    Contact contact(Cell cell, Content colour);
    unsigned place_of(Cell cell) const;

    const PlayoutBoard* board_;
    const Ownership* survey_;
    FewCells urgent_;
    FewCells fights_;
    /// By chain, and 0 until it is asked for.
    ByCell<std::uint8_t> liberties_{};
};

} // namespace tlg
