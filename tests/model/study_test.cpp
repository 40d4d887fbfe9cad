// Lines, challenges, the coach and analysis: all that looks deeper into a game without changing it.
#include "exercises/topics.hpp"
#include "scene/board_scene.hpp"
#include "session/move_tree.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "text/reasons.hpp"

using namespace tlg;
using namespace tlg::command;

namespace {

BoardScene seen_at(const Run& run) {
    return run.app.mode().scene(std::nullopt);
}

/// The blundered game with its review, at Yang's fatal pass.
struct AtTheMistake : Table {
    AtTheMistake() {
        app.apply(Paste{std::string{blundered_game}});
        app.apply(ToggleReview{});
        finish_thinking(app);
    }
};

/// The same position before the pass, with a coach and with the computer as Yin.
struct WithACoach : Table {
    WithACoach() {
        Settings settings = app.settings();
        settings.coach = true;
        app.apply(ChangeSettings{settings});
        app.apply(Paste{"(;GM[1002]SZ[5]KM[0]YC[B:1]XW[aa1][ea1][ab1:eb1][aa2:eb2]XB[ac1:ec2][cd1:ce2]PL[W])"});
    }
};

} // namespace

TEST_CASE("a review opens at its first deciding moment, gives nothing away there, and closes at the end") {
    AtTheMistake table;
    CHECK(table.game().line().depth() == 1);
    CHECK(table.session().mistake_here());
    CHECK(seen_at(table).named.none());
    CHECK(!mentions(table.status(), "C5"));
    table.app.apply(ToggleReview{});
    CHECK(table.game().at_end());
}

TEST_CASE("any group can be asked whether it lives, and fought over from either side") {
    using enum CaptureTrial::State;
    WithACoach table;
    table.app.apply(Inspect{"A4:1"_pt});
    finish_thinking(table.app);
    CHECK(!table.app.can(AskIfItLives{}));
    table.app.apply(Cancel{});
    table.app.apply(ToggleAnalysis{});
    const std::string before = table.game().sgf();
    const auto trial = [&] { return table.session().study().trial().value(); };
    const auto give = [&](const Command& command) {
        table.app.apply(command);
        finish_thinking(table.app);
    };
    give(Choose{"A4:1"_pt});
    give(AskIfItLives{});
    CHECK(text::verdict_on(trial().verdict().value(), table.game().record()) ==
          "The next move decides. Yang saves it at C5:1. Turtle kills it at C5:1.");
    CHECK(trial().preview().moves().front() == Move{Side::yang, "C5:1"_pt});
    CHECK(trial().state() == survived);

    SECTION("a defender who passes loses it") {
        give(JoinFight{Side::yang});
        while (trial().state() == players_move) {
            give(Pass{});
        }
        CHECK(trial().state() == captured);
    }
    SECTION("an attacker who misses the vital point sees it taken") {
        give(JoinFight{Side::yin});
        give(Choose{"A1:1"_pt});
        CHECK(seen_at(table).stone_at("C5:1"_pt) == Side::yang);
    }
    CHECK(table.game().sgf() == before);
}

TEST_CASE("each reason that a review can give leads to a lesson or to puzzles") {
    using enum Reason::Kind;
    for (auto number = static_cast<int>(captured); number < static_cast<int>(nothing_left); ++number) {
        const auto kind = static_cast<Reason::Kind>(number);
        const Topic topic = topic_of(kind);
        CAPTURE(code_of(kind));
        CHECK((topic.lesson != nullptr || topic.theme) == (kind != unclear));
    }
}

TEST_CASE("a review's lines step through on the board, and never enter the record") {
    AtTheMistake table;
    const std::string before = table.game().sgf();
    CHECK(seen_at(table).hints.empty());

    table.app.apply(ShowLine{{LineName::Kind::better}});
    CHECK(seen_at(table).stone_at("C5:1"_pt) == Side::yang);
    table.app.apply(StepLine{-5});
    CHECK(!seen_at(table).stone_at("C5:1"_pt));
    CHECK(!table.app.can(StepLine{-1}));

    table.app.apply(ShowLine{{LineName::Kind::punishment}});
    CHECK(seen_at(table).stone_at("C5:1"_pt) == Side::yin);
    table.app.apply(Choose{"A1:1"_pt});
    CHECK(!table.session().study().preview());
    CHECK(table.game().sgf() == before);
}

