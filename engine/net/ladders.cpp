#include "net/ladders.hpp"

namespace tlg {

void Ladders::read(const PlayoutBoard& board, const Census& census) {
    marks_.fill(0);
    const auto mark = [&](Cell head, Cell move, unsigned effect, Content mover) {
        marks_[head] = 1;
        marks_[move] |= static_cast<std::uint8_t>(mover == board.own() ? effect : effect << 1U);
    };
    for (const Cell head : Grid::of(board.geometry()).cells()) {
        const Content colour = board.at(head);
        if (board.chain_at(head) != head || !is_stone(colour)) {
            continue;
        }
        const auto& liberties = census.chain(head).first_liberties;
        if (liberties.size() == 1 && reader_.read(board, head, colour).turns > 0) {
            mark(head, liberties[0], runs_in_vain, colour);
        }
        for (unsigned i = 0; i < 2 && liberties.size() == 2; ++i) {
            // With room for four more liberties, one of which the atari may take, it needs no reading.
            const bool roomy = board.liberties(liberties[1 - i]).count() >= 4;
            if (!roomy && reader_.turns_from(board, head, enemy_of(colour), liberties[i]) > 0) {
                mark(head, liberties[i], catches, enemy_of(colour));
            }
        }
    }
}

} // namespace tlg
