#include "search/features.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

namespace tlg {
namespace {

/// A value from 0 to `count` - 1. Anything larger counts as the largest.
struct Digit {
    unsigned value;
    unsigned count;
};

constexpr unsigned number_from(std::initializer_list<Digit> digits) {
    unsigned number = 0;
    for (const auto& [value, count] : digits) {
        number = number * count + std::min(value, count - 1);
    }
    return number;
}

/// 0, 1, 2 or 3, 4 to 7, and more.
Digit size_digit(unsigned stones) {
    return {static_cast<unsigned>(std::bit_width(stones)), 5};
}

unsigned distance_between(Cell cell, Cell other) {
    if (other == no_cell) {
        return 0;
    }
    const Point a = point_of(cell);
    const Point b = point_of(other);
    const auto across = static_cast<unsigned>(std::abs(a.column() - b.column()));
    const auto along = static_cast<unsigned>(std::abs(a.row() - b.row()));
    return 1 + number_from(
                   {{a.floor() == b.floor() ? 0U : 1U, 2}, {std::min(across, along), 4}, {std::max(across, along), 6}});
}

} // namespace

std::array<Feature, 8> symmetric_features(Feature feature) {
    std::array<Feature, 8> all{};
    if (const unsigned kind = feature / pattern_codes; kind < feature_patterns.size()) {
        all = symmetric_codes(*feature_patterns[kind], feature % pattern_codes);
        std::ranges::for_each(all, [&](Feature& code) { code += kind * pattern_codes; });
    } else {
        all.fill(feature);
    }
    return all;
}

FeatureFinder::FeatureFinder(const PlayoutBoard& board, const Ownership& survey)
    : board_{&board}, survey_{&survey}, urgent_{urgent_moves(board)}, fights_{liberty_fights(board)} {}

Features FeatureFinder::of(Cell cell) {
    const PlayoutBoard& board = *board_;
    const Contact own = contact(cell, board.own());
    const Contact enemy = contact(cell, board.enemy());
    const unsigned call = urgent_.contains(cell) ? 2 : static_cast<unsigned>(fights_.contains(cell));
    const auto ours = static_cast<unsigned>(5.5F * (1 + survey_->of(board.to_play(), cell)));

    Features features{
        code_at<with_diagonals>(board, cell),
        code_at<with_twins>(board, cell),
        code_at<with_jumps>(board, cell),
        number_from({{own.chains, 3},
                     {own.liberties, 5},
                     {enemy.chains, 3},
                     {enemy.liberties, 5},
                     {board.liberties(cell).count(), 4}}),
        number_from({size_digit(enemy.stones_in_atari),
                     size_digit(own.stones_in_atari),
                     size_digit(self_atari_size(board, cell)),
                     {call, 3}}),
        distance_between(cell, board.last_move()),
        distance_between(cell, board.move_before_last()),
        place_of(cell),
        number_from({{ours, 11}, {own.liberties, 4}, {enemy.liberties, 4}}),
    };
    for (std::uint8_t kind = 0; kind < feature_kinds; ++kind) {
        features[kind] += first_feature(kind);
    }
    return features;
}

FeatureFinder::Contact FeatureFinder::contact(Cell cell, Content colour) {
    Contact contact;
    Few<Cell, 5> seen;
    for (const Cell next : neighbours_of(cell)) {
        const Cell chain = board_->chain_at(next);
        if (board_->at(next) != colour || !seen.add_once(chain)) {
            continue;
        }
        if (liberties_[chain] == 0) {
            liberties_[chain] = static_cast<std::uint8_t>(liberties_of<4>(*board_, chain).size());
        }
        const unsigned liberties = liberties_[chain];
        contact.liberties = ++contact.chains == 1 ? liberties : std::min(contact.liberties, liberties);
        contact.stones_in_atari += liberties == 1 ? board_->size_of(chain) : 0;
    }
    return contact;
}

unsigned FeatureFinder::place_of(Cell cell) const {
    const auto [size, floors] = board_->geometry();
    const Point point = point_of(cell);
    const auto across = static_cast<unsigned>(std::min(point.column(), size - 1 - point.column()));
    const auto along = static_cast<unsigned>(std::min(point.row(), size - 1 - point.row()));
    const auto points = static_cast<unsigned>(size * size * floors);
    const unsigned stones = points - static_cast<unsigned>(board_->empties().size());
    return number_from({{std::min(across, along), 5},
                        {std::max(across, along), 5},
                        {static_cast<unsigned>(std::bit_width(12 * stones / points)), 4}});
}

} // namespace tlg
