#include "player/advice.hpp"
#include "player/loose_ends.hpp"
#include "player/player.hpp"
#include "player/situation_of.hpp"
#include "search/playing_out.hpp"
#include "search/search.hpp"
#include "solver/benson.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

Judgement marks_of(const Board& board, Side to_play = Side::yin) {
    return judge_finished(*make_search(), board, to_play);
}

Play report(const std::string& name) {
    Play play{record_of(data_file("reports/" + name))};
    play.go_to(play.record().tree.end_of_line());
    return play;
}

} // namespace

TEST_CASE("a bent four in the corner is dead, and no seki") {
    const Play play = report("bent-four.sgf");
    for (const Side side : both_sides) {
        const Judgement marks = marks_of(play.board(), side);
        CHECK(marks.dead == "A6 B6 B7 B8 C8 D8 D9"_pts);
        CHECK(marks.seki.none());
        CHECK(count_area(play.board(), marks.dead, play.record().komi()).yin_lead() == 6.5);
    }
}

TEST_CASE("three in a row from the corner can become a bent four too") {
    const Game game = from_diagram(R"(
        X X X . O O X
        . O O O O O X
        O O X X X X X
        X X X . X . X
        X X X X X X X
        X X X X X X X
        X X X X X X X)");
    CHECK(marks_of(game.board()).dead == game.board().stones(Side::yang));
}

TEST_CASE("a group that cannot escape capture is not counted as safe") {
    const Play play = report("passes-in-atari.sgf");
    const Bitboard doomed = play.board().in_atari() & play.board().stones(Side::yang);
    REQUIRE(doomed.count() >= 15);

    // Yin's group round them is in atari too, so they have this one move to save themselves in.
    const Situation last_chance = situation_of(play, Side::yang);
    for (int level = gentlest_level; level <= 4; ++level) {
        const Decision decision = Player{*make_search()}.decide(last_chance, effort_of(level, play.geometry()));
        CHECK((last_chance.after(decision.point).board().in_atari() & doomed).none());
    }
    const Advice advice = advise(*make_search(), last_chance.after(std::nullopt));
    CHECK(advice.ownership.of(Side::yang, doomed) < -0.5);
    CHECK(advice.yin_lead > 10);
    CHECK((doomed - marks_of(play.board(), Side::yin).dead).none());

    const Judgement marks = marks_of(play.board(), Side::yang);
    const LooseEnds ends = loose_ends_of(play.board(), count_area(play.board(), marks.dead), marks);
    CHECK(ends.kind == LooseEnds::Kind::open_fight);
    CHECK(ends.points == "F4:1 F2:2"_pts);
}

TEST_CASE("a seki under a lid stays alive") {
    const Board board = from_diagram(R"(
        . X X X . O X   O O O O O O X
        O O O O O O X   X X X X X X X
        X X X X X X X   X X X X X X X
        X . X . X . X   X X X X X X X
        X X X X X X X   X . . . . . X
        X X X X X X X   X X X X X X X
        X X X X X X X   X X X X X X X)")
                            .board();
    const Judgement judgement = marks_of(board);
    CHECK(judgement.dead.none());
    CHECK(judgement.shared == "A7:1 E7:1"_pts);
    CHECK(judgement.seki == (board.stones(Side::yang) | "B7:1 C7:1 D7:1"_pts));
    CHECK(judgement.open.none());
}

TEST_CASE("an eye whose lid can be captured is false") {
    Board board = from_diagram(R"(
        . O . O X   O X O O X
        O O O O X   X X X X X
        X X X X X   X X X X X
        X . X . X   X X X X X
        X X X X X   X X X X X)")
                      .board();
    CHECK(unconditionally_alive(board, Side::yang).none());
    CHECK(marks_of(board).dead == board.stones(Side::yang));

    board.place(Side::yang, "B5:2"_pt);
    CHECK(unconditionally_alive(board, Side::yang) == board.stones(Side::yang));
    CHECK(marks_of(board).dead.none());
}

