#pragma once

#include "panels/ui.hpp"
#include "platform/file_dialog.hpp"
#include "sgf/summary.hpp"
#include "text/language.hpp"

namespace tlg {

Dialog start_page(const App& app);
Dialog progress_page(const App& app);
Dialog new_game_dialog(const App& app);
Dialog resign_dialog(const App& app);
Dialog point_dialog(const App& app);
Dialog comment_dialog(const App& app);
Dialog details_dialog(const App& app);
Dialog settings_dialog(const App& app);
Dialog library_dialog(const App& app);
Dialog help_dialog(const App& app);
Dialog lessons_dialog(const App& app);
Dialog puzzle_themes_dialog(const App& app);

/// The dialog for the GameStore's question, or the session's, if there is one.
std::optional<Dialog> question_dialog(const App& app);

/// Asks before a new attempt throws away the game of a lesson.
Dialog retry_lesson_dialog();

/// Asks before the deleted `games` go for good.
Dialog empty_bin_dialog(std::size_t games);

/// Says why a link could not be opened.
Dialog bad_link_dialog(std::string reason);

/// Our own file browser, for a system that has none.
Dialog file_dialog(FileWanted wanted, std::function<void(const Path&)> chosen);

// The parts that dialogs share.

enum class Answer : std::uint8_t { none, yes, no };

/// The bottom row, with the ids "yes" and "no". Esc answers no, and Enter yes. With no `yes`, there is only the other
/// button.
Answer answer_row(Ui& ui, Button yes, std::string_view no = tr("Cancel"));

/// Whether the dialog is too narrow to have things side by side.
bool is_narrow(const Widgets& widgets);

/// A row with a label on the left, or if it is narrow above. Returns the room for its control.
Rect labelled_row(Widgets& widgets, std::string_view label);

/// The next strip, for something that scrolls: as high as `points`, or what the window has left over for it.
Rect list_area(Ui& ui, float points, float points_below = 0);

/// One game of a list, with a small picture. `when` stands in if the game has no date. Returns whether it was clicked.
bool game_row(Widgets& widgets, std::size_t index, Rect rect, const Summary& game, std::string_view when);

} // namespace tlg
