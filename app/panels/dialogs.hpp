#pragma once

#include "panels/ui.hpp"
#include "record/summary.hpp"
#include "system/file_dialog.hpp"
#include "text/language.hpp"

namespace tlg {

Dialog new_game_dialog(const Session& session);
Dialog resign_dialog(const Session& session);
Dialog point_dialog(const Session& session);
Dialog comment_dialog(const Session& session);
Dialog details_dialog(const Session& session);
Dialog settings_dialog(const Session& session);
Dialog library_dialog(const Session& session);
Dialog help_dialog(const Session& session);
Dialog lessons_dialog(const Session& session);

/// The dialog for the session's question, if it has one.
std::optional<Dialog> question_dialog(const Session& session);

/// Our own file browser, for a system that has none.
Dialog file_dialog(FileWanted wanted, std::function<void(const Path&)> chosen);

// The parts that dialogs share.

enum class Answer : std::uint8_t { none, yes, no };

/// The bottom row. Esc answers no, and Enter yes. With no `yes`, there is only the other button.
Answer answer_row(Ui& ui, Button yes, std::string_view no = tr("Cancel"));

/// A row with a label on the left. Returns the room for its control.
Rect labelled_row(Kit& kit, std::string_view label);

/// One game of a list, with a small picture. `when` stands in if the game has no date. Returns whether it was clicked.
bool game_row(Kit& kit, Rect rect, const Summary& game, std::string_view when);

} // namespace tlg
