#include "panels/dialogs.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// Its number on a disc that fills once it is solved, and its title. Returns whether it was clicked.
bool lesson_cell(Ui& ui, Rect cell, const Lesson& lesson, std::size_t number, bool current) {
    Widgets& widgets = ui.widgets;
    const bool solved = ui.app.progress().has_solved(lesson.id);
    const auto [pressed, hovered] = widgets.touch("exercise/" + lesson.id, cell);
    if (hovered || current) {
        widgets.fill(cell.inset(vec2{1}), hovered ? colours().hover : colours().accent_wash);
    }
    const Rect badge = cell.cut_left(cell.size.y);
    ImGui::GetWindowDrawList()->AddCircleFilled(im(badge.centre()), widgets.px(12),
                                                solved ? colours().accent : colours().control);
    widgets.text(badge, std::to_string(number), {Face::small, solved ? colours().well : colours().muted, 0.5F});
    widgets.text(cell, tr(lesson.title));
    return pressed;
}

class LessonList {
public:
    explicit LessonList(std::string current) : current_{std::move(current)} {}

    bool operator()(Ui& ui) {
        bool chosen = false;
        {
            const Scroller list{list_area(ui, 620), "courses"};
            for (const Course& course : courses()) {
                chosen = course_rows(ui, course) || chosen;
            }
        }
        frames_to_scroll_ = std::max(frames_to_scroll_ - 1, 0);
        return answer_row(ui, {}, tr("Close")) == Answer::none && !chosen;
    }

private:
    /// Returns whether an exercise was chosen.
    bool course_rows(Ui& ui, const Course& course) const {
        Widgets& widgets = ui.widgets;
        const auto solved = std::ranges::count_if(
            course.lessons, [&](const Lesson& one) { return ui.app.progress().has_solved(one.id); });
        const Rect heading = widgets.row(30).inset(widgets.px(6, 0));
        widgets.text(heading, tr(course.title), {Face::bold, colours().accent_hover});
        widgets.text(heading, tr("{} of {} done", solved, course.lessons.size()), {Face::small, colours().muted, 1});

        constexpr float narrowest_column = 240;
        const float width = ImGui::GetContentRegionAvail().x;
        const auto columns = static_cast<std::size_t>(std::max(width / widgets.px(narrowest_column), 1.F));
        bool chosen = false;
        Rect row;
        for (std::size_t index = 0; index < course.lessons.size(); ++index) {
            const Lesson& lesson = course.lessons[index];
            const bool current = lesson.id == current_;
            row = index % columns == 0 ? widgets.control_row(34) : row;
            if (current && frames_to_scroll_ > 0) {
                ImGui::SetScrollHereY();
            }
            if (lesson_cell(ui, row.cut_left(width / static_cast<float>(columns)), lesson, index + 1, current)) {
                ui.send(command::StartExercise{lesson.id});
                chosen = true;
            }
        }
        widgets.row(8);
        return chosen;
    }

    /// The id of the exercise that the learner has got to.
    std::string current_;
    /// A dialog takes this long to find its size.
    int frames_to_scroll_ = 2;
};

} // namespace

Dialog lessons_dialog(const App& app) {
    const Lesson* open = app.lesson();
    return {"lessons", tr("Lessons and puzzles"), 800,
            LessonList{open != nullptr ? open->id : app.progress().lesson.exercise}};
}

} // namespace tlg
