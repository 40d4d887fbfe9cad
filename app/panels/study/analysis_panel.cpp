#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "session/counting.hpp"
#include "session/status.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

constexpr float move_height = 24;
constexpr std::size_t most_moves = 3;

/// As much of the line after its first move as fits.
std::string follow_up(const Ui& ui, const Candidate& move, float width) {
    std::string words;
    for (std::size_t turn = 1; turn < move.line.size(); ++turn) {
        std::string longer = words + "  " + text::name(Move{Side::yin, move.line[turn]}, ui.game().geometry());
        if (ui.widgets.width_of(longer, Face::small) > width) {
            break;
        }
        words = std::move(longer);
    }
    return words;
}

void best_move(Ui& ui, Rect row, std::size_t rank, const Candidate& move) {
    Widgets& widgets = ui.widgets;
    const Side side = ui.game().to_play();
    const auto [pressed, hovered] = widgets.touch(fmt::format("analysis/move/{}", rank + 1), row);
    if (hovered) {
        widgets.fill(row, colours().control, 6);
        widgets.tip(tr("The number is {}’s lead after this move. Click to see how it may go.",
                       text::name(side, ui.game().record())));
    }
    if (pressed) {
        ui.send(command::ShowLine{{LineName::Kind::hint, rank}});
    }
    widgets.text(row.cut_left(widgets.px(20)), std::to_string(rank + 1), {Face::bold, colours().success, 0.5F});
    const std::string name = text::name(Move{side, move.point}, ui.game().geometry());
    widgets.text(row.cut_left(std::max(widgets.px(48), widgets.width_of(name))), name);
    widgets.text(row.cut_left(widgets.px(44)), fmt::format("{:+.1f}", for_side(side, move.yin_lead)),
                 {.face = Face::small, .align = 1, .may_shorten = true});
    widgets.text(row, follow_up(ui, move, row.size.x), {Face::small, colours().muted});
}

/// It keeps its height, so that nothing moves as the analysis comes in.
void best_moves(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Adviser& adviser = ui.session.adviser();
    Rect room = Widgets::take(most_moves * widgets.reach(move_height));
    if (ui.game().phase() != Phase::playing) {
        const std::string verdict = verdict_of(ui.game());
        const bool counting = verdict.empty() && shows_the_score(ui.session);
        widgets.centred(room, counting ? text::lead(ui.game().score(), text::names_in(ui.game().record())) : verdict,
                        {.face = Face::bold, .may_shorten = true});
        return;
    }
    for (std::size_t rank = 0; adviser.shows_hint() && rank < adviser.best_moves().size(); ++rank) {
        best_move(ui, room.cut_top(widgets.reach(move_height)), rank, adviser.best_moves()[rank]);
    }
}

void move_slider(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Line& line = ui.game().line();
    if (const Review& review = ui.session.adviser().review(); !review.leads.empty()) {
        lead_graph(ui, widgets.row(80).inset(widgets.px(0, 2)), review);
        return;
    }
    Rect row = widgets.control_row(26);
    const std::string place = fmt::format("{}/{}", line.steps()[line.depth()].number, line.steps().back().number);
    widgets.text(
        row.cut_right(widgets.px(64)), place,
        {.face = Face::small, .colour = colours().muted, .align = 1, .may_shorten = true, .id = "analysis/place"});
    const auto last = static_cast<float>(line.steps().size() - 1);
    if (float share = static_cast<float>(line.depth()) / std::max(last, 1.F);
        last > 0 && widgets.slider("analysis/slider", row, tr("Drag through the moves"), share)) {
        ui.send(command::GoTo{line.steps()[static_cast<std::size_t>(std::lround(share * last))].node});
    }
}

void marker_buttons(Ui& ui) {
    struct Choice {
        Marker marker;
        std::string_view id;
        Icon icon;
        std::string_view label;
        std::string_view tip;
    };
    static constexpr auto choices = std::to_array<Choice>({
        {Marker::triangle, "marker/triangle", Icon::triangle, "", phrase("Mark with a triangle")},
        {Marker::circle, "marker/circle", Icon::circle, "", phrase("Mark with a circle")},
        {Marker::square, "marker/square", Icon::square, "", phrase("Mark with a square")},
        {Marker::cross, "marker/cross", Icon::close, "", phrase("Mark with a cross")},
        {Marker::letter, "marker/letter", Icon::none, "A", phrase("Label with letters")},
        {Marker::number, "marker/number", Icon::none, "1", phrase("Label with numbers")},
    });
    Rect row = ui.widgets.control_row(32);
    const float each = row.size.x / choices.size();
    for (const auto& [marker, id, icon, label, tip] : choices) {
        const bool in_hand = ui.session.focus().marker == marker;
        command_button(ui, row.cut_left(each), id, command::UseMarker{in_hand ? std::nullopt : std::optional{marker}},
                       {label, icon, in_hand ? Button::Look::selected : Button::Look::quiet, tr(tip)});
    }
}

} // namespace

void AnalysisPanel::draw(Ui& ui) {
    Widgets& widgets = ui.widgets;
    Rect top = widgets.control_row(30);
    action_button(ui, top.cut_right(top.size.y), "analysis", {.icon = Icon::close, .look = Button::Look::quiet},
                  "card");
    const std::string& title = tr("Analysis");
    widgets.text(top.cut_left(widgets.width_of(title, Face::bold) + widgets.px(4)), title, {Face::bold});
    if (const auto moves = ui.session.adviser().best_moves(); !moves.empty()) {
        widgets.text(
            top.inset(widgets.px(4, 0)), text::estimate(moves.front().yin_lead, ui.game().record()),
            {.face = Face::small, .colour = colours().muted, .align = 1, .may_shorten = true, .id = "analysis/lead"});
    }
    best_moves(ui);
    move_slider(ui);

    const float spare = std::floor(ImGui::GetContentRegionAvail().y) - widgets.reach(32);
    const float for_comment = std::clamp(std::floor(spare / 3), widgets.px(48), widgets.px(120));
    Rect room = Widgets::take(std::max(spare - for_comment, 3 * widgets.reach(30) + widgets.px(8)));
    if (ui.game().in_variation()) {
        variation_buttons(ui, room.cut_bottom(widgets.reach(32)));
    }
    tree_.draw(ui, room);
    marker_buttons(ui);
    edit_comment(ui, Widgets::take(for_comment));
}

void AnalysisPanel::edit_comment(Ui& ui, Rect box) {
    const Game& game = ui.game();
    std::string comment = game.record().comment(game.node());
    const std::string before = comment;
    ImGui::PushID(static_cast<int>(game.node())); // Or a box that is being typed in would keep another node's text.
    ui.widgets.text_area("analysis/comment", box, comment);
    const bool active = ImGui::IsItemActive();
    ImGui::PopID();
    if (active && comment != before) { // Esc leaves the box, and ImGui then hands back the text from before.
        ui.send(command::SetComment{ui.session.id(), game.node(), comment, std::exchange(typing_, true)});
    }
    typing_ = typing_ && active;
    if (comment.empty() && !active) {
        const vec2 place = box.origin + vec(ImGui::GetStyle().FramePadding);
        ImGui::GetWindowDrawList()->AddText(im(place), colours().muted, tr("Comment…").c_str());
    }
}

} // namespace tlg
