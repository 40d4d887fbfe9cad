#include "tsumego/choices.hpp"

#include <array>

namespace tlg::tsumego {
namespace {

/// A legal stone, and what can be seen of it without reading.
struct Option {
    Point point;
    Fight next;
    int captures = 0;
    /// It leaves the mover's own marked stones with fewer liberties.
    bool smothers = false;
    bool vital = false;
    bool near = false;
    bool self_atari = false;
    bool fills_an_eye = false;
    /// How many empty neighbours the point has.
    int room = 0;

    bool does_harm() const { return captures == 0 && (smothers || self_atari || fills_an_eye); }
    auto looks() const { return std::tuple{near, !smothers, captures, vital, !does_harm(), room}; }
};

/// The points near the fight, with those that would capture a stone at its edge, or at once anywhere.
Bitboard surroundings(const Fight& fight) {
    const Board& board = fight.board;
    const Bitboard heart = fight.vital_points() | fight.goal.marked;
    const Bitboard near = heart | heart.adjacent();
    const Bitboard& theirs = board.stones(opponent(fight.to_play));
    return near | board.liberties(theirs & (board.in_atari() | (board.with_liberties(2) & flood(near, theirs))));
}

/// Every legal stone, the most natural first.
std::vector<Option> options_in(const Fight& fight) {
    const Side side = fight.to_play;
    const Board& board = fight.board;
    const Bitboard vital = fight.vital_points();
    const Bitboard near = surroundings(fight);
    const Bitboard eyes = board.empty_points() - (board.geometry().points() - board.stones(side)).adjacent();
    const Bitboard hunted = fight.goal.kind == GoalKind::capture ? fight.goal.marked : Bitboard{};
    const auto air = [&](const Board& it) { return it.liberties(flood(hunted, it.stones(side))).count(); };

    std::vector<Option> options;
    for (const Point point : fight.choices()) {
        if (const auto next = fight.after(point)) {
            const Board& after = next->board;
            options.push_back({.point = point,
                               .next = *next,
                               .captures = (board.stones() - after.stones()).count(),
                               .smothers = air(after) < air(board),
                               .vital = vital.contains(point),
                               .near = near.contains(point),
                               .self_atari = after.liberties(after.group_at(point)).count() == 1,
                               .fills_an_eye = eyes.contains(point),
                               .room = after.liberties(Bitboard{point}).count()});
        }
    }
    std::ranges::stable_sort(options, std::greater{}, &Option::looks);
    return options;
}

std::optional<Move> quickest_win(Reader& reader, const Fight& fight) {
    const auto needed = reader.moves_needed(fight.goal.limited() ? fight : fight.within(1));
    const Sequence& line = reader.read(needed ? fight.within(*needed) : fight).line;
    return line.empty() ? std::nullopt : std::optional{Move{fight.to_play, line.front()}};
}

std::optional<Move> hardest_threat(Reader& reader, const Fight& fight) {
    std::optional<Move> hardest;
    int most = most_answers;
    for (const Option& option : options_in(fight)) {
        if (most < 1 || !option.near || option.self_atari || !reader.wins(fight.to_play, option.next.after_pass())) {
            continue;
        }
        if (const auto answers = reader.winning_moves(option.next, most); answers && answers->count() <= most) {
            hardest = Move{fight.to_play, option.point};
            most = answers->count() - 1;
        }
    }
    return hardest;
}

/// How long the doer takes to win: in its own moves, or with no limit on them by the length of the proof's line.
std::optional<int> time_to_win(Reader& reader, const Fight& fight) {
    if (fight.goal.limited()) {
        return reader.moves_needed(fight);
    }
    const Reading& reading = reader.read(fight);
    return reading.winner == fight.goal.doer ? std::optional{static_cast<int>(reading.line.size())} : std::nullopt;
}

/// It passes only where every stone would do harm, and gain no time.
std::optional<Move> longest_resistance(Reader& reader, const Fight& fight) {
    const std::vector<Option> options = options_in(fight);
    const auto needed = time_to_win(reader, fight);
    std::optional<Move> best;
    std::optional<int> longest;
    bool harmless = false;
    for (const Option& option : options) {
        // No stone gains more time than the doer needs. With no limit, one far away is as good as another.
        if (fight.goal.limited() ? longest == needed : harmless && !option.near) {
            break;
        }
        const auto time = time_to_win(reader, option.next);
        if (time && std::pair{time, !option.does_harm()} > std::pair{longest, harmless}) {
            best = Move{fight.to_play, option.point};
            longest = time;
            harmless = !option.does_harm();
        }
    }
    const bool passes =
        std::ranges::all_of(options, &Option::does_harm) && time_to_win(reader, fight.after_pass()) >= longest;
    return passes ? Move{fight.to_play, std::nullopt} : best;
}

std::optional<Move> firmest_defence(Reader& reader, const Fight& fight) {
    // A doer that is nearly out of moves is stopped by anything, so the defender allows for one more.
    constexpr int nearly_out = 2;
    const int spare = fight.goal.moves <= nearly_out ? 1 : 0;
    const std::vector<Option> options = options_in(fight);
    const auto holds = [&](const Option& option, int more) {
        return reader.wins(fight.to_play, option.next.within(fight.goal.moves + more));
    };
    auto found = std::ranges::find_if(options, [](const Option& it) { return it.next.lost(); });
    if (found == options.end()) {
        found = std::ranges::find_if(options, [&](const Option& it) { return it.near && holds(it, spare); });
    }
    if (found == options.end()) {
        found = std::ranges::find_if(options, [&](const Option& it) { return holds(it, 0); });
    }
    if (found != options.end()) {
        return Move{fight.to_play, found->point};
    }
    return reader.wins(fight.to_play, fight.after_pass()) ? std::optional{Move{fight.to_play, std::nullopt}}
                                                          : std::nullopt;
}

} // namespace

std::optional<Move> next_move(Reader& reader, const Fight& fight) {
    const auto winner = fight.over() ? std::nullopt : reader.read(fight).winner;
    if (!winner) {
        return std::nullopt;
    }
    if (!fight.doer_to_play()) {
        return winner == fight.to_play ? firmest_defence(reader, fight) : longest_resistance(reader, fight);
    }
    return winner == fight.to_play ? quickest_win(reader, fight) : hardest_threat(reader, fight);
}

std::optional<Move> next_test(Reader& reader, const Fight& fight) {
    return fight.goal.limited() || fight.over() ? next_move(reader, fight) : hardest_threat(reader, fight);
}

} // namespace tlg::tsumego
