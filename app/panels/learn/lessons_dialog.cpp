#include "panels/dialogs.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// Returns whether an exercise was chosen.
bool course_rows(Ui& ui, const Course& course) {
    Widgets& widgets = ui.widgets;
    const std::size_t in_a_row = is_narrow(widgets) ? 8 : 15;
    const auto solved = std::ranges::count_if(
        course.exercises, [&](const Exercise& one) { return ui.app.progress().has_solved(one.id); });
    const Rect heading = widgets.row(22);
    widgets.text(heading, tr(course.title), {Face::bold});
    widgets.text(heading, tr("{} of {} done", solved, course.exercises.size()), {Face::small, colours().muted, 1});

    bool chosen = false;
    Rect row;
    for (std::size_t index = 0; index < course.exercises.size(); ++index) {
        const Exercise& exercise = course.exercises[index];
        row = index % in_a_row == 0 ? widgets.row(36) : row;
        const Button::Look look =
            ui.app.progress().has_solved(exercise.id) ? Button::Look::primary : Button::Look::normal;
        if (widgets.button("exercise/" + exercise.id, row.cut_left(heading.size.x / static_cast<float>(in_a_row)),
                           {.label = std::to_string(index + 1), .look = look, .tip = tr(exercise.title)})) {
            ui.send(command::StartLesson{exercise.id});
            chosen = true;
        }
    }
    return chosen;
}

bool lesson_list(Ui& ui) {
    bool chosen = false;
    for (const Course& course : courses()) {
        chosen = course_rows(ui, course) || chosen;
    }
    return answer_row(ui, {}, tr("Close")) == Answer::none && !chosen;
}

} // namespace

Dialog lessons_dialog(const App& /*app*/) {
    return {"lessons", tr("Lessons and puzzles"), 650, lesson_list};
}

} // namespace tlg
