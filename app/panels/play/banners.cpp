#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "session/status.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// A child window, so that clicks on it do not reach the board behind.
void report_card(Ui& ui, Rect main, const Report& report) {
    Widgets& widgets = ui.widgets;
    const bool failure = report.kind == Report::Kind::failure;
    const float width = std::min(widgets.px(560), main.size.x - widgets.px(16));
    float height = 0;
    for (const std::string& line : report.lines) {
        height += widgets.height_of(line, width - widgets.px(40), Face::small) + widgets.px(4);
    }
    Rect rect{{main.centre().x - width / 2, main.origin.y + widgets.px(8)},
              {width, widgets.px(16) + widgets.reach(30) + std::min(height, widgets.px(96))}};
    const Scroller outer{rect, "report"};
    widgets.fill(rect, failure ? colours().warning_wash : colours().accent_wash, 10);
    rect = rect.inset(widgets.px(14, 6));
    Rect heading = rect.cut_top(widgets.reach(30));
    if (widgets.button("report/dismiss", heading.cut_right(widgets.reach(30)),
                       {.icon = Icon::close, .look = Button::Look::quiet, .tip = tr("Dismiss  (Esc)")})) {
        ui.send(command::DismissReport{});
    }
    widgets.text(heading, report.title,
                 {.face = Face::bold,
                  .colour = failure ? colours().warning : colours().accent_hover,
                  .may_shorten = true,
                  .id = "report"});
    const Scroller lines{rect, "lines"};
    for (const std::string& line : report.lines) {
        widgets.paragraph(line, {Face::small});
        widgets.row(4);
    }
}

void say(Ui& ui, std::string_view id, Rect strip, const Notice& notice) {
    ui.widgets.pill(strip.inset(ui.widgets.px(8, 0)), notice.text,
                    {.colour = notice.refusal ? colours().warning : colours().text, .id = id});
}

void status_line(Ui& ui, Rect strip) {
    // Until something is done in a new game, the way back to the last one stands beside the status.
    if (!ui.layout.tight && ui.session.record_revision() == ui.session.id() && ui.app.can(command::TakeBack{})) {
        const float width = ui.widgets.width_of(tr(action("take-back").label)) + ui.widgets.px(40);
        const Rect place = strip.cut_right(width).inset({ui.widgets.px(8), (strip.size.y - ui.widgets.reach(30)) / 2});
        ui.widgets.fill(place.inset(vec2{-ui.widgets.px(2)}), colours().veil, 10);
        action_button(ui, place, "take-back");
    }
    // In an exercise the teacher does the talking, but for why a move was refused.
    const Lesson* lesson = ui.app.lesson();
    const bool in_a_game = ui.app.exercise() == nullptr || (lesson != nullptr && lesson->is_game() &&
                                                            ui.app.exercise()->state() == ExerciseMode::State::trying);
    if (in_a_game || !ui.session.notice().text.empty()) {
        say(ui, "status", strip, status_of(ui.session));
    }
}

} // namespace

void banners(Ui& ui) {
    const Layout& layout = ui.layout;
    Widgets& widgets = ui.widgets;
    if (!layout.trouble.empty()) {
        widgets.fill(layout.trouble.inset(widgets.px(0, 2)), colours().warning_wash, 0);
        const Rect room = layout.trouble.inset(widgets.px(14, 0));
        const std::string trouble = ui.app.storage_trouble();
        const float height = widgets.height_of(trouble, room.size.x, Face::small);
        widgets.paragraph(room.inset({0, std::max(room.size.y - height, 0.F) / 2}), trouble,
                          {.face = Face::small, .colour = colours().warning, .id = "trouble"});
    }

    const Notice caption = caption_of(ui.session, ui.output.pointed);
    Rect status = layout.status;
    confirm_beside(ui, status);
    if (!layout.caption.empty()) {
        say(ui, "caption", layout.caption, caption);
    }
    const auto& tip = ui.app.game_mode().tip();
    const bool explains_refusal = tip && (tip->kind == Tip::Kind::ko || tip->kind == Tip::Kind::suicide);
    if (tip && ui.app.exercise() == nullptr && !ui.input.aim && !ui.session.focus().pinned &&
        (ui.session.notice().text.empty() || (explains_refusal && ui.session.focus().refused == tip->at))) {
        tip_card(ui, status, *tip);
    } else if (layout.caption.empty() && !caption.text.empty() && ui.session.notice().text.empty() &&
               !ui.session.focus().pinned) {
        say(ui, "caption", status, caption);
    } else {
        status_line(ui, status);
    }
    if (const auto& report = ui.app.store().report(); report && ui.app.can(command::DismissReport{})) {
        report_card(ui, layout.main, *report);
    }
}

} // namespace tlg
