#include "review/advice.hpp"
#include "review/explanation.hpp"
#include "review/losing_stretches.hpp"
#include "review/review.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

/// Yang's ten stones live with C5:1, in the middle of their eye space, and die if Yin gets it.
constexpr std::string_view passed_away =
    "(;GM[1002]SZ[5]KM[0]XW[aa1][ea1][ab1:eb1][aa2:eb2]XB[ac1:ec2][cd1:ce2]PL[W];YW[];YB[ca1];YW[];YB[])";

constexpr std::string_view pair_in_atari = R"(
    . . . . .   . . . . .
    . O O . .   . . . . .
    O X X O .   . O . . .
    . O O . .   . . . . .
    . . . . .   . . . . .)";

Review review_of(const Game& game, int threads = 2) {
    return review(make_search, whole_game(game), threads, [](double) {});
}

auto mistakes_by(Side side, const Review& found) {
    return std::ranges::count(found.mistakes, side, [](const Mistake& one) { return one.better.side; });
}

/// A line with no search behind it. At its end Yin is sure of `yins`, Yang of `yangs`, and the rest is open.
Forecast imagined(const Position& position, Side side, const Sequence& line, const Bitboard& yins = {},
                  const Bitboard& yangs = {}) {
    Forecast result{.side = side, .line = line};
    Situation situation{position, side};
    for (const auto point : line) {
        situation.play(point);
        result.boards.push_back(situation.board());
        for (const Side owner : both_sides) {
            result.captured[owner] |= situation.position.last_captured()[owner];
        }
    }
    for (const Point point : yins | yangs) {
        result.fate.set(point, yins.contains(point) ? 1 : -1);
    }
    result.ownership = result.fate;
    result.yin_lead = result.fate.area_lead();
    return result;
}

Reason fault_in(const Position& position, const Forecast& played, const Forecast& better) {
    return fault_of(position, played, better, better.gain_over(played));
}

} // namespace

TEST_CASE("stones are said to be captured only if the line takes them off") {
    using enum Reason::Kind;
    const Position position = from_diagram(pair_in_atari);
    const Bitboard pair = "B3:1 C3:1"_pts;
    const Forecast escape = imagined(position, Side::yin, {"C3:2"_pt, "E1:1"_pt}, pair);
    const Forecast taken = imagined(position, Side::yin, {"D4:2"_pt, "C3:2"_pt}, {}, pair);
    const Forecast left = imagined(position, Side::yin, {"D4:2"_pt, "E1:1"_pt}, {}, pair);
    const Forecast in_doubt = imagined(position, Side::yin, {"D4:2"_pt, "E1:1"_pt});

    CHECK(fault_in(position, taken, escape) == Reason{captured, pair, "B3:1"_pt});
    CHECK(fault_in(position, left, escape).kind == dies);
    CHECK(fault_in(position, in_doubt, escape).kind == saves);
    CHECK(fault_of(position, in_doubt, escape, 6).kind == endangered);
    CHECK(fault_in(position, taken, left).kind == small);
    CHECK(merit_of(position, escape, taken) == Reason{saves, pair, "B3:1"_pt});
}

