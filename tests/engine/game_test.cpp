#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;
using enum Side;

namespace {

Game reopened(const Game& game) {
    return Game{record_of(game.sgf())};
}

std::size_t branches_at_root(const Game& game) {
    return game.record().tree.children(NodeId::root).size();
}

void do_anything(Game& game, std::mt19937& random) {
    const Point point = any_of(game.geometry().points(), random);
    switch (below(16, random)) {
    case 0: game.undo(); break;
    case 1: game.redo(); break;
    case 2: game.step(below(7, random) - 4); break;
    case 3: game.switch_variation(1); break;
    case 4: game.play_on_from_here(); break;
    case 5: game.delete_from(game.node()); break;
    case 6: game.set_point(point, yang); break;
    case 7: game.set_comment(game.node(), "note"); break;
    default:
        if (!game.at_end()) {
            game.explore({game.to_play(), point});
        } else if (game.phase() == Phase::playing) {
            game.play({game.to_play(), below(3, random) == 0 ? std::nullopt : std::optional{point}});
        } else if (below(3, random) == 0) {
            game.play_on();
        } else if (game.phase() == Phase::over) {
            game.reopen_count();
        } else if (game.board().at(point)) {
            game.toggle_dead(point);
        } else {
            game.accept_count();
        }
    }
}

} // namespace

TEST_CASE("two passes start the count, which can be accepted, reopened and left") {
    Game game = game_of("A1:1 B2:2 pass pass", 3);
    REQUIRE(game.phase() == Phase::counting);
    game.toggle_dead("B2:2"_pt);
    CHECK(reopened(game).dead() == "B2:2"_pts);

    game.accept_count();
    CHECK(game.phase() == Phase::over);
    CHECK(reopened(game).record().detail(Detail::result) == "B+11.5");

    game.reopen_count();
    CHECK(game.dead() == "B2:2"_pts);
    CHECK(game.record().detail(Detail::result).empty());

    game.play_on();
    play_all(game, "pass");
    CHECK(game.phase() == Phase::playing);
    play_all(game, "pass");
    CHECK(game.phase() == Phase::counting);
    CHECK(game.dead().none());
}

TEST_CASE("a resignation can be undone") {
    Game game = game_of("E5");
    game.resign(yang);
    CHECK(format_result(game.result().value()) == "B+R");
    game.undo();
    CHECK(game.phase() == Phase::playing);
    CHECK(game.board().stones() == "E5"_pts);
}

TEST_CASE("a move from an earlier position starts a variation and loses nothing") {
    Game game = game_of("E5 D4");
    game.step(-2);
    game.explore({yin, "C3:2"_pt});
    CHECK(branches_at_root(game) == 2);
    CHECK_FALSE(game.record().tree.on_main_line(game.node()));
    CHECK(reopened(game).board().stones() == "C3:2"_pts);

    game.play_on_from_here();
    CHECK(game.record().tree.on_main_line(game.node()));
    game.delete_from(game.node());
    CHECK(game.played().moves() == 0);
    CHECK(!mentions(game.sgf(), "cg2"));

    game.undo();
    game.undo();
    CHECK(branches_at_root(game) == 2);
    game.switch_variation(1);
    game.step(9);
    CHECK(game.board().stones() == "E5 D4"_pts);
    CHECK(game.record().tree.on_main_line(game.node()));
}

TEST_CASE("a position can be set up on both floors") {
    Game game = game_of("E5");
    game.set_point("A1:2"_pt, yin);
    game.set_point("E5"_pt, std::nullopt);
    game.set_to_play(yin);
    CHECK(reopened(game).board().stones(yin) == "A1:2"_pts);
    CHECK(reopened(game).to_play() == yin);
}

TEST_CASE("with a handicap Yang plays first, and gets a point for each stone") {
    const Game game = reopened(Game{Terms{.komi = 0.5, .handicap = Geometry{}.handicap_points(4)}});
    CHECK(game.to_play() == yang);
    CHECK(game.score().total(yang) == 4.5);
    CHECK(mentions(game.sgf(), "YH[4]"));
}

TEST_CASE("whatever the players do, the record is a whole snapshot") {
    std::mt19937 random{7};
    for (int round = 0; round < 25; ++round) {
        Game game{Terms{.geometry = {.size = 3}}};
        for (int action = 0; action < 120; ++action) {
            do_anything(game, random);
            const Game copy = reopened(game);
            CAPTURE(game.sgf());
            REQUIRE(copy.sgf() == game.sgf());
            REQUIRE(copy.board() == game.board());
            REQUIRE(copy.phase() == game.phase());
            REQUIRE(copy.dead() == game.dead());
        }
    }
}

TEST_CASE("an absolute clock loses the game when it runs out") {
    Game game{Terms{}, TimeControl{TimeControl::Kind::absolute, 60}};
    game.spend_time(45);
    CHECK(game.clock()->short_of_time(yin));
    CHECK_FALSE(game.clock()->short_of_time(yang));
    game.spend_time(15);
    CHECK(format_result(game.result().value()) == "W+T");
}

TEST_CASE("a Fischer clock gains with each move") {
    Game game{Terms{}, TimeControl{TimeControl::Kind::fischer, 60, 10}};
    game.spend_time(4);
    play_all(game, "E5");
    CHECK(reopened(game).clock()->reading(yin).seconds == 66);
    CHECK(reopened(game).clock()->control() == game.clock()->control());
}

TEST_CASE("a byo-yomi period is lost only if it is used up") {
    Game game{Terms{}, TimeControl{TimeControl::Kind::byo_yomi, 60, 30, 3}};
    game.spend_time(89);
    play_all(game, "E5 E4");
    CHECK(game.clock()->reading(yin) == Clock::Reading{30, 3, true});
    game.spend_time(35);
    CHECK(reopened(game).clock()->reading(yin) == Clock::Reading{25, 2, true});
    game.spend_time(55);
    CHECK(game.phase() == Phase::over);
}
