#include "player/levels.hpp"
#include "player/player.hpp"
#include "search/judge.hpp"
#include "search/uniform.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "training/train.hpp"

using namespace tlg;

namespace {

/// Yang's eight stones have one liberty, E4:2.
constexpr std::string_view one_way_out = R"(
    . . . . . . .   . . . . . . .
    . X X X X . .   . . . . . . .
    X O O O O X .   . X X X X O .
    X O O O O X .   . X X X . O .
    . X X X X O .   . . . O O O .
    O O O O O O .   O O O O O O .
    . . . . . . .   . . . . . . .)";

/// A wall through both floors, and one dead stone on each side of it.
constexpr std::string_view finished = R"(
    . . X O . O .   . . X O O O O
    . . X O O O O   . . X O . . O
    X X X O . . O   X X X O . . O
    . O X O . X O   . . X O O O O
    . . X O O O O   X X X O . O .
    X X X O . O .   . X X O O O O
    . X X O O O O   X X X O O . O)";

Decision decision_of(const Situation& situation, int level, std::uint64_t seed = 1) {
    Budget budget = budget_of(level, situation.board().geometry());
    budget.seconds = Budget{}.seconds;
    budget.playouts = std::min(budget.playouts, 1000);
    return Player{{.seed = seed}}.decide(situation, budget);
}

/// Plays to two passes, and fails at any illegal move.
Situation play_whole_game(Situation situation, int playouts, const SearchOptions& options) {
    Player player{options};
    while (situation.game.position().passes_in_a_row < 2) {
        const Decision decision = player.decide(situation, {.playouts = playouts});
        REQUIRE(situation.game.play({situation.side, decision.point}));
        REQUIRE(situation.game.position().moves < 2 * longest_playout(situation.board().geometry()));
        situation.side = opponent(situation.side);
    }
    return situation;
}

} // namespace

TEST_CASE("every level captures, and escapes, through the other floor") {
    for (const int level : {1, 2, 3, 4}) {
        for (const Side side : both_sides) {
            CAPTURE(level, side);
            CHECK(decision_of({from_diagram(one_way_out, side), side, 0.5}, level).point == "E4:2"_pt);
        }
    }
}

TEST_CASE("the search does not retake an upright ko") {
    const Situation situation = situation_of(play_of("A2:1 A2:2 B1:1 B1:2 J9:1 A1:1 A1:2"), Side::yang);
    const Analysis analysis = Search{}.run(situation, {.playouts = 50});
    CHECK(std::ranges::count(analysis.candidates, "A1:1"_pt, &Candidate::point) == 0);
    CHECK(!situation.playout_board().legal(cell_of("A1:1"_pt)));
    CHECK(situation.after("H8:1"_pt).after("H7:1"_pt).playout_board().legal(cell_of("A1:1"_pt)));
}

TEST_CASE("whole games end, with never an illegal move") {
    for (const Geometry geometry : {Geometry{2, 1}, {2, 2}, {3, 2}, {5, 2}, {9, 1}, {9, 2}}) {
        CAPTURE(geometry.size, geometry.floors);
        play_whole_game({Game{geometry}, Side::yin, default_komi}, 20, {});
    }
}

TEST_CASE("whole games end on the large boards too", "[long]") {
    for (const Geometry geometry : {Geometry{13, 2}, {19, 2}}) {
        play_whole_game({Game{geometry}, Side::yin, default_komi}, 4, {});
    }
}

TEST_CASE("it passes in a settled game, and with cleanup captures the dead stones first") {
    const Situation situation{from_diagram(finished), Side::yin, -14.5};
    for (const int level : {1, 2, 3, 4}) {
        CAPTURE(level);
        CHECK(decision_of(situation, level).open == Bitboard{});
        CHECK(!decision_of(situation, level).point);
        CHECK(!decision_of(situation.after(std::nullopt), level).point);
    }
    const Board cleaned = play_whole_game(situation, 100, {.cleanup = true}).board();
    CHECK(judge_finished(cleaned).dead.none());
    CHECK(cleaned.stones().count() <= situation.board().stones().count() + 10);
}

TEST_CASE("it resigns a hopeless game, but not for a handicap or with cleanup") {
    const Situation lost{from_diagram(finished), Side::yin, 30.5};
    CHECK(decision_of(lost, 4).resigns);
    CHECK(!Player{{.cleanup = true}}.decide(lost, {.playouts = 200}).resigns);

    const Play handicap{Terms{.handicap = Geometry{}.handicap_points(9)}};
    const Decision first = decision_of(situation_of(handicap, Side::yang), 3);
    CHECK((first.point && !first.resigns));
}

