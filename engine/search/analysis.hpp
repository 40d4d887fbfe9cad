#pragma once

#include "core/bitboard.hpp"

#include <numeric>
#include <optional>
#include <vector>

namespace tlg {

/// Who is expected to end up with each point.
class Ownership {
public:
    /// From 1, surely `side`'s, to -1, surely its opponent's.
    float of(Side side, Point point) const { return for_side(side, yin_[static_cast<std::size_t>(point.index())]); }
    void set(Point point, float yin) { yin_[static_cast<std::size_t>(point.index())] = yin; }
    void add(Point point, float yin) { yin_[static_cast<std::size_t>(point.index())] += yin; }

    /// The mean over `points`, of which there is at least one.
    float of(Side side, const Bitboard& points) const {
        float total = 0;
        for (const Point point : points) {
            total += of(side, point);
        }
        return total / static_cast<float>(points.count());
    }

    /// Yin's area less Yang's.
    double area_lead() const { return std::accumulate(yin_.begin(), yin_.end(), 0.0); }

    friend bool operator==(const Ownership&, const Ownership&) = default;

private:
    std::array<float, std::size_t{2} * Point::floor_stride> yin_{};
};

/// Each side is sure to have its `points`, and the rest are nobody's.
inline Ownership sure_ownership(const BySide<Bitboard>& points) {
    Ownership owners;
    for (const Side side : both_sides) {
        for (const Point point : points[side]) {
            owners.set(point, for_side(side, 1.F));
        }
    }
    return owners;
}

struct Candidate {
    /// None for a pass.
    std::optional<Point> point;
    int visits = 0;
    /// The chance that it is the best move, as it looks without reading.
    float prior = 0;
    /// For the side to play. With no visits, this and the lead are those of the position before the move.
    double win_rate = 0.5;
    /// In points, komi included.
    double yin_lead = 0;
    /// How play is expected to go, starting with this move. The sides alternate.
    std::vector<std::optional<Point>> line{};
};

/// What an Analyser has found out about a Situation.
struct Analysis {
    /// The best first. Each is legal, and there is at least one.
    std::vector<Candidate> candidates;
    Ownership ownership{};
    int playouts = 0;
    /// Tells the analyses of one board and side to play from those of others.
    std::uint64_t position = 0;

    /// Its lead and its chance of winning are those of the position.
    const Candidate& best() const { return candidates.front(); }
};

/// The one of `points` that `analysis` likes best. There is at least one.
inline Point best_among(const Analysis& analysis, const Bitboard& points) {
    for (const Candidate& move : analysis.candidates) {
        if (move.point && points.contains(*move.point)) {
            return *move.point;
        }
    }
    return *points.begin();
}

} // namespace tlg
