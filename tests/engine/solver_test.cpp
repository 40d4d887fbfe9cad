#include "solver/solver.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

constexpr std::int64_t ample = 200'000;

bool plainly_reached(const Goal& goal, const Board& board) {
    switch (goal.kind) {
    case GoalKind::capture: return (goal.marked - board.stones(opponent(goal.doer))).any();
    case GoalKind::connect:
        return (goal.marked - flood(Bitboard{*goal.marked.begin()}, board.stones(goal.doer))).none();
    default: return (goal.marked - unconditionally_alive(board, goal.doer)).none();
    }
}

/// Every move on the whole board, by Position's own rules, with no table and no estimate.
struct BruteForce {
    Position position;
    Goal goal;
    int positions = 30'000;

    /// Whether the doer gets there. None if the positions run out, or if `moves` do and the goal has no limit.
    std::optional<bool> forces(Side side, int moves) { // NOLINT(misc-no-recursion): twice as deep as `moves`
        const Board& board = position.board();
        const bool capturing = goal.kind == GoalKind::capture;
        if (plainly_reached(goal, board)) {
            return true;
        }
        if (((capturing ? goal.guarded : goal.marked) - board.stones(goal.doer)).any() ||
            (capturing && !goal.limited() && unconditionally_alive(board, goal.owner()).covers(goal.marked))) {
            return false;
        }
        if (moves == 0 || --positions < 0) {
            return goal.limited() && positions >= 0 ? std::optional{false} : std::nullopt;
        }
        const bool doing = side == goal.doer;
        std::optional<bool> result = doing ? false : forces(goal.doer, moves);
        for (const Point point : board.empty_points()) {
            if (result != doing && position.play({side, point})) {
                const auto forced = forces(opponent(side), doing ? moves - 1 : moves);
                position.undo();
                result = forced == !doing ? result : forced;
            }
        }
        return result;
    }

    std::optional<Side> winner(Side side) {
        constexpr int deepest = 9;
        for (int moves = goal.limited() ? goal.moves : 1; moves <= deepest; ++moves) {
            if (const auto forced = forces(side, moves)) {
                return *forced ? goal.doer : opponent(goal.doer);
            }
        }
        return std::nullopt;
    }
};

/// Half of them stop just after a capture, where a ko or a longer cycle can bind.
Position random_game(Geometry geometry, std::mt19937& random) {
    const int points = geometry.points().count();
    const bool until_a_capture = below(2, random) == 0;
    Position position{geometry};
    for (int moves = points / 2 + below(points, random); moves > -points; --moves) {
        const Bitboard legal = position.legal_points(position.to_play());
        const auto point = legal.any() && below(10, random) > 0 ? std::optional{any_of(legal, random)} : std::nullopt;
        if (const auto captured = position.play({position.to_play(), point});
            moves <= 0 && (!until_a_capture || captured->count() == 1)) {
            break;
        }
    }
    return position;
}

Goal random_goal(const Board& board, bool limited, std::mt19937& random) {
    const Point stone = any_of(board.stones(), random);
    const Side owner = board.at(stone).value_or(Side::yin);
    Goal goal{GoalKind::capture, opponent(owner), board.group_at(stone),
              limited ? 1 + below(4, random) : unlimited_moves};
    const int kind = below(8, random);
    if (const Bitboard others = board.stones(owner) - goal.marked; kind == 0 && others.any()) {
        return {GoalKind::connect, owner, goal.marked | board.group_at(any_of(others, random)), goal.moves};
    }
    if (kind == 1 && board.stones(goal.doer).any()) {
        goal.guarded = board.group_at(any_of(board.stones(goal.doer), random));
    }
    return kind == 2 ? Goal{GoalKind::live, owner, goal.marked, goal.moves} : goal;
}

std::optional<Side> capture_winner(const Position& position, Side to_play, Point stone, std::int64_t budget = ample) {
    const Side attacker = opponent(position.board().at(stone).value_or(Side::yin));
    return Solver{budget}
        .read(fight_in(position, to_play, {GoalKind::capture, attacker, Bitboard{stone}}), attacker)
        .winner;
}

struct Agreement {
    int checked = 0;
    int in_a_region = 0;
    int with_a_ban = 0;
    int without_a_limit = 0;
};

Agreement set_against_brute_force(unsigned seed, int trials) {
    constexpr std::array<Geometry, 5> boards{{{2, 1}, {2, 2}, {3, 1}, {4, 1}, {3, 2}}};
    std::mt19937 random{seed};
    Agreement agreement;
    for (int trial = 0; trial < trials; ++trial) {
        const Position position = random_game(boards[static_cast<std::size_t>(trial) % boards.size()], random);
        const Board& board = position.board();
        if (board.stones().none()) {
            continue;
        }
        const Goal goal = random_goal(board, below(2, random) == 0, random);
        const Side side = position.to_play();
        Bitboard region = board.geometry().points();
        for (int holes = below(5, random); holes > 0; --holes) {
            region.erase(any_of(board.empty_points(), random));
        }
        const Fight fight = fight_in(position, side, goal);
        const Reading reading = Solver{5000}.read(fight, region, below(2, random) == 0 ? Side::yin : Side::yang);
        const auto truth = reading.winner && !fight.over() ? BruteForce{position, goal}.winner(side) : std::nullopt;
        if (truth) {
            INFO("seed " << seed << ", trial " << trial);
            REQUIRE(reading.winner == truth);
            agreement.checked += 1;
            agreement.in_a_region += region == board.geometry().points() ? 0 : 1;
            agreement.with_a_ban += position.ko_bans(side).any() ? 1 : 0;
            agreement.without_a_limit += goal.limited() ? 0 : 1;
        }
    }
    return agreement;
}

} // namespace

