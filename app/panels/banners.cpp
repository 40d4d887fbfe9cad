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
Rect card(const Kit& kit, Rect strip, float width) {
    const Rect rect = strip.inset({std::max(kit.px(8), std::floor((strip.size.x - kit.px(width)) / 2)), 0});
    kit.fill(rect, colours::veil, 12);
    return rect.inset(vec2{kit.px(7)});
}

void result_banner(Ui& ui, Rect strip) {
    Kit& kit = ui.kit;
    strip.cut_top(kit.px(8));
    Rect room = card(kit, strip, 540);
    Rect buttons = room.cut_bottom(kit.px(34));
    const std::string verdict = verdict_of(ui.play());
    kit.text(
        room, verdict,
        {kit.width_of(verdict, Face::title) <= room.size.x ? Face::title : Face::body, colours::accent_hover, 0.5F});
    const float each = buttons.size.x / 5;
    action_button(ui, buttons.cut_left(each), actions::play_on);
    action_button(ui, buttons.cut_left(each), actions::reopen_count,
                  {.label = ui.play().counted() ? tr("Recount") : tr("Count")});
    action_button(ui, buttons.cut_left(each), actions::review, {.label = tr("Review")});
    action_button(ui, buttons.cut_left(each), actions::new_game, {.label = tr("New game")});
    action_button(ui, buttons, actions::rematch, {.look = Look::primary});
}

void counting_bar(Ui& ui, Rect room) {
    Kit& kit = ui.kit;
    const bool leaking = ui.session.loose_ends().serious();
    action_button(ui, room.cut_right(kit.px(150)), actions::accept_count,
                  {.look = leaking ? Look::normal : Look::primary});
    room.cut_right(kit.px(6));
    action_button(ui, room.cut_right(kit.px(90)), actions::play_on, {.look = leaking ? Look::primary : Look::normal});
    if (actions::fill_neutral.enabled(ui.session)) {
        action_button(ui, room.inset(kit.px(6, 0)), actions::fill_neutral);
        return;
    }
    kit.text(room.inset(kit.px(8, 0)), text::lead(ui.play().score()), {Face::bold});
}

void setup_bar(Ui& ui, Rect room) {
    Kit& kit = ui.kit;
    constexpr std::array tools{Tool::add_yin, Tool::add_yang, Tool::erase};
    const std::array<std::string_view, 3> tool_names{tr("Yin"), tr("Yang"), tr("Erase")};
    const auto tool = std::ranges::find(tools, ui.session.focus().tool) - tools.begin();
    if (const auto choice = kit.segments(room.cut_left(kit.px(168)), tool_names, static_cast<std::size_t>(tool))) {
        ui.send(command::UseTool{tools[*choice]});
    }
    if (kit.button(room.cut_right(kit.px(70)), {.label = tr("Done"), .look = Look::primary})) {
        ui.send(command::UseTool{Tool::play});
    }
    const std::array<std::string_view, 2> turns{tr("Yin to play"), tr("Yang to play")};
    if (const auto choice =
            kit.segments(room.inset(kit.px(6, 0)), turns, static_cast<std::size_t>(ui.play().to_play()))) {
        ui.send(command::SetToPlay{both_sides[*choice]});
    }
}

/// A child window, so that clicks on it do not reach the board behind.
void report_card(Ui& ui, Rect main, const Report& report) {
    Kit& kit = ui.kit;
    const float width = std::min(kit.px(560), main.size.x - kit.px(16));
    float height = 0;
    for (const std::string& line : report.lines) {
        height += kit.height_of(line, width - kit.px(40), Face::small) + kit.px(4);
    }
    Rect rect{{main.centre().x - width / 2, main.origin.y + kit.px(8)},
              {width, kit.px(46) + std::min(height, kit.px(96))}};
    const Scroller outer{rect, "report"};
    kit.fill(rect, report.failure ? colours::warning_wash : colours::accent_wash, 10);
    rect = rect.inset(kit.px(14, 6));
    Rect heading = rect.cut_top(kit.px(30));
    if (kit.button(heading.cut_right(kit.px(30)),
                   {.icon = Icon::close, .look = Look::quiet, .tip = tr("Dismiss  (Esc)")})) {
        ui.send(command::DismissReport{});
    }
    kit.text(heading, report.title, {Face::bold, report.failure ? colours::warning : colours::accent_hover});
    const Scroller lines{rect, "lines"};
    for (const std::string& line : report.lines) {
        kit.paragraph(line, {Face::small});
        kit.row(4);
    }
}

} // namespace

void banners(Ui& ui, const Layout& layout) {
    Kit& kit = ui.kit;
    if (!layout.trouble.empty()) {
        kit.fill(layout.trouble.inset(kit.px(0, 2)), colours::warning_wash, 0);
        const Rect room = layout.trouble.inset(kit.px(14, 0));
        const std::string trouble = ui.desk.game().storage_trouble();
        const float height = kit.height_of(trouble, room.size.x, Face::small);
        kit.paragraph(room.inset({0, std::max(room.size.y - height, 0.F) / 2}), trouble,
                      {Face::small, colours::warning});
    }
    if (!layout.result.empty()) {
        result_banner(ui, layout.result);
    }
    if (Rect strip = layout.task; !strip.empty()) {
        strip.cut_bottom(kit.px(6));
        (ui.session.focus().tool == Tool::play ? counting_bar : setup_bar)(ui, card(kit, strip, 500));
    }

    if (Rect strip = layout.review; !strip.empty()) {
        strip.cut_bottom(kit.px(6));
        review_panel(ui, card(kit, strip, 640));
    }

    const auto say = [&](Rect strip, const Notice& notice) {
        kit.pill(strip.inset(kit.px(8, 0)), notice.text, notice.refusal ? colours::warning : colours::text);
    };
    say(layout.caption, caption_of(ui.session, ui.wishes.pointed));
    // In an exercise the teacher does the talking, but for why a move was refused.
    if (const auto& lesson = ui.desk.lesson();
        !lesson || lesson->exercise().is_game() || !ui.session.notice().text.empty()) {
        say(layout.status, status_of(ui.session));
    }
    if (const auto& report = ui.session.report()) {
        report_card(ui, layout.main, *report);
    }
}

} // namespace tlg
