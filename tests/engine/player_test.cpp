#include "opponent/player.hpp"
#include "opponent/situation_of.hpp"
#include "opponent/time_plan.hpp"
#include "playout/ladder.hpp"
#include "playout/uniform.hpp"
#include "search/search.hpp"
#include "status/count.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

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
    Effort effort = effort_of(level, situation.board().geometry());
    effort.budget.seconds = Budget{}.seconds;
    effort.budget.playouts = std::min(effort.budget.playouts, 200);
    return Player{*make_search(), {.seed = seed}}.decide(situation, effort);
}

/// Plays to two passes, and fails at any illegal move.
Situation play_whole_game(Situation situation, int playouts, const PlayerOptions& options) {
    Search search;
    Player player{search, options};
    while (situation.position.now().passes_in_a_row < 2) {
        const Decision decision = player.decide(situation, {{.playouts = playouts}});
        REQUIRE(situation.position.play({situation.side, decision.point}));
        REQUIRE(situation.position.now().moves < 2 * longest_playout(situation.board().geometry()));
        situation.side = opponent(situation.side);
    }
    return situation;
}

} // namespace

TEST_CASE("a player goes by playouts only in a long search on two small floors") {
    const auto [geometry, visits, method] = GENERATE(table<Geometry, int, Method>(
        {{{5, 2}, 1000, Method::playouts}, {{5, 2}, 999, Method::network}, {{5, 1}, 1000, Method::network}}));
    const Situation situation{Position{geometry}};
    Search search;
    Player player{search, {}};
    player.decide(situation, {{.playouts = visits}});
    const Method other = method == Method::network ? Method::playouts : Method::network;
    CHECK(player.analysis().ownership == search.run(situation, {.playouts = visits, .method = method}).ownership);
    CHECK(player.analysis().ownership != search.run(situation, {.playouts = visits, .method = other}).ownership);
}

TEST_CASE("every level captures, and escapes, through the other floor") {
    for (const int level : {1, 2, 3, 4, 5, 6}) {
        for (const Side side : both_sides) {
            CAPTURE(level, side);
            CHECK(decision_of({from_diagram(one_way_out, side), side, 0.5}, level).point == "E4:2"_pt);
        }
    }
}

TEST_CASE("a higher rating reads no less, and is no looser or slacker") {
    Effort below = effort_at(lowest_rating, {});
    for (int rating = lowest_rating; rating <= rating_of(strongest_level); rating += 25) {
        const Effort effort = effort_at(rating, {});
        CHECK(effort.budget.playouts >= below.budget.playouts);
        CHECK((effort.looseness <= below.looseness && effort.slack <= below.slack));
        below = effort;
    }
    CHECK(effort_of(strongest_level, {}).budget.playouts == Budget{}.playouts);
}

TEST_CASE("however slack it is, a player saves five stones that matter") {
    // Yin's corner stones are the largest in atari, but they cannot get away.
    const Situation situation{from_diagram(R"(
        . X X X X X X O .
        O O O O O O O O O
        . . . . . . . . .
        X X X X X X X X X
        X O O O O O . . .
        . X X X X X O O .
        . . . . . . O . O
        X X X X X X O O .
        . . . . . X O . O)",
                                           Side::yang),
                              Side::yang};
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Effort careless{.budget = {.playouts = 8}, .looseness = 3, .slack = 100};
        CHECK(Player{*make_search(), {.seed = seed}}.decide(situation, careless).point == "G5"_pt);
    }
}

TEST_CASE("from level 3 up no player runs a hopeless ladder, even on the boards where it has more slack") {
    for (const std::string size : {"7", "9"}) {
        const Game game{record_of("(;SZ[" + size + "]AB[bb]AW[ab][ba][cb][ac])")};
        const Bitboard runs = hopeless_runs(game.board(), Side::yin);
        REQUIRE(runs.count() == 1);
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Effort effort = effort_of(3 + static_cast<int>(seed % 2), game.geometry());
            CHECK(Player{*make_search(), {.seed = seed}}.decide(situation_of(game, Side::yin), effort).point !=
                  *runs.begin());
        }
    }
}