TEST_CASE("a stored line stops short of an illegal move") {
    const Preview preview{{}, {Position{{5, 2}}}, {"A1:1"_pt, "B1:1"_pt, "A1:1"_pt, "C1:1"_pt}, 9};
    CHECK(preview.moves().size() == 2);
    CHECK(preview.position().board().stones() == "A1:1 B1:1"_pts);
}

TEST_CASE("the player may try for the better move until it is found") {
    AtTheMistake table;
    const std::string before = table.game().sgf();
    const auto solves = [&](std::string_view move) {
        type_all(table.app, move);
        finish_thinking(table.app);
        const auto& challenge = table.session().study().challenge();
        return challenge && challenge->verdict && challenge->verdict->solves();
    };
    table.app.apply(ToggleChallenge{});
    CHECK(!solves("B5:1"));
    CHECK(!solves("pass"));
    CHECK(solves("C5:1"));
    CHECK(seen_at(table).stone_at("C5:1"_pt) == Side::yang);
    table.app.apply(Cancel{});
    CHECK(!table.session().study().challenge());
    CHECK(table.game().sgf() == before);
}

TEST_CASE("a review has its first card before it is finished, and can be made again") {
    AtTheMistake table;
    const Review first = table.session().adviser().review();
    table.app.apply(RemakeReview{});
    const std::vector<Reply> answers = answers_to(table.app.mode().jobs().back());
    std::ranges::for_each(std::span{answers}.first(answers.size() - 1),
                          [&](const Command& it) { table.app.apply(it); });
    CHECK(table.session().adviser().review().mistakes == first.mistakes);
    table.app.apply(answers.back());
    CHECK(table.session().adviser().review() == first);
}

TEST_CASE("a review ends at its first moment, unless its draft's is one too or the players have moved on") {
    Table table;
    table.app.apply(Paste{"(;GM[1002]SZ[5];YB[aa1];YW[bb1];YB[cc1];YW[dd1];YB[ee1])"});
    table.app.apply(ToggleReview{});
    const JobId job = table.app.mode().jobs().back().id;
    const auto faulting = [](std::size_t depth) {
        Review review{.leads = std::vector<double>(6),
                      .mistakes = {{.depth = depth, .cost = 9, .better = {Side::yang, "A1:2"_pt}}}};
        review.marks.resize(6);
        return review;
    };
    table.app.apply(ReviewProgress{job, 0.5, faulting(4)});
    CHECK(table.game().line().depth() == 4);

    Review whole = faulting(2);
    std::size_t expected = 2;
    SECTION("the draft's is dropped") {}
    SECTION("it is kept") {
        whole.mistakes.push_back({.depth = 4, .cost = 9, .better = {Side::yang, "B1:2"_pt}});
        expected = 4;
    }
    SECTION("they have moved on") {
        table.app.apply(GoTo{NodeId::root});
        expected = 0;
    }
    table.app.apply(Reviewed{job, whole});
    CHECK(table.game().line().depth() == expected);
}

TEST_CASE("the coach holds the computer over a fatal move, and then keeps quiet") {
    WithACoach table;
    const std::string_view fatal = GENERATE("B5:1", "pass");
    type_all(table.app, fatal);
    finish_thinking(table.app);
    REQUIRE(table.session().coach().warns());
    CHECK(table.game().to_play() == Side::yin);
    CHECK(!table.app.can(Pass{}));
    CHECK((seen_at(table).named | seen_at(table).open).any());

    SECTION("the move stands") {
        table.app.apply(DismissCoach{});
    }
    SECTION("it is taken back, and played again") {
        table.app.apply(Undo{});
        CHECK(table.game().node() == NodeId::root);
        type_all(table.app, fatal);
    }
    CHECK(table.session().opponent().thinking());
}

TEST_CASE("the coach lets a good move by, and is silent when it is off") {
    WithACoach table;
    SECTION("on") {
        type_all(table.app, "C5:1");
        table.app.apply(answers_to(table.app.mode().jobs().front()).back());
    }
    SECTION("off") {
        table.app.apply(ChangeSettings{});
        type_all(table.app, "B5:1");
    }
    CHECK(table.session().opponent().thinking());
}

TEST_CASE("the coach marks the player's groups in atari, and says when the game is over") {
    WithACoach table;
    table.app.apply(Paste{"(;SZ[5]YC[W:1]AB[aa][de]AW[ba][ee])"});
    CHECK(seen_at(table).in_atari == "A5:1"_pts);

    table.app.apply(Paste{"(;SZ[7]AB[ca:cg][ad:bd][da:df]AW[ea:eg][fd:gd])"});
    type_all(table.app, "D1");
    finish_thinking(table.app);
    CHECK(std::holds_alternative<NothingLeft>(table.session().coach().remark()));
}

