#pragma once

#include "play/clock.hpp"
#include "play/edit.hpp"
#include "play/line.hpp"
#include "record/ending_notes.hpp"
#include "scoring/result.hpp"

namespace tlg {

enum class Phase : std::uint8_t { playing, counting, over };

/// The engine's facade: a record, the place in it, and everything that players can do there.
///
/// All that must outlast the program lives in the record, so sgf() is a complete snapshot.
class Play {
public:
    /// Takes up a record where it was left.
    explicit Play(Record record);
    explicit Play(const Terms& terms, std::optional<TimeControl> time = std::nullopt);

    /// The record, with the place in it, the clocks and any `extra` details.
    std::string sgf(const Details& extra = {}) const;

    const Record& record() const { return record_; }
    const Line& line() const { return line_; }
    const Game& game() const { return line_.game(); }
    const Board& board() const { return game().board(); }
    Geometry geometry() const { return record_.geometry; }
    NodeId node() const { return line_.node(); }
    Side to_play() const;

    // Moves and edits. Each can be undone.

    /// Follows the move if the record has it here, and else starts a variation. Returns the captured stones.
    tl::expected<Bitboard, Illegal> play(Move move);
    /// Like play(), and leaves the game as it is: its end stays its end, with its result, and the clocks stand.
    tl::expected<Bitboard, Illegal> explore(Move move);
    /// Puts a stone of `side` on `point`, or clears it, outside the rules.
    void set_point(Point point, std::optional<Side> side);
    void set_to_play(Side side);
    /// If it `goes_on` from the last such change, as typing does, one undo takes back both.
    void set_comment(NodeId node, std::string_view text, bool goes_on = false);
    /// A new komi also changes a counted result, and the leads of a review.
    void set_details(const Details& details);
    /// Gives nodes other properties, which must leave their moves and stones as they are. It also deletes the
    /// `dropped` variations, none of which may lead to this node.
    void annotate(std::vector<Rewrite> notes, std::span<const NodeId> dropped = {});
    /// Adds `move` after `node`, unless it is there. Like a move that is taken back, it stays in the record.
    NodeId add_variation(NodeId node, Move move);
    /// Makes the line through this node the main line.
    void promote();
    /// Deletes `node` and all that follows it. It is this node, one before it or one after it.
    void delete_from(NodeId node);

    bool can_undo() const { return !undo_.empty() || node() != NodeId::root; }
    bool can_redo() const { return !redo_.empty() || line_.depth() + 1 < line_.steps().size(); }
    void undo();
    void redo();
    /// Marks an unfinished Contest as played with help, and returns whether that is new. It is no step for undo.
    bool note_help();

    // Looking round.

    void go_to(NodeId node);
    /// Goes `count` steps along the line, as far as it reaches.
    void step(int count);
    /// Goes to the next or the previous branch at the nearest fork at or before this node.
    void switch_variation(int direction);
    /// The first node of the branch that this node is on. The root, if there is no fork before it.
    NodeId branch() const;

    // The end of the game.

    Phase phase() const;
    /// Whether the main line ends with one.
    bool has_result() const;
    /// Whether the players agreed on a count at this node.
    bool counted() const;
    /// Whether anyone has said which stones are dead here, even if none is.
    bool marked() const { return phase() != Phase::playing && (has_marks(here()) || counted()); }
    Bitboard dead() const;
    Score score() const;
    /// Nothing unless the game is over here, with a result in SGF's notation.
    std::optional<Result> result() const;

    void resign(Side side);
    /// Marks the group at `point` dead, or alive again.
    void toggle_dead(Point point);
    /// Proposes the dead stones. It is no step for undo to take back.
    void propose_dead(const Bitboard& stones);
    void accept_count();
    void reopen_count();
    /// Leaves the count, or takes back the result, to play more moves.
    void play_on();

    // Clocks.

    const std::optional<Clock>& clock() const { return clock_; }
    /// Whether there are clocks that could run: the game goes on, and nobody has run out of time.
    bool timed() const;
    /// Takes time from the side to play, which loses the game if it has none left.
    void spend_time(double seconds);

private:
    Tree& tree() { return record_.tree; }
    const Properties& here() const { return record_.tree[node()]; }
    bool at_leaf() const { return record_.tree.children(node()).empty(); }
    bool at_result() const { return has_result() && at_leaf() && record_.tree.on_main_line(node()); }

    /// Whether this is a bare node, which does no more than hold the end of its line in front of other moves.
    bool at_end_stop() const;

    Edit new_edit() const { return {{}, node(), node()}; }
    /// A copy of a node's properties, which `edit` will put in their place.
    Properties& rewrite(Edit& edit, NodeId node) const;
    /// Has `edit` add an empty node after this one, and end there.
    void append_node(Edit& edit);
    void add_promotion(Edit& edit) const;
    void commit(Edit edit);
    Edit carry_out(Edit edit);

    Edit edit_for_setup();
    void end_game(const Result& result, Edit edit);
    void leave_ending(Choice choice);
    void follow_komi(Edit& edit, double komi) const;

    Record record_;
    Line line_;
    std::optional<Clock> clock_;
    std::vector<Edit> undo_;
    std::vector<Edit> redo_;
};

} // namespace tlg
