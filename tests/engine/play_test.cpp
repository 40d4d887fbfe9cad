#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;
using enum Side;

namespace {

Play reopened(const Play& play) {
    return Play{record_of(play.sgf())};
}

std::size_t branches_at_root(const Play& play) {
    return play.record().tree.children(NodeId::root).size();
}

void do_anything(Play& play, std::mt19937& random) {
    const Point point = any_of(play.geometry().points(), random);
    switch (below(16, random)) {
    case 0: play.undo(); break;
    case 1: play.redo(); break;
    case 2: play.step(below(7, random) - 4); break;
    case 3: play.switch_variation(1); break;
    case 4: play.play_on_from_here(); break;
    case 5: play.delete_from(play.node()); break;
    case 6: play.set_point(point, yang); break;
    case 7: play.set_comment(play.node(), "note"); break;
    default:
        if (!play.at_end()) {
            play.explore({play.to_play(), point});
        } else if (play.phase() == Phase::playing) {
            play.play({play.to_play(), below(3, random) == 0 ? std::nullopt : std::optional{point}});
        } else if (below(3, random) == 0) {
            play.play_on();
        } else if (play.phase() == Phase::over) {
            play.reopen_count();
        } else if (play.board().at(point)) {
            play.toggle_dead(point);
        } else {
            play.accept_count();
        }
    }
}

} // namespace

TEST_CASE("two passes start the count, which can be accepted, reopened and left") {
    Play play = play_of("A1:1 B2:2 pass pass", 3);
    REQUIRE(play.phase() == Phase::counting);
    play.toggle_dead("B2:2"_pt);
    CHECK(reopened(play).dead() == "B2:2"_pts);

    play.accept_count();
    CHECK(play.phase() == Phase::over);
    CHECK(reopened(play).record().detail(Detail::result) == "B+11.5");

    play.reopen_count();
    CHECK(play.dead() == "B2:2"_pts);
    CHECK(play.record().detail(Detail::result).empty());

    play.play_on();
    play_all(play, "pass");
    CHECK(play.phase() == Phase::playing);
    play_all(play, "pass");
    CHECK(play.phase() == Phase::counting);
    CHECK(play.dead().none());
}

TEST_CASE("a resignation can be undone") {
    Play play = play_of("E5");
    play.resign(yang);
    CHECK(format_result(play.result().value()) == "B+R");
    play.undo();
    CHECK(play.phase() == Phase::playing);
    CHECK(play.board().stones() == "E5"_pts);
}

TEST_CASE("a move from an earlier position starts a variation and loses nothing") {
    Play play = play_of("E5 D4");
    play.step(-2);
    play.explore({yin, "C3:2"_pt});
    CHECK(branches_at_root(play) == 2);
    CHECK_FALSE(play.record().tree.on_main_line(play.node()));
    CHECK(reopened(play).board().stones() == "C3:2"_pts);

    play.play_on_from_here();
    CHECK(play.record().tree.on_main_line(play.node()));
    play.delete_from(play.node());
    CHECK(play.played().moves() == 0);
    CHECK(!mentions(play.sgf(), "cg2"));

    play.undo();
    play.undo();
    CHECK(branches_at_root(play) == 2);
    play.switch_variation(1);
    play.step(9);
    CHECK(play.board().stones() == "E5 D4"_pts);
    CHECK(play.record().tree.on_main_line(play.node()));
}

TEST_CASE("a position can be set up on both floors") {
    Play play = play_of("E5");
    play.set_point("A1:2"_pt, yin);
    play.set_point("E5"_pt, std::nullopt);
    play.set_to_play(yin);
    CHECK(reopened(play).board().stones(yin) == "A1:2"_pts);
    CHECK(reopened(play).to_play() == yin);
}

TEST_CASE("with a handicap Yang plays first, and gets a point for each stone") {
    const Play play = reopened(Play{Terms{.komi = 0.5, .handicap = Geometry{}.handicap_points(4)}});
    CHECK(play.to_play() == yang);
    CHECK(play.score().total(yang) == 4.5);
    CHECK(mentions(play.sgf(), "YH[4]"));
}

TEST_CASE("whatever the players do, the record is a whole snapshot") {
    std::mt19937 random{7};
    for (int round = 0; round < 25; ++round) {
        Play play{Terms{.geometry = {.size = 3}}};
        for (int action = 0; action < 120; ++action) {
            do_anything(play, random);
            const Play copy = reopened(play);
            CAPTURE(play.sgf());
            REQUIRE(copy.sgf() == play.sgf());
            REQUIRE(copy.board() == play.board());
            REQUIRE(copy.phase() == play.phase());
            REQUIRE(copy.dead() == play.dead());
        }
    }
}

TEST_CASE("an absolute clock loses the game when it runs out") {
    Play play{Terms{}, TimeControl{TimeControl::Kind::absolute, 60}};
    play.spend_time(45);
    CHECK(play.clock()->short_of_time(yin));
    CHECK_FALSE(play.clock()->short_of_time(yang));
    play.spend_time(15);
    CHECK(format_result(play.result().value()) == "W+T");
}

TEST_CASE("a Fischer clock gains with each move") {
    Play play{Terms{}, TimeControl{TimeControl::Kind::fischer, 60, 10}};
    play.spend_time(4);
    play_all(play, "E5");
    CHECK(reopened(play).clock()->reading(yin).seconds == 66);
    CHECK(reopened(play).clock()->control() == play.clock()->control());
}

TEST_CASE("a byo-yomi period is lost only if it is used up") {
    Play play{Terms{}, TimeControl{TimeControl::Kind::byo_yomi, 60, 30, 3}};
    play.spend_time(89);
    play_all(play, "E5 E4");
    CHECK(play.clock()->reading(yin) == Clock::Reading{30, 3, true});
    play.spend_time(35);
    CHECK(reopened(play).clock()->reading(yin) == Clock::Reading{25, 2, true});
    play.spend_time(55);
    CHECK(play.phase() == Phase::over);
}
