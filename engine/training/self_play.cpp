#include "training/self_play.hpp"

#include "scoring/score.hpp"
#include "training/gumbel.hpp"

#include <cmath>

namespace tlg {
namespace {

/// The λ of TD(λ): how much of a position's owners come from what follows the next position, and not from that one.
constexpr float foresight = 0.97F;
/// A position counts as settled when no owner is less sure than this. Few of those are searched and learnt from.
constexpr float settled_owner = 0.8F * Evaluation::owned;
constexpr float share_of_settled = 0.12F;
/// The shares of games that start with a handicap, and with a stretch of careless play such as people's games have.
constexpr float share_with_handicap = 0.06F;
constexpr float share_of_careless = 0.3F;

class SelfPlay {
public:
    SelfPlay(const Network& network, Geometry geometry, int visits, Random random)
        : search_{network, {.most_bytes = std::size_t{16} << 20U, .widest = cell_count, .will_to_win = 0}},
          situation_{Game{geometry}},
          grid_{&Grid::of(geometry)},
          visits_{visits},
          random_{random} {}

    std::vector<Example> play() {
        open();
        while (!situation_.played_out()) {
            take_turn();
        }
        return with_outcomes();
    }

private:
    struct Turn {
        std::vector<std::int8_t> owners;
        std::optional<Example> example;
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
        const BySide<float> powers{{0.3F + 0.7F * random_.fraction(), 0.3F + 0.7F * random_.fraction()}};
        for (unsigned move = 0; move < moves && !situation_.played_out(); ++move) {
            situation_.side = move <= handicap ? Side::yin : situation_.side;
            search_.start(situation_, {});
            situation_.play(move_at(draw(powers[situation_.side])));
        }
    }

    void take_turn() {
        search_.start(situation_, {});
        const Evaluation& look = search_.evaluation();
        Turn& turn = turns_.emplace_back(Turn{look.owners, std::nullopt});
        const bool settled =
            std::ranges::all_of(look.owners, [](float owner) { return std::abs(owner) > settled_owner; });
        const bool learns = !settled || random_.chance(share_of_settled);
        // A pass with dead stones still standing would give them life, so it is always read.
        std::size_t choice = 0;
        if (learns || look.choices.front().cell == no_cell) {
            const bool opening = 8 * situation_.game.steps() < grid_->size();
            const Improvement improvement =
                improve_by_gumbel(search_, situation_.side, visits_, opening ? 1 : 0.3F, random_);
            choice = improvement.best;
            turn.example = learns ? std::optional{example_of(improvement)} : std::nullopt;
        }
        situation_.play(move_at(look.choices[choice].cell));
    }

    Example example_of(const Improvement& improvement) const {
        const PlayoutBoard board = situation_.playout_board();
        Example example{.board = situation_.board(),
                        .to_play = situation_.side,
                        .history = {board.move_before_last(), board.last_move(), board.ko()},
                        .policy = std::vector<std::uint16_t>(grid_->size() + 1)};
        for (std::size_t i = 0; i < improvement.probabilities.size(); ++i) {
            example.policy[grid_->spot(search_.evaluation().choices[i].cell)] =
                static_cast<std::uint16_t>(std::lround(improvement.probabilities[i] * Example::certain));
        }
        return example;
    }

    std::vector<Example> with_outcomes() {
        const Score score = count_area(situation_.board());
        std::vector<float> owners(grid_->size());
        for (const Side side : both_sides) {
            for (const Point point : score.stones[side] | score.territory[side]) {
                owners[grid_->spot(cell_of(point))] = for_side(side, Evaluation::owned);
            }
        }
        std::vector<Example> examples;
        std::ranges::reverse(turns_);
        for (Turn& turn : turns_) {
            if (std::optional<Example>& example = turn.example) {
                std::ranges::transform(owners, std::back_inserter(example->owners),
                                       [](float owner) { return static_cast<std::int8_t>(std::lrint(owner)); });
                example->final_lead = score.area(Side::yin) - score.area(Side::yang);
                examples.push_back(*std::move(example));
            }
            std::ranges::transform(turn.owners, owners, owners.begin(),
                                   [](float now, float later) { return now + foresight * (later - now); });
        }
        return examples;
    }

    NetworkSearch search_;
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
