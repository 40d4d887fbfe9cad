#include "review/shapes.hpp"

#include "playout/ladder.hpp"
#include "review/stakes.hpp"
#include "solver/solver.hpp"

namespace tlg {
namespace {

/// A group with more has no need to count them.
constexpr int few_liberties = 4;

std::vector<Bitboard> groups_beside(const Bitboard& points, const Board& board, Side owner) {
    std::vector<Bitboard> groups;
    for_each_region(flood(points.adjacent(), board.stones(owner)),
                    [&](const Bitboard& group) { groups.push_back(group); });
    std::ranges::stable_sort(groups, std::greater{}, &Bitboard::count);
    return groups;
}

/// One stone, and the board before and after it.
class Placement {
public:
    Placement(const Board& board, Side side, Point stone)
        : before_{board}, after_{board}, side_{side}, stone_{stone}, captured_{after_.place(side, stone)} {}

    /// A capture, or an escape from atari.
    std::optional<Reason> tactic() const {
        using enum Reason::Kind;
        if (const Bitboard& taken = captured_[opponent(side_)]; taken.any()) {
            return lighting(captures, taken);
        }
        const Bitboard freed = flood(around(), before_.in_atari() & before_.stones(side_));
        if (freed.any() && ladder_against(after_, stone_).empty()) {
            return lighting(saves, freed);
        }
        return std::nullopt;
    }

    /// A space that it walls in on both floors: an eye under or over the stone, or else a leak.
    std::optional<Reason> wall() const {
        constexpr int largest_eye = 4;
        const Bitboard& enemies = before_.stones(opponent(side_));
        if (!is_sound() || !flood(Bitboard{stone_}, before_.empty_points()).adjacent().meets(enemies)) {
            return std::nullopt;
        }
        Bitboard closed;
        for_each_region(flood(around(), after_.empty_points()), [&](const Bitboard& space) {
            const bool walled = !space.adjacent().meets(enemies | after_.in_atari()) &&
                                4 * space.count() <= before_.geometry().points().count();
            closed = walled && space.count() > closed.count() ? space : closed;
        });
        if (closed.contains(stone_.twin()) && closed.count() <= largest_eye && closed.on(stone_.floor()).none()) {
            return Reason{Reason::Kind::lids, closed, stone_.twin()};
        }
        return closed.count() > 1 ? std::optional{lighting(Reason::Kind::closes_leak, closed)} : std::nullopt;
    }

    /// It is a bridge if the opponent's stone on its twin stands between the same groups.
    std::optional<Reason> link() const {
        const Bitboard groups = groups_meeting_at(around(), before_, side_);
        if (groups.none() || !is_sound()) {
            return std::nullopt;
        }
        const Point twin = stone_.twin();
        const bool bridges = before_.stones(opponent(side_)).contains(twin) &&
                             groups_meeting_at(Bitboard{twin}.adjacent() & groups, before_, side_).any();
        return bridges ? Reason{Reason::Kind::bridges, groups, twin} : Reason{Reason::Kind::joins, groups, stone_};
    }

    /// The largest of the opponent's groups that it leaves with at most so many liberties.
    std::optional<Reason> pressure(int most_left) const {
        for (const Bitboard& group : groups_beside(Bitboard{stone_}, after_, opponent(side_))) {
            if (const int left = after_.liberties(group).count(); left <= most_left && is_sound()) {
                return Reason{Reason::Kind::presses, group, middle_of(group), {left + 1, left}};
            }
        }
        return std::nullopt;
    }

    /// The largest of its own groups that had few liberties, and now has more.
    std::optional<Reason> extension() const {
        for (const Bitboard& group : groups_beside(Bitboard{stone_}, before_, side_)) {
            if (const int had = before_.liberties(group).count(); had <= few_liberties && liberties() > had) {
                return Reason{Reason::Kind::extends, group, middle_of(group), {had, liberties()}};
            }
        }
        return std::nullopt;
    }

    std::optional<Reason> stack() const {
        const Point twin = stone_.twin();
        return before_.stones(side_).contains(twin) && is_sound()
                   ? std::optional{Reason{Reason::Kind::stacks, after_.group_at(stone_), twin, {liberties(), 0}}}
                   : std::nullopt;
    }

private:
    Bitboard around() const { return Bitboard{stone_}.adjacent(); }
    int liberties() const { return after_.liberties(after_.group_at(stone_)).count(); }
    /// The stone cannot be taken at once.
    bool is_sound() const { return liberties() > 1; }

    Board before_;
    Board after_;
    Side side_;
    Point stone_;
    BySide<Bitboard> captured_;
};

/// What the opponent would have made on the same point, as a reason to take it first.
std::optional<Reason> forestalled(std::optional<Reason> theirs) {
    using enum Reason::Kind;
    static constexpr auto opposites = std::to_array<std::pair<Reason::Kind, Reason::Kind>>({{lids, stops_lid},
                                                                                            {closes_leak, opens_leak},
                                                                                            {bridges, stops_bridge},
                                                                                            {joins, separates},
                                                                                            {stacks, stops_stack}});
    for (const auto& [deed, opposite] : opposites) {
        if (theirs && theirs->kind == deed) {
            return Reason{opposite, theirs->lit, theirs->at};
        }
    }
    return std::nullopt;
}

/// Whether the group at `stones` is proved to be captured, with `first` to play.
bool is_lost(const Position& position, const Bitboard& stones, Side captor, Side first) {
    constexpr std::int64_t glance = 2000;
    return Solver{glance}.read(fight_in(position, first, {GoalKind::capture, captor, stones}), captor).winner == captor;
}

} // namespace

Bitboard groups_meeting_at(const Bitboard& points, const Board& board, Side owner) {
    const Bitboard groups = flood(points, board.stones(owner));
    return groups.any() && board.group_at(*groups.begin()) != groups ? groups : Bitboard{};
}

std::optional<Reason> shape_made_by(const Board& board, Side side, Point stone) {
    const Placement ours{board, side, stone};
    const Placement theirs{board, opponent(side), stone};
    for (const auto& reason : {ours.tactic(), ours.wall(), forestalled(theirs.wall()), ours.link(),
                               forestalled(theirs.link()), ours.pressure(2), ours.stack(), ours.extension(),
                               forestalled(theirs.stack()), ours.pressure(few_liberties)}) {
        if (reason) {
            return reason;
        }
    }
    return std::nullopt;
}

std::optional<Reason> race_won_by(const Position& position, Side side, Point stone) {
    constexpr int longest_race = 6;
    const Side enemy = opponent(side);
    Position after = position;
    after.replay({}, Move{side, stone});
    const Board& board = after.board();
    const auto liberties = [&](const Bitboard& group) { return board.liberties(group).count(); };
    for (const Bitboard& theirs : groups_beside(board.group_at(stone), board, enemy)) {
        for (const Bitboard& ours : groups_beside(theirs, board, side)) {
            const Bitboard at_stake = ours - Bitboard{stone};
            const bool close = liberties(ours) <= longest_race && liberties(theirs) > 1 &&
                               liberties(ours) > liberties(theirs) && std::min(theirs.count(), at_stake.count()) > 1;
            if (close && is_lost(after, theirs, side, enemy) && is_lost(position, at_stake, enemy, enemy)) {
                return Reason{
                    Reason::Kind::wins_race, ours | theirs, middle_of(theirs), {liberties(ours), liberties(theirs)}};
            }
        }
    }
    return std::nullopt;
}

} // namespace tlg
