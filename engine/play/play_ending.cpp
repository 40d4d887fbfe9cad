// How a Play ends: by the count, by resignation or on time.
#include "play/play.hpp"
#include "record/property_names.hpp"
#include "record/review_notes.hpp"
#include "record/summary.hpp"

namespace tlg {

bool Play::has_result() const {
    const std::string result = record_.detail(Detail::result);
    return !result.empty() && result != "?";
}

Phase Play::phase() const {
    if (const Choice choice = choice_at(here()); choice != Choice::none) {
        return choice == Choice::count ? Phase::counting : Phase::playing;
    }
    if (at_result() || counted()) {
        return Phase::over;
    }
    // After playing on from two passes, it takes two more to count again.
    const int passes = game().position().passes_in_a_row;
    return passes > 0 && passes % 2 == 0 ? Phase::counting : Phase::playing;
}

bool Play::counted() const {
    return has_agreed_count(here()) && at_leaf();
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
    return at_result() ? parse_result(record_.detail(Detail::result)) : result_of(score());
}

void Play::resign(Side side) {
    end_game({.winner = opponent(side), .by = Result::By::resignation}, new_edit());
}

void Play::toggle_dead(Point point) {
    const Bitboard group = board().group_at(point);
    const Bitboard marked = dead().contains(point) ? dead() - group : dead() | group;
    Edit edit = new_edit();
    note_marks(rewrite(edit, node()), marked, geometry());
    commit(std::move(edit));
}

void Play::propose_dead(const Bitboard& stones) {
    note_marks(tree()[node()], stones, geometry());
}

void Play::accept_count() {
    const Score count = score();
    Edit edit = new_edit();
    note_choice(rewrite(edit, node()), Choice::none);
    if (!at_leaf()) {
        append_node(edit);
    }
    note_agreed_count(rewrite(edit, edit.to), dead(), count, geometry());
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
    note_choice(rewrite(edit, edit.to), Choice::none);
    rewrite(edit, NodeId::root).set_text(sgf::result, format_result(result));
    commit(std::move(edit));
}

void Play::reopen_count() {
    leave_ending(Choice::count);
}

void Play::play_on() {
    leave_ending(Choice::play_on);
}

void Play::leave_ending(Choice choice) {
    Edit edit = new_edit();
    if (at_result()) {
        rewrite(edit, NodeId::root).erase(sgf::result);
    }
    Properties& last = rewrite(edit, node());
    note_choice(last, choice);
    note_marks(last, choice == Choice::count && marked() ? std::optional{dead()} : std::nullopt, geometry());
    erase_agreed_count(last);
    commit(std::move(edit));
}

/// A counted result and the leads of a review both include the komi.
void Play::follow_komi(Edit& edit, double komi) const {
    if (const NodeId end = record_.tree.end_of_line(); has_agreed_count(record_.tree[end])) {
        const Board board = summarise(record_).board;
        const Score count = count_area(board, dead_at(record_, end, board), komi, record_.handicap());
        rewrite(edit, NodeId::root).set_text(sgf::result, format_result(result_of(count)));
    }
    const double gain = record_.komi() - komi;
    shift_reviewed_lead(rewrite(edit, NodeId::root), gain);
    const auto shift = [&](NodeId id) {
        if (Properties notes = record_.tree[id]; id != NodeId::root && shift_reviewed_lead(notes, gain)) {
            edit.changes.emplace_back(Rewrite{id, std::move(notes)});
        }
        return true;
    };
    record_.tree.walk(shift, [](NodeId) {});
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
