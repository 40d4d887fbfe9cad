#include "exercises/practice.hpp"
#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

std::string occasion_of(const App& app, const ExerciseMode& puzzle) {
    if (const auto place = puzzle.exercise().place_in_file()) {
        return tr("Problem {} of {}", *place + 1, app.store().problems().size());
    }
    if (puzzle.occasion().daily) {
        return tr("Today’s puzzle");
    }
    return puzzle.occasion().seen_before ? tr("A puzzle that you have seen before") : tr("Puzzle");
}

std::string colours_of(const ExerciseMode& puzzle) {
    const Game& game = puzzle.session().game();
    const Side player = game.played().to_play_at(NodeId::root);
    if (game.geometry().floors == 1) {
        return tr(player == Side::yin ? phrase("Your stones are black.") : phrase("Your stones are white."));
    }
    return tr(player == Side::yin ? phrase("Your stones are black and blue.")
                                  : phrase("Your stones are white and red."));
}

/// The nearest in that direction, past any records that are games. If there is none, it is not allowed.
command::SolveProblem problem_beside(const App& app, std::size_t place, int direction) {
    const auto step = static_cast<std::size_t>(direction);
    command::SolveProblem problem{place + step};
    while (problem.index < app.store().problems().size() && !app.can(problem)) {
        problem.index += step;
    }
    return problem;
}

void puzzle_heading(Ui& ui, Rect& room, const ExerciseMode& puzzle) {
    Widgets& widgets = ui.widgets;
    Rect top = room.cut_top(widgets.reach(26));
    if (widgets.button("puzzle/leave", top.cut_right(widgets.reach(26)),
                       {.icon = Icon::close, .look = Button::Look::quiet, .tip = tr("Back to your game")})) {
        ui.send(command::LeaveExercise{});
    }
    if (const auto place = puzzle.exercise().place_in_file(); place && ui.app.store().problems().size() > 1) {
        command_button(ui, top.cut_right(widgets.reach(26)), "puzzle/previous", problem_beside(ui.app, *place, -1),
                       {.icon = Icon::back, .look = Button::Look::quiet, .tip = tr("Previous problem")});
    }
    widgets.text(top, occasion_of(ui.app, puzzle), {Face::small, colours().muted});
    widgets.text(room.cut_top(widgets.px(28)), puzzle.exercise().title(),
                 {.face = Face::bold, .colour = colours().accent_hover, .id = "puzzle/title"});
}

void puzzle_buttons(Ui& ui, Rect& room, const ExerciseMode& puzzle) {
    Widgets& widgets = ui.widgets;
    const bool solved = puzzle.state() == ExerciseMode::State::solved;
    const bool refuted = puzzle.state() == ExerciseMode::State::refuted;
    const auto look = [](bool expected) { return expected ? Button::Look::primary : Button::Look::normal; };

    Rect row = room.cut_bottom(widgets.reach(38));
    action_button(ui, row.cut_left(row.size.x / 2), "undo",
                  {.label = tr("Try again"), .look = look(refuted), .is_default = refuted && ui.has_keys});
    const auto place = puzzle.exercise().place_in_file();
    command_button(ui, row, "puzzle/next",
                   place ? Command{problem_beside(ui.app, *place, 1)} : command::NextPuzzle{puzzle.occasion().theme},
                   {.label = place ? tr("Next problem") : tr("Next puzzle"),
                    .look = look(solved),
                    .is_default = solved && ui.has_keys});

    room.cut_bottom(widgets.px(4));
    row = room.cut_bottom(widgets.reach(34));
    action_button(ui, row.cut_left(row.size.x / 2), "hint");
    if (place) {
        command_button(ui, row, "puzzle/record", command::PickGame{*place}, {.label = tr("Show record")});
    } else if (widgets.button("puzzle/themes", row, {.label = tr("Themes…")})) {
        ui.open(puzzle_themes_dialog(ui.app));
    }
    if (!place && !puzzle.success()) {
        widgets.text(room.cut_bottom(widgets.px(20)), tr("A hint counts as a failure."),
                     {.face = Face::small, .colour = colours().muted, .id = "puzzle/cost-of-a-hint"});
    }
    room.cut_bottom(widgets.px(6));
}

void puzzle_remark(Ui& ui, const ExerciseMode& puzzle) {
    using enum ExerciseMode::State;
    const std::string remark = puzzle.remark();
    if (remark.empty()) {
        return;
    }
    const ImU32 wash = puzzle.corrects() ? colours().warning_wash : colours().card;
    if (puzzle.state() == solved) {
        ui.widgets.text(ui.widgets.row(24), tr("Solved!"), {.face = Face::bold, .id = "puzzle/solved"});
    }
    ui.widgets.note(remark, puzzle.state() == solved ? colours().success_wash : wash, {.id = "puzzle/remark"});
    ui.widgets.row(8);
}

void puzzle_ratings(Ui& ui, const ExerciseMode& puzzle) {
    const auto figure = [&](std::string_view id, const std::string& label, const std::string& value) {
        const Rect row = ui.widgets.row(22);
        ui.widgets.text(row, label, {Face::small, colours().muted});
        ui.widgets.text(row, value, {.face = Face::small, .align = 1, .id = id});
    };
    const int rating = puzzle_rating(ui.app.progress());
    const int change = rating - puzzle.occasion().rating;
    figure("puzzle/rating", tr("Your puzzle rating"),
           change == 0 ? std::to_string(rating) : fmt::format("{} ({:+})", rating, change));
    if (const auto difficulty = puzzle.exercise().difficulty()) {
        figure("puzzle/difficulty", tr("Difficulty"), std::to_string(*difficulty));
    }
    if (puzzle.success() == false) {
        ui.widgets.row(4);
        ui.widgets.paragraph(tr("This one will come back later."), {Face::small, colours().muted});
    }
    ui.widgets.row(8);
}

} // namespace

void puzzle_panel(Ui& ui, Rect room, const ExerciseMode& puzzle) {
    puzzle_heading(ui, room, puzzle);
    puzzle_buttons(ui, room, puzzle);

    const Scroller words{room, "puzzle"};
    // Where the two do not fit together, what is new comes first.
    if (ui.layout.tight) {
        puzzle_remark(ui, puzzle);
    }
    ui.widgets.paragraph(puzzle.exercise().task(), {.id = "puzzle/task"});
    ui.widgets.row(4);
    ui.widgets.paragraph(colours_of(puzzle), {Face::small, colours().muted});
    ui.widgets.row(12);
    if (!ui.layout.tight) {
        puzzle_remark(ui, puzzle);
    }
    if (!puzzle.exercise().place_in_file()) {
        puzzle_ratings(ui, puzzle);
    }
    if (const auto pinned = ui.session.focus().pinned) {
        inspection_card(ui, *pinned);
    }
}

} // namespace tlg
