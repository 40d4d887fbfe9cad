// The puzzles, their proofs and their verdicts, set against Position's own rules.
#include "mine/miner.hpp"
#include "mine/proof.hpp"
#include "platform/files.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "tsumego/puzzle_file.hpp"
#include "tsumego/verdict.hpp"

#include <set>

using namespace tlg;

namespace {

using tsumego::Ending;
using tsumego::Puzzle;
using tsumego::Theme;

std::vector<Puzzle> shipped_puzzles() {
    return tsumego::read_puzzles(read_file(TLG_SOURCE_DIR "/assets/puzzles/puzzles.txt", 1U << 20U).value()).value();
}

Puzzle puzzle_from(std::string_view line) {
    return tsumego::read_puzzles(line).value().at(0);
}

/// The signature position, on five lines.
constexpr std::string_view signature_puzzle =
    "p1 capture capture 1 one 0 ...../.xx../xOOx./.xx../..... ...../...../.x.../...../..... C3:2";

/// As release 0.2.0 wrote it. Yang's wall has two liberties, so Yin cannot be captured even if it passes.
constexpr std::string_view short_wall_puzzle =
    "pee20fe29 live live 10 one 360 .xooo/xxxxo/oooxo/xoX.x/.XXX. oxxo-/xxoo-/xoooo/oooXo/..oX. E1:2";

Position game_at(const Board& board) {
    Position position{board.geometry()};
    position.replay({{board.stones(Side::yin), board.stones(Side::yang)}, {}, Side::yin}, std::nullopt);
    return position;
}

std::optional<tsumego::Flaw> flaw_of(const Puzzle& puzzle) {
    std::int64_t positions = 0;
    return flaw_in(puzzle, positions);
}

tsumego::Verdict verdict_on(const Puzzle& puzzle, const Sequence& moves) {
    tsumego::Reader reader;
    return judge(reader, puzzle, moves);
}

/// Whether the side to play has a stone that captures, or that at least does it no plain harm: it is no self-atari,
/// fills no eye, and takes no liberty from its `marked` stones.
bool has_a_harmless_move(Position position, const Bitboard& marked) {
    const Side side = position.to_play();
    const auto liberties = [&](const Bitboard& stones) {
        return position.board().liberties(flood(stones, position.board().stones(side))).count();
    };
    const int before = liberties(marked);
    const Bitboard open = (position.board().geometry().points() - position.board().stones(side)).adjacent();
    for (const Point point : position.legal_points(side)) {
        if (position.play({side, point}).value().any() ||
            (open.contains(point) && liberties(Bitboard{point}) > 1 && liberties(marked) >= before)) {
            return true;
        }
        position.undo();
    }
    return false;
}

/// The verdict's line must be legal, have no needless pass, and leave on the board what its words say.
void check_verdict(const Puzzle& puzzle, const tsumego::Verdict& verdict, Position& position) {
    for (const auto& point : verdict.line) {
        CHECK((point || !has_a_harmless_move(position, puzzle.marked)));
        REQUIRE(position.play({position.to_play(), point}));
    }
    const Board& board = position.board();
    const Bitboard theirs = puzzle.marked & puzzle.board.stones(Side::yang);
    const Bitboard ours = puzzle.marked & puzzle.board.stones(Side::yin);
    switch (verdict.ending) {
    case Ending::captured: CHECK(!board.stones(Side::yin).covers(ours)); break;
    case Ending::joined: CHECK(board.group_at(*theirs.begin()).covers(theirs)); break;
    case Ending::lives: CHECK(unconditionally_alive(board, Side::yang).covers(theirs)); break;
    case Ending::gets_away: CHECK(board.stones(Side::yang).covers(theirs)); break;
    case Ending::kept_apart: CHECK(!board.group_at(*ours.begin()).covers(ours)); break;
    case Ending::comes_in: CHECK(what_matters(puzzle, board).any()); break;
    case Ending::filled: CHECK(board.stones(Side::yin).meets(puzzle.marked)); break;
    case Ending::goes_on: CHECK((verdict.next && position.check({Side::yin, verdict.next}))); break;
    case Ending::seki:
        CHECK(board.stones().covers(puzzle.marked));
        CHECK(!unconditionally_alive(board, ours.any() ? Side::yin : Side::yang).meets(puzzle.marked));
        break;
    case Ending::unknown:
    case Ending::fails: FAIL_CHECK("the move has no verdict that can be shown"); break;
    case Ending::solved:
    case Ending::too_slow: break;
    }
}

/// Every legal move at each of Yin's turns along the lines that are accepted, after `moves` have led to `game`.
// NOLINTNEXTLINE(misc-no-recursion): as deep as a solution is long
void check_every_move(const Puzzle& puzzle, const Position& position, const Sequence& moves) {
    Bitboard accepted;
    for (const Point point : position.legal_points(Side::yin)) {
        INFO(puzzle.id << ", move " << moves.size() + 1 << " at " << point);
        Sequence played = moves;
        played.emplace_back(point);
        Position after = position;
        after.play({Side::yin, point});
        const tsumego::Verdict verdict = verdict_on(puzzle, played);
        check_verdict(puzzle, verdict, after);
        if (verdict.ending == Ending::goes_on) {
            played.push_back(verdict.line.at(0));
            check_every_move(puzzle, after, played);
        }
        accepted |=
            verdict.ending == Ending::solved || verdict.ending == Ending::goes_on ? Bitboard{point} : Bitboard{};
    }
    INFO(puzzle.id);
    CHECK(accepted.any());
    if (moves.empty()) {
        CHECK(accepted.contains(puzzle.solution.line.front().value_or("T19:2"_pt)));
        CHECK(accepted.count() <= 2);
    }
}

void check_whole(const Puzzle& puzzle) {
    INFO(puzzle.id);
    std::int64_t positions = 0;
    CHECK((solve(puzzle, positions) == puzzle.solution));
    check_every_move(puzzle, game_at(puzzle.board), {});
}

} // namespace

