#include "exercises/practice.hpp"
#include "exercises/puzzle_words.hpp"
#include "panels/dialogs.hpp"

namespace tlg {
namespace {

/// Returns whether it was chosen. With no theme, the row is for all of them.
bool theme_row(Ui& ui, std::optional<tsumego::Theme> theme) {
    Widgets& widgets = ui.widgets;
    const int count = puzzles_in_all(ui.app.progress(), theme);
    const bool current =
        ui.app.exercise() != nullptr && ui.app.lesson() == nullptr && ui.app.exercise()->occasion().theme == theme;

    Rect row = widgets.control_row(36);
    widgets.text(row.cut_right(widgets.px(96)).inset(widgets.px(8, 0)),
                 fmt::format("{} / {}", puzzles_solved(ui.app.progress(), theme), count),
                 {Face::small, colours().muted, 1});
    const bool chosen = widgets.button(fmt::format("theme/{}", theme ? code_of(*theme) : "all"), row,
                                       {.label = theme ? text::name(*theme) : tr("All themes"),
                                        .look = current ? Button::Look::selected : Button::Look::normal});
    if (chosen) {
        ui.send(command::NextPuzzle{theme});
    }
    return chosen;
}

bool theme_list(Ui& ui) {
    bool chosen = false;
    {
        const Scroller list{list_area(ui, 36 * (tsumego::all_themes.size() + 1)), "themes"};
        chosen = theme_row(ui, std::nullopt);
        for (const tsumego::Theme theme : tsumego::all_themes) {
            chosen = theme_row(ui, theme) || chosen;
        }
    }
    return answer_row(ui, {}, tr("Close")) == Answer::none && !chosen;
}

} // namespace

Dialog puzzle_themes_dialog(const App& /*app*/) {
    return {"puzzle-themes", tr("Puzzles by theme"), 400, theme_list};
}

} // namespace tlg