TEST_CASE("whole games end, with never an illegal move") {
    for (const Geometry geometry : {Geometry{2, 1}, {2, 2}, {3, 2}, {5, 2}, {9, 1}, {9, 2}}) {
        CAPTURE(geometry.size, geometry.floors);
        play_whole_game({Position{geometry}, Side::yin, default_komi}, 2, {});
    }
}

TEST_CASE("whole games end on the large boards too", "[long]") {
    for (const Geometry geometry : {Geometry{13, 2}, {19, 2}}) {
        play_whole_game({Position{geometry}, Side::yin, default_komi}, 1, {});
    }
}

TEST_CASE("it passes in a settled game, and with cleanup captures the dead stones first") {
    const Situation situation{from_diagram(finished), Side::yin, -14.5};
    for (const int level : {1, 2, 3, 4, 5, 6}) {
        CAPTURE(level);
        CHECK(decision_of(situation, level).open == Bitboard{});
        CHECK(!decision_of(situation, level).point);
        CHECK(!decision_of(situation.after(std::nullopt), level).point);
    }
    const Situation cleaned = play_whole_game(situation, 20, {.cleanup = true});
    CHECK(judge_ending(*make_search(), cleaned).dead.none());
    CHECK(cleaned.board().stones().count() <= situation.board().stones().count() + 10);
}

TEST_CASE("it resigns a hopeless game, but not for a handicap or with cleanup") {
    const Situation lost{from_diagram(finished), Side::yin, 30.5};
    CHECK(decision_of(lost, 6).resigns);
    CHECK(!Player{*make_search(), {.cleanup = true}}.decide(lost, {{.playouts = 200}}).resigns);

    const Game handicap{Terms{.handicap = Geometry{}.handicap_points(9)}};
    const Decision first = decision_of(situation_of(handicap, Side::yang), 6);
    CHECK((first.point && !first.resigns));
}

TEST_CASE("a level that plays by eye reads against a mirror") {
    const auto playouts_after = [](std::string_view moves) {
        Search search;
        Player player{search};
        player.decide(situation_of(game_of(moves), Side::yin), {{.playouts = 0}, 1});
        return player.analysis().playouts;
    };
    CHECK(playouts_after("C3:1 C3:2 D6:2 D6:1 E5:1 E5:2") > 0);
    CHECK(playouts_after("C3:1 G7:2 D6:2 F4:1 B5:1 H5:2") > 0);
    CHECK(playouts_after("C3:1 G6:2 D6:2 F4:1 B5:1 H5:2") == 0);
}

TEST_CASE("one thread, a seed and a budget of playouts give the same game") {
    const Situation start{Position{{5, 2}}, Side::yin, default_komi};
    const Board first = play_whole_game(start, 8, {.seed = 7}).board();
    CHECK(first == play_whole_game(start, 8, {.seed = 7}).board());

    // With no reading, a first move and its twin are equally good to any network, so the seed must choose.
    const auto first_move = [&](std::uint64_t seed) {
        Search search;
        return Player{search, {.seed = seed}}.decide(start, {{.playouts = 0}}).point;
    };
    const std::array<std::uint64_t, 8> seeds{1, 2, 3, 4, 5, 6, 7, 8};
    CHECK(std::ranges::any_of(seeds, [&](std::uint64_t seed) { return first_move(seed) != first_move(0); }));
}

TEST_CASE("a search that is stopped before it starts still has a legal move") {
    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ lets a const one request a stop
    stop.request_stop();
    const Situation situation = situation_of(game_of("E5:1"), Side::yang);
    for (const int level : {1, 6}) {
        const Decision decision = Player{*make_search()}.decide(situation, effort_of(level, {}), stop.get_token());
        CHECK((decision.point && situation.position.check({Side::yang, decision.point})));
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

TEST_CASE("four handicap stones on five lines do not make the computer pass at once") {
    const Geometry geometry{5, 2};
    const Game game{Terms{.geometry = geometry, .komi = handicap_komi, .handicap = geometry.handicap_points(4)}};
    CHECK(Player{*make_search()}.decide(situation_of(game, Side::yang), effort_of(1, geometry)).point);
}
