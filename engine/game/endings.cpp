#include "game/endings.hpp"

#include "sgf/ending_notes.hpp"
#include "sgf/property_names.hpp"
#include "sgf/summary.hpp"

namespace tlg {
namespace {

Edit edit_at_the_end(const PlayedGame& game) {
    return {.kind = Edit::Kind::game, .from = game.end(), .to = game.end()};
}

Properties& last_node(Edit& edit, const PlayedGame& game) {
    return edit.rewrite(game.record().tree, edit.to);
}

void set_result(Edit& edit, const PlayedGame& game, const std::optional<Result>& result) {
    edit.rewrite(game.record().tree, NodeId::root).set_text(sgf::result, result ? format_result(*result) : "");
}

} // namespace

std::optional<Result> result_of_capture_game(const Snapshot& now, int captures_to_win) {
    const int yin = now.prisoners(Side::yin);
    const int yang = now.prisoners(Side::yang);
    if (captures_to_win == 0 || (std::max(yin, yang) < captures_to_win && now.passes_in_a_row < 2)) {
        return std::nullopt;
    }
    return yin == yang ? Result{} : Result{yin > yang ? Side::yin : Side::yang, Result::By::unstated};
}

Edit ending_with(const PlayedGame& game, const Result& result) {
    Edit edit = edit_at_the_end(game);
    set_result(edit, game, result);
    return edit;
}

Edit accepting_the_count(const PlayedGame& game, const Board& board, const Bitboard& dead) {
    const Record& record = game.record();
    const Score count = count_area(board, dead, record.komi(), record.handicap());
    Edit edit = edit_at_the_end(game);
    note_choice(last_node(edit, game), Choice::none);
    note_agreed_count(last_node(edit, game), dead, count, record.geometry);
    if (!game.was_conceded()) {
        set_result(edit, game, result_of(count));
    }
    return edit;
}

Edit reopening_the_count(const PlayedGame& game, const std::optional<Bitboard>& dead) {
    Edit edit = edit_at_the_end(game);
    if (!game.was_conceded()) {
        set_result(edit, game, std::nullopt);
    }
    Properties& last = last_node(edit, game);
    note_choice(last, Choice::count);
    note_marks(last, dead, game.record().geometry);
    erase_agreed_count(last);
    return edit;
}

Edit playing_on(const PlayedGame& game) {
    Edit edit = cutting_at(game, game.end());
    Properties& last = last_node(edit, game);
    note_choice(last, Choice::play_on);
    note_marks(last, std::nullopt, game.record().geometry);
    return edit;
}

Edit cutting_at(const PlayedGame& game, NodeId node) {
    Edit edit{.kind = Edit::Kind::game, .from = game.end(), .to = node, .end = node};
    set_result(edit, game, std::nullopt);
    Properties& last = last_node(edit, game);
    erase_agreed_count(last);
    if (choice_at(last) == Choice::count) {
        note_choice(last, Choice::none);
    }
    return edit;
}

std::optional<Edit> taking_back(const PlayedGame& game) {
    const Record& record = game.record();
    if (game.has_result() && game.phase() == Phase::counting) {
        Edit edit = edit_at_the_end(game);
        note_choice(last_node(edit, game), Choice::none);
        return edit;
    }
    // The result of a capture game came with its last move, and goes with it.
    if (game.phase() == Phase::over && (record.captures_to_win() == 0 || game.was_conceded() || game.moves() == 0)) {
        return cutting_at(game, game.end());
    }
    for (NodeId node = game.end(); node != NodeId::root; node = record.tree.parent(node)) {
        if (const Setup setup = record.setup(node); record.move(node) || setup.changes_stones() || setup.to_play) {
            Edit edit = cutting_at(game, record.tree.parent(node));
            edit.kind = record.move(node) ? Edit::Kind::move : Edit::Kind::game;
            return edit;
        }
    }
    return std::nullopt;
}

void recount_with_komi(Edit& edit, const PlayedGame& game, double komi) {
    const Record& record = game.record();
    if (game.counted_at(game.end()) && !game.was_conceded()) {
        const Board board = summarise(record).board;
        set_result(edit, game,
                   result_of(count_area(board, dead_at(record, game.end(), board), komi, record.handicap())));
    }
}

} // namespace tlg
