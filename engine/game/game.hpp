#pragma once

#include "game/cursor.hpp"
#include "game/history.hpp"
#include "game/played_game.hpp"
#include "sgf/ending_notes.hpp"

#include <functional>

namespace tlg {

/// The engine's facade: a game, a cursor in its record, and everything that players can do with the two.
///
/// Only playing changes the game, at the end of its line, and the cursor follows there. Looking and exploring move the
/// cursor and grow variations. All but the History lives in the record, so sgf() is a complete snapshot.
class Game {
public:
    /// Takes up a record where it was left.
    explicit Game(Record record);
    explicit Game(const Terms& terms, std::optional<TimeControl> time = std::nullopt);

    /// The record, with the place in it, the clocks and any `extra` details.
    std::string sgf(const Details& extra = {}) const;

    const PlayedGame& played() const { return played_; }
    const Record& record() const { return played_.record(); }
    Geometry geometry() const { return record().geometry; }
    const std::optional<Clock>& clock() const { return played_.clock(); }

    // What stands at the cursor.

    const Line& line() const { return cursor_.line(); }
    NodeId node() const { return cursor_.node(); }
    const Position& position() const { return line().position(); }
    const Board& board() const { return position().board(); }
    Side to_play() const { return played_.to_play_at(node()); }
    Phase phase() const { return played_.phase_at(node()); }
    /// Whether the players agreed on a count at this node.
    bool counted() const { return played_.counted_at(node()); }
    /// Whether anyone has said which stones are dead here, even if none is.
    bool marked() const { return phase() != Phase::playing && (has_marks(record().tree[node()]) || counted()); }
    Bitboard dead() const;
    Score score() const;
    /// Nothing unless the game is over here, with a result in SGF's notation.
    std::optional<Result> result() const;

    bool at_end() const { return node() == played_.end(); }
    bool in_variation() const { return !at_end() && !record().tree.on_main_line(node()); }
    /// The players are at the game itself, where the clocks may run and the computer may move.
    bool live() const { return at_end() && !analysing_; }

    // Looking round.

    void go_to(NodeId node) { cursor_.go_to(record(), node); }
    void go_to_end();
    void step(int count) { cursor_.step(record(), count); }
    void switch_variation(int direction) { cursor_.switch_variation(record(), direction); }
    bool has_other_variations() const { return cursor_.branch(record().tree) != NodeId::root; }
    /// In analysis even the end of the game is only looked at: neither set-up nor undo reaches the game.
    void set_analysing(bool analysing) { analysing_ = analysing; }

    // Playing. Each can be undone.

    /// Makes `move` the game's next, after play_on_from_here() if need be. Returns the captured stones.
    tl::expected<Bitboard, Illegal> play(Move move);
    /// The game's line now ends at the cursor, with no result.
    void play_on_from_here();
    void resign(Side side);
    /// Takes time from the side to play, which loses the game if it has none left.
    void spend_time(double seconds);
    void accept_count();
    void reopen_count();
    /// Leaves the count, or takes back the result, to play more moves.
    void play_on();

    // Exploring and editing, at the cursor. Each can be undone.

    /// Follows `move` if the record has it here, and else starts a variation. Returns the captured stones.
    tl::expected<Bitboard, Illegal> explore(Move move);
    /// Puts a stone of `side` on `point`, or clears it, outside the rules. It joins the game only if that is live and
    /// unfinished.
    void set_point(Point point, std::optional<Side> side);
    void set_to_play(Side side);
    /// Marks the group at `point` dead, or alive again.
    void toggle_dead(Point point);
    void mark_dead(const Bitboard& stones);
    /// If it `goes_on` from the last such change, as typing does, one undo takes back both.
    void set_comment(NodeId node, std::string_view text, bool goes_on = false);
    /// Gives this node other properties, which must leave its move and its stones as they are.
    void annotate(Properties notes);
    /// A new komi also changes a counted result, and the leads of a review.
    void set_details(const Details& details);
    /// Deletes `node` and all that follows it. If it is on the played line, the game ends before it.
    void delete_from(NodeId node);

    /// In a variation or in analysis, undo stops short of the game. Elsewhere it leaves explored moves in the record,
    /// and goes on to take back a result or a move, whenever that was made.
    bool can_undo() const;
    bool can_redo() const;
    /// Against the computer, it goes back to the person's own turn.
    void undo();
    void redo();
    /// From now on one undo takes back both of the last two actions.
    void join_last_actions() { history_.join_last_two(Edit::Kind::game); }

    // What the computer adds. None of it is a step for undo, and undo takes none of it away.

    void propose_dead(const Bitboard& stones);
    /// Marks an unfinished Contest as played with help, and returns whether that is new.
    bool note_help();
    /// `revision` may change notes, and add and delete variations before the game's end, but not the cursor's own.
    void revise(const std::function<void(Tree&)>& revision);

private:
    Edit new_edit(Edit::Kind kind) const { return {.kind = kind, .from = node(), .to = node()}; }
    void set_up(const std::function<void(Setup&, NodeId)>& change);
    /// Ends a capture game that the latest action, of that `kind`, has decided. One undo takes back both.
    void settle_capture_game(Edit::Kind kind);
    bool undo_reaches_the_game() const { return !analysing_ && !in_variation(); }
    bool computer_alone_is_to_play() const;
    /// Keeps a review from deleting `node`, which the player has now made their own.
    void claim(NodeId node);
    /// Returns the edit that reverses `edit`.
    Edit carry_out(Edit edit);
    void commit(Edit edit) { history_.record(carry_out(std::move(edit))); }

    PlayedGame played_;
    Cursor cursor_;
    History history_;
    bool analysing_ = false;
};

} // namespace tlg
