#pragma once

#include "core/bitboard.hpp"

#include <string>
#include <vector>

namespace tlg {

/// What a record draws on the board at one node.
struct Markup {
    struct Stroke {
        Point from;
        Point to;
        /// It has a head at `to`.
        bool arrow = false;

        friend bool operator==(const Stroke&, const Stroke&) = default;
    };

    Bitboard triangles;
    Bitboard circles;
    Bitboard squares;
    Bitboard crosses;
    Bitboard selected;
    /// Unlike the others, these last from node to node until a record says otherwise.
    Bitboard dimmed;
    std::vector<std::pair<Point, std::string>> labels;
    std::vector<Stroke> strokes;

    friend bool operator==(const Markup&, const Markup&) = default;
};

} // namespace tlg
