#include "opponent/finishing.hpp"
#include "opponent/player.hpp"
#include "opponent/situation_of.hpp"
#include "review/advice.hpp"
#include "review/review.hpp"
#include "search/search.hpp"
#include "status/count.hpp"
#include "status/proofs.hpp"
#include "status/showing.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

using namespace tlg;

namespace {

Situation standing_at(const Board& board, Side to_play = Side::yin, double komi = 0) {
    Position position{board.geometry()};
    position.replay({{board.stones(Side::yin), board.stones(Side::yang)}, {}, to_play}, std::nullopt);
    return {position, to_play, komi};
}

Judgement marks_of(const Board& board, Side to_play = Side::yin) {
    return judge_ending(*make_search(), standing_at(board, to_play));
}

Count count_of(const Game& game) {
    return count_game(*make_search(), situation_of(game, game.to_play()));
}

double lead_by(const Judgement& judgement, const Game& game) {
    return count_area(game.board(), judgement.dead, game.record().komi()).yin_lead();
}

/// Throws at an illegal move.
Situation played_on(Situation situation, const Sequence& line) {
    for (const auto& move : line) {
        situation.position.check({situation.side, move}).value();
        situation.play(move);
    }
    return situation;
}

/// A line of shapes.jsonl.
struct Shape {
    Situation situation;
    Point stone;
    std::string status;
};

std::vector<Shape> proved_shapes() {
    std::vector<Shape> shapes;
    std::istringstream lines{data_file("shapes.jsonl")};
    for (std::string line; std::getline(lines, line);) {
        const auto shape = nlohmann::json::parse(line);
        const Game game{record_of(shape.at("sgf").get<std::string>())};
        shapes.push_back({situation_of(game, game.to_play()),
                          parse_point(shape.at("stone").get<std::string>(), game.geometry()).value(),
                          shape.at("status").get<std::string>()});
    }
    return shapes;
}

Game report(const std::string& name) {
    Game game{record_of(data_file("reports/" + name))};
    game.go_to(game.record().tree.end_of_line());
    return game;
}

} // namespace

TEST_CASE("a bent four in the corner is dead, and no seki") {
    const Game game = report("bent-four.sgf");
    for (const Side side : both_sides) {
        const Judgement marks = marks_of(game.board(), side);
        CHECK(marks.dead == "A6 B6 B7 B8 C8 D8 D9"_pts);
        CHECK(marks.stones(Status::seki).none());
        CHECK(count_area(game.board(), marks.dead, game.record().komi()).yin_lead() == 6.5);
    }
}

TEST_CASE("three in a row from the corner can become a bent four too") {
    const Position position = from_diagram(R"(
        X X X . O O X
        . O O O O O X
        O O X X X X X
        X X X . X . X
        X X X X X X X
        X X X X X X X
        X X X X X X X)");
    CHECK(marks_of(position.board()).dead == position.board().stones(Side::yang));
}

TEST_CASE("a group that cannot escape capture is not counted as safe") {
    const Game game = report("passes-in-atari.sgf");
    const Bitboard doomed = game.board().in_atari() & game.board().stones(Side::yang);
    REQUIRE(doomed.count() >= 15);

    // Yin's group round them is in atari too, so they have this one move to save themselves in.
    const Situation last_chance = situation_of(game, Side::yang);
    for (int level = gentlest_level; level <= 4; ++level) {
        const Decision decision = Player{*make_search()}.decide(last_chance, effort_of(level, game.geometry()));
        CHECK((last_chance.after(decision.point).board().in_atari() & doomed).none());
    }
    const Advice advice = advise(*make_search(), last_chance.after(std::nullopt));
    CHECK(advice.ownership.of(Side::yang, doomed) < -0.5);
    CHECK(advice.yin_lead > 10);
    CHECK((doomed - marks_of(game.board(), Side::yin).dead).none());

    const Count count = count_game(*make_search(), last_chance);
    CHECK(count.judgement.stones(Status::unsettled).covers(doomed));
    CHECK("F4:1 F2:2"_pts.contains(count.undecided_at.value_or("A1:1"_pt)));
}

