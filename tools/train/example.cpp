#include "train/example.hpp"

#include "playout/light_playout.hpp"
#include "playout/uniform.hpp"
#include "sgf/record.hpp"

#include <cmath>

namespace tlg {
namespace {

/// The mean number of turns to the position that is learnt from, less one. Endings on two floors differ so wildly that
/// with a long horizon a network learns its games by heart.
constexpr float td_horizon = 8;
/// One look is drawn from the nearer half of the turns, by their weights, and one from the farther.
constexpr int looks = 2;

/// The share of the points on which `evaluation` takes a stone for dead.
float share_of_dead(const PlayoutBoard& board, const Evaluation& evaluation) {
    const Grid& grid = Grid::of(board.geometry());
    int dead = 0;
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        if (const Cell cell = grid.cell(spot); is_stone(board.at(cell))) {
            dead += std::max(-board.owner_of(cell) * evaluation.owners[spot], 0);
        }
    }
    return static_cast<float>(dead) / Evaluation::owned / static_cast<float>(grid.size());
}

/// How much a light playout counts against what the network says.
struct Say {
    float on_owners;
    float on_winning;
};

/// A network finds no reason to fight for stones that it takes for dead, so its own games would bear out any such
/// belief. A playout never gives up. On two floors it also knows something of who wins an open game.
Say say_of_a_playout(const PlayoutBoard& board, const Evaluation& evaluation) {
    constexpr float most = 0.3F;
    constexpr float distrust = 300;
    const auto points = static_cast<float>(evaluation.owners.size());
    const float dead = share_of_dead(board, evaluation);
    const float openness = board.geometry().floors == 2 ? evaluation.spread / points : 0;
    // The say adds up from look to look, and a larger board has more of those.
    const auto say_for = [&](float doubt) { return std::min(distrust / points * doubt, most); };
    return {say_for(dead * dead), say_for(dead * dead + openness)};
}

PlayoutBoard played_out(PlayoutBoard board, Random& random) {
    std::vector<Cell> moves;
    play_out(board, moves, [&] { return light_move(board, random); });
    return board;
}

} // namespace

Example example_from(const KeptGame& game, std::size_t turn, const Network& network, Network::Scratch& scratch,
                     Random& random) {
    const Grid& grid = Grid::of(game.geometry);
    PlayoutBoard board{Board{game.geometry}, Side::yin};
    std::size_t played = 0;
    const auto play_to = [&](std::size_t end) {
        for (; played < std::min(end, game.moves.size()); ++played) {
            board.play(game.moves[played]);
        }
    };
    play_to(turn);
    Example example{board, std::ranges::equal_range(game.shares, turn, {}, &Share::turn),
                    std::vector<float>(grid.size())};
    const Side side = board.to_play();
    example.unskewed_odds = for_side(side, network.evaluate(board, scratch).unskewed_odds(default_komi));

    for (int look = 0; look < looks; ++look) {
        const float nearer = (static_cast<float>(look) + random.fraction()) / looks;
        play_to(turn + 1 + static_cast<std::size_t>(-td_horizon * std::log(1.0001F - nearer)));
        const Evaluation later =
            played < game.moves.size() ? network.evaluate(board, scratch) : Evaluation::counted(board);
        const Say say = say_of_a_playout(board, later);
        const PlayoutBoard end = played_out(board, random);
        const float wins =
            std::lerp(later.yin_wins(default_komi), end.area_lead() > default_komi ? 1.F : 0.F, say.on_winning);
        example.wins += (side == Side::yin ? wins : 1 - wins) / looks;
        for (std::size_t spot = 0; spot < grid.size(); ++spot) {
            const float owner = std::lerp(static_cast<float>(later.owners[spot]) / Evaluation::owned,
                                          static_cast<float>(end.owner_of(grid.cell(spot))), say.on_owners);
            example.owners[spot] += for_side(side, owner) / looks;
        }
    }
    play_to(game.moves.size());
    example.final_lead = for_side(side, static_cast<float>(board.area_lead()));
    return example;
}

} // namespace tlg