TEST_CASE("a lapse is a move without reading, but never a pass or a resignation") {
    const Budget always{.playouts = 200, .lapses = 1};
    Player player{{}};
    const Situation atari{from_diagram(one_way_out), Side::yin, 0.5};
    CHECK(player.decide(atari, always).point == "E4:2"_pt);
    CHECK(player.analysis().playouts == 0);
    CHECK(!player.decide({from_diagram(finished), Side::yin, -14.5}, always).point);
    CHECK(player.analysis().playouts == 200);
}

TEST_CASE("there are no lapses against a mirror") {
    const auto playouts_after = [](std::string_view moves) {
        Player player{{}};
        player.decide(situation_of(play_of(moves), Side::yin), {.playouts = 10, .lapses = 1});
        return player.analysis().playouts;
    };
    CHECK(playouts_after("C3:1 C3:2 D6:2 D6:1 E5:1 E5:2") == 10);
    CHECK(playouts_after("C3:1 G7:2 D6:2 F4:1 B5:1 H5:2") == 10);
    CHECK(playouts_after("C3:1 G6:2 D6:2 F4:1 B5:1 H5:2") == 0);
}

TEST_CASE("one thread, a seed and a budget of playouts give the same game") {
    const Situation start{Game{{4, 2}}, Side::yin, default_komi};
    const Board first = play_whole_game(start, 40, {.seed = 7}).board();
    CHECK(first == play_whole_game(start, 40, {.seed = 7}).board());
    CHECK(first != play_whole_game(start, 40, {.seed = 8}).board());
}

TEST_CASE("the search keeps what it knows of the move that was played") {
    const Situation start{Game{{4, 2}}, Side::yin, default_komi};
    Search search;
    const Candidate best = search.run(start, {.playouts = 1000}).best();
    CHECK(search.run(start.after(best.point), {.playouts = 1}).best().visits > 10);
}

TEST_CASE("the search goes on at its memory cap, on several threads", "[threads]") {
    constexpr std::size_t cap = 30'000;
    Search search{{.threads = 3, .tree_bytes = cap}};
    const Situation start{Game{{5, 2}}, Side::yin, default_komi};
    const Analysis first = search.run(start, {.playouts = 2000});
    CHECK(first.playouts == 2000);
    CHECK(search.tree_bytes() >= cap);
    CHECK(search.tree_bytes() < cap + 4096);
    CHECK(search.run(start.after(first.best().point), {.playouts = 500}).playouts == 500);
}

TEST_CASE("a search that is stopped before it starts still has a legal move") {
    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ lets a const one request a stop
    stop.request_stop();
    const Situation situation = situation_of(play_of("E5:1"), Side::yang);
    for (const int level : {1, 6}) {
        const Decision decision = Player{{}}.decide(situation, budget_of(level, {}), stop.get_token());
        CHECK((decision.point && situation.game.judge({Side::yang, decision.point})));
    }
}

TEST_CASE("a move never takes all the time that is left") {
    using enum TimeControl::Kind;
    const Board board{{9, 2}};
    for (const TimeControl control : {TimeControl{absolute, 60, 0, 0}, {fischer, 60, 2, 0}, {byo_yomi, 60, 2, 1}}) {
        Clock clock{control};
        for (int move = 0; move < 150; ++move) {
            clock.spend(Side::yin, seconds_for_move(board, clock, Side::yin) + 0.05);
            clock.finish_move(Side::yin);
        }
        CHECK(!clock.flagged(Side::yin));
    }
}

TEST_CASE("priors are the same for a position that is turned, mirrored, or has its sides or floors swapped") {
    const auto prior_of = [](std::string_view moves, Point point) {
        const Play play = play_of(moves);
        const PlayoutBoard board = situation_of(play, play.to_play()).playout_board();
        const Ownership unknown;
        return Weights::built_in(2).of(FeatureFinder{board, unknown}.of(cell_of(point)));
    };
    const float prior = prior_of("C3:1 D3:1 C4:2 B4:1", "C4:1"_pt);
    CHECK(prior != prior_of("C3:1 D3:1 C4:2 B4:1", "A9:1"_pt));
    CHECK(prior == prior_of("G3:1 F3:1 G4:2 H4:1", "G4:1"_pt));
    CHECK(prior == prior_of("C3:1 C4:1 D3:2 D2:1", "D3:1"_pt));
    CHECK(prior == prior_of("pass C3:2 D3:2 C4:1 B4:2", "C4:2"_pt));
}

TEST_CASE("fitted weights foretell the search's choices in a game that they have not seen") {
    const Weights none;
    std::vector<Example> examples;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        std::ranges::move(self_play({5, 1}, Weights::built_in(1), 60, seed), std::back_inserter(examples));
    }
    const auto unseen = self_play({5, 1}, Weights::built_in(1), 60, 99);
    CHECK(surprise(unseen, Weights{fit_weights(examples)}) < 0.9 * surprise(unseen, none));
}
