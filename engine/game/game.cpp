#include "game/game.hpp"

#include "game/endings.hpp"
#include "sgf/contest_notes.hpp"
#include "sgf/property_names.hpp"
#include "sgf/review_notes.hpp"
#include "sgf/sgf_syntax.hpp"

namespace tlg {
namespace {

Record timed_record(const Terms& terms, std::optional<TimeControl> time) {
    Record record = new_record(terms);
    if (time) {
        Clock{*time}.write(record.root());
    }
    return record;
}

} // namespace

Game::Game(Record record) : played_{std::move(record)}, cursor_{played_.record()} {
    played_.tree()[NodeId::root].erase(sgf::bookmark);
}

Game::Game(const Terms& terms, std::optional<TimeControl> time) : Game{timed_record(terms, time)} {}

std::string Game::sgf(const Details& extra) const {
    Properties root = record().root();
    if (const auto& clocks = clock()) {
        clocks->write(root);
    }
    for (const auto& [which, text] : extra) {
        root.set_text(property_for(which), text);
    }
    root.set(sgf::bookmark, cursor_.bookmark(record().tree));
    return write_sgf(record().tree, root);
}

Bitboard Game::dead() const {
    return phase() == Phase::playing ? Bitboard{} : dead_at(record(), node(), board());
}

Score Game::score() const {
    return count_area(board(), dead(), record().komi(), record().handicap());
}

std::optional<Result> Game::result() const {
    if (phase() != Phase::over) {
        return std::nullopt;
    }
    return at_end() && played_.has_result() ? played_.result() : result_of(score());
}

void Game::go_to_end() {
    cursor_.reload(record(), played_.end());
}

tl::expected<Bitboard, Illegal> Game::play(Move move) {
    const auto verdict = position().check(move);
    if (!verdict) {
        return verdict;
    }
    if (!at_end()) {
        play_on_from_here();
    }
    if (played_.has_result()) {
        play_on();
    }
    history_.record(played_.play(move));
    claim(played_.end());
    cursor_.follow_move(record(), played_.end());
    settle_capture_game(Edit::Kind::move);
    return verdict;
}

void Game::play_on_from_here() {
    Edit edit = cutting_at(played_, node());
    edit.from = node();
    commit(std::move(edit));
    settle_capture_game(Edit::Kind::game);
}

void Game::settle_capture_game(Edit::Kind kind) {
    if (const auto result = result_of_capture_game(position().now(), record().captures_to_win())) {
        commit(ending_with(played_, *result));
        history_.join_last_two(kind);
    }
}

void Game::resign(Side side) {
    commit(ending_with(played_, {.winner = opponent(side), .by = Result::By::resignation}));
}

void Game::spend_time(double seconds) {
    if (played_.spend_time(seconds)) {
        commit(ending_with(played_, {.winner = opponent(played_.to_play()), .by = Result::By::time}));
    }
}

void Game::accept_count() {
    go_to_end();
    commit(accepting_the_count(played_, board(), dead()));
}

void Game::reopen_count() {
    go_to_end();
    commit(reopening_the_count(played_, marked() ? std::optional{dead()} : std::nullopt));
}

void Game::play_on() {
    commit(playing_on(played_));
}

tl::expected<Bitboard, Illegal> Game::explore(Move move) {
    const auto verdict = position().check(move);
    if (verdict) {
        Edit edit = new_edit(Edit::Kind::exploration);
        const auto known = record().child_with(node(), move);
        edit.to = known ? *known : played_.add_child(edit, node(), move);
        commit(std::move(edit));
    }
    return verdict;
}

void Game::set_point(Point point, std::optional<Side> side) {
    set_up([&](Setup& setup, NodeId where) {
        for (Bitboard* points : {&setup.added[Side::yin], &setup.added[Side::yang], &setup.cleared}) {
            points->erase(point);
        }
        if (side) {
            setup.added[*side].insert(point);
        } else if (where != NodeId::root) {
            setup.cleared.insert(point);
        }
        setup.to_play = to_play();
    });
}

void Game::set_to_play(Side side) {
    set_up([side](Setup& setup, NodeId /*where*/) { setup.to_play = side; });
}

void Game::set_up(const std::function<void(Setup&, NodeId)>& change) {
    const bool joins_the_game = live() && !played_.has_result();
    Edit edit = new_edit(joins_the_game ? Edit::Kind::game : Edit::Kind::note);
    // Set-up shares no node with a move, and must not change the board under moves that follow.
    if (position().now().move || !record().tree.children(node()).empty() || (at_end() && !joins_the_game)) {
        edit.to = played_.add_child(edit, node());
    }
    if (joins_the_game) {
        edit.end = edit.to;
    }
    Setup setup = record().setup(edit.to);
    change(setup, edit.to);
    record().write(setup, edit.rewrite(record().tree, edit.to));
    commit(std::move(edit));
}

void Game::toggle_dead(Point point) {
    const Bitboard group = board().group_at(point);
    mark_dead(dead().contains(point) ? dead() - group : dead() | group);
}

void Game::mark_dead(const Bitboard& stones) {
    Edit edit = new_edit(Edit::Kind::note);
    note_marks(edit.rewrite(record().tree, node()), stones, geometry());
    commit(std::move(edit));
}

void Game::set_comment(NodeId node, std::string_view text, bool goes_on) {
    if (text == record().comment(node)) {
        return;
    }
    const Edit* last = history_.next_undo();
    const auto* rewritten = last != nullptr && last->kind == Edit::Kind::note && last->changes.size() == 1
                                ? std::get_if<Rewrite>(&last->changes.front())
                                : nullptr;
    const auto earlier =
        goes_on && rewritten != nullptr && rewritten->node == node ? history_.pop_undo() : std::nullopt;
    Edit edit = new_edit(Edit::Kind::note);
    edit.rewrite(record().tree, node).set_text(sgf::comment, text);
    Edit reverse = carry_out(std::move(edit));
    history_.record(earlier.value_or(std::move(reverse)));
}

void Game::annotate(Properties notes) {
    Edit edit = new_edit(Edit::Kind::note);
    edit.rewrite(record().tree, node()) = std::move(notes);
    commit(std::move(edit));
}

void Game::set_details(const Details& details) {
    Edit edit = new_edit(Edit::Kind::note);
    Properties& root = edit.rewrite(record().tree, NodeId::root);
    for (const auto& [which, text] : details) {
        if (text != record().detail(which)) {
            root.set_text(property_for(which), text);
        }
    }
    if (root == record().root()) {
        return;
    }
    if (const double komi = komi_of(root); komi != record().komi()) {
        recount_with_komi(edit, played_, komi);
    }
    commit(std::move(edit));
}

void Game::delete_from(NodeId node) {
    if (node == NodeId::root) {
        return;
    }
    const NodeId before = record().tree.parent(node);
    Edit edit = record().tree.on_main_line(node) ? cutting_at(played_, before) : new_edit(Edit::Kind::note);
    edit.from = this->node();
    edit.to = before;
    edit.changes.emplace_back(Reorder{node, std::nullopt});
    commit(std::move(edit));
}

bool Game::can_undo() const {
    if (undo_reaches_the_game()) {
        return history_.has_more_than_explorations() || taking_back(played_);
    }
    const Edit* last = history_.next_undo();
    return last != nullptr && !last->changes_the_game();
}

bool Game::can_redo() const {
    const Edit* next = history_.next_redo();
    return next != nullptr && !(analysing_ && next->changes_the_game());
}

void Game::undo() {
    if (!can_undo()) {
        return;
    }
    if (undo_reaches_the_game()) {
        history_.keep_explorations();
    }
    const auto winner = played_.result().value_or(Result{}).winner;
    const bool computer_lost = winner && record().levels()[opponent(*winner)] > 0;
    const auto or_take_back = [&](std::optional<Edit> edit) { return edit ? std::move(edit) : taking_back(played_); };
    auto first = or_take_back(history_.pop_undo());
    if (!first) {
        return;
    }
    bool was_a_turn = first->kind == Edit::Kind::move || (computer_lost && first->changes_the_game());
    Edit redo = carry_out(*std::move(first));
    while (was_a_turn && computer_alone_is_to_play()) {
        auto earlier = or_take_back(history_.pop_game_undo());
        if (!earlier) {
            break;
        }
        was_a_turn = earlier->kind == Edit::Kind::move;
        Edit reverse = carry_out(*std::move(earlier));
        reverse.append(std::move(redo));
        redo = std::move(reverse);
    }
    history_.push_redo(std::move(redo));
}

void Game::redo() {
    if (auto edit = can_redo() ? history_.pop_redo() : std::nullopt) {
        history_.push_undo(carry_out(*std::move(edit)));
    }
}

bool Game::computer_alone_is_to_play() const {
    const BySide<int> levels = record().levels();
    const Side side = played_.to_play();
    return played_.phase() == Phase::playing && levels[side] > 0 && levels[opponent(side)] == 0;
}

void Game::propose_dead(const Bitboard& stones) {
    note_marks(played_.tree()[node()], stones, geometry());
}

bool Game::note_help() {
    Contest contest = contest_in(record().root());
    if (contest.id.empty() || contest.helped || played_.has_result()) {
        return false;
    }
    contest.helped = true;
    note_contest(played_.tree()[NodeId::root], contest);
    return true;
}

void Game::revise(const std::function<void(Tree&)>& revision) {
    revision(played_.tree());
    cursor_.reload(record(), node());
}

void Game::claim(NodeId node) {
    for (Tree& tree = played_.tree(); is_suggested(tree[node]); node = tree.parent(node)) {
        note_suggested(tree[node], false);
    }
}

Edit Game::carry_out(Edit edit) {
    claim(edit.from);
    claim(edit.to);
    Edit reverse = played_.apply(std::move(edit));
    cursor_.reload(record(), reverse.from);
    return reverse;
}

} // namespace tlg
