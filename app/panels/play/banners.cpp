#include "model/status.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace tlg {
namespace {

using Look = Button::Look;

/// A dark card in the middle of `strip`. Returns the room inside it.
Rect card(const Widgets& widgets, Rect strip, float width) {
    const Rect rect = strip.inset({std::max(widgets.px(8), std::floor((strip.size.x - widgets.px(width)) / 2)), 0});
    widgets.fill(rect, colours::veil, 12);
    return rect.inset(vec2{widgets.px(7)});
}

void result_banner(Ui& ui, Rect strip) {
    Widgets& widgets = ui.widgets;
    strip.cut_top(widgets.px(8));
    Rect room = card(widgets, strip, 540);
    Rect buttons = room.cut_bottom(widgets.px(34));
    const std::string verdict = verdict_of(ui.play());
    widgets.text(room, verdict,
                 {widgets.width_of(verdict, Face::title) <= room.size.x ? Face::title : Face::body,
                  colours::accent_hover, 0.5F});
    const float each = buttons.size.x / 5;
    action_button(ui, buttons.cut_left(each), "play-on");
    action_button(ui, buttons.cut_left(each), "reopen-count",
                  {.label = ui.play().counted() ? tr("Recount") : tr("Count")});
    action_button(ui, buttons.cut_left(each), "review", {.label = tr("Review")});
    action_button(ui, buttons.cut_left(each), "new-game", {.label = tr("New game")});
    action_button(ui, buttons, "rematch", {.look = Look::primary});
}

void counting_bar(Ui& ui, Rect room) {
    Widgets& widgets = ui.widgets;
    const bool serious = ui.session.loose_ends().serious();
    action_button(ui, room.cut_right(widgets.px(150)), "accept-count",
                  {.look = serious ? Look::normal : Look::primary});
    room.cut_right(widgets.px(6));
    action_button(ui, room.cut_right(widgets.px(90)), "play-on", {.look = serious ? Look::primary : Look::normal});
    if (ui.app.can(command::FillNeutral{})) {
        action_button(ui, room.inset(widgets.px(6, 0)), "fill-neutral");
        return;
    }
    widgets.text(room.inset(widgets.px(8, 0)), text::lead(ui.play().score()), {Face::bold});
}

void setup_bar(Ui& ui, Rect room) {
    Widgets& widgets = ui.widgets;
    constexpr std::array tools{Tool::add_yin, Tool::add_yang, Tool::erase};
    const std::array<std::string_view, 3> tool_names{tr("Yin"), tr("Yang"), tr("Erase")};
    const auto tool = std::ranges::find(tools, ui.session.focus().tool) - tools.begin();
    if (const auto choice =
            widgets.segments("tool", room.cut_left(widgets.px(168)), tool_names, static_cast<std::size_t>(tool))) {
        ui.send(command::UseTool{tools[*choice]});
    }
    if (widgets.button("set-up", room.cut_right(widgets.px(70)), {.label = tr("Done"), .look = Look::primary})) {
        ui.send(command::UseTool{Tool::play});
    }
    const std::array<std::string_view, 2> turns{tr("Yin to play"), tr("Yang to play")};
    if (const auto choice = widgets.segments("to-play", room.inset(widgets.px(6, 0)), turns,
                                             static_cast<std::size_t>(ui.play().to_play()))) {
        ui.send(command::SetToPlay{both_sides[*choice]});
    }
}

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
              {width, widgets.px(46) + std::min(height, widgets.px(96))}};
    const Scroller outer{rect, "report"};
    widgets.fill(rect, failure ? colours::warning_wash : colours::accent_wash, 10);
    rect = rect.inset(widgets.px(14, 6));
    Rect heading = rect.cut_top(widgets.px(30));
    if (widgets.button("report/dismiss", heading.cut_right(widgets.px(30)),
                       {.icon = Icon::close, .look = Look::quiet, .tip = tr("Dismiss  (Esc)")})) {
        ui.send(command::DismissReport{});
    }
    widgets.text(heading, report.title,
                 {.face = Face::bold,
                  .colour = failure ? colours::warning : colours::accent_hover,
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
                    {.colour = notice.refusal ? colours::warning : colours::text, .id = id});
}

void status_line(Ui& ui, Rect strip) {
    // Until something is done in a new game, the way back to the last one stands beside the status.
    if (ui.session.untouched() && ui.app.can(command::TakeBack{})) {
        const float width = ui.widgets.width_of(tr(action("take-back").label)) + ui.widgets.px(40);
        const Rect place = strip.cut_right(width).inset(ui.widgets.px(8, 9));
        ui.widgets.fill(place.inset(vec2{-ui.widgets.px(2)}), colours::veil, 10);
        action_button(ui, place, "take-back");
    }
    // In an exercise the teacher does the talking, but for why a move was refused.
    if (const Lesson* lesson = ui.app.lesson();
        lesson == nullptr || lesson->exercise().is_game() || !ui.session.notice().text.empty()) {
        say(ui, "status", strip, status_of(ui.session));
    }
}

} // namespace

void banners(Ui& ui, const Layout& layout) {
    Widgets& widgets = ui.widgets;
    if (!layout.trouble.empty()) {
        widgets.fill(layout.trouble.inset(widgets.px(0, 2)), colours::warning_wash, 0);
        const Rect room = layout.trouble.inset(widgets.px(14, 0));
        const std::string trouble = ui.app.storage_trouble();
        const float height = widgets.height_of(trouble, room.size.x, Face::small);
        widgets.paragraph(room.inset({0, std::max(room.size.y - height, 0.F) / 2}), trouble,
                          {.face = Face::small, .colour = colours::warning, .id = "trouble"});
    }
    if (!layout.result.empty()) {
        result_banner(ui, layout.result);
    }
    if (Rect strip = layout.task; !strip.empty()) {
        strip.cut_bottom(widgets.px(6));
        (ui.session.focus().tool == Tool::play ? counting_bar : setup_bar)(ui, card(widgets, strip, 500));
    }

    if (Rect strip = layout.review; !strip.empty()) {
        strip.cut_bottom(widgets.px(6));
        review_panel(ui, card(widgets, strip, 640));
    }

    say(ui, "caption", layout.caption, caption_of(ui.session, ui.output.pointed));
    status_line(ui, layout.status);
    if (const auto& report = ui.app.store().report(); report && ui.app.can(command::DismissReport{})) {
        report_card(ui, layout.main, *report);
    }
}

} // namespace tlg