TEST_CASE("a large group with one eye is dead") {
    const Board board = from_diagram(R"(
        O O O O O X .   O O O O O X .
        O . X . O X .   O O O O O X .
        O O O O O X X   O O O O O X X
        O O O O . X .   O O O O . X .
        X X X X X X .   X X X X X X .
        . . X . . X X   . . X . . X X
        . . X . . X .   . . X . . X .)")
                            .board();
    CHECK(marks_of(board).dead == board.stones(Side::yang));
}

TEST_CASE("a race that the network and the playouts judge differently is read out, if there is time", "[long]") {
    const Board board = from_diagram(R"(
        . . . O O O X . .   . . . X X X O O .
        . . . X O X X . .   . . O X O O X X .
        . X X X X O O X .   X X O O X X O . .
        X O O O O . . O X   . X X X . O O . .
        . . O O O O O X O   X O O O O X O X X
        X O O . O X X O O   X X O O X X X X O
        . X X O X O O O O   X O O X X X O O O
        . X . . X X O O O   X O X X X X O . .
        . X X X O . X X .   X O O O O . X . .)")
                            .board();
    CHECK(marks_of(board, Side::yang).dead == board.stones(Side::yang));

    const auto held_after_reading_for = [&](double seconds) {
        return finish_game(*make_search(), board, Side::yang, {board.stones(), seconds}, {}).held_by(Side::yang);
    };
    CHECK(held_after_reading_for(Budget{}.seconds).none());
    CHECK(held_after_reading_for(0).any());
    CHECK(judge_finished(*make_search(), board, Side::yang, {}, 0).dead != board.stones(Side::yang));
}

TEST_CASE("a gap on the glass is shown, and neutral points are filled in turn") {
    const auto count = [](std::string_view glass) {
        return Play{record_of("(;GM[1002]SZ[7]XB[ca1:cg1][ad1:bd2][ca2:cf2]XW[ea1:eg2][fd1:gd2]XB[da1:de2]" +
                              std::string{glass} + ";YB[];YW[])")};
    };
    const auto ends_of = [](const Play& play) {
        return loose_ends_of(play.board(), play.score(), marks_of(play.board()));
    };

    const LooseEnds gap = ends_of(count(""));
    CHECK(gap.kind == LooseEnds::Kind::open_border);
    CHECK(gap.uncounted == 17);
    CHECK(!gap.points.contains("A3:1"_pt));

    Play play = count("XB[cg2]");
    const LooseEnds neutral = ends_of(play);
    CHECK(!neutral.serious());
    CHECK(neutral.points == "D1:1 D2:1 D1:2 D2:2"_pts);
    fill_neutral_points(play, neutral.points);
    CHECK(play.phase() == Phase::counting);
    CHECK((play.board().stones(Side::yin) & neutral.points).count() == 2);
    CHECK((play.board().stones(Side::yang) & neutral.points).count() == 2);
}

TEST_CASE("a hint's reason is what the move does on the board") {
    using enum Purpose::Kind;
    const Board board = from_diagram(R"(
        . X X . .   . . . . .
        X O O X .   . X . . .
        . X X . .   . . . . .
        . . . . .   . . . . .
        O . . . .   X . . . .)")
                            .board();
    CHECK(purpose_of(board, Side::yin, "C4:2"_pt) == Purpose{captures, 2});
    CHECK(purpose_of(board, Side::yang, "C4:2"_pt) == Purpose{escapes_up, 2});
    CHECK(purpose_of(board, Side::yin, "A2:1"_pt) == Purpose{gives_atari, 1});
    CHECK(purpose_of(board, Side::yin, "D3:1"_pt) == Purpose{joins, 2});
    CHECK(purpose_of(board, Side::yin, "E1:1"_pt) == Purpose{});
}
