#include "train/self_play.hpp"

#include "status/playing_out.hpp"
#include "train/gumbel.hpp"

#include <cmath>

namespace tlg {
namespace {

/// This share of a game's moves is read and learnt from. The rest are only skimmed: with no search at all, the network
/// would learn who owns what when both sides botch their fights.
constexpr float share_read = 0.15F;
constexpr float visits_of_a_skim = 10;
/// A position whose lead has less variance than this, for each point of the board, has that much less chance of being
/// read. Even a settled one has some.
constexpr float lively_variance = 0.03F;
constexpr float share_of_settled = 0.15F;
/// The shares of games that start with a handicap, and with a stretch of careless play such as people's games have.
constexpr float share_with_handicap = 0.06F;
constexpr float share_of_careless = 0.25F;
/// A surprise is a change of lead, within some turns, of this many times the spread that the network gave it, and of
/// this share of the board. A second game reads each of those turns.
constexpr std::size_t turns_of_a_surprise = 24;
constexpr float spreads_of_a_surprise = 4;
constexpr float least_surprise = 0.1F;
/// A dispute is a race in which light playouts put the lead this share of the board from the network's. The network
/// finds no reason to fight for stones that it has given up, so a second game reads some turns several times as far.
constexpr double least_dispute = 0.28;
constexpr std::size_t turns_between_opinions = 7;
constexpr std::size_t turns_of_a_dispute = 32;
constexpr int reading_of_a_dispute = 4;
/// Less likely moves are not kept, unless they were read.
constexpr float least_share = 0.02F;
constexpr std::size_t most_bytes = std::size_t{16} << 20U;

class SelfPlay {
public:
    SelfPlay(const Network& network, Geometry geometry, int visits, Random random)
        : search_{network, {.most_bytes = most_bytes, .widest = cell_count, .will_to_win = 0}},
          situation_{Position{geometry}},
          game_{geometry},
          points_{static_cast<unsigned>(geometry.points().count())},
          visits_{visits},
          random_{random} {}

    std::vector<KeptGame> play() {
        open();
        std::vector games{finish(0, visits_)};
        const std::vector moves = game_.moves;
        if (dispute_) {
            replay(std::span{moves}.first(*dispute_));
            games.push_back(finish(turns_of_a_dispute, reading_of_a_dispute * visits_));
        } else if (const auto surprise = before_the_surprise()) {
            replay(std::span{moves}.first(*surprise));
            games.push_back(finish(turns_of_a_surprise, visits_));
        }
        return games;
    }

private:
    /// What the network expected at a turn.
    struct Expectation {
        float lead;
        float spread;
    };

    void play(Cell cell) {
        situation_.play(move_at(cell));
        game_.moves.push_back(static_cast<std::uint16_t>(cell));
    }

    void replay(std::span<const std::uint16_t> moves) {
        situation_ = {Position{game_.geometry}};
        game_ = {game_.geometry};
        std::ranges::for_each(moves, [&](Cell cell) { play(cell); });
    }

    /// Draws a move by its probability to the `power`.
    Cell draw(float power) {
        search_.start(situation_, Method::network);
        Lottery lottery{random_, no_cell};
        for (const auto [cell, probability] : search_.evaluation().choices) {
            lottery.enter(cell, std::pow(probability, power));
        }
        return lottery.winner();
    }

    void open() {
        const unsigned handicap = random_.chance(share_with_handicap) ? 1 + random_.below(points_ / 24 + 1) : 0;
        const bool careless = random_.chance(share_of_careless);
        const unsigned moves = 2 * handicap + random_.below(careless ? points_ * 2 / 3 : points_ / 16 + 2);
        const BySide<float> powers{{0.1F + 0.5F * random_.fraction(), 0.1F + 0.5F * random_.fraction()}};
        for (unsigned move = 0; move < moves && !situation_.played_out(); ++move) {
            play(move < 2 * handicap && situation_.side == Side::yang ? no_cell : draw(powers[situation_.side]));
        }
    }

    /// Plays to the end, and reads each of the `first_turns` for `visits`.
    KeptGame finish(std::size_t first_turns, int visits) {
        for (const std::size_t start = game_.moves.size(); !situation_.played_out();) {
            search_.start(situation_, Method::network);
            const Evaluation& look = search_.evaluation();
            expectations_.push_back({look.area_lead, look.spread});
            const float liveliness = look.spread * look.spread / (lively_variance * static_cast<float>(points_));
            if (first_turns == 0 && !dispute_ && is_disputed(look.area_lead)) {
                dispute_ = game_.moves.size();
            }
            if (game_.moves.size() < start + first_turns) {
                play(read(visits, true));
            } else {
                const bool teaches = random_.chance(share_read * std::clamp(liveliness, share_of_settled, 1.F));
                // A pass with dead stones still standing would give them life, so it is always read.
                play(teaches || look.choices.front().cell == no_cell ? read(visits_, teaches) : skim(liveliness));
            }
        }
        return game_;
    }

    /// A few playouts spare most positions the many.
    bool is_disputed(double lead) const {
        const Board& board = situation_.board();
        const auto differ = [&](int playouts) {
            const double by_playouts = outlook_by_playouts(board, playouts, false, {}).ownership.area_lead();
            return std::abs(by_playouts - lead) > least_dispute * points_;
        };
        return game_.moves.size() % turns_between_opinions == 0 && 4 * game_.moves.size() > points_ &&
               is_ruled_by_races(board) && differ(8) && differ(40);
    }

    Cell skim(float liveliness) {
        search_.think({.playouts = static_cast<int>(visits_of_a_skim * std::min(liveliness, 1.F))});
        return cell_of(search_.analysis().best().point);
    }

    Cell read(int visits, bool teaches) {
        const std::size_t turn = game_.moves.size();
        const auto& choices = search_.evaluation().choices;
        const auto [best, probabilities] =
            improve_by_gumbel(search_, situation_.side, visits, 8 * turn < points_ ? 1 : 0.3F, random_);
        for (std::size_t i = 0; teaches && i < choices.size(); ++i) {
            if (probabilities[i] >= least_share || search_.area_lead_after(i)) {
                game_.shares.push_back({static_cast<std::uint16_t>(turn), static_cast<std::uint16_t>(choices[i].cell),
                                        static_cast<std::uint16_t>(probabilities[i] * Share::certain)});
            }
        }
        return choices[best].cell;
    }

    /// The turn at which the network was most wrongly sure of the lead.
    std::optional<std::size_t> before_the_surprise() const {
        std::optional<std::size_t> turn;
        float largest = spreads_of_a_surprise;
        for (std::size_t i = 0; i < expectations_.size(); ++i) {
            const Expectation& later = expectations_[std::min(i + turns_of_a_surprise, expectations_.size() - 1)];
            const float change = std::abs(later.lead - expectations_[i].lead);
            if (change > least_surprise * static_cast<float>(points_) && change > largest * expectations_[i].spread) {
                largest = change / expectations_[i].spread;
                turn = game_.moves.size() - expectations_.size() + i;
            }
        }
        return turn;
    }

    NetworkSearch search_;
    Situation situation_;
    KeptGame game_;
    unsigned points_;
    int visits_;
    Random random_;
    std::vector<Expectation> expectations_;
    std::optional<std::size_t> dispute_;
};

} // namespace

std::vector<KeptGame> self_play(const Network& network, Geometry geometry, int visits, Random random) {
    return SelfPlay{network, geometry, visits, random}.play();
}

} // namespace tlg