TEST_CASE("stones that could still run are not said to be captured") {
    const auto fault_with = [](std::string_view diagram) {
        const Position position = from_diagram(diagram);
        const Bitboard stone = "C3:1"_pts;
        const Forecast kept = imagined(position, Side::yin, {"C2:1"_pt, "A5:2"_pt}, stone);
        const Forecast lost = imagined(position, Side::yin, {"D4:2"_pt, "C2:1"_pt, "B4:2"_pt, "C3:2"_pt}, {}, stone);
        return fault_of(position, lost, kept, 6).kind;
    };
    CHECK(fault_with(R"(
        . . . . .   . . . . .
        . . O . .   . . . . .
        . O X O .   . . . . .
        . . . . .   . . . . .
        . . . . .   . . . . .)") == Reason::Kind::endangered);
    CHECK(fault_with(R"(
        . . . . .   . . . . .
        . . O . .   . . O . .
        . O X O .   . O . O .
        . . . . .   . . . . .
        . . . . .   . . . . .)") == Reason::Kind::captured);
}

TEST_CASE("a group with only its eye space is said to die, though the line goes on to capture it") {
    const auto fault_with = [](std::string_view diagram) {
        const Position position = from_diagram(diagram);
        const Bitboard group = position.board().stones(Side::yin);
        const Sequence filled{"E1:1"_pt, "B5:1"_pt, "D1:1"_pt, "A5:1"_pt, "C1:1"_pt, "C5:1"_pt};
        const Forecast lost = imagined(position, Side::yin, filled, {}, group);
        REQUIRE(lost.captured[Side::yin] == group);
        return fault_in(position, lost, imagined(position, Side::yin, {"B5:1"_pt, "A1:1"_pt}, group)).kind;
    };
    CHECK(fault_with(R"(
        . . . X O
        X X X X O
        O O O O O
        . . . . .
        . . . . .)") == Reason::Kind::dies);
    CHECK(fault_with(R"(
        . . . O O
        X X X X O
        O O O O O
        . . . . .
        . . . . .)") == Reason::Kind::captured);
}

TEST_CASE("a capture that was there to be made is named, even if the stones look dead anyway") {
    const Position position = from_diagram(pair_in_atari);
    const Bitboard pair = "B3:1 C3:1"_pts;
    const Forecast at_once = imagined(position, Side::yang, {"C3:2"_pt, "E1:1"_pt}, {}, pair);
    const Forecast never = imagined(position, Side::yang, {"D4:2"_pt, "E1:1"_pt}, {}, pair);
    const Forecast later = imagined(position, Side::yang, {"D4:2"_pt, "E1:1"_pt, "C3:2"_pt}, {}, pair);
    CHECK(fault_in(position, never, at_once) == Reason{Reason::Kind::missed_capture, pair, "B3:1"_pt});
    CHECK(fault_in(position, later, at_once).kind == Reason::Kind::small);
}

TEST_CASE("the first line is not too low for a stone that runs, or that the better line plays too") {
    const Position position = from_diagram(R"(
        . . . . .   . . . . .
        . O . . .   . . . . .
        . X O . .   . O . . .
        . O . . .   . . . . .
        . . . . .   . . . . .)");
    const Forecast better = imagined(position, Side::yin, {"D2:2"_pt, "D4:2"_pt, "E2:2"_pt});
    const auto fault = [&](Point stone) {
        return fault_in(position, imagined(position, Side::yin, {stone}), better).kind;
    };
    CHECK(fault("A3:1"_pt) != Reason::Kind::first_line);
    CHECK(fault("E2:2"_pt) != Reason::Kind::first_line);
    CHECK(fault("E3:1"_pt) == Reason::Kind::first_line);
}

TEST_CASE("a cut is said to be bridged only if the line joins the stones on the other floor") {
    const Position position = from_diagram(R"(
        . . . . .   . . . . .
        . . X . .   . . . . .
        . O . O .   . O . O .
        . . X . .   . . . . .
        . . . . .   . . . . .)");
    const Forecast better = imagined(position, Side::yin, {"C4:2"_pt, "A1:1"_pt});
    const Forecast bridged = imagined(position, Side::yin, {"C3:1"_pt, "C3:2"_pt});
    const Forecast held = imagined(position, Side::yin, {"C3:1"_pt, "C2:2"_pt});
    CHECK(fault_in(position, bridged, better) ==
          Reason{Reason::Kind::bridged, position.board().stones(Side::yang), "C3:2"_pt});
    CHECK(fault_in(position, held, better).kind != Reason::Kind::bridged);
}

TEST_CASE("a wall is said to leak only if the reply comes over it") {
    const Position position = from_diagram(R"(
        . . X O .   . . X O .
        . . X O .   . . X O .
        . . X O .   . . . O .
        . . X O .   . . X O .
        . . X O .   . . X O .)");
    const Bitboard inside = "C3:2 B3:2 A3:2 B4:2 B2:2"_pts;
    const Forecast closed = imagined(position, Side::yin, {"C3:2"_pt, "E1:1"_pt}, inside);
    const Forecast over = imagined(position, Side::yin, {"E3:1"_pt, "C3:2"_pt}, {}, inside);
    const Forecast within = imagined(position, Side::yin, {"E3:1"_pt, "B3:2"_pt}, {}, inside);
    CHECK(fault_in(position, over, closed) == Reason{Reason::Kind::leaks, inside, "C3:2"_pt});
    CHECK(fault_in(position, within, closed).kind != Reason::Kind::leaks);

    const auto fault_over = [&](const Bitboard& ground) {
        return fault_in(position, imagined(position, Side::yin, {"E3:1"_pt, "A3:2"_pt}, {}, ground),
                        imagined(position, Side::yin, {"A2:1"_pt, "E1:1"_pt}, ground))
            .kind;
    };
    CHECK(fault_over(inside) == Reason::Kind::gives_ground);
    CHECK(fault_over("A3:2"_pts) == Reason::Kind::small);
}

TEST_CASE("ground is given as a move's reason only if it lies near the move") {
    using enum Reason::Kind;
    const Position position{{.size = 9}};
    const Bitboard corner = "H8:1 J8:1 J9:1"_pts;
    const Forecast idle = imagined(position, Side::yin, {"E5:1"_pt, "E5:2"_pt});
    const Forecast close = imagined(position, Side::yin, {"G7:1"_pt, "E5:2"_pt}, corner);
    const Forecast distant = imagined(position, Side::yin, {"B2:1"_pt, "E5:2"_pt}, corner);
    CHECK(fault_in(position, idle, close) == Reason{small, corner, "J8:1"_pt});
    CHECK(fault_in(position, idle, distant) == Reason{small, "B2:1"_pts, "B2:1"_pt});
    CHECK(merit_of(position, close, idle) == Reason{takes_ground, corner, "J8:1"_pt});
    CHECK(merit_of(position, distant, idle) == Reason{takes_ground, "B2:1"_pts, "B2:1"_pt});
}

TEST_CASE("a loss that is told as so many points or more is never just slack") {
    const Geometry geometry = GENERATE(Geometry{5, 1}, Geometry{9, 2}, Geometry{19, 2});
    CHECK(grade_of(large_loss(geometry), geometry) == Grade::mistake);
    CHECK(grade_of(large_loss(geometry) - 1, geometry) == Grade::slack);
}

TEST_CASE("slack moves in a row are told as one stretch") {
    const std::vector<std::size_t> depths{1, 3, 5, 7, 9, 11};
    std::vector<std::optional<Mark>> marks(12);
    for (const auto& [depth, loss] : {std::pair{3U, 4.0}, {5U, 5.0}, {7U, 2.0}, {9U, 30.0}}) {
        marks[depth] = Mark{grade_of(loss, {}), loss};
    }
    const auto told = worth_telling({{3, 4, {Side::yin, "A1:1"_pt}},
                                     {5, 5, {Side::yin, "B1:1"_pt}},
                                     {9, 30, {Side::yin, "C1:1"_pt}},
                                     {11, 1, {Side::yin, "D1:1"_pt}}},
                                    depths, marks, {});
    REQUIRE(told.size() == 2);
    CHECK((told[0].depth == 9 && !told[0].stretch));
    CHECK(told[1].stretch == Stretch{3, 7, 11});
}

TEST_CASE("a slack move that repeats a lesson is left out, but not the first of them") {
    const std::vector<std::size_t> depths{1, 3, 5};
    const std::vector<std::optional<Mark>> marks(6);
    const Move missed{Side::yin, "A1:1"_pt};
    const auto told = worth_telling({{1, 4, missed}, {3, 20, missed}, {5, 5, missed}}, depths, marks, {});
    REQUIRE(told.size() == 2);
    CHECK(std::array{told[0].depth, told[1].depth} == std::array<std::size_t, 2>{3, 1});
}

TEST_CASE("a game that is lost a point at a time has losing stretches") {
    constexpr Geometry large{.size = 13};
    Review steady{.leads = {0}, .mistakes = {}, .marks = {std::nullopt}};
    std::vector<std::size_t> depths;
    for (std::size_t depth = 1; depth < 60; depth += 2) {
        const double loss = depth == 41 ? 3 : 1;
        depths.push_back(depth);
        steady.leads.insert(steady.leads.end(), 2, steady.leads.back() - loss);
        steady.marks.insert(steady.marks.end(), {Mark{Grade::good, loss}, Mark{Grade::best}});
    }
    const auto stretches = [&](Geometry geometry) {
        std::vector<Stretch> found;
        for (const LosingStretch& run : losing_stretches_of(Side::yin, steady, depths, geometry)) {
            found.push_back(run.stretch);
        }
        return found;
    };

    SECTION("each is known by its worst move") {
        CHECK(stretches(large) == std::vector<Stretch>{{15, 41, 16}});
        CHECK(losing_stretches_of(Side::yin, steady, depths, large).at(0).worst_moves.at(0) == 41);
    }
    SECTION("a slip that is told already is part of one, and does not stand for it") {
        steady.mistakes.push_back({41, 5, {Side::yin, "A1:1"_pt}});
        CHECK(stretches(large) == std::vector<Stretch>{{15, 41, 16}});
        CHECK(losing_stretches_of(Side::yin, steady, depths, large).at(0).worst_moves.at(0) != 41);
    }
    SECTION("they leave out a mistake that is told already") {
        steady.mistakes.push_back({29, 15, {Side::yin, "A1:1"_pt}});
        CHECK(stretches(large) == std::vector<Stretch>{{31, 57, 16}, {1, 27, 14}});
    }
    SECTION("marks that the leads do not bear out make none") {
        std::ranges::fill(steady.leads, 0);
        CHECK(stretches(large).empty());
    }
    SECTION("on a small board a short stretch is as long") {
        CHECK(stretches({.size = 9}).empty());
    }
}

TEST_CASE("the turning point is where the winner went ahead for good") {
    CHECK(turning_point({{0, 9, -8, 1, 12, 20}, {}}, {}) == TurningPoint{4, Side::yin});
    CHECK(turning_point({{0, -9, -8}, {}}, {}) == TurningPoint{1, Side::yang});
    CHECK(!turning_point({{5, 0}, {}}, {}));
}

TEST_CASE("a review finds a planted blunder, and is kept in the record", "[threads]") {
    Game game{record_of(passed_away)};
    std::vector<Review> drafts;
    const Review found =
        review(make_search, whole_game(game), 2, [](double) {}, {}, [&](const Review& it) { drafts.push_back(it); });
    REQUIRE(found.mistakes.size() == 1);
    const Mistake& mistake = found.mistakes[0];
    CHECK(mistake.depth == 1);
    CHECK(mistake.better == Move{Side::yang, "C5:1"_pt});
    CHECK(mistake.cost > 30);
    CHECK(mistake.punishment.at(0) == "C5:1"_pt);
    CHECK(mistake.reason.lit == game.board().stones(Side::yang));
    CHECK(found.marks.at(1) == Mark{Grade::blunder, mistake.cost});
    CHECK(drafts.at(0).leads.size() == found.leads.size());
    CHECK(review_of(game, 1) == found);

    write_review(game, found);
    const Record saved = record_of(game.sgf());
    CHECK(read_review(saved) == found);
    CHECK(saved.move(saved.tree.children(NodeId::root).back()) == mistake.better);

    const auto attempt = [&](std::optional<Point> tried) {
        return judge_attempt(*make_search(), situation_at(whole_game(game), 0), std::nullopt, mistake, tried);
    };
    CHECK(attempt("C5:1"_pt).verdict == Attempt::Verdict::found);
    CHECK(attempt(std::nullopt).verdict == Attempt::Verdict::same_move);
    CHECK(!attempt("B5:1"_pt).solves());
}

TEST_CASE("whoever looks for the better move may answer with any hint, to the end of a game") {
    Search search;
    Situation situation{Position{{4, 2}}};
    while (!situation.played_out()) {
        const auto hints = advise(search, situation).hints;
        // No shortfall is under half of a cost of nothing, so only its being a hint can excuse a try.
        const Mistake costless{.depth = 0, .cost = 0, .better = {situation.side, hints.front().point}};
        CAPTURE(situation.position.steps());
        if (const auto tried = hints.back().point; tried) {
            CHECK(judge_attempt(search, situation, std::nullopt, costless, tried).solves());
        }
        situation.play(hints.front().point);
    }
}

TEST_CASE("a review that is made again leaves nothing of the last, but for what the player added") {
    Game game{record_of("(;SZ[5]YL[1](;B[aa]YL[2]YM[9]YA[cc](;W[bb]YL[3]YM[8]YA[dd])(;W[dd]XV[1]C[Mine]))(;B[cc]XV[1])"
                        "(;B[ee]YL[7]YM[5]YA[aa]))")};
    const Review old = read_review(game.record());
    CHECK((old.mistakes.size() == 2 && !old.checked()));

    Review again{{0, -4, -4}, {{1, 4, {Side::yin, "D4"_pt}, {"C3"_pt, std::nullopt}, {"B2"_pt}}}};
    again.marks = {std::nullopt, Mark{Grade::slack, 4}, Mark{Grade::best}};
    again.doubts = {0, 0, 12};
    write_review(game, again);
    const std::string once = game.sgf();
    write_review(game, again);
    CHECK(game.sgf() == once);
    CHECK(read_review(record_of(once)) == again);
    CHECK(once.find("C[Mine]") != std::string::npos);
    for (const std::string_view stale : {";B[cc]", "YL[7]", "YM[8]"}) {
        CHECK(once.find(stale) == std::string::npos);
    }
}

TEST_CASE("a review passes over moves that break the rules, and games with none", "[threads]") {
    const Review broken = review_of(Game{record_of("(;SZ[4];B[bb];W[bb];AB[cc]W[aa];C[No move])")});
    CHECK(broken.leads.size() == 5);
    CHECK(mistakes_by(Side::yang, broken) == 0);
    CHECK(review_of(Game{Terms{}}).leads.size() == 1);
}

TEST_CASE("a review finds the mistakes of a player who fell 40 points behind", "[long]") {
    const Review found = review_of(Game{record_of(data_file("reports/review-finds-nothing.sgf"))});
    CHECK(mistakes_by(Side::yin, found) >= 2);
    CHECK(found.best_moves[Side::yin]);
}

TEST_CASE("a review has an example for a player who falls behind a point at a time", "[long]") {
    const Review found = review_of(Game{record_of(data_file("slow-slide.sgf"))});
    const auto told = std::ranges::find_if(found.mistakes, [](const Mistake& one) { return one.stretch.has_value(); });
    REQUIRE(told != found.mistakes.end());
    const Mistake& example = *told;
    const Stretch run = example.stretch.value_or(Stretch{});
    CHECK(example.better.side == Side::yin);
    CHECK(run.cost > example.cost);
    CHECK(run.cost <= found.leads.at(run.first_depth - 1) - found.leads.at(run.last_depth) + 0.5);
    CHECK(found.marks.at(example.depth) == Mark{Grade::slack, example.cost});
}

TEST_CASE("a review tells a beginner about the first line", "[long]") {
    const Review found = review_of(game_of("A1:1 E5:1 B1:1 C7:2 C1:1 G7:1 D1:1 G3:2 E1:1 C3:2 F1:1 E5:2"));
    CHECK(std::ranges::count(found.mistakes, Reason::Kind::first_line,
                             [](const Mistake& one) { return one.reason.kind; }) > 0);
}

TEST_CASE("a review calls no hint a mistake", "[long]") {
    Game game{Terms{.geometry = {4, 2}}};
    for (std::size_t move = 0; move < 12; ++move) {
        const Advice advice = advise(*make_search(), situation_of(game, game.to_play()));
        REQUIRE(game.play({game.to_play(), advice.hints[move % advice.hints.size()].point}));
    }
    CHECK(review_of(game).mistakes.empty());
}
