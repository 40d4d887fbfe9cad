#include "net/built_in.hpp"
#include "opponent/player.hpp"
#include "opponent/situation_of.hpp"
#include "rules/score.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

TEST_CASE("the search does not retake an upright ko") {
    const Method method = GENERATE(Method::network, Method::playouts);
    const Situation situation = situation_of(game_of("A2:1 A2:2 B1:1 B1:2 J9:1 A1:1 A1:2"), Side::yang);
    const Analysis analysis = Search{}.run(situation, {.playouts = 5, .method = method});
    CHECK(std::ranges::count(analysis.candidates, "A1:1"_pt, &Candidate::point) == 0);
    CHECK(!situation.playout_board().legal(cell_of("A1:1"_pt)));
    CHECK(situation.after("H8:1"_pt).after("H7:1"_pt).playout_board().legal(cell_of("A1:1"_pt)));
}

TEST_CASE("an analysis has probabilities, legal lines, and a chance of winning that follows the komi") {
    const Method method = GENERATE(Method::network, Method::playouts);
    Situation situation = situation_of(game_of("C3:1 C3:2 B2:2", 5), Side::yang);
    const Analysis analysis = Search{}.run(situation, {.playouts = 200, .method = method});
    CHECK(analysis.playouts == 200);
    CHECK(analysis.best().line.size() >= 3);
    double priors = 0;
    int visits = 0;
    for (const Candidate& move : analysis.candidates) {
        priors += move.prior;
        visits += move.visits;
        REQUIRE(move.line.front() == move.point);
        Position position = situation.position;
        for (const auto point : move.line) {
            REQUIRE(position.play({position.to_play(), point}));
        }
    }
    CHECK(std::abs(priors - 1) < 1e-4);
    CHECK(visits == 200);

    situation.komi = 200;
    CHECK(Search{}.run(situation, {.playouts = 10, .method = method}).best().win_rate > 0.99);
    situation.komi = -200;
    CHECK(Search{}.run(situation, {.playouts = 10, .method = method}).best().win_rate < 0.01);
}

TEST_CASE("a search in steps, or with a full cache, finds what one run does") {
    const Method method = GENERATE(Method::network, Method::playouts);
    const Situation situation = situation_of(game_of("C3:1 C3:2", 5), Side::yin);
    const Analysis whole = Search{}.run(situation, {.playouts = 60, .method = method});
    Search search;
    search.run(situation.after("B2:1"_pt), {.playouts = 60, .method = method});
    search.start(situation, method);
    for (int visit = 0; visit < 60; ++visit) {
        search.visit();
    }
    CHECK(search.analysis().ownership == whole.ownership);
    CHECK(search.analysis().best().line == whole.best().line);
}

TEST_CASE("the search goes on at its memory cap, on several threads", "[threads]") {
    constexpr std::size_t cap = 100'000;
    Search search{{.threads = 3, .most_bytes = cap}};
    const Situation start{Position{{5, 1}}, Side::yin, default_komi};
    const Analysis first = search.run(start, {.playouts = 1000});
    CHECK(first.playouts == 1000);
    CHECK(search.tree_bytes() > cap / 2);
    CHECK(search.tree_bytes() < cap);
    CHECK(search.run(start.after(first.best().point), {.playouts = 100}).playouts == 100);
}

TEST_CASE("a search at its memory cap still sees a capture on two floors", "[threads]") {
    constexpr std::size_t cap = 150'000;
    Search search{{.threads = 3, .most_bytes = cap}};
    const Situation situation = situation_of(game_of("B3:1 C3:1 D3:1 pass C2:1 pass C4:1 pass", 5), Side::yin);
    const Analysis analysis = search.run(situation, {.playouts = 1500});
    CHECK(analysis.playouts == 1500);
    CHECK(analysis.best().win_rate > 0.8);
    CHECK(analysis.ownership.of(Side::yin, "C3:1"_pt) > 0.5);
    CHECK(search.tree_bytes() < cap);
}

TEST_CASE("the search by playouts captures, with a network or none, on several threads", "[threads]") {
    const Position position = from_diagram(R"(
        . X O O .
        X O O X X
        X O O X .
        . X X O O
        . X O O .)");
    const Network* network = GENERATE(as<const Network*>{}, nullptr, &built_in_network());
    constexpr std::size_t cap = 100'000;
    PlayoutSearch search{network, {.threads = 2, .most_bytes = 4 * cap}};
    CHECK(search.run({position, Side::yin, 0.5}, {.playouts = 3000}).best().point == "E5"_pt);
    CHECK(search.tree_bytes() < cap + cap / 10);
}

TEST_CASE("the network with no search beats a plain search of 300 games a move", "[long]") {
    // Broken weights, inputs or kernels lose these games by as much.
    for (const Geometry geometry : {Geometry{9, 2}, {9, 1}}) {
        double lead = 0;
        for (const Side side : both_sides) {
            Search network;
            PlayoutSearch plain{nullptr};
            Situation situation{Position{geometry}};
            while (!situation.played_out()) {
                const Analysis analysis = situation.side == side ? network.run(situation, {.playouts = 0})
                                                                 : plain.run(situation, {.playouts = 300});
                situation.play(analysis.best().point);
            }
            lead += for_side(side, count_area(situation.board()).yin_lead()) / 2;
        }
        CAPTURE(geometry.floors);
        CHECK(lead > 0.3 * geometry.points().count());
    }
}
