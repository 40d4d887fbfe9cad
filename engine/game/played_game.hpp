#pragma once

#include "game/edit.hpp"
#include "rules/result.hpp"
#include "sgf/record.hpp"

namespace tlg {

enum class Phase : std::uint8_t { playing, counting, over };

/// A game as it was played: its terms, its line, its clocks and its result. It knows nothing of where anyone is
/// looking.
///
/// The played line is the record's main line, so every reader of SGF sees the same game. Where variations hang from its
/// last node, an empty node stands first among them to mark the end.
class PlayedGame {
public:
    explicit PlayedGame(Record record);

    const Record& record() const { return record_; }
    /// For what is no step for undo. The caller must leave the line, the result and the komi as they are.
    Tree& tree() { return record_.tree; }

    NodeId end() const { return end_; }
    /// Passes count.
    int moves() const;
    Side to_play() const { return to_play_at(end_); }
    Phase phase() const { return phase_at(end_); }
    bool has_result() const;
    /// Nothing unless the record has a result in SGF's notation.
    std::optional<Result> result() const { return parse_result(record_.detail(Detail::result)); }
    /// The game was resigned, or lost on time or by forfeit, which no count changes.
    bool was_conceded() const;

    // The same for any node of the record. The result belongs to the end alone.

    Side to_play_at(NodeId node) const;
    Phase phase_at(NodeId node) const;
    bool counted_at(NodeId node) const;

    const std::optional<Clock>& clock() const { return clock_; }
    /// Whether there are clocks that could run: the game goes on, and nobody has run out of time.
    bool timed() const;
    /// Takes time from the side to play, and returns whether it has run out.
    bool spend_time(double seconds);

    /// Adds `move`, which must be legal, to the line, and returns the edit that takes it back.
    Edit play(Move move);
    /// Carries `edit` out, and returns the edit that reverses it.
    Edit apply(Edit edit);
    /// Has `edit` add an empty node, or one with `move`, as the last child of `parent`.
    NodeId add_child(Edit& edit, NodeId parent, std::optional<Move> move = std::nullopt);

private:
    void rewind_clocks(NodeId old_end);
    void remove_end_mark();
    void place_end_mark();
    void shift_reviewed_leads(double points);

    Record record_;
    NodeId end_;
    std::optional<Clock> clock_;
};

} // namespace tlg
