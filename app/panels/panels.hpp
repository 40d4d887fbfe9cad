#pragma once

#include "model/move_list.hpp"
#include "panels/layout.hpp"
#include "panels/ui.hpp"

/// The panels, each in a file of its own name.
namespace tlg {

/// The emblem, the menus and the size switch.
void top_bar(Ui& ui, Rect rect);

/// The two players, their clocks and the count. Takes what it needs from the top of `room`.
void score_panel(Ui& ui, Rect& room);

void count_table(Ui& ui, Rect& room);

/// Beside an empty board: the ways in, and the computer. Takes what it needs from the bottom of `room`.
void welcome_panel(Ui& ui, Rect& room);

/// The teacher's words and buttons, in place of the score and the moves.
void lesson_panel(Ui& ui, Rect room, const Lesson& lesson);

/// Stepping, undo, pass and resign. Takes what it needs from the bottom of `room`.
void play_controls(Ui& ui, Rect& room);

/// The captions of the flat boards, and the key to their marks.
void flat_panel(Ui& ui, const Layout& layout);

/// The named views, the gap, the active floor and reset.
void view_controls(Ui& ui, Rect rect);

/// The lines and cards round the main boards: caption, status, result, counting, set-up and reports.
void banners(Ui& ui, const Layout& layout);

/// The progress of a review, and then its graph and its mistakes.
void review_panel(Ui& ui, Rect room);

/// The moves and their variations, and the comment on the current one.
class MovePanel {
public:
    void draw(Ui& ui, Rect rect);

private:
    std::vector<MoveRow> rows_;
    std::optional<std::uint64_t> revision_;
    std::size_t current_ = 0;
    int frames_to_scroll_ = 0;
};

} // namespace tlg
