#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

/// Ends this attempt by `command`, once the learner has agreed to lose a game that is under way.
void leave_by(Ui& ui, const Lesson& lesson, Command command) {
    if (lesson.has_game_under_way()) {
        ui.open(leave_lesson_dialog(std::move(command)));
    } else {
        ui.send(std::move(command));
    }
}

void heading(Ui& ui, Rect& room, const Lesson& lesson) {
    const Exercise& exercise = lesson.exercise();
    Widgets& widgets = ui.widgets;
    const auto [course, index] = place_of(exercise.id);
    Rect top = room.cut_top(widgets.px(26));
    if (widgets.button("lesson/leave", top.cut_right(widgets.px(26)),
                       {.icon = Icon::close, .look = Button::Look::quiet, .tip = tr("Back to your game")})) {
        leave_by(ui, lesson, command::LeaveLesson{});
    }
    widgets.text(top, fmt::format("{} · {}/{}", tr(course->title), index + 1, course->exercises.size()),
                 {Face::small, colours::muted});

    Rect track = room.cut_top(widgets.px(4));
    const float each = track.size.x / static_cast<float>(course->exercises.size());
    for (const Exercise& other : course->exercises) {
        const ImU32 colour = ui.app.progress().has_solved(other.id) ? colours::accent : colours::control;
        widgets.fill(track.cut_left(each).inset(widgets.px(1, 0)), &other == &exercise ? colours::text : colour, 1);
    }
    room.cut_top(widgets.px(6));
    widgets.text(room.cut_top(widgets.px(26)), tr(exercise.title),
                 {.face = Face::bold, .colour = colours::accent_hover, .id = "lesson/title"});
}

void buttons(Ui& ui, Rect& room, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    const auto look_for = [&](Lesson::State state) {
        return lesson.state() == state ? Button::Look::primary : Button::Look::normal;
    };
    const Exercise* next = exercise_after(lesson.exercise());
    const bool solved = lesson.state() == Lesson::State::solved;

    Rect row = room.cut_bottom(widgets.px(38));
    if (widgets.button("lesson/retry", row.cut_left(row.size.x / 2),
                       {.label = tr("Retry"),
                        .look = look_for(Lesson::State::failed),
                        .enabled = ui.app.can(command::Retry{}).has_value(),
                        .is_default = lesson.state() == Lesson::State::failed && ui.has_keys})) {
        leave_by(ui, lesson, command::Retry{});
    }
    const std::string& onward = solved ? tr("Next") : tr("Skip");
    if (widgets.button("lesson/next", row,
                       {.label = next == nullptr ? tr("Finish") : onward,
                        .look = look_for(Lesson::State::solved),
                        .is_default = solved && ui.has_keys})) {
        leave_by(ui, lesson,
                 next == nullptr ? Command{command::LeaveLesson{}} : Command{command::StartLesson{next->id}});
    }

    room.cut_bottom(widgets.px(4));
    row = room.cut_bottom(widgets.px(34));
    const float third = row.size.x / 3;
    action_button(ui, row.cut_left(third), "hint");
    action_button(ui, row.cut_left(third), "undo");
    action_button(ui, row, "pass");
    room.cut_bottom(widgets.px(6));
}

} // namespace

void lesson_panel(Ui& ui, Rect room, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    const Exercise& exercise = lesson.exercise();
    heading(ui, room, lesson);
    buttons(ui, room, lesson);

    const bool scored =
        exercise.is_game() && exercise.task != Exercise::Task::first_capture && ui.play().phase() != Phase::playing;
    if (scored) {
        count_table(ui, room);
    } else {
        widgets.paragraph(room.cut_top(widgets.height_of(tr(exercise.text), room.size.x) + widgets.px(12)),
                          tr(exercise.text));
    }

    if (const std::string remark = lesson.remark(); !remark.empty()) {
        const bool failed = lesson.state() == Lesson::State::failed;
        const vec2 padding = widgets.px(10, 8);
        const float width = room.size.x - 2 * padding.x;
        const Face face = widgets.height_of(remark, width) + 2 * padding.y <= room.size.y ? Face::body : Face::small;
        const Rect card = room.cut_top(std::min(widgets.height_of(remark, width, face) + 2 * padding.y, room.size.y));
        const ImU32 wash = lesson.state() == Lesson::State::solved ? colours::success_wash : colours::card;
        widgets.fill(card, failed ? colours::warning_wash : wash, 9);
        widgets.paragraph(card.inset(padding), remark, {.face = face, .id = "lesson/remark"});
    }
}

void welcome_panel(Ui& ui, Rect& room) {
    Widgets& widgets = ui.widgets;
    const bool newcomer = ui.app.progress().solved_exercises.empty();
    const auto next_row = [&] {
        const Rect row = room.cut_bottom(widgets.px(36));
        room.cut_bottom(widgets.px(4));
        return row;
    };
    action_button(ui, next_row(), "play-computer", {.look = newcomer ? Button::Look::normal : Button::Look::primary});
    if (newcomer) {
        action_button(ui, next_row(), "know-go", {.look = Button::Look::primary});
        action_button(ui, next_row(), "new-to-go", {.look = Button::Look::primary});
    } else {
        action_button(ui, next_row(), "lessons");
    }
}

} // namespace tlg
