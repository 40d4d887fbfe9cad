// The fast board is tied to the true one.
#include "playout/tactics.hpp"
#include "playout/uniform.hpp"
#include "search/situation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

bool same_stones(const PlayoutBoard& fast, const Board& board) {
    bool same = std::ssize(fast.empties()) == board.empty_points().count();
    for (const Point point : board.geometry().points()) {
        const auto side = board.at(point);
        same = same && fast.at(cell_of(point)) == (side ? content_of(*side) : Content::empty);
    }
    return same;
}

void compare_group(const PlayoutBoard& fast, const Board& board, Point stone) {
    const Bitboard group = board.group_at(stone);
    const int liberties = board.liberties(group).count();
    REQUIRE(static_cast<int>(fast.size_of(cell_of(stone))) == group.count());
    REQUIRE(fast.in_atari(cell_of(stone)) == (liberties == 1));
}

void compare_move(const PlayoutBoard& fast, const Position& position, Point point) {
    Board after = position.board();
    const auto removed = after.place(position.to_play(), point);
    const bool simple_ko = position.steps() > 0 && after == position.earlier(1).board;
    REQUIRE(fast.legal(cell_of(point)) == (removed[position.to_play()].none() && !simple_ko));
    if (fast.legal(cell_of(point))) {
        const Bitboard group = after.group_at(point);
        const bool self_atari = removed[opponent(position.to_play())].none() && after.liberties(group).count() == 1;
        REQUIRE(static_cast<int>(self_atari_size(fast, cell_of(point))) == (self_atari ? group.count() : 0));
    }
}

} // namespace

TEST_CASE("the playout board follows the true board through random games of every size") {
    std::mt19937 picks{5};
    for (int size = min_size; size <= max_size; ++size) {
        for (const int floors : {1, 2}) {
            CAPTURE(size, floors);
            Position position{{size, floors}};
            PlayoutBoard fast{position.board(), Side::yin};
            Random random{picks()};
            while (fast.passes() < 2 && position.now().moves < longest_playout({size, floors})) {
                const Cell cell = uniform_move(fast, random);
                fast.play(cell);
                position.replay(
                    {}, Move{position.to_play(), cell == no_cell ? std::nullopt : std::optional{point_of(cell)}});
                REQUIRE(same_stones(fast, position.board()));
                compare_group(fast, position.board(), any_of(position.board().stones(), picks));
                compare_move(fast, position, any_of(position.board().empty_points(), picks));
            }
            const Score score = count_area(position.board());
            CHECK((fast.passes() < 2 || fast.area_lead() == score.area(Side::yin) - score.area(Side::yang)));
            CHECK(same_stones(PlayoutBoard{position.board(), Side::yin}, position.board()));
        }
    }
}

TEST_CASE("uniform games on two 9×9 floors last about 201 moves") {
    const UniformTotals totals = play_uniform_games({9, 2}, default_komi, 500, Random{1});
    CHECK(std::abs(totals.moves / 500 - 201) <= 4);
}
