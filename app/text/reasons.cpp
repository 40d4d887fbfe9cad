#include "text/reasons.hpp"

#include "core/strings.hpp"
#include "review/grading.hpp"
#include "text/language.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"

#include <cmath>

namespace tlg::text {
namespace {

std::string about_points(double points) {
    constexpr double beyond_any_board = 9999;
    return tr_count(static_cast<int>(std::lround(std::clamp(points, 0.0, beyond_any_board))), "about {} point",
                    "about {} points");
}

/// {0} is the mover, {1} the opponent, {2} the number of lit stones, {3} the point that names the place, {4} and {5}
/// the liberties, and {6} the number of lit points.
std::string_view pattern_for(const Reason& reason) {
    using enum Reason::Kind;
    const bool upstairs = reason.at && reason.at->floor() == Floor::glass;
    switch (reason.kind) {
    case captured: return phrase("{1} can now capture {2} at {3}.");
    case dies: return phrase("This lets {1} kill {2} at {3}.");
    case endangered: return phrase("This leaves {2} at {3} in danger.");
    case cut: return phrase("{1} can now cut {0}’s stones apart at {3}.");
    case wasted: return phrase("This stone is thrown away: it looks dead where it stands.");
    case ladder: return phrase("This runs into a ladder: {1} captures the stones, wherever they run.");
    case missed_capture: return phrase("{0} could have captured {2} at {3}.");
    case missed_kill: return phrase("{0} could have killed {2} at {3}.");
    case missed_attack: return phrase("{0} missed a chance to attack {2} at {3}.");
    case bridged:
        return upstairs ? phrase("This cut does not hold: {1} bridges it upstairs, at {3}.")
                        : phrase("This cut does not hold: {1} bridges it downstairs, at {3}.");
    case leaks:
        return upstairs ? phrase("{0}’s wall leaks through the glass: {1} comes in at {3}.")
                        : phrase("{0}’s wall leaks along the wood: {1} comes in at {3}.");
    case needless: return phrase("{3} was {0}’s already, so a stone there gains little.");
    case first_line: return phrase("The first line is too low this early: a stone there surrounds very little.");
    case early_pass: return phrase("It was too early to pass: there was still something to gain around {3}.");
    case gives_ground: return phrase("This lets {1} take the ground around {3}.");
    case small: return phrase("More changes hands around {3}.");
    case unclear: return phrase("This fight could go either way, so the move is not held against {0}.");
    case saves: return phrase("It saves {2} at {3} from capture.");
    case lives: return phrase("It keeps {2} at {3} alive.");
    case strengthens: return phrase("It makes {2} at {3} safer.");
    case connects: return phrase("It connects before {1} can cut at {3}.");
    case joins: return phrase("It joins {0}’s groups into one.");
    case bridges:
        return upstairs ? phrase("It bridges under {1}’s stone at {3}, and joins {0}’s groups.")
                        : phrase("It bridges over {1}’s stone at {3}, and joins {0}’s groups.");
    case stacks: return phrase("It makes a stack with {3}, and that group has {4} liberties.");
    case extends: return phrase("It takes {2} at {3} up to {5} liberties, from {4}.");
    case wins_race: return phrase("It wins the race against the group at {3}, with {4} liberties to {5}.");
    case captures: return phrase("It wins {2} at {3} by capture.");
    case kills: return phrase("It kills {2} at {3}.");
    case attacks: return phrase("It attacks {2} at {3}.");
    case presses:
        return reason.liberties[1] == 1 ? phrase("It puts {2} at {3} in atari.")
                                        : phrase("It leaves {2} at {3} with only {5} liberties.");
    case separates: return phrase("It takes the point where {1} would join two groups.");
    case stops_bridge: return phrase("It stops {1} from bridging past the stone at {3}.");
    case stops_stack: return phrase("It stops {1} from making a stack with {3}.");
    case lids: return phrase("It puts a lid on the eye at {3}.");
    case stops_lid: return phrase("It stops {1} from putting a lid on the eye at {3}.");
    case closes_leak: return phrase("It closes a leak, and walls in {6} points at {3}.");
    case opens_leak: return phrase("It comes in by a leak, before {1} can wall in {6} points at {3}.");
    case takes_ground: return phrase("It gains ground around {3}.");
    case reduces: return phrase("It cuts down {1}’s ground around {3}.");
    case nothing_left: return phrase("Nothing is left to play for.");
    case captures_first: return phrase("It captures {2} at {3}, and wins.");
    case traps: return phrase("It traps {2} at {3}: every escape ends in capture.");
    case squeezes: return phrase("It takes a liberty from {2} at {3}.");
    case keeps_liberties: return phrase("It looks after {0}’s liberties.");
    case unknown: break;
    }
    return phrase("Review the game again to see why.");
}

std::string verdict_on(const Attempt& attempt) {
    switch (attempt.verdict) {
    case Attempt::Verdict::found: return tr("Yes, that is the move.");
    case Attempt::Verdict::as_good: return tr("Yes, that is as good as the review’s move.");
    case Attempt::Verdict::improved:
        return tr("That is better, and there is a move worth {} more.", about_points(attempt.shortfall));
    case Attempt::Verdict::no_better: return tr("That is no better.");
    case Attempt::Verdict::same_move: break;
    }
    return tr("That is the move that was played.");
}

} // namespace

std::string explain(const Reason& reason, Side side, const Record& record) {
    return tr(pattern_for(reason), name(side, record), name(opponent(side), record), stones(reason.lit.count()),
              name(Move{side, reason.at}, record.geometry), reason.liberties[0], reason.liberties[1],
              reason.lit.count());
}

std::string explain(const Mistake& mistake, const Record& record) {
    const std::string reason = explain(mistake.reason, mistake.better.side, record);
    const std::string better = mistake.better.point ? tr("{} was better.", name(mistake.better, record.geometry))
                                                    : tr("It was better to pass.");
    return mistake.reason.is_merit() ? sentences(better, reason) : sentences(reason, better);
}

std::string explain(const Hint& hint, Side side, const Record& record) {
    const std::string where = name(Move{side, hint.point}, record.geometry);
    std::string advice = tr("Try {}.", where);
    if (!hint.point) {
        advice = tr("You can pass.");
    } else if (hint.worth) {
        advice = *hint.worth < 1 ? tr("{} is worth less than a point.", where)
                                 : tr("{} is worth {}.", where, about_points(*hint.worth));
    }
    return sentences(advice, explain(hint.reason, side, record));
}

std::string cost_of(const Mistake& mistake, const Review& review, const Record& record, int first_number,
                    int last_number) {
    if (!mistake.stretch && mistake.cost < 1) {
        return {};
    }
    if (mistake.stretch && first_number < last_number) {
        return tr("{}’s moves from {} to {} cost {} in all.", name(mistake.better.side, record), first_number,
                  last_number, about_points(mistake.stretch->cost));
    }
    return review.checked() && mistake.cost >= large_loss(record.geometry)
               ? tr("This cost {} or more.", about_points(mistake.cost))
               : tr("This cost {}.", about_points(mistake.cost));
}

std::string praise(const Highlight& highlight, Side side, const Record& record) {
    return sentences(tr("{}’s best move was worth {}.", name(side, record), about_points(highlight.worth)),
                     explain(highlight.reason, side, record));
}

std::string describe(TurningPoint turn, int move_number, const Record& record) {
    return move_number <= 1 ? tr("{} was ahead from the start.", name(turn.leader, record))
                            : tr("From move {} on, {} stayed ahead.", move_number, name(turn.leader, record));
}

std::string_view name(Grade grade) {
    constexpr std::array names{phrase("best move"),  phrase("good move"), phrase("unclear"),
                               phrase("slack move"), phrase("mistake"),   phrase("blunder")};
    return tr(names.at(static_cast<std::size_t>(grade)));
}

std::string describe(const Attempt& attempt, Side side, const Record& record) {
    const bool withheld = attempt.reason.kind == Reason::Kind::unknown;
    return sentences(verdict_on(attempt), withheld ? "" : explain(attempt.reason, side, record));
}

std::string warning(const Mistake& blunder, const Record& record) {
    return sentences(tr("That loses {} or more.", about_points(blunder.cost)),
                     blunder.reason.is_merit() ? "" : explain(blunder.reason, blunder.better.side, record));
}

std::string warning(const EarlyPass& pass, Geometry geometry) {
    return tr("It is too early to pass: there is still something to play at {}.", name(pass.best, geometry));
}

std::string_view describe(const GroupStatus& group) {
    constexpr std::array likely{phrase("It looks alive."), phrase("It looks dead."), phrase("It looks like a seki."),
                                phrase("Its fate is still open.")};
    constexpr std::array proved{phrase("It cannot be captured."), phrase("It cannot escape capture."),
                                phrase("It lives in a seki."), phrase("The next move decides.")};
    return tr((group.proved ? proved : likely).at(static_cast<std::size_t>(group.status)));
}

std::string verdict_on(const GroupStatus& group, const Record& record) {
    std::string words{describe(group)};
    for (const Side side : {group.side, opponent(group.side)}) {
        if (const auto vital = group.deciding_move[side]) {
            words =
                sentences(words, tr(side == group.side ? phrase("{} saves it at {}.") : phrase("{} kills it at {}."),
                                    name(side, record), name(Move{side, vital}, record.geometry)));
        }
    }
    return words;
}

} // namespace tlg::text
