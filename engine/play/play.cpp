#include "play/play.hpp"

#include "play/bookmark.hpp"
#include "record/contest_notes.hpp"
#include "record/property_names.hpp"
#include "record/sgf_syntax.hpp"

#include <algorithm>

namespace tlg {

Play::Play(Record record) : record_{std::move(record)}, line_{record_.geometry}, clock_{Clock::read(record_.root())} {
    line_.reload(record_, follow_bookmark(record_.tree, record_.root().values(sgf::bookmark)));
    record_.root().erase(sgf::bookmark);
}

Play::Play(const Terms& terms, std::optional<TimeControl> time) : Play{new_record(terms)} {
    if (time) {
        clock_.emplace(*time).write(record_.root());
    }
}

std::string Play::sgf(const Details& extra) const {
    Properties root = record_.root();
    if (clock_) {
        clock_->write(root);
    }
    for (const auto& [which, text] : extra) {
        root.set_text(property_for(which), text);
    }
    root.set(sgf::bookmark, bookmark_of(record_.tree, node()));
    return write_sgf(record_.tree, root);
}

Side Play::to_play() const {
    // A record that sets a position up often leaves it to the first move to say whose turn it is.
    if (!game().position().move && !here().has(sgf::to_play) && line_.depth() + 1 < line_.steps().size()) {
        if (const auto next = line_.steps()[line_.depth() + 1].move) {
            return next->side;
        }
    }
    return game().to_play();
}

tl::expected<Bitboard, Illegal> Play::play(Move move) {
    const auto verdict = game().check(move);
    if (!verdict) {
        return verdict;
    }
    if (at_result()) {
        play_on();
    }
    Edit edit = new_edit();
    edit.to = add_variation(at_end_stop() ? record_.tree.parent(node()) : node(), move);
    if (at_end_stop()) {
        edit.changes = {Reorder{edit.to, record_.tree.rank(node())}, Reorder{node(), std::nullopt}};
    } else if (!redo_.empty() && redo_.back().from == node() && !has_result()) {
        // After an undo the players have changed their minds: it is the move taken back that becomes the variation.
        tree().set_rank(edit.to, 0);
    }
    // Whoever passes twice again wants to count again, whatever they chose before.
    if (choice_at(tree()[edit.to]) == Choice::play_on) {
        note_choice(tree()[edit.to], Choice::none);
    }
    if (clock_ && timed()) {
        clock_->finish_move(move.side);
        clock_->stamp(move.side, tree()[edit.to]);
    }
    commit(std::move(edit));
    return verdict;
}

tl::expected<Bitboard, Illegal> Play::explore(Move move) {
    const auto verdict = game().check(move);
    if (!verdict) {
        return verdict;
    }
    Edit edit = new_edit();
    const Setup setup = record_.setup(node());
    const bool at_end = at_leaf() && record_.tree.on_main_line(node());
    const bool adds_to_the_game =
        node() == NodeId::root || record_.move(node()) || setup.changes_stones() || setup.to_play;
    const bool needs_a_stop = at_end && adds_to_the_game;
    if (needs_a_stop) {
        append_node(edit);
        if (counted()) {
            note_agreed_count(rewrite(edit, edit.to), dead(), score(), geometry());
            erase_agreed_count(rewrite(edit, node()));
        }
    }
    edit.to = add_variation(at_end && !needs_a_stop ? record_.tree.parent(node()) : node(), move);
    if (needs_a_stop) { // Or after an undo it would stand alone, as the game's next move.
        tree().set_rank(edit.to, std::nullopt);
        edit.changes.emplace_back(Reorder{edit.to, 1});
    }
    commit(std::move(edit));
    return verdict;
}

bool Play::at_end_stop() const {
    return node() != NodeId::root && at_leaf() && here().all().empty() &&
           record_.tree.children(record_.tree.parent(node())).size() > 1;
}

void Play::set_point(Point point, std::optional<Side> side) {
    Edit edit = edit_for_setup();
    Setup setup = record_.setup(edit.to);
    for (Bitboard* points : {&setup.added[Side::yin], &setup.added[Side::yang], &setup.cleared}) {
        points->erase(point);
    }
    if (side) {
        setup.added[*side].insert(point);
    } else if (edit.to != NodeId::root) {
        setup.cleared.insert(point);
    }
    setup.to_play = to_play();
    record_.write(setup, rewrite(edit, edit.to));
    commit(std::move(edit));
}

void Play::set_to_play(Side side) {
    Edit edit = edit_for_setup();
    Setup setup = record_.setup(edit.to);
    setup.to_play = side;
    record_.write(setup, rewrite(edit, edit.to));
    commit(std::move(edit));
}

/// Set-up shares no node with a move, and must not change the board under moves that follow.
Edit Play::edit_for_setup() {
    Edit edit = new_edit();
    if (game().position().move || !at_leaf()) {
        append_node(edit);
    }
    return edit;
}

void Play::set_comment(NodeId node, std::string_view text, bool goes_on) {
    if (text == record_.comment(node)) {
        return;
    }
    const auto* last = !undo_.empty() && undo_.back().changes.size() == 1
                           ? std::get_if<Rewrite>(&undo_.back().changes.front())
                           : nullptr;
    const bool joins = goes_on && last != nullptr && last->node == node;
    Edit edit = new_edit();
    rewrite(edit, node).set_text(sgf::comment, text);
    commit(std::move(edit));
    if (joins) {
        undo_.pop_back();
    }
}

void Play::annotate(std::vector<Rewrite> notes, std::span<const NodeId> dropped) {
    Edit edit = new_edit();
    std::ranges::move(notes, std::back_inserter(edit.changes));
    for (const NodeId variation : dropped) {
        edit.changes.emplace_back(Reorder{variation, std::nullopt});
    }
    commit(std::move(edit));
}

NodeId Play::add_variation(NodeId node, Move move) {
    const auto known = record_.child_with(node, move);
    return known ? *known : tree().add_child(node, record_.node_for(move));
}

void Play::promote() {
    Edit edit = new_edit();
    add_promotion(edit);
    if (!edit.changes.empty()) {
        commit(std::move(edit));
    }
}

void Play::delete_from(NodeId node) {
    if (node == NodeId::root) {
        return;
    }
    Edit edit = new_edit();
    edit.to = record_.tree.parent(node);
    edit.changes.emplace_back(Reorder{node, std::nullopt});
    if (record_.tree.on_main_line(node)) {
        rewrite(edit, NodeId::root).erase(sgf::result);
    }
    commit(std::move(edit));
}

void Play::undo() {
    if (!undo_.empty() && (!undo_.back().changes.empty() || undo_.back().from == node())) {
        redo_.push_back(carry_out(std::move(undo_.back())));
        undo_.pop_back();
    } else if (node() != NodeId::root) {
        redo_.push_back(carry_out({{}, node(), record_.tree.parent(node())}));
    } else if (!undo_.empty()) {
        undo_.pop_back(); // A move that the players have already stepped back from.
    }
}

void Play::redo() {
    if (redo_.empty()) {
        step(1);
    } else {
        undo_.push_back(carry_out(std::move(redo_.back())));
        redo_.pop_back();
    }
}

bool Play::note_help() {
    Contest contest = contest_in(record_.root());
    if (contest.id.empty() || contest.helped || has_result()) {
        return false;
    }
    contest.helped = true;
    note_contest(record_.root(), contest);
    return true;
}

void Play::go_to(NodeId node) {
    line_.go_to(record_, node);
}

void Play::step(int count) {
    const auto depth = std::clamp(static_cast<std::ptrdiff_t>(line_.depth()) + count, std::ptrdiff_t{0},
                                  std::ssize(line_.steps()) - 1);
    go_to(line_.steps()[static_cast<std::size_t>(depth)].node);
}

NodeId Play::branch() const {
    NodeId first = node();
    while (first != NodeId::root && record_.tree.children(record_.tree.parent(first)).size() == 1) {
        first = record_.tree.parent(first);
    }
    return first;
}

void Play::switch_variation(int direction) {
    const Tree& tree = record_.tree;
    if (const auto rank = tree.rank(branch())) {
        const auto siblings = tree.children(tree.parent(branch()));
        go_to(siblings[(*rank + (direction > 0 ? 1 : siblings.size() - 1)) % siblings.size()]);
    }
}

void Play::set_details(const Details& details) {
    Properties root = record_.root();
    for (const auto& [which, text] : details) {
        if (text != record_.detail(which)) {
            root.set_text(property_for(which), text);
        }
    }
    if (root == record_.root()) {
        return;
    }
    Edit edit = new_edit();
    rewrite(edit, NodeId::root) = root;
    if (komi_of(root) != record_.komi()) {
        follow_komi(edit, komi_of(root));
    }
    commit(std::move(edit));
}

Properties& Play::rewrite(Edit& edit, NodeId node) const {
    for (auto& change : edit.changes) {
        if (auto* earlier = std::get_if<Rewrite>(&change); earlier != nullptr && earlier->node == node) {
            return earlier->properties;
        }
    }
    return std::get<Rewrite>(edit.changes.emplace_back(Rewrite{node, record_.tree[node]})).properties;
}

void Play::append_node(Edit& edit) {
    edit.to = tree().add_child(node());
    edit.changes.emplace_back(Reorder{edit.to, tree().rank(edit.to)});
    tree().set_rank(edit.to, std::nullopt);
}

void Play::add_promotion(Edit& edit) const {
    bool promoted = false;
    for (const NodeId node : record_.tree.path_to(edit.to)) {
        if (node != NodeId::root && record_.tree.rank(node) != 0U) {
            edit.changes.emplace_back(Reorder{node, 0});
            promoted = true;
        }
    }
    if (promoted) {
        rewrite(edit, NodeId::root).erase(sgf::result); // It told how the old main line ended.
    }
}

void Play::commit(Edit edit) {
    undo_.push_back(carry_out(std::move(edit)));
    redo_.clear();
}

Edit Play::carry_out(Edit edit) {
    const bool changes_tree = !edit.changes.empty();
    Edit inverse = std::move(edit).apply(tree());
    if (changes_tree) {
        line_.reload(record_, inverse.from);
    } else {
        line_.go_to(record_, inverse.from);
    }
    return inverse;
}

} // namespace tlg
