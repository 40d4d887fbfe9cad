#include "train/self_play.hpp"

#include "rules/score.hpp"
#include "search/playout_search.hpp"
#include "train/gumbel.hpp"

#include <cmath>
#include <numeric>

namespace tlg {
namespace {

/// The λ of TD(λ): how much of a position's owners come from what follows the next position, and not from that one.
constexpr float td_lambda = 0.97F;
/// A position whose lead has less variance than this, for each point of the board, has that much less chance of being
/// searched and learnt from. Even a settled one has some.
constexpr float lively_variance = 0.03F;
constexpr float share_of_settled = 0.1F;
/// The shares of games that start with a handicap, and with a stretch of careless play such as people's games have.
constexpr float share_with_handicap = 0.06F;
constexpr float share_of_careless = 0.2F;
/// Where the network wrongly takes a group to be alive, neither of its sides ever goes after that group. So in this
/// share of the games on two small floors, one side reads with playouts until late in the middle game.
constexpr float share_of_sparring = 0.25F;
constexpr int playouts_for_a_visit = 16;
/// A position that seemed settled still teaches its owners, if its lead was out by this share of the board.
constexpr float glaring_error = 0.08F;
constexpr std::size_t most_bytes = std::size_t{16} << 20U;

float mean_of(std::span<const std::int8_t> owners) {
    return std::accumulate(owners.begin(), owners.end(), 0.F) / Evaluation::owned / static_cast<float>(owners.size());
}

class SelfPlay {
public:
    SelfPlay(const Network& network, Geometry geometry, int visits, Random random)
        : search_{network, {.most_bytes = most_bytes, .widest = cell_count, .will_to_win = 0}},
          partner_{&network, 1, most_bytes, random.next()},
          situation_{Position{geometry}},
          grid_{&Grid::of(geometry)},
          visits_{visits},
          random_{random} {}

    std::vector<Example> play() {
        open();
        const Geometry geometry = situation_.board().geometry();
        const bool spars = geometry.floors == 2 && geometry.size <= 9 && random_.chance(share_of_sparring);
        const auto points = static_cast<unsigned>(grid_->size());
        const std::size_t end_of_sparring = spars ? points / 2 + random_.below(points / 3) : 0;
        const Side partner = both_sides[random_.below(2)];
        while (!situation_.played_out()) {
            search_.start(situation_, {});
            Turn& turn = turns_.emplace_back(Turn{example_as_seen()});
            const bool sparring = situation_.side == partner && situation_.position.steps() < end_of_sparring;
            situation_.play(sparring ? move_by_playouts(turn) : move_by_network(turn));
        }
        return with_outcomes();
    }

private:
    struct Turn {
        /// Until the game is over, its owners are the network's own.
        Example example;
        bool teaches = false;
    };

    /// Draws a move by its probability to the `power`.
    Cell draw(float power) {
        Lottery lottery{random_, no_cell};
        for (const auto [cell, probability] : search_.evaluation().choices) {
            lottery.enter(cell, std::pow(probability, power));
        }
        return lottery.winner();
    }

    void open() {
        const auto points = static_cast<unsigned>(grid_->size());
        const unsigned handicap = random_.chance(share_with_handicap) ? 1 + random_.below(points / 24 + 1) : 0;
        const bool careless = random_.chance(share_of_careless);
        const unsigned moves = handicap + random_.below(careless ? points * 2 / 3 : points / 24 + 2);
        const BySide<float> powers{{0.1F + 0.5F * random_.fraction(), 0.1F + 0.5F * random_.fraction()}};
        for (unsigned move = 0; move < moves && !situation_.played_out(); ++move) {
            situation_.side = move <= handicap ? Side::yin : situation_.side;
            search_.start(situation_, {});
            situation_.play(move_at(draw(powers[situation_.side])));
        }
    }

    /// The position as an example that has no policy to learn.
    Example example_as_seen() const {
        const PlayoutBoard board = situation_.playout_board();
        return {.board = situation_.board(),
                .to_play = situation_.side,
                .history = {board.move_before_last(), board.last_move(), board.ko()},
                .policy = std::vector<std::uint16_t>(grid_->size() + 1),
                .owners = search_.evaluation().owners};
    }

    std::optional<Point> move_by_playouts(Turn& turn) {
        turn.teaches = true;
        return partner_.run(situation_, Budget{.playouts = visits_}.scaled(playouts_for_a_visit)).best().point;
    }

    std::optional<Point> move_by_network(Turn& turn) {
        const Evaluation& look = search_.evaluation();
        const float liveliness = look.spread * look.spread / (lively_variance * static_cast<float>(grid_->size()));
        turn.teaches = random_.chance(std::clamp(liveliness, share_of_settled, 1.F));
        // A pass with dead stones still standing would give them life, so it is always read.
        if (!turn.teaches && look.choices.front().cell != no_cell) {
            return move_at(look.choices.front().cell);
        }
        const bool opening = 8 * situation_.position.steps() < grid_->size();
        const auto [best, probabilities] =
            improve_by_gumbel(search_, situation_.side, visits_, opening ? 1 : 0.3F, random_);
        for (std::size_t i = 0; i < probabilities.size(); ++i) {
            turn.example.policy[grid_->spot(look.choices[i].cell)] =
                static_cast<std::uint16_t>(std::lround(probabilities[i] * Example::certain));
        }
        return move_at(look.choices[best].cell);
    }

    std::vector<Example> with_outcomes() {
        const Score score = count_area(situation_.board());
        std::vector<float> owners(grid_->size());
        for (const Side side : both_sides) {
            for (const Point point : score.held_by(side)) {
                owners[grid_->spot(cell_of(point))] = for_side(side, Evaluation::owned);
            }
        }
        std::vector<Example> examples;
        std::ranges::reverse(turns_);
        for (auto& [example, teaches] : turns_) {
            const std::vector<std::int8_t> seen = example.owners;
            std::ranges::transform(owners, example.owners.begin(),
                                   [](float owner) { return static_cast<std::int8_t>(std::lrint(owner)); });
            example.final_lead = score.area(Side::yin) - score.area(Side::yang);
            if (teaches || std::abs(mean_of(seen) - mean_of(example.owners)) > glaring_error) {
                examples.push_back(std::move(example));
            }
            std::ranges::transform(seen, owners, owners.begin(),
                                   [](float now, float later) { return now + td_lambda * (later - now); });
        }
        return examples;
    }

    NetworkSearch search_;
    PlayoutSearch partner_;
    Situation situation_;
    const Grid* grid_;
    int visits_;
    Random random_;
    std::vector<Turn> turns_;
};

} // namespace

std::vector<Example> self_play(const Network& network, Geometry geometry, int visits, Random random) {
    return SelfPlay{network, geometry, visits, random}.play();
}

} // namespace tlg
