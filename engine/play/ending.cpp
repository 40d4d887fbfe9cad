// Play: counting, results and clocks.
//
// A node's YS says "count" or "play" where the passes alone would say otherwise, and YD lists the dead stones.

#include "play/play.hpp"
#include "record/summary.hpp"

namespace tlg {
namespace {

bool has_territory(const Properties& node) {
    return node.has(territory_property[Side::yin]) || node.has(territory_property[Side::yang]);
}

/// An empty list is one empty value.
std::vector<std::string> point_list(const Bitboard& points, Geometry geometry) {
    return points.any() ? sgf_points(points, geometry) : std::vector<std::string>{""};
}

Bitboard dead_at(const Record& record, NodeId node, const Board& board) {
    Bitboard dead = record.points(node, "YD") & board.stones();
    for (const Side side : both_sides) {
        dead |= record.points(node, territory_property[side]) & board.stones(opponent(side));
    }
    return dead;
}

Score score_at(const Record& record, NodeId node, const Board& board) {
    return count_area(board, dead_at(record, node, board), record.komi(), record.handicap());
}

} // namespace

bool Play::has_result() const {
    const std::string result = record_.detail("RE");
    return !result.empty() && result != "?";
}

Phase Play::phase() const {
    if (const std::string state = here().text("YS"); !state.empty()) {
        return state == "count" ? Phase::counting : Phase::playing;
    }
    if (at_result() || counted()) {
        return Phase::over;
    }
    // After playing on from two passes, it takes two more to count again.
    const int passes = game().position().passes_in_a_row;
    return passes > 0 && passes % 2 == 0 ? Phase::counting : Phase::playing;
}

bool Play::counted() const {
    return has_territory(here()) && at_leaf();
}

Bitboard Play::dead() const {
    return phase() == Phase::playing ? Bitboard{} : dead_at(record_, node(), board());
}

Score Play::score() const {
    return count_area(board(), dead(), record_.komi(), record_.handicap());
}

std::optional<Result> Play::result() const {
    if (phase() != Phase::over) {
        return std::nullopt;
    }
    return at_result() ? parse_result(record_.detail("RE")) : result_of(score());
}

void Play::resign(Side side) {
    end_game({.winner = opponent(side), .by = Result::By::resignation}, new_edit());
}

void Play::toggle_dead(Point point) {
    const Bitboard group = board().group_at(point);
    const Bitboard marked = dead().contains(point) ? dead() - group : dead() | group;
    Edit edit = new_edit();
    rewrite(edit, node()).set("YD", point_list(marked, geometry()));
    commit(std::move(edit));
}

void Play::propose_dead(const Bitboard& stones) {
    tree()[node()].set("YD", point_list(stones, geometry()));
}

void Play::accept_count() {
    const Score count = score();
    Edit edit = new_edit();
    rewrite(edit, node()).erase("YS");
    if (!at_leaf()) {
        append_node(edit);
    }
    Properties& last = rewrite(edit, edit.to);
    last.set("YD", sgf_points(dead(), geometry()));
    for (const Side side : both_sides) {
        last.set(territory_property[side], point_list(count.territory[side], geometry()));
    }
    // Counting a variation of a finished game does not change how that game ended.
    if (has_result() && !at_result()) {
        commit(std::move(edit));
    } else {
        end_game(result_of(count), std::move(edit));
    }
}

void Play::end_game(const Result& result, Edit edit) {
    if (edit.to == node() && !at_leaf()) {
        append_node(edit);
    }
    add_promotion(edit);
    rewrite(edit, edit.to).erase("YS");
    rewrite(edit, NodeId::root).set_text("RE", format_result(result));
    commit(std::move(edit));
}

void Play::reopen_count() {
    leave_ending("count");
}

void Play::play_on() {
    leave_ending("play");
}

void Play::leave_ending(std::string_view state) {
    Edit edit = new_edit();
    if (at_result()) {
        rewrite(edit, NodeId::root).erase("RE");
    }
    Properties& last = rewrite(edit, node());
    last.set_text("YS", state);
    last.set("YD", state == "count" && marked() ? point_list(dead(), geometry()) : std::vector<std::string>{});
    for (const Side side : both_sides) {
        last.erase(territory_property[side]);
    }
    commit(std::move(edit));
}

void Play::set_details(const std::vector<std::pair<std::string, std::string>>& details) {
    Edit edit = new_edit();
    Properties& root = rewrite(edit, NodeId::root);
    for (const auto& [name, text] : details) {
        if (text != record_.detail(name)) {
            root.set_text(name, text);
        }
    }
    if (root == record_.root()) {
        return;
    }
    const NodeId end = record_.tree.end_of_line();
    if (root.text("KM") != record_.root().text("KM") && has_territory(record_.tree[end])) {
        Score count = score_at(record_, end, summarise(record_).board);
        count.komi = komi_of(root);
        root.set_text("RE", format_result(result_of(count)));
    }
    commit(std::move(edit));
}

bool Play::timed() const {
    return clock_ && phase() == Phase::playing && !clock_->flagged(Side::yin) && !clock_->flagged(Side::yang);
}

void Play::spend_time(double seconds) {
    if (!clock_ || !timed()) {
        return;
    }
    const Side side = to_play();
    clock_->spend(side, seconds);
    if (clock_->flagged(side)) {
        end_game({.winner = opponent(side), .by = Result::By::time}, new_edit());
    }
}

} // namespace tlg
