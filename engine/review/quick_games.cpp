#include "review/quick_games.hpp"

#include "search/visits.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr int turns_played_on = 36;
constexpr Visits games_in_a_batch{.times_points = 1620, .fewest = 4, .most = 10};

/// It favours the likely moves more than the network does, so that the games differ but are not careless.
std::optional<Point> drawn_move(const Analysis& glance, Random& random) {
    Lottery lottery{random, glance.best().point};
    for (const Candidate& move : glance.candidates) {
        lottery.enter(move.point, double{move.prior} * double{move.prior});
    }
    return lottery.winner();
}

} // namespace

void QuickGames::play_batch(const std::stop_token& stop) {
    const Geometry geometry = start_.board().geometry();
    for (int game = 0; game < games_in_a_batch.on(geometry); ++game) {
        Situation situation = start_;
        Analysis glance = analyser_->run(situation, {.playouts = 0});
        // Each side has the last move in half of the games.
        for (int turn = game % 2; turn < turns_played_on && !situation.played_out() && !stop.stop_requested(); ++turn) {
            situation.play(drawn_move(glance, random_));
            glance = analyser_->run(situation, {.playouts = 0});
        }
        for (const Point point : geometry.points()) {
            total_.add(point, glance.ownership.of(Side::yin, point));
        }
        leads_.push_back(glance.best().yin_lead);
    }
}

Ownership QuickGames::ownership() const {
    Ownership mean;
    for (const Point point : start_.board().geometry().points()) {
        mean.set(point, total_.of(Side::yin, point) / static_cast<float>(leads_.size()));
    }
    return mean;
}

double QuickGames::yin_lead() const {
    return std::accumulate(leads_.begin(), leads_.end(), 0.0) / static_cast<double>(leads_.size());
}

double QuickGames::error() const {
    const double mean = yin_lead();
    double squares = 0;
    for (const double lead : leads_) {
        squares += (lead - mean) * (lead - mean);
    }
    return std::sqrt(squares / static_cast<double>(leads_.size() * (leads_.size() - 1)));
}

} // namespace tlg