TEST_CASE("a ko between twin points is seen, and a capture that cannot be taken back is none") {
    Board board{{3, 2}};
    board.set_up({{"A1:1 B2:1 A3:1"_pts, "A2:1 A1:2 B2:2 A3:2"_pts}, {}, {}});
    CHECK(tsumego::offers_upright_ko(board));
    CHECK(tsumego::ko_taken_by({Side::yin, "A2:2"_pt}, board) == "A2:1"_pt);
    board.set_up({{}, "A1:2"_pts, {}});
    CHECK(!tsumego::offers_upright_ko(board));
}

TEST_CASE("a move that there is no time to read is called neither right nor wrong") {
    const Puzzle puzzle = puzzle_from(short_wall_puzzle);
    tsumego::Reader hurried{3};
    CHECK((judge(hurried, puzzle, {"A1:1"_pt}).ending == Ending::unknown));

    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ lets a const one request a stop
    stop.request_stop();
    tsumego::Reader stopped{tsumego::positions_for_a_verdict, stop.get_token()};
    CHECK((judge(stopped, puzzle, {"A1:1"_pt}).ending == Ending::unknown));
}

TEST_CASE("a list from release 0.2.0 is read, and what was outside its walls is open to play") {
    const Puzzle puzzle = puzzle_from(short_wall_puzzle);
    CHECK(write_puzzles(std::span{&puzzle, 1}) ==
          "pee20fe29 live live any one 360 .xooo/xxxxo/oooxo/xoX.x/.XXX. oxxo./xxoo./xoooo/oooXo/..oX. E1:2\n");
    CHECK((verdict_on(puzzle, {"E4:2"_pt}).ending != Ending::captured));
    CHECK((flaw_of(puzzle) == tsumego::Flaw::needs_no_move));
}

TEST_CASE("a move that reaches only a seki is wrong, and is not said to be captured", "[long]") {
    const Puzzle puzzle = puzzle_from(short_wall_puzzle);
    CHECK((verdict_on(puzzle, {"E1:2"_pt}).ending == Ending::solved));
    CHECK((verdict_on(puzzle, {"A1:1"_pt}).ending == Ending::seki));
}

TEST_CASE("a proof finds what is wrong with a puzzle") {
    using enum tsumego::Flaw;
    const auto flaw_after = [](auto change) {
        Puzzle puzzle = puzzle_from(signature_puzzle);
        change(puzzle);
        return flaw_of(puzzle);
    };
    CHECK((flaw_after([](Puzzle& it) { it.solution.line = {"A1:1"_pt}; }) == misdescribed));
    CHECK((flaw_after([](Puzzle& it) { it.solution.both_floors = true; }) == misdescribed));
    CHECK((flaw_after([](Puzzle& it) { it.board.set_up({{}, "B3:2"_pts, {}}); }) == no_answer));
    CHECK((flaw_after([](Puzzle& it) { it.board.set_up({{"D3:2 C2:2 C4:2"_pts, {}}, {}, {}}); }) == needs_no_move));
}

