#pragma once

#include "search/playout_board.hpp"

#include <cstdint>

namespace tlg {

/// Who ended up with each point, over many playouts.
class Ownership {
public:
    void add(const PlayoutBoard& finished);
    void add(const Ownership& other);

    int playouts() const { return playouts_; }

    /// From 1, always `side`'s, to -1, always its opponent's.
    float of(Side side, Cell cell) const { return mean(side == Side::yin ? yin_[cell] : -yin_[cell]); }
    float of(Side side, Point point) const { return of(side, cell_of(point)); }

    /// How often neither side could fill the point, which is the sign of a seki.
    float shared(Point point) const { return mean(shared_[cell_of(point)]); }

    /// Yin's area less Yang's.
    double area_lead() const;

    friend bool operator==(const Ownership&, const Ownership&) = default;

private:
    float mean(std::int32_t total) const {
        return static_cast<float>(total) / static_cast<float>(std::max(playouts_, 1));
    }

    ByCell<std::int32_t> yin_{};
    ByCell<std::int32_t> shared_{};
    int playouts_ = 0;
};

} // namespace tlg
