#include "game/played_game.hpp"

#include "sgf/ending_notes.hpp"
#include "sgf/property_names.hpp"
#include "sgf/review_notes.hpp"

#include <algorithm>

namespace tlg {
namespace {

int passes_ending_at(const Record& record, NodeId node) {
    for (int passes = 0;; node = record.tree.parent(node)) {
        const auto move = record.move(node);
        if (move && move->point) {
            return passes;
        }
        passes += move ? 1 : 0;
        if (node == NodeId::root || record.setup(node).changes_stones()) {
            return passes;
        }
    }
}

} // namespace

PlayedGame::PlayedGame(Record record)
    : record_{std::move(record)}, end_{end_of_game(record_.tree)}, clock_{Clock::read(record_.root())} {}

int PlayedGame::moves() const {
    return static_cast<int>(
        std::ranges::count_if(record_.tree.path_to(end_), [&](NodeId node) { return record_.move(node).has_value(); }));
}

bool PlayedGame::has_result() const {
    const std::string result = record_.detail(Detail::result);
    return !result.empty() && result != "?";
}

bool PlayedGame::was_conceded() const {
    const Result::By by = result().value_or(Result{}).by;
    return by == Result::By::resignation || by == Result::By::time || by == Result::By::forfeit;
}

Side PlayedGame::to_play_at(NodeId node) const {
    // A record that sets a position up often leaves it to the first move to say whose turn it is.
    if (!record_.move(node) && !record_.tree[node].has(sgf::to_play)) {
        for (const NodeId child : record_.tree.children(node)) {
            if (const auto next = record_.move(child)) {
                return next->side;
            }
        }
    }
    for (;; node = record_.tree.parent(node)) {
        if (const auto side = record_.setup(node).to_play) {
            return *side;
        }
        if (const auto move = record_.move(node)) {
            return opponent(move->side);
        }
        if (node == NodeId::root) {
            return Side::yin;
        }
    }
}

Phase PlayedGame::phase_at(NodeId node) const {
    const Choice choice = choice_at(record_.tree[node]);
    if (choice == Choice::count) {
        return Phase::counting;
    }
    if ((node == end_ && has_result()) || counted_at(node)) {
        return Phase::over;
    }
    // After playing on from two passes, it takes two more to count again.
    const int passes = choice == Choice::none && record_.captures_to_win() == 0 ? passes_ending_at(record_, node) : 0;
    return passes > 0 && passes % 2 == 0 ? Phase::counting : Phase::playing;
}

bool PlayedGame::counted_at(NodeId node) const {
    return has_agreed_count(record_.tree[node]) && (node == end_ || record_.tree.children(node).empty());
}

bool PlayedGame::timed() const {
    return clock_ && phase() == Phase::playing && !clock_->flagged(Side::yin) && !clock_->flagged(Side::yang);
}

bool PlayedGame::spend_time(double seconds) {
    if (!clock_ || !timed()) {
        return false;
    }
    clock_->spend(to_play(), seconds);
    return clock_->flagged(to_play());
}

Edit PlayedGame::play(Move move) {
    Tree& tree = record_.tree;
    const NodeId before = end_;
    remove_end_mark();
    const auto known = record_.child_with(before, move);
    end_ = known ? *known : tree.add_child(before, record_.node_for(move));
    tree.set_rank(end_, 0);
    place_end_mark();
    // A move that was in the record is played afresh, so what was agreed after it then does not hold.
    note_choice(tree[end_], Choice::none);
    erase_agreed_count(tree[end_]);
    if (clock_ && !clock_->flagged(Side::yin) && !clock_->flagged(Side::yang)) {
        clock_->finish_move(move.side);
        clock_->stamp(move.side, tree[end_]);
    }
    return {.kind = Edit::Kind::move, .from = end_, .to = before, .end = before};
}

NodeId PlayedGame::add_child(Edit& edit, NodeId parent, std::optional<Move> move) {
    // An edit's ranks leave out the mark of the end, which comes and goes.
    remove_end_mark();
    const NodeId child = record_.tree.add_child(parent, move ? record_.node_for(*move) : Properties{});
    edit.defer(record_.tree, child);
    place_end_mark();
    return child;
}

Edit PlayedGame::apply(Edit edit) {
    const NodeId old_end = end_;
    const std::optional<Clock> old_clock = clock_;
    const double old_komi = record_.komi();
    const bool had_result = has_result();

    remove_end_mark();
    edit.apply_and_invert(record_.tree);
    end_ = edit.end.value_or(end_);
    for (NodeId node = end_; node != NodeId::root; node = record_.tree.parent(node)) {
        record_.tree.set_rank(node, 0);
    }
    place_end_mark();

    if (edit.clock) {
        clock_ = edit.clock;
    } else {
        rewind_clocks(old_end);
    }
    if (clock_ && had_result && !has_result()) {
        clock_->revive();
    }
    if (record_.komi() != old_komi) {
        shift_reviewed_leads(old_komi - record_.komi());
    }
    if (edit.changes_the_game()) {
        edit.end = old_end;
        edit.clock = old_clock;
    }
    return edit;
}

/// Takes the moves that have left the line off the clocks, from `old_end` back.
void PlayedGame::rewind_clocks(NodeId old_end) {
    if (!clock_) {
        return;
    }
    const auto line = record_.tree.path_to(end_);
    const auto old_line = record_.tree.path_to(old_end);
    const auto fork = std::ranges::mismatch(old_line, line).in1;
    for (auto left = old_line.end(); left != fork;) {
        if (const auto move = record_.move(*--left)) {
            clock_->take_back(move->side, record_.tree[*left]);
        }
    }
}

void PlayedGame::remove_end_mark() {
    if (const auto next = record_.tree.children(end_); !next.empty()) {
        record_.tree.set_rank(next.front(), std::nullopt);
    }
}

void PlayedGame::place_end_mark() {
    Tree& tree = record_.tree;
    if (!tree.children(end_).empty() || could_mark_the_end(tree, end_)) {
        tree.set_rank(tree.add_child(end_), 0);
    }
}

/// A review's leads include the komi.
void PlayedGame::shift_reviewed_leads(double points) {
    const auto shift = [&](NodeId node) {
        shift_reviewed_lead(record_.tree[node], points);
        return true;
    };
    record_.tree.walk(shift, [](NodeId) {});
}

} // namespace tlg