TEST_CASE("whatever the solver proves, in any region, is so by brute force on the whole board", "[solver][long]") {
    const Agreement agreement = set_against_brute_force(1, 1500);
    CHECK(agreement.checked > 600);
    CHECK(agreement.in_a_region > 300);
    CHECK(agreement.with_a_ban > 30);
    CHECK(agreement.without_a_limit > 200);
}

TEST_CASE("the same, at length", "[solver][.soak]") {
    const Agreement agreement = set_against_brute_force(2, 40'000);
    WARN(agreement.checked << " agreed: " << agreement.in_a_region << " in a region, " << agreement.with_a_ban
                           << " with a ban, " << agreement.without_a_limit << " without a limit");
    CHECK(agreement.checked > 16'000);
}

TEST_CASE("what Benson's test calls alive survives any number of moves by the opponent", "[solver]") {
    std::mt19937 random{11};
    int living = 0;
    for (int trial = 0; trial < 150; ++trial) {
        Position position{{4, 1 + trial % 2}};
        const auto add_stones = [&](Side side, int count) {
            for (; count > 0 && position.legal_points(side).any(); --count) {
                position.play({side, any_of(position.legal_points(side), random)});
            }
        };
        add_stones(Side::yin, 2 * position.board().geometry().points().count() / 3);
        add_stones(Side::yang, 2);
        const Bitboard alive = unconditionally_alive(position.board(), Side::yin);
        add_stones(Side::yang, 60);
        REQUIRE((alive - position.board().stones(Side::yin)).none());
        living += alive.any() ? 1 : 0;
    }
    CHECK(living > 20);
}

TEST_CASE("a wall that is short of liberties is not taken to be safe", "[solver]") {
    const Position sound = from_diagram(R"(
        . O . . . X .
        O O X X X X .
        X X X . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .)");
    CHECK(capture_winner(sound, Side::yin, "A6"_pt) == Side::yin);

    const Position short_of_them = from_diagram(R"(
        . O . X O . .
        O O X X O . .
        X X X O O . .
        O O O O . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .)");
    CHECK(capture_winner(short_of_them, Side::yang, "A6"_pt) == Side::yang);
    CHECK(capture_winner(short_of_them, Side::yin, "A6"_pt) == Side::yang);
}

TEST_CASE("a long race through both floors is a short search, and is won by one liberty", "[solver]") {
    const Position race = from_diagram(R"(
        X . O O X X . O O   X . O O X X . O O
        X . O O X X . O O   X . O O X X . O O
        X . O O X X . O O   X . O O X X . O O
        X . O O X X . O O   X . O O X X . O O
        X . O O X X . O O   X . O O X X . O O
        X X O O X X O O O   X X O O X X O O O
        X X X X O O O O O   X X X X O O O O O
        . X . X O . O . O   X X X X O O O O O
        X X X X O O O O O   X X X X O O O O O)");
    constexpr std::int64_t little = 200;
    CHECK(capture_winner(race, Side::yin, "C9:1"_pt, little) == Side::yin);
    CHECK(capture_winner(race, Side::yang, "E9:1"_pt, little) == Side::yang);
    CHECK(capture_winner(race, Side::yang, "C9:1"_pt, little) != Side::yin);
}

TEST_CASE("a ladder is read across the largest board", "[solver]") {
    Position position{{19, 1}};
    position.replay({{"C4 D3 E3 D5"_pts, "D4"_pts}, {}, Side::yang}, std::nullopt);
    const auto runner_wins = [&] {
        const Fight fight = fight_in(position, Side::yang, {GoalKind::capture, Side::yin, "D4"_pts, 40});
        return Solver{20'000}.read(fight, Side::yin).winner != Side::yin;
    };
    CHECK(!runner_wins());
    position.replay({{Bitboard{}, "Q16"_pts}, {}, Side::yang}, std::nullopt);
    CHECK(runner_wins());
}

TEST_CASE("with no budget, or once stopped, the solver says that it does not know", "[solver]") {
    const Position position = from_diagram(R"(
        . . . O X
        O O O O X
        X X X X X
        . X . X .
        X X X X X)");
    const Fight fight = fight_in(position, Side::yin, {GoalKind::capture, Side::yin, "A4"_pts});
    const Reading reading = Solver{ample}.read(fight, Side::yin);
    CHECK(reading.winner == Side::yin);
    CHECK(reading.line.at(0) == "B5"_pt);
    CHECK(!Solver{1}.read(fight, Side::yin).winner);

    const std::stop_source stop;
    stop.request_stop();
    CHECK(!Solver{ample, stop.get_token()}.read(fight, Side::yin).winner);
}