TEST_CASE("in analysis the player moves for both sides, and the game waits as it was") {
    Table table;
    table.app.apply(Paste{"(;GM[1002]SZ[3]YC[W:1];YB[bb1];YW[aa1])"});
    const Board game = table.game().board();
    table.app.apply(ToggleAnalysis{});
    type_all(table.app, "B2:2");
    finish_thinking(table.app);
    CHECK(table.game().to_play() == Side::yang);
    CHECK(!seen_at(table).hints.empty());
    CHECK(seen_at(table).owners.has_value());
    type_all(table.app, "A1:2 C1:2");
    table.app.apply(Undo{});
    CHECK(table.game().board().stones() == (game.stones() | "B2:2 A1:2"_pts));

    table.app.apply(ToggleAnalysis{});
    CHECK((table.game().board() == game));
    CHECK(seen_at(table).hints.empty());
    type_all(table.app, "C3:1");
    CHECK(table.session().opponent().thinking());
    CHECK(table.game().record().tree.end_of_line() == table.game().node());
    CHECK(table.game().line().depth() == 3);
}

TEST_CASE("exploring from the end of a finished game keeps its result, and one undo leaves no trace") {
    Game game = game_of("C3:1 C3:2 pass pass", 5);
    GENERATE(true, false) ? game.accept_count() : game.resign(Side::yin);
    const std::string finished = game.sgf();
    const auto result = game.result();
    game.explore({Side::yin, "A1:1"_pt});
    CHECK(game.phase() == Phase::playing);

    Game reopened{record_of(game.sgf())};
    reopened.go_to_end();
    CHECK(reopened.result() == result);
    CHECK(reopened.counted() == Game{record_of(finished)}.counted());
    game.undo();
    CHECK(game.sgf() == finished);
}

TEST_CASE("the computer does not answer in a finished game") {
    Table table;
    table.app.apply(Paste{"(;GM[1002]SZ[5]YC[W:1]RE[B+R];YB[bb1];YW[aa1];YB[cc1])"});
    table.app.apply(Step{-9});
    type_all(table.app, "D4:2");
    CHECK(!table.session().opponent().thinking());
}

TEST_CASE("marks and labels are drawn, replaced, cleared and saved") {
    Table table{"E5:1"};
    const auto mark = [&](Marker marker, std::string_view points) {
        table.app.apply(UseMarker{marker});
        type_all(table.app, points);
        return Game{record_of(table.game().sgf())}.record().markup(table.game().node());
    };
    CHECK(!table.app.can(UseMarker{Marker::triangle}));
    table.app.apply(ToggleAnalysis{});
    CHECK(mark(Marker::triangle, "E5:1 A1:2 B1:1 B1:1").triangles == "E5:1 A1:2"_pts);
    const Markup lettered = mark(Marker::letter, "E5:1 C3:2 E5:1 D4:1");
    CHECK(lettered.triangles == "A1:2"_pts);
    CHECK(lettered.labels == decltype(Markup::labels){{"C3:2"_pt, "B"}, {"D4:1"_pt, "A"}});
    CHECK(table.game().board().stones() == "E5:1"_pts);
}

TEST_CASE("one undo takes back a comment that was typed letter by letter") {
    Game game = game_of("E5:1");
    game.set_comment(game.node(), "Old");
    game.set_comment(game.node(), "N");
    game.set_comment(game.node(), "New", true);
    game.undo();
    CHECK(game.record().comment(game.node()) == "Old");
}

TEST_CASE("no variation of the drawn tree crosses another") {
    const Record record = record_of("(;SZ[9](;B[aa](;W[ba];B[ca])(;W[bb];B[cb]))(;B[ab];W[bc])(;B[ac]))");
    std::vector<std::vector<int>> rows;
    for (const auto& column : lay_out_tree(record.tree)) {
        std::ranges::transform(column, std::back_inserter(rows.emplace_back()), &TreeNode::row);
    }
    CHECK(rows == std::vector<std::vector<int>>{{0}, {0, 2, 3}, {0, 1, 2}, {0, 1}});
}

TEST_CASE("inspecting a group asks how it looks, without showing the estimate") {
    AtTheMistake table;
    table.app.apply(Inspect{"A3:1"_pt});
    finish_thinking(table.app);
    REQUIRE(table.session().referee().count() != nullptr);
    CHECK(table.session().referee().count()->judgement.group_at("A3:1"_pt)->status == Status::alive);
    CHECK(!seen_at(table).owners);
}
