#include "train/example.hpp"

#include <cmath>

namespace tlg {
namespace {

/// The mean number of turns to the position that is learnt from, less one. Endings on two floors differ so wildly that
/// with a long horizon a network learns its games by heart.
constexpr float td_horizon = 8;
/// One look is drawn from the nearer half of the turns, by their weights, and one from the farther.
constexpr int looks = 2;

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

    for (int look = 0; look < looks; ++look) {
        const float nearer = (static_cast<float>(look) + random.fraction()) / looks;
        play_to(turn + 1 + static_cast<std::size_t>(-td_horizon * std::log(1.0001F - nearer)));
        const Evaluation later =
            played < game.moves.size() ? network.evaluate(board, scratch) : Evaluation::counted(board);
        for (std::size_t spot = 0; spot < grid.size(); ++spot) {
            example.owners[spot] += for_side(side, static_cast<float>(later.owners[spot])) / Evaluation::owned / looks;
        }
    }
    play_to(game.moves.size());
    example.final_lead = for_side(side, static_cast<float>(board.area_lead()));
    return example;
}

} // namespace tlg