TEST_CASE("an enclosed group's status is proved, whatever the network thinks of it", "[long]") {
    const std::vector<Shape> shapes = proved_shapes();
    REQUIRE(shapes.size() == 120);
    for (const auto& [situation, stone, status] : shapes) {
        CAPTURE(stone, status);
        for (const float opinion : {-1.F, 1.F}) {
            Ownership ownership;
            for (const Point point : situation.board().stones()) {
                ownership.set(point, opinion);
            }
            const Judgement judgement = judge(situation.position, {ownership});
            const Status found = judgement.group_at(stone)->status;
            CHECK((found == Status::dead) == (status == "dead"));
            CHECK((found == Status::unsettled) == (status == "unsettled"));
        }
    }
}

TEST_CASE("a dead group is captured in the line that shows it, and with cleanup", "[long]") {
    int shown = 0;
    for (const auto& [ended, stone, status] : proved_shapes()) {
        if (status != "dead" || ++shown % 4 != 0) {
            continue;
        }
        const Bitboard group = ended.board().group_at(stone);
        const Side owner = ended.board().at(stone).value_or(Side::yin);
        const auto is_gone = [&](const Situation& end) { return !end.board().stones(owner).covers(group); };
        Situation situation = standing_at(ended.board(), opponent(owner));
        Search search;
        Situation shown_line = situation;
        while (!shown_line.played_out() && !is_gone(shown_line)) {
            shown_line = played_on(shown_line, {move_in_fight(search, shown_line, group)});
        }
        CHECK(is_gone(shown_line));
        Solver solver{full_reading};
        CHECK(
            is_gone(played_on(situation, proved_line(solver, fight_over(situation.position, group, situation.side)))));

        Player player{search, {.cleanup = true}};
        while (!situation.played_out() && !is_gone(situation)) {
            situation.play(player.decide(situation, {{.playouts = 16}}).point);
        }
        CHECK(is_gone(situation));
    }
}

TEST_CASE("a group with one eye is dead, and three stones inside make a seki") {
    const Game one_eye = report("dead-with-one-eye.sgf");
    const Count dead = count_of(one_eye);
    CHECK(dead.finished());
    CHECK(dead.judgement.dead == "F3 G3 H3 J3 F2 F1 G1"_pts);
    CHECK(dead.judgement.disproved({}) == dead.judgement.dead);
    CHECK(lead_by(dead.judgement, one_eye) == -9.5);

    const Game three = report("seki-of-three.sgf");
    const Count seki = count_of(three);
    CHECK(seki.finished());
    CHECK(seki.judgement.stones(Status::seki) == (three.board().group_at("B1"_pt) | "D1 E1 F1"_pts));
    CHECK(seki.judgement.shared == "C1 G1"_pts);
    CHECK(lead_by(seki.judgement, three) == -12.5);
}

TEST_CASE("the computer does not pass while a kill that looks like a seki decides the game") {
    const Game game = report("one-move-kills.sgf");
    CHECK(lead_by(count_of(game).judgement, game) == 9.5);
    const Situation situation = situation_of(game, Side::yin);
    for (const bool cleanup : {false, true}) {
        for (const Effort& effort : {effort_of(1, game.geometry()), Effort{{.playouts = 100, .seconds = 0.9}}}) {
            const Decision decision = Player{*make_search(), {.cleanup = cleanup}}.decide(situation, effort);
            CHECK("A7 B7"_pts.contains(decision.point.value_or("A1"_pt)));
            CHECK(!decision.resigns);
        }
    }
}

TEST_CASE("in a finished game the estimate, the hint, analysis and the review all agree with the count") {
    const Game game = report("one-move-kills.sgf");
    const Situation situation = situation_of(game, Side::yin);
    const Advice advice = advise(*make_search(), situation);
    CHECK(advice.yin_lead == 9.5);
    CHECK(advice.ownership.of(Side::yin, "A6 B6 C6 C7 C8 C9"_pts) == 1);
    CHECK(estimate_of(*make_search(), situation).yin_lead == 9.5);
    CHECK(review(make_search, whole_game(game), 1, [](double) {}).leads.back() == 9.5);

    const auto analysis = closing_analysis(*make_search(), situation, make_search()->run(situation, {.playouts = 100}));
    REQUIRE(analysis);
    CHECK(analysis->best().yin_lead == 9.5);
    CHECK(analysis->best().point == advice.hints.front().point);
    CHECK(analysis->ownership == advice.ownership);
}