TEST_CASE("a list of puzzles is written as it was read, and a bad line is named") {
    const std::string good = std::string{signature_puzzle} + '\n';
    CHECK(write_puzzles(tsumego::read_puzzles(good).value()) == good);
    const auto [from, to] = GENERATE(table<std::string, std::string>({{"capture capture", "capture jump"},
                                                                      {"capture capture", "ko ko"},
                                                                      {" 1 one", " 99 one"},
                                                                      {" 1 one", " any one"},
                                                                      {"xOOx", "xoox"},
                                                                      {"xOOx", "XOOx"},
                                                                      {"xOOx.", "xOOx"},
                                                                      {"/.x...", "/.xx.."},
                                                                      {"C3:2", "Z9:2"},
                                                                      {" C3:2", ""}}));
    std::string bad = good;
    bad.replace(bad.find(from), from.size(), to);
    const auto read = tsumego::read_puzzles(good + '\n' + bad);
    REQUIRE(!read);
    CHECK(read.error() == 3);
}

TEST_CASE("a position keeps its shape when it is turned or mirrored, or its floors are swapped") {
    const auto shape = [](const Bitboard& yin, const Bitboard& yang) {
        Board board{{5, 2}};
        board.set_up({{yin, yang}, {}, {}});
        return tsumego::shape_of(board);
    };
    const std::uint64_t original = shape("A2:1"_pts, "B4:2"_pts);
    CHECK(shape("B5:1"_pts, "D4:2"_pts) == original);
    CHECK(shape("E2:1"_pts, "D4:2"_pts) == original);
    CHECK(shape("A2:2"_pts, "B4:1"_pts) == original);
    CHECK(shape("A2:1"_pts, "B4:1"_pts) != original);
}

TEST_CASE("there are enough puzzles of each kind, and no two alike") {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    std::set<std::uint64_t> shapes;
    std::set<std::string> ids;
    for (const Puzzle& puzzle : puzzles) {
        CHECK(shapes.insert(tsumego::shape_of(puzzle.board)).second);
        CHECK(ids.insert(puzzle.id).second);
    }
    CHECK(puzzles.size() >= 600);
    CHECK(std::ranges::count_if(puzzles, [](const Puzzle& it) { return it.solution.both_floors; }) >= 200);
    CHECK(std::ranges::count_if(puzzles, [](const Puzzle& it) { return it.solution.line.size() >= 5; }) >= 100);
    for (const Theme theme : tsumego::all_themes) {
        CHECK(std::ranges::count(puzzles, theme, &Puzzle::theme) >= 25);
    }
}

TEST_CASE("a seeded sample of the puzzles is proved, and every move in them gets a true verdict", "[long]") {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    std::mt19937 random{17}; // NOLINT(cert-msc32-c, cert-msc51-cpp): the same sample every time
    for (const Theme theme : tsumego::all_themes) {
        std::vector<Puzzle> of_theme;
        std::ranges::copy_if(puzzles, std::back_inserter(of_theme),
                             [&](const Puzzle& it) { return it.theme() == theme; });
        REQUIRE(!of_theme.empty());
        for (int count = 0; count < 2; ++count) {
            check_whole(of_theme[static_cast<std::size_t>(below(static_cast<int>(of_theme.size()), random))]);
        }
    }
}

TEST_CASE("every puzzle is proved, and every move in it gets a true verdict", "[.soak][long]") {
    std::ranges::for_each(shipped_puzzles(), check_whole);
}

TEST_CASE("the miner finds proved puzzles, the same for the same seed, and none that it knows", "[long]") {
    const auto mine = [](std::vector<Puzzle> known) {
        const auto analyser = make_search();
        tsumego::Miner miner{*analyser, std::move(known), 1, {Theme::escape, Theme::capture}};
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            miner.dig(seed);
        }
        return miner.puzzles();
    };
    const std::vector<Puzzle> found = mine({});
    const std::vector<Puzzle> more = mine(found);
    REQUIRE(!found.empty());
    for (const Puzzle& puzzle : found) {
        CHECK(!flaw_of(puzzle));
        CHECK((puzzle.theme() == Theme::escape || puzzle.theme() == Theme::capture));
        CHECK(std::ranges::count(more, puzzle.id, &Puzzle::id) == 1);
    }
    CHECK((mine({}) == found));
}
