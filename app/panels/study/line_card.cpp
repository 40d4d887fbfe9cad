#include "exercises/puzzle_words.hpp"
#include "exercises/topics.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

/// Back, the move that is shown, and forward.
void line_stepper(Ui& ui, const Preview& preview) {
    Widgets& widgets = ui.widgets;
    Rect row = widgets.control_row(34);
    action_button(ui, row.cut_left(widgets.px(52)), "back", {.icon = Icon::back}, "line");
    action_button(ui, row.cut_right(widgets.px(52)), "forward", {.icon = Icon::forward}, "line");
    const std::size_t shown = preview.shown();
    const std::string move = shown == 0 ? tr("Start") : text::name(preview.moves()[shown - 1], ui.game().geometry());
    widgets.text(row, fmt::format("{}  ·  {}/{}", move, shown, preview.moves().size()),
                 {.align = 0.5F, .id = "line/place"});
}

void close_button(Ui& ui, Rect& row) {
    command_button(ui, row.cut_right(row.size.y), "line/close", command::BackToGame{},
                   {.icon = Icon::close, .look = Button::Look::quiet, .tip = tr("Back to the game  (Esc)")});
}

void heading(Ui& ui, std::string_view title) {
    Rect top = ui.widgets.control_row(30);
    close_button(ui, top);
    ui.widgets.text(top, title, {.face = Face::bold, .id = "line/title"});
}

void challenge_card(Ui& ui, const Challenge& challenge, const Preview& preview) {
    const Side side = challenge.before.side;
    const Geometry geometry = ui.game().geometry();
    const Ink ink{.face = Face::small, .id = "line/remark"};
    const auto& verdict = challenge.verdict;
    heading(ui, tr("Find a better move"));
    if (verdict) {
        ui.widgets.note(text::describe(*verdict, side, ui.game().record()),
                        verdict->solves() ? colours().success_wash : colours().warning_wash, ink);
        line_stepper(ui, preview);
    } else {
        ui.widgets.note(challenge.tried
                            ? tr("Looking at your move…")
                            : tr("In the game {} chose {}. What would you play?", text::name(side, ui.game().record()),
                                 text::name(Move{side, challenge.played}, geometry)),
                        colours().card, ink);
    }
    if (!verdict || verdict->verdict != Attempt::Verdict::found) {
        command_button(ui, ui.widgets.control_row(34), "line/answer", command::ShowLine{{LineName::Kind::better}},
                       {.label = tr("Show the answer")});
    }
}

std::string remark_on(const CaptureTrial& trial) {
    using enum CaptureTrial::State;
    const bool attacks = trial.played_by_hand() == opponent(trial.owner());
    switch (trial.state()) {
    case captured: return tr("The group has no liberty left, and is captured.");
    case survived:
        return trial.verdict() ? tr("The group is still on the board.")
                               : tr("The computer found no way to capture it. Mark it alive, or play on to settle it.");
    case players_move:
        return attacks ? tr("Your move. Try to capture the ringed group.")
                       : tr("Your move. Try to keep the ringed group on the board.");
    case computers_move: break;
    }
    return tr("{} goes after the ringed group’s liberties.", text::name(opponent(trial.owner())));
}

void trial_card(Ui& ui, const CaptureTrial& trial, const Preview& preview) {
    Widgets& widgets = ui.widgets;
    const Side owner = trial.owner();
    const auto join_button = [&](Rect rect, std::string_view id, Side side, std::string_view label) {
        command_button(ui, rect, id, command::JoinFight{side},
                       {.label = trial.played_by_hand() == side ? std::string_view{tr("Try again")} : label});
    };
    if (const auto& verdict = trial.verdict()) {
        heading(ui, tr("Can it live?"));
        widgets.note(text::verdict_on(*verdict, ui.game().record()), colours().accent_wash, {.id = "line/verdict"});
        line_stepper(ui, preview);
        Rect row = widgets.control_row(34);
        join_button(row.cut_left(row.size.x / 2), "line/save", owner, tr("Defend it"));
        join_button(row, "line/kill", opponent(owner), tr("Attack it"));
    } else {
        heading(ui, trial.played_by_hand() ? tr("Try to save it") : tr("Why it is dead"));
        line_stepper(ui, preview);
        join_button(widgets.control_row(34), "line/save", owner, tr("Try to save it"));
        command_button(ui, widgets.control_row(30), "line/next-group", command::ShowCapture{true},
                       {.label = tr("Next group"), .look = Button::Look::quiet});
    }
    // Last, since its height changes with each move.
    widgets.note(remark_on(trial), colours().card, {.face = Face::small, .id = "line/remark"});
}

/// The way to the lesson or the puzzles on the theme of `reason`, if it has one.
void practice_button(Ui& ui, const Reason& reason) {
    const Topic topic = topic_of(reason.kind);
    const auto offer = [&](const Command& command, const std::string& label) {
        command_button(ui, ui.widgets.control_row(30), "line/practise", command,
                       {.label = label, .look = Button::Look::quiet});
    };
    if (topic.lesson != nullptr) {
        offer(command::StartExercise{topic.lesson->id}, tr("Lesson: {}", tr(topic.lesson->title)));
    } else if (topic.theme) {
        offer(command::NextPuzzle{topic.theme}, tr("Puzzles: {}", text::name(*topic.theme)));
    }
}

/// Why a move was a mistake, with the line that follows it and the one that was better.
void answer_card(Ui& ui, const Mistake& mistake, const Preview& preview) {
    constexpr std::array kinds{LineName::Kind::punishment, LineName::Kind::better};
    const std::array<std::string_view, 2> names{tr("What follows"), tr("Better line")};
    Widgets& widgets = ui.widgets;
    Rect top = widgets.control_row(32);
    close_button(ui, top);
    const std::size_t shown = preview.name().kind == LineName::Kind::better ? 1 : 0;
    if (mistake.punishment.empty()) {
        widgets.text(top, names[1], {Face::bold});
    } else if (const auto choice = widgets.segments("line/which", top, names, shown); choice && choice != shown) {
        ui.send(command::ShowLine{{kinds[*choice]}});
    }
    widgets.row(4);
    widgets.note(text::explain(mistake, ui.game().record()), colours().card, {.id = "line/remark"});
    line_stepper(ui, preview);
    practice_button(ui, mistake.reason);
}

void hinted_line_card(Ui& ui, const Preview& preview) {
    heading(ui, tr("How it may go"));
    if (const auto hints = ui.session.adviser().hints(); preview.name().rank < hints.size()) {
        ui.widgets.note(text::explain(hints[preview.name().rank], ui.game().to_play(), ui.game().record()),
                        colours().card, {.face = Face::small, .id = "line/remark"});
    }
    line_stepper(ui, preview);
}

} // namespace

void line_card(Ui& ui, const Preview& preview) {
    if (const auto& challenge = ui.session.study().challenge()) {
        challenge_card(ui, *challenge, preview);
    } else if (const auto& trial = ui.session.study().trial()) {
        trial_card(ui, *trial, preview);
    } else if (const auto mistake = ui.session.mistake_here(); mistake && preview.name().kind != LineName::Kind::hint) {
        answer_card(ui, *mistake, preview);
    } else {
        hinted_line_card(ui, preview);
    }
    ui.widgets.row(6);
}

} // namespace tlg
