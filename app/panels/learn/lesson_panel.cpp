#include "core/strings.hpp"
#include "exercises/lesson_exercise.hpp"
#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

Command going_to(const Lesson* lesson) {
    return lesson == nullptr ? Command{command::LeaveExercise{}} : Command{command::StartExercise{lesson->id}};
}

/// The place in the course: in words, over a mark for each of its exercises.
void course_track(Ui& ui, Rect room, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    const auto [course, index] = place_of(lesson.id);
    room = room.inset({widgets.px(3), (room.size.y - widgets.px(26)) / 2});
    Rect track = room.cut_bottom(widgets.px(4));
    const std::string place = fmt::format("{}/{}", index + 1, course->lessons.size());
    const std::string in_full = fmt::format("{} · {}", tr(course->title), place);
    widgets.text(room, widgets.width_of(in_full, Face::small) <= room.size.x ? in_full : place,
                 {Face::small, colours().muted, 0.5F});

    const float each = track.size.x / static_cast<float>(course->lessons.size());
    for (const Lesson& other : course->lessons) {
        const ImU32 colour = ui.app.progress().has_solved(other.id) ? colours().accent : colours().control;
        widgets.fill(track.cut_left(each).inset(widgets.px(1, 0)), &other == &lesson ? colours().text : colour, 1);
    }
}

void heading(Ui& ui, Rect& room, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    const auto way = [&](std::string_view id, Rect rect, Button button, const Lesson* to) {
        button.look = Button::Look::quiet;
        if (widgets.button(id, rect, button)) {
            ui.send(going_to(to));
        }
    };
    const Lesson* before = lesson_before(lesson);
    const float width = widgets.reach(26);
    Rect top = room.cut_top(widgets.reach(32));
    way("lesson/back", top.cut_left(width),
        {.icon = Icon::back, .tip = tr("The lesson before"), .enabled = before != nullptr, .repeats = true}, before);
    way("lesson/leave", top.cut_right(width), {.icon = Icon::close, .tip = tr("Back to your game")}, nullptr);
    way("lesson/skip", top.cut_right(width), {.icon = Icon::forward, .tip = tr("Skip"), .repeats = true},
        lesson_after(lesson));
    course_track(ui, top, lesson);
    room.cut_top(widgets.px(4));
    widgets.text(room.cut_top(widgets.px(26)), tr(lesson.title),
                 {.face = Face::bold, .colour = colours().accent_hover, .id = "lesson/title"});
}

void buttons(Ui& ui, Rect& room, const ExerciseMode& mode, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    const auto look = [](bool leads) { return leads ? Button::Look::primary : Button::Look::normal; };
    const Lesson* next = lesson_after(lesson);
    const bool solved = mode.state() == ExerciseMode::State::solved;
    const bool lost = mode.failed() && lesson.is_game();

    Rect row = room.cut_bottom(widgets.reach(38));
    if (widgets.button("lesson/retry", row.cut_left(row.size.x / 2),
                       {.label = tr("Retry"),
                        .look = look(lost),
                        .enabled = ui.app.can(command::Retry{}).has_value(),
                        .is_default = lost && ui.has_keys})) {
        mode.has_game_under_way() ? ui.open(retry_lesson_dialog()) : ui.send(command::Retry{});
    }
    if (widgets.button("lesson/next", row,
                       {.label = next == nullptr ? tr("Finish") : tr("Next"),
                        .look = look(solved),
                        .enabled = solved,
                        .is_default = ui.has_keys})) {
        ui.send(going_to(next));
        if (next == nullptr) {
            ui.open(lessons_dialog(ui.app));
        }
    }

    room.cut_bottom(widgets.px(4));
    row = room.cut_bottom(widgets.reach(34));
    const float third = row.size.x / 3;
    action_button(ui, row.cut_left(third), "hint");
    action_button(ui, row.cut_left(third), "undo");
    action_button(ui, row, "pass");
    room.cut_bottom(widgets.px(6));
}

void score_line(Widgets& widgets, const Score& score) {
    const std::string komi = score.komi == 0 ? "" : " + " + format_real(score.komi);
    widgets.note(fmt::format("{} {}  ·  {} {}{}", text::name(Side::yin), score.area(Side::yin), text::name(Side::yang),
                             score.area(Side::yang), komi),
                 colours().card, {.face = Face::bold, .id = "lesson/score"});
    widgets.row(8);
}

void score_and_remark(Ui& ui, const ExerciseMode& mode, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    if (const auto score = running_score(lesson, ui.game())) {
        score_line(widgets, *score);
    }
    if (const std::string remark = mode.remark(); !remark.empty()) {
        const ImU32 wash = mode.state() == ExerciseMode::State::solved ? colours().success_wash : colours().card;
        widgets.note(remark, mode.corrects() ? colours().warning_wash : wash, {.id = "lesson/remark"});
        widgets.row(8);
    }
}

} // namespace

void lesson_panel(Ui& ui, Rect room, const ExerciseMode& mode, const Lesson& lesson) {
    Widgets& widgets = ui.widgets;
    heading(ui, room, lesson);
    buttons(ui, room, mode, lesson);

    const Scroller words{room, "lesson"};
    if (const auto& preview = ui.session.study().preview()) {
        line_card(ui, *preview);
        return;
    }
    if (ui.session.adviser().shows_hint()) {
        hint_card(ui);
    }
    // Where the two do not fit together, what is new comes first.
    const bool remark_first = ui.layout.tight && ui.game().phase() != Phase::counting;
    if (remark_first) {
        score_and_remark(ui, mode, lesson);
    }
    if (lesson.is_game() && !lesson.is_capture_game() && ui.game().phase() != Phase::playing) {
        task_card(ui);
        count_table(ui);
    } else {
        widgets.paragraph(tr(lesson.text));
        widgets.row(12);
    }
    if (!remark_first) {
        score_and_remark(ui, mode, lesson);
    }
    if (const auto pinned = ui.session.focus().pinned) {
        inspection_card(ui, *pinned);
    }
}

} // namespace tlg
