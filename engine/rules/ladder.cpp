#include "rules/ladder.hpp"

namespace tlg {
namespace {

class LadderReader {
public:
    LadderReader(Point stone, Side owner) : stone_{stone}, owner_{owner} {}

    /// The attacker may not bring back the `banned` board, which would retake a ko.
    Sequence attack(const Board& board, const Board& banned) { // NOLINT(misc-no-recursion): positions_left_ bounds it
        const Bitboard liberties = board.liberties(board.group_at(stone_));
        if (liberties.count() > 2 || positions_left_-- <= 0) {
            return {};
        }
        for (const Point point : liberties) {
            Board after = board;
            if (after.place(opponent(owner_), point)[opponent(owner_)].any() || after == banned) {
                continue;
            }
            if (Sequence line = after.at(stone_) ? defend(after) : Sequence{}; !line.empty() || !after.at(stone_)) {
                line.insert(line.begin(), point);
                return line;
            }
        }
        return {};
    }

private:
    /// The group is in atari. It can extend, or capture a neighbour that is in atari too.
    Sequence defend(const Board& before) { // NOLINT(misc-no-recursion)
        const Bitboard group = before.group_at(stone_);
        Bitboard ways = before.liberties(group);
        Sequence longest{std::nullopt, *ways.begin()};
        for_each_region(flood(group.adjacent(), before.stones(opponent(owner_))), [&](const Bitboard& neighbour) {
            const Bitboard liberties = before.liberties(neighbour);
            ways |= liberties.count() == 1 ? liberties : Bitboard{};
        });
        for (const Point point : ways) {
            Board after = before;
            if (after.place(owner_, point)[owner_].any()) {
                continue;
            }
            Sequence line = attack(after, before);
            if (line.empty()) {
                return {};
            }
            line.insert(line.begin(), point);
            longest = line.size() >= longest.size() ? line : longest;
        }
        return longest;
    }

    Point stone_;
    Side owner_;
    /// A ladder across 19 lines takes under 100.
    int positions_left_ = 400;
};

} // namespace

Sequence ladder_against(const Board& board, Point stone) {
    const auto owner = board.at(stone);
    return owner ? LadderReader{stone, *owner}.attack(board, board) : Sequence{};
}

Bitboard hopeless_runs(const Board& board, Side side) {
    constexpr std::size_t turns_of_four_ataris = 9;
    Bitboard runs;
    for (const Point point : board.liberties(board.in_atari() & board.stones(side))) {
        Board after = board;
        if (after.place(side, point)[opponent(side)].none() &&
            ladder_against(after, point).size() >= turns_of_four_ataris) {
            runs.insert(point);
        }
    }
    return runs;
}

} // namespace tlg
