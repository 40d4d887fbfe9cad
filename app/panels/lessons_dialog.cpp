#include "panels/dialogs.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// Returns whether an exercise was chosen.
bool course_rows(Ui& ui, const Course& course) {
    constexpr std::size_t in_a_row = 15;
    Kit& kit = ui.kit;
    const auto solved =
        std::ranges::count_if(course.exercises, [&](const Exercise& one) { return ui.desk.solved(one); });
    const Rect heading = kit.row(22);
    kit.text(heading, tr(course.title), {Face::bold});
    kit.text(heading, tr("{} of {} done", solved, course.exercises.size()), {Face::small, colours::muted, 1});

    bool chosen = false;
    Rect row;
    for (std::size_t index = 0; index < course.exercises.size(); ++index) {
        const Exercise& exercise = course.exercises[index];
        row = index % in_a_row == 0 ? kit.row(36) : row;
        const Button::Look look = ui.desk.solved(exercise) ? Button::Look::primary : Button::Look::normal;
        ImGui::PushID(&exercise);
        if (kit.button(row.cut_left(heading.size.x / in_a_row),
                       {.label = std::to_string(index + 1), .look = look, .tip = tr(exercise.title)})) {
            ui.send(command::StartLesson{exercise.id});
            chosen = true;
        }
        ImGui::PopID();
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

Dialog lessons_dialog(const Session& /*session*/) {
    return {tr("Lessons and puzzles"), 650, lesson_list};
}

} // namespace tlg
