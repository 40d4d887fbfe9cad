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

void heading(Ui& ui, std::string_view title) {
    Rect top = ui.widgets.control_row(30);
    command_button(ui, top.cut_right(top.size.y), "line/close", command::BackToGame{},
                   {.icon = Icon::close, .look = Button::Look::quiet, .tip = tr("Back to the game  (Esc)")});
    ui.widgets.text(top, title, {.face = Face::bold, .id = "line/title"});
}

void challenge_card(Ui& ui, const Challenge& challenge, const Preview& preview) {
    const Side side = challenge.before.side;
    const Geometry geometry = ui.game().geometry();
    const Ink ink{.face = Face::small, .id = "line/remark"};
    const auto& verdict = challenge.verdict;
    heading(ui, tr("Find the better move"));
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
    switch (trial.state()) {
    case captured: return tr("The group has no liberty left, and is captured.");
    case survived: return tr("The computer found no way to capture it. Mark it alive, or play on to settle it.");
    case players_move: return tr("Your move. Try to keep the ringed group on the board.");
    case computers_move: break;
    }
    return tr("{} goes after the ringed group’s liberties.", text::name(opponent(trial.owner())));
}

void trial_card(Ui& ui, const CaptureTrial& trial, const Preview& preview) {
    heading(ui, trial.by_hand() ? tr("Try to save it") : tr("Why it is dead"));
    line_stepper(ui, preview);
    command_button(ui, ui.widgets.control_row(34), "line/save", command::TryToSave{},
                   {.label = trial.by_hand() ? tr("Try again") : tr("Try to save it")});
    command_button(ui, ui.widgets.control_row(30), "line/next-group", command::ShowCapture{true},
                   {.label = tr("Next group"), .look = Button::Look::quiet});
    // Last, since its height changes with each move.
    ui.widgets.note(remark_on(trial), colours().card, {.face = Face::small, .id = "line/remark"});
}

/// The title of a line, and what there is to say of it.
std::pair<std::string, std::string> words_for(const Ui& ui, LineName name) {
    const Geometry geometry = ui.game().geometry();
    if (const auto mistake = ui.session.mistake_here(); mistake && name.kind != LineName::Kind::hint) {
        if (name.kind == LineName::Kind::better) {
            return {tr("Better line"), text::better_move(*mistake, geometry)};
        }
        return {tr("What follows"), text::explain(mistake->reason, mistake->better.side, ui.game().record())};
    }
    const auto hints = ui.session.adviser().hints();
    return {tr("How it may go"),
            name.rank < hints.size() ? text::explain(hints[name.rank], ui.game().to_play(), ui.game().record()) : ""};
}

} // namespace

void line_card(Ui& ui, const Preview& preview) {
    if (const auto& challenge = ui.session.study().challenge()) {
        challenge_card(ui, *challenge, preview);
    } else if (const auto& trial = ui.session.study().trial()) {
        trial_card(ui, *trial, preview);
    } else {
        const auto [title, remark] = words_for(ui, preview.name());
        heading(ui, title);
        if (!remark.empty()) {
            ui.widgets.note(remark, colours().card, {.face = Face::small, .id = "line/remark"});
        }
        line_stepper(ui, preview);
    }
    ui.widgets.row(6);
}

} // namespace tlg
