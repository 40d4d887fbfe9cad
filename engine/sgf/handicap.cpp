#include "sgf/handicap.hpp"

#include "core/strings.hpp"
#include "sgf/ending_notes.hpp"

#include <utility>

namespace tlg {
namespace {

constexpr int most_played_stones = 9;

std::optional<NodeId> next_on_line(const Tree& tree, NodeId node) {
    const auto children = tree.children(node);
    return children.empty() ? std::nullopt : std::optional{children.front()};
}

/// Record::setup() would do, but it asks for the handicap.
bool sets_up_stones(const Record& record, NodeId node) {
    const Dialect& dialect = record.dialect();
    const Properties& properties = record.tree[node];
    return properties.has(dialect.add[Side::yin]) || properties.has(dialect.add[Side::yang]);
}

struct Opening {
    PlayedHandicap run;
    /// The node of the first move after the run.
    std::optional<NodeId> rest;
};

/// Yin's stones in a row. Yang's passes break the row only once it has `stones_despite_passes`.
Opening opening_of(const Record& record, int stones_despite_passes) {
    PlayedHandicap run;
    std::size_t nodes = 1;
    for (std::optional node = NodeId::root; node; node = next_on_line(record.tree, *node), ++nodes) {
        const auto move = record.move(*node);
        const int stones = run.stones.count();
        const bool places = move && move->side == Side::yin && move->point;
        const bool waits = move == Move{Side::yang, std::nullopt} && stones > 0 && stones < stones_despite_passes;
        if (move && !places && !waits) {
            return {run, node};
        }
        // Whoever sets up a position, or hands Yin the turn again, is studying.
        const bool turn_handed_back = stones > 0 && record.tree[*node].text("PL") == "B";
        if (sets_up_stones(record, *node) || turn_handed_back || stones > most_played_stones) {
            return {};
        }
        if (places) {
            run.stones.insert(*move->point);
            run.nodes = nodes;
        }
    }
    return {run, std::nullopt};
}

bool alternates_from(const Record& record, std::optional<NodeId> node, Side next) {
    for (; node; node = next_on_line(record.tree, *node)) {
        if (const auto move = record.move(*node); move && move->side != std::exchange(next, opponent(next))) {
            return false;
        }
    }
    return true;
}

} // namespace

int stated_handicap(const Record& record) {
    const int stones = parse_int(without_spaces(record.root().text(record.dialect().handicap))).value_or(0);
    return stones >= 2 && stones <= record.geometry.points().count() ? stones : 0;
}

PlayedHandicap played_handicap(const Record& record) {
    const auto is_possible = [](const PlayedHandicap& run) {
        return run.stones.count() >= 2 && run.stones.count() <= most_played_stones;
    };
    const int stated = stated_handicap(record);
    if (const PlayedHandicap run = opening_of(record, stated).run; is_possible(run) && run.stones.count() == stated) {
        return run;
    }
    const auto [run, rest] = opening_of(record, 0);
    return is_possible(run) && alternates_from(record, rest, Side::yang) ? run : PlayedHandicap{};
}

bool state_played_handicap(Record& record) {
    const int stones = played_handicap(record).stones.count();
    const bool unstated = stones > 0 && stones != stated_handicap(record);
    if (unstated) {
        record.root().set_text(record.dialect().handicap, std::to_string(stones));
    }
    return unstated;
}

bool supply_handicap_stones(Record& record) {
    // Programs agree on no points for a board of fewer lines.
    const Bitboard usual = record.geometry.size >= 7 ? record.geometry.handicap_points(record.handicap()) : Bitboard{};
    for (const NodeId node : usual.any() ? record.tree.path_to(record.tree.end_of_line()) : std::vector<NodeId>{}) {
        const auto move = record.move(node);
        if (record.setup(node).changes_stones() || (move && (move->side == Side::yin || node == NodeId::root))) {
            break;
        }
        if (move) {
            record.write({.added = {{usual, {}}}, .cleared = {}, .to_play = {}}, record.root());
            return true;
        }
    }
    return false;
}

Position main_line_after_handicap(const Record& record) {
    const PlayedHandicap handicap = played_handicap(record);
    Position position{record.geometry};
    for (const NodeId node : record.tree.path_to(end_of_game(record.tree))) {
        if (position.steps() < handicap.nodes) {
            position.replay({.added = {{handicap.stones, {}}}, .cleared = {}, .to_play = Side::yang}, std::nullopt);
        } else {
            position.replay(record.setup(node), record.move(node));
        }
    }
    return position;
}

} // namespace tlg
