#pragma once

#include "panels/ui.hpp"
#include "session/move_list.hpp"
#include "session/move_tree.hpp"

/// The panels, each in a file of its own name. One that is given no rectangle takes the next rows of the window.
namespace tlg {

/// The emblem, the menus and the size switch.
void top_bar(Ui& ui);

/// The flat boards and their captions.
void flat_panel(Ui& ui);

/// The named views, the gap, the active floor, inspection and reset.
void view_controls(Ui& ui, Rect rect);

/// The lines round the main boards: the lasting notice, the caption, the status and reports.
void banners(Ui& ui);

/// Whether the magnifier has taken the place of the panel.
bool is_magnifying(const Ui& ui);
/// The points round a finger's aim, large, with the buttons to play it or let it go.
void magnifier(Ui& ui, Rect room, Point aim);
/// With no magnifier, the button that plays the aim. It takes its room from the end of `strip`.
void confirm_beside(Ui& ui, Rect& strip);

/// A rule that has just mattered for the first time. It lies under the boards, and so hides no point.
void tip_card(Ui& ui, Rect strip, Tip tip);

/// Each player's name, Pass and clock, with Yang's upside down at the far edge.
void facing_seats(Ui& ui);

/// The two players and their clocks.
void player_cards(Ui& ui, Rect rect);

/// During play the stones and the prisoners, and after it the whole count.
void count_table(Ui& ui);
void estimate_card(Ui& ui);

/// The buttons for setting up, for counting, or for what comes after the result. In plain play it has none.
void task_card(Ui& ui);
/// Whether the game is finished, and the ways to question or accept its count.
void counting_card(Ui& ui);
/// Who won and why, and the ways on.
void result_card(Ui& ui);

/// Beside an empty board: the ways in.
void welcome_panel(Ui& ui);

/// The teacher's words and buttons, in place of the score and the moves.
void lesson_panel(Ui& ui, Rect room, const ExerciseMode& mode, const Lesson& lesson);

/// A puzzle's task, remark and buttons, in place of the game's panel.
void puzzle_panel(Ui& ui, Rect room, const ExerciseMode& puzzle);

/// Stepping, undo, pass and resign. Takes what it needs from the bottom of `room`.
void play_controls(Ui& ui, Rect& room);

/// What holds for the group under inspection, and the ways on from it.
void inspection_card(Ui& ui, Point pinned);

/// Why each hint is good.
void hint_card(Ui& ui);

/// What the coach has to say, if anything.
void coach_card(Ui& ui);

/// The line or the challenge that stands on the board.
void line_card(Ui& ui, const Preview& preview);

/// Yin's lead at each node of the main line, upwards in blue, and Yang's downwards in red, with doubt as a grey band. A
/// drag goes through them.
void lead_graph(Ui& ui, Rect rect, const Review& review);

/// A review's deciding moments, one card at a time, with its graph, and on request all its mistakes.
class ReviewPanel {
public:
    void draw(Ui& ui);

private:
    bool lists_all_ = false;
};

/// Play on from here, and Delete.
void variation_buttons(Ui& ui, Rect row);
/// Says that a variation is on the board, and has the ways out of it.
void variation_card(Ui& ui);

/// The part of the tree of variations that lies round the current move.
class TreeView {
public:
    void draw(Ui& ui, Rect rect);

private:
    std::vector<std::vector<TreeNode>> columns_;
    int rows_ = 0;
    Revision revision_ = 0;
};

/// The best moves, the slider, the tree, the markers and the comment.
class AnalysisPanel {
public:
    void draw(Ui& ui);

private:
    void edit_comment(Ui& ui, Rect box);

    TreeView tree_;
    /// The comment has changed since its box was entered.
    bool typing_ = false;
};

/// The moves and their variations, and the comment on the current one.
class MovePanel {
public:
    void draw(Ui& ui, Rect rect);

private:
    std::vector<MoveRow> rows_;
    std::optional<std::uint64_t> revision_;
    bool under_review_ = false;
    std::size_t current_ = 0;
    float height_ = 0;
    int frames_to_scroll_ = 0;
};

} // namespace tlg
