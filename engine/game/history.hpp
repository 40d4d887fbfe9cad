#pragma once

#include "game/edit.hpp"

namespace tlg {

/// The edits that undo and redo would carry out. It is the only part of a Game that the record does not keep.
class History {
public:
    /// The latest edit to undo or to redo, or null.
    const Edit* next_undo() const { return undo_.empty() ? nullptr : &undo_.back(); }
    const Edit* next_redo() const { return redo_.empty() ? nullptr : &redo_.back(); }
    bool has_more_than_explorations() const;

    /// Notes the reverse of a new action. What was undone can no longer be redone.
    void record(Edit reverse);
    /// They become one change to the game, which is no single move.
    void join_last_two(Edit::Kind kind);
    void forget_redo() { redo_.clear(); }
    void push_undo(Edit reverse) { undo_.push_back(std::move(reverse)); }
    void push_redo(Edit reverse) { redo_.push_back(std::move(reverse)); }

    std::optional<Edit> pop_undo();
    std::optional<Edit> pop_redo();
    /// The latest edit that changes the game, from under any notes.
    std::optional<Edit> pop_game_undo();
    /// Forgets the latest moves in variations, which then stay in the record.
    void keep_explorations();

private:
    std::vector<Edit> undo_;
    std::vector<Edit> redo_;
};

} // namespace tlg
