#include "net/ladders.hpp"

namespace tlg {

void Ladders::read(const PlayoutBoard& board, const Census& census) {
    marks_.fill(0);
    const auto mark = [&](Cell head, Cell move, unsigned effect, Content mover) {
        marks_[head] = 1;
        marks_[move] |= static_cast<std::uint8_t>(mover == board.own() ? effect : effect << 1U);
    };
    for (const Census::Chain& chain : census.chains()) {
        const Cell head = chain.head;
        const Content colour = chain.colour;
        const auto& liberties = chain.first_liberties;
        // A chain that can run to three liberties needs no reading. A friend with five has them, whatever is filled.
        const auto can_run = [&](Cell way_out, Cell atari) {
            const auto is_roomy_friend = [&](Cell next) {
                return board.at(next) == colour && census.chain(next).liberties >= 5;
            };
            const auto around = neighbours_of(way_out);
            return board.liberties(way_out).count() - std::ranges::count(around, atari) >= 3 ||
                   std::ranges::any_of(around, is_roomy_friend);
        };
        if (liberties.size() == 1 && !can_run(liberties[0], no_cell) && reader_.read(board, head, colour).turns > 0) {
            mark(head, liberties[0], runs_in_vain, colour);
        }
        for (unsigned i = 0; i < 2 && liberties.size() == 2; ++i) {
            if (!can_run(liberties[1 - i], liberties[i]) &&
                reader_.turns_from(board, head, enemy_of(colour), liberties[i]) > 0) {
                mark(head, liberties[i], catches, enemy_of(colour));
            }
        }
    }
}

} // namespace tlg
