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
                 {Face::small, colours().muted});

    Rect track = room.cut_top(widgets.px(4));
    const float each = track.size.x / static_cast<float>(course->exercises.size());
    for (const Exercise& other : course->exercises) {
        const ImU32 colour = ui.app.progress().has_solved(other.id) ? colours().accent : colours().control;
        widgets.fill(track.cut_left(each).inset(widgets.px(1, 0)), &other == &exercise ? colours().text : colour, 1);
    }
    room.cut_top(widgets.px(6));
    widgets.text(room.cut_top(widgets.px(26)), tr(exercise.title),
                 {.face = Face::bold, .colour = colours().accent_hover, .id = "lesson/title"});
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

void remark_card(Ui& ui, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    if (const std::string remark = lesson.remark(); !remark.empty()) {
        const ImU32 wash = lesson.state() == Lesson::State::solved ? colours().success_wash : colours().card;
        widgets.note(remark, lesson.state() == Lesson::State::failed ? colours().warning_wash : wash,
                     {.id = "lesson/remark"});
        widgets.row(8);
    }
}

} // namespace

void lesson_panel(Ui& ui, Rect room, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    const Exercise& exercise = lesson.exercise();
    heading(ui, room, lesson);
    buttons(ui, room, lesson);

    const Scroller words{room, "lesson"};
    // Where the two do not fit together, what is new comes first.
    if (ui.layout.tight) {
        remark_card(ui, lesson);
    }
    if (exercise.is_game() && exercise.task != Exercise::Task::first_capture && ui.play().phase() != Phase::playing) {
        task_card(ui);
        count_table(ui);
    } else {
        widgets.paragraph(tr(exercise.text));
        widgets.row(12);
    }
    if (!ui.layout.tight) {
        remark_card(ui, lesson);
    }
    if (const auto pinned = ui.session.focus().pinned) {
        inspection_card(ui, *pinned);
    }
}

void welcome_panel(Ui& ui) {
    const auto offer = [&](std::string_view id, Button::Look look) {
        action_button(ui, ui.widgets.row(36), id, {.look = look});
        ui.widgets.row(4);
    };
    if (ui.app.progress().solved_exercises.empty()) {
        offer("new-to-go", Button::Look::primary);
        offer("know-go", Button::Look::primary);
        offer("play-computer", Button::Look::normal);
    } else {
        offer("lessons", Button::Look::normal);
        offer("play-computer", Button::Look::primary);
    }
}

} // namespace tlg
