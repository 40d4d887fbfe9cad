#include "core/strings.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

constexpr float row_height = 24;

void progress_bar(Ui& ui, float share) {
    Widgets& widgets = ui.widgets;
    Rect room = widgets.row(64);
    Rect top = room.cut_top(widgets.px(34));
    action_button(ui, top.cut_right(widgets.px(76)), "review", {.label = tr("Cancel")});
    widgets.text(top, tr("Reviewing the game…"), {Face::bold});
    Rect track = room.inset(widgets.px(0, 12));
    widgets.fill(track, colours().hover, 3);
    widgets.fill(track.cut_left(share * track.size.x), colours().accent, 3);
}

/// Yin's lead upwards in blue, and Yang's downwards in red.
void graph(Ui& ui, Rect rect, const std::vector<NodeId>& line) {
    Widgets& widgets = ui.widgets;
    const Review& review = ui.session.adviser().review();
    const bool hovered = widgets.touch("review/graph", rect, {.kind = Item::Kind::surface}).hovered;
    const bool held = ImGui::IsItemActive();
    widgets.fill(rect, colours().well, 6);
    Rect sides = rect.cut_left(widgets.px(40));
    for (const Side side : both_sides) {
        widgets.text(sides.cut_top(rect.size.y / 2), text::name(side), {Face::small, colours().muted, 0.5F});
    }
    rect = rect.inset(widgets.px(4, 4));

    const auto [least, most] = std::ranges::minmax(review.leads);
    const double reach = std::max({10.0, most, -least});
    const auto last = static_cast<float>(std::max<std::size_t>(review.leads.size() - 1, 1));
    const auto place = [&](std::size_t depth) {
        return rect.origin + rect.size * vec2{static_cast<float>(depth) / last, 0.5 - review.leads[depth] / reach / 2};
    };
    ImDrawList* list = ImGui::GetWindowDrawList();
    for (float x = 0; x < rect.size.x; ++x) { // NOLINT(*-flp30-c, *.FloatLoopCounter): whole pixels are exact
        const float at = x / rect.size.x * last;
        const auto before = static_cast<std::size_t>(at);
        const float y =
            glm::mix(place(before).y, place(std::min(before + 1, review.leads.size() - 1)).y, glm::fract(at));
        const vec3 colour = y < rect.centre().y ? palette::blue : palette::red * 1.3F;
        list->AddRectFilled({rect.origin.x + x, std::min(y, rect.centre().y)},
                            {rect.origin.x + x + 1, std::max(y, rect.centre().y)}, packed(colour, 0.85F));
    }
    widgets.rule(rect);
    for (const Mistake& mistake : review.mistakes) {
        list->AddCircleFilled(im(place(mistake.depth)), widgets.px(3), packed(palette::gold));
    }
    if (const std::size_t depth = ui.play().line().depth(); depth < review.leads.size()) {
        widgets.fill({{place(depth).x, rect.origin.y}, {widgets.px(1), rect.size.y}}, colours().text, 0);
    }

    if (hovered || held) {
        const float share = std::clamp((ImGui::GetMousePos().x - rect.origin.x) / rect.size.x, 0.F, 1.F);
        const std::size_t depth =
            std::min(static_cast<std::size_t>(std::lround(share * last)), review.leads.size() - 1);
        widgets.tip(text::estimate(review.leads[depth]));
        if (held && ui.play().node() != line[depth]) {
            ui.send(command::GoTo{line[depth]});
        }
    }
}

void mistakes_of(Ui& ui, Rect column, Side side, const std::vector<NodeId>& line) {
    Widgets& widgets = ui.widgets;
    const Ink aside{Face::small, colours().muted, 0.5F};
    widgets.text(column.cut_top(widgets.px(16)), text::name(side), aside);
    const Rect whole = column;
    for (const Mistake& mistake : ui.session.adviser().review().mistakes) {
        if (mistake.better.side != side) {
            continue;
        }
        const Move move = ui.play().record().move(line[mistake.depth]).value_or(Move{});
        const std::string label =
            tr("{} lost {}", text::name(move, ui.play().geometry()), format_real(std::round(mistake.cost)));
        const bool here = ui.play().node() == line[mistake.depth];
        if (widgets.button(fmt::format("review/mistake/{}", mistake.depth), column.cut_top(widgets.px(row_height)),
                           {.label = label, .look = here ? Button::Look::selected : Button::Look::normal})) {
            ui.send(command::GoTo{line[mistake.depth]});
        }
    }
    if (column == whole) {
        widgets.text(column.cut_top(widgets.px(row_height)), tr("No clear mistake"), aside);
    }
}

/// A column for each side.
void mistakes(Ui& ui, const std::vector<NodeId>& line) {
    BySide<float> counts{};
    for (const Mistake& mistake : ui.session.adviser().review().mistakes) {
        counts[mistake.better.side] += 1;
    }
    const float rows = std::max({counts[Side::yin], counts[Side::yang], 1.F});
    Rect room = Widgets::take(ui.widgets.px(16) + rows * ui.widgets.px(row_height));
    mistakes_of(ui, room.cut_left(room.size.x / 2), Side::yin, line);
    mistakes_of(ui, room, Side::yang, line);
}

/// Why the move in view was a mistake, or was its side's best; or else where the game turned.
void remark(Ui& ui) {
    const Play& play = ui.play();
    const Review& review = ui.session.adviser().review();
    const Ink ink{.face = Face::small, .id = "review/remark"};
    if (const auto mistake = ui.session.mistake_here(); mistake && mistake->reason.kind != Reason::Kind::unknown) {
        ui.widgets.note(text::explain(mistake->reason, mistake->better.side, play.geometry()), colours().warning_wash,
                        ink);
        return;
    }
    if (!play.record().tree.on_main_line(play.node())) {
        return;
    }
    for (const Side side : both_sides) {
        if (const auto& best = review.best_moves[side]; best && best->depth == play.line().depth()) {
            ui.widgets.note(text::praise(*best, side, play.geometry()), colours().success_wash, ink);
            return;
        }
    }
    if (const auto turn = turning_point(review, play.geometry()); turn && turn->depth < play.line().steps().size()) {
        ui.widgets.note(text::describe(*turn, play.line().steps()[turn->depth].number), colours().card, ink);
    }
}

} // namespace

void review_panel(Ui& ui) {
    Widgets& widgets = ui.widgets;
    if (const auto share = ui.session.adviser().review_progress()) {
        progress_bar(ui, static_cast<float>(*share));
        return;
    }
    const Tree& tree = ui.play().record().tree;
    const auto line = tree.path_to(tree.end_of_line());

    Rect top = widgets.row(30);
    action_button(ui, top.cut_right(widgets.px(30)), "review", {.icon = Icon::close, .look = Button::Look::quiet});
    action_button(ui, top.cut_right(widgets.width_of(tr(action("try-again").label)) + widgets.px(12)), "try-again");
    widgets.text(top, tr("Review"), {Face::bold});
    graph(ui, widgets.row(76).inset(widgets.px(0, 3)), line);
    mistakes(ui, line);
    remark(ui);
    widgets.row(6);
}

} // namespace tlg