TEST_CASE("the computer makes the kill or the rescue that decides the game, and never passes it up", "[long]") {
    int tried = 0;
    for (const auto& [ended, stone, status] : proved_shapes()) {
        if (status != "unsettled" || ++tried % 2 != 0) {
            continue;
        }
        const Board& board = ended.board();
        const Bitboard group = board.group_at(stone);
        const double komi = (count_area(board).yin_lead() + count_area(board, group).yin_lead()) / 2;
        for (const Side side : both_sides) {
            const Situation situation = standing_at(board, side, komi);
            CHECK(!count_game(*make_search(), situation).finished());
            const Decision decision = Player{*make_search()}.decide(situation, {{.playouts = 16}});
            const Situation next = situation.after(decision.point);
            const Reading reading = Solver{full_reading}.read(fight_over(next.position, group, next.side), side);
            CAPTURE(tried, stone, side);
            CHECK((!next.board().stones().covers(group) || reading.winner != next.side));
            CHECK((decision.point && !decision.resigns));
        }
    }
}

TEST_CASE("a game that was left early has no winner yet, until the computer has finished it", "[long]") {
    const Game game = report("left-early.sgf");
    const auto place = count_of(game).undecided_at;
    CHECK((place && !game.board().at(*place)));

    Situation situation = standing_at(game.board(), game.to_play(), game.record().komi());
    for (Search search; !situation.played_out();) {
        situation = played_on(situation, {finishing_move(search, situation)});
    }
    CHECK(count_game(*make_search(), situation).finished());
}

TEST_CASE("a few stones on an empty board make no winner and are not marked dead, however the quick endings turn out") {
    const auto* moves =
        GENERATE("A1:1 A2:1 E5:2 B1:1 F5:2 A1:2 pass pass", "E5:1 A1:1 E5:2 pass C3:1 pass G7:2 pass pass",
                 "E5:1 A1:1 E5:2 pass C3:1 pass G7:2 pass C7:1 pass G3:2 pass pass");
    const Game game = game_of(moves);
    const auto [judgement, place] = count_of(game);
    CAPTURE(moves);
    CHECK((place && !game.board().at(*place)));
    CHECK(judgement.dead.none());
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
    CHECK(judgement.stones(Status::seki) == (board.stones(Side::yang) | "B7:1 C7:1 D7:1"_pts));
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

TEST_CASE("no winner is named against the side that wins a race", "[long]") {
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
    // Yang's stones all die.
    const Count count = count_game(*make_search(), standing_at(board, Side::yang, default_komi));
    CHECK((!count.finished() || count_area(board, count.judgement.dead, default_komi).yin_lead() > 0));
}

TEST_CASE("a gap on the glass is shown, and neutral points are filled in turn") {
    const auto count = [](std::string_view glass) {
        return Game{record_of("(;GM[1002]SZ[7]XB[ca1:cg1][ad1:bd2][ca2:cf2]XW[ea1:eg2][fd1:gd2]XB[da1:de2]" +
                              std::string{glass} + ";YB[];YW[])")};
    };
    const auto neutral_in = [](const Game& game) { return neutral_points(game.board(), marks_of(game.board())); };

    const Game open = count("");
    const Count gap = count_of(open);
    CHECK(gap.undecided_at.value_or("A7:1"_pt).row() < 3);
    CHECK(neutral_in(open).none());

    Game game = count("XB[cg2]");
    const Bitboard neutral = neutral_in(game);
    CHECK(count_of(game).finished());
    CHECK(neutral == "D1:1 D2:1 D1:2 D2:2"_pts);
    fill_neutral_points(game, neutral);
    CHECK(game.phase() == Phase::counting);
    CHECK((game.board().stones(Side::yin) & neutral).count() == 2);
    CHECK((game.board().stones(Side::yang) & neutral).count() == 2);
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
