#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

void heading(Ui& ui, Rect& room, const Exercise& exercise) {
    Kit& kit = ui.kit;
    const auto [course, index] = place_of(exercise);
    Rect top = room.cut_top(kit.px(26));
    if (kit.button(top.cut_right(kit.px(26)),
                   {.icon = Icon::close, .look = Button::Look::quiet, .tip = tr("Back to your game")})) {
        ui.send(command::LeaveLesson{});
    }
    kit.text(top, fmt::format("{} · {}/{}", tr(course->title), index + 1, course->exercises.size()),
             {Face::small, colours::muted});

    Rect track = room.cut_top(kit.px(4));
    const float each = track.size.x / static_cast<float>(course->exercises.size());
    for (const Exercise& other : course->exercises) {
        const ImU32 colour = ui.desk.solved(other) ? colours::accent : colours::control;
        kit.fill(track.cut_left(each).inset(kit.px(1, 0)), &other == &exercise ? colours::text : colour, 1);
    }
    room.cut_top(kit.px(6));
    kit.text(room.cut_top(kit.px(26)), tr(exercise.title), {Face::bold, colours::accent_hover});
}

void buttons(Ui& ui, Rect& room, const Lesson& lesson) {
    Kit& kit = ui.kit;
    const auto look_for = [&](Lesson::State state) {
        return lesson.state() == state ? Button::Look::primary : Button::Look::normal;
    };
    const Exercise* next = exercise_after(lesson.exercise());
    const bool solved = lesson.state() == Lesson::State::solved;

    Rect row = room.cut_bottom(kit.px(38));
    if (kit.button(row.cut_left(row.size.x / 2),
                   {.label = tr("Retry"),
                    .look = look_for(Lesson::State::failed),
                    .is_default = lesson.state() == Lesson::State::failed && ui.has_keys})) {
        ui.send(command::StartLesson{lesson.exercise().id});
    }
    const std::string& onward = solved ? tr("Next") : tr("Skip");
    if (kit.button(row, {.label = next == nullptr ? tr("Finish") : onward,
                         .look = look_for(Lesson::State::solved),
                         .is_default = solved && ui.has_keys})) {
        ui.send(next == nullptr ? Command{command::LeaveLesson{}} : Command{command::StartLesson{next->id}});
    }

    room.cut_bottom(kit.px(4));
    row = room.cut_bottom(kit.px(34));
    const float third = row.size.x / 3;
    action_button(ui, row.cut_left(third), actions::hint);
    action_button(ui, row.cut_left(third), actions::undo);
    action_button(ui, row, actions::pass);
    room.cut_bottom(kit.px(6));
}

} // namespace

void lesson_panel(Ui& ui, Rect room, const Lesson& lesson) {
    Kit& kit = ui.kit;
    const Exercise& exercise = lesson.exercise();
    heading(ui, room, exercise);
    buttons(ui, room, lesson);

    const bool scored =
        exercise.is_game() && exercise.task != Exercise::Task::first_capture && ui.play().phase() != Phase::playing;
    if (scored) {
        count_table(ui, room);
    } else {
        kit.paragraph(room.cut_top(kit.height_of(tr(exercise.text), room.size.x) + kit.px(12)), tr(exercise.text));
    }

    if (const std::string remark = lesson.remark(); !remark.empty()) {
        const bool failed = lesson.state() == Lesson::State::failed;
        const vec2 padding = kit.px(10, 8);
        const float width = room.size.x - 2 * padding.x;
        const Face face = kit.height_of(remark, width) + 2 * padding.y <= room.size.y ? Face::body : Face::small;
        const Rect card = room.cut_top(kit.height_of(remark, width, face) + 2 * padding.y);
        const ImU32 wash = lesson.state() == Lesson::State::solved ? colours::success_wash : colours::card;
        kit.fill(card, failed ? colours::warning_wash : wash, 9);
        kit.paragraph(card.inset(padding), remark, {face});
    }
}

void welcome_panel(Ui& ui, Rect& room) {
    Kit& kit = ui.kit;
    const bool newcomer = ui.session.settings().solved_exercises.empty();
    const auto next_row = [&] {
        const Rect row = room.cut_bottom(kit.px(36));
        room.cut_bottom(kit.px(4));
        return row;
    };
    action_button(ui, next_row(), actions::play_computer,
                  {.look = newcomer ? Button::Look::normal : Button::Look::primary});
    if (newcomer) {
        action_button(ui, next_row(), actions::know_go, {.look = Button::Look::primary});
        action_button(ui, next_row(), actions::new_to_go, {.look = Button::Look::primary});
    } else {
        action_button(ui, next_row(), actions::lessons);
    }
}

} // namespace tlg
