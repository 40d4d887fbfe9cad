#include "core/strings.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

using Look = Button::Look;

void graph_row(Ui& ui, std::span<const double> leads) {
    lead_graph(ui, ui.widgets.row(72).inset(ui.widgets.px(0, 3)), leads);
}

void progress_bar(Ui& ui, float share) {
    Widgets& widgets = ui.widgets;
    Rect top = widgets.control_row(30);
    action_button(ui, top.cut_right(widgets.px(84)), "review", {.label = tr("Cancel")});
    widgets.text(top, tr("Reviewing the game…"), {Face::bold});
    if (const auto sketch = ui.session.adviser().sketch(); !sketch.empty()) {
        graph_row(ui, sketch);
    }
    Rect track = widgets.row(26).inset(widgets.px(0, 10));
    widgets.fill(track, colours().hover, 3);
    widgets.fill(track.cut_left(share * track.size.x), colours().accent, 3);
}

/// The main line, which is what a review's depths refer to.
class MainLine {
public:
    explicit MainLine(const Record& record)
        : record_{&record}, nodes_{record.tree.path_to(record.tree.end_of_line())} {}

    NodeId node(std::size_t depth) const { return nodes_[std::min(depth, nodes_.size() - 1)]; }
    int number(std::size_t depth) const {
        return static_cast<int>(std::ranges::count_if(std::span{nodes_}.first(std::min(depth + 1, nodes_.size())),
                                                      [&](NodeId id) { return record_->move(id).has_value(); }));
    }
    std::string cost_of(const Mistake& mistake) const {
        const Stretch stretch = mistake.stretch.value_or(Stretch{});
        return text::cost_of(mistake, *record_, number(stretch.first_depth), number(stretch.last_depth));
    }

private:
    const Record* record_;
    std::vector<NodeId> nodes_;
};

/// A button that goes to a node, and is selected there.
void stop_at(Ui& ui, Rect rect, const std::string& id, NodeId node, Button button) {
    button.look = ui.game().node() == node ? Look::selected : button.look;
    if (ui.widgets.button(id, rect, button)) {
        ui.send(command::GoTo{node});
    }
}

/// What each of a side's mistakes cost, in the order of play, and at the end its best move.
void findings_of(Ui& ui, Side side, const MainLine& line) {
    constexpr float places = 6;
    Widgets& widgets = ui.widgets;
    const Review& review = ui.session.adviser().review();
    Rect row = widgets.control_row(28);
    draw_stone(side, Floor::wood, row.cut_left(widgets.px(20)).centre(), widgets.px(7));
    const float each = std::max(std::floor(row.size.x / places), widgets.reach(0));
    if (const auto& best = review.best_moves[side]) {
        stop_at(ui, row.cut_right(each), side == Side::yin ? "review/best/yin" : "review/best/yang",
                line.node(best->depth),
                {.icon = Icon::star, .tip = tr("{}’s best move", text::name(side, ui.game().record()))});
    }
    const Rect whole = row;
    for (const Mistake& mistake : review.mistakes) {
        if (mistake.better.side == side) {
            if (row.size.x < each) {
                row = widgets.control_row(28);
                row.cut_left(widgets.px(20));
            }
            const double cost = std::round(mistake.stretch ? mistake.stretch->cost : mistake.cost);
            stop_at(ui, row.cut_left(each), fmt::format("review/mistake/{}", mistake.depth), line.node(mistake.depth),
                    {.label = "−" + format_real(std::min(cost, 99.0)), .tip = line.cost_of(mistake)});
        }
    }
    if (row == whole) {
        widgets.text(row.inset(widgets.px(4, 0)), tr("No clear mistake"), {Face::small, colours().muted});
    }
}

/// The better move is not told until it is asked for.
void mistake_card(Ui& ui, const Mistake& mistake, const MainLine& line) {
    Widgets& widgets = ui.widgets;
    const std::string reason = text::explain(mistake.reason, mistake.better.side, ui.game().record());
    widgets.note(text::sentences(line.cost_of(mistake), reason), colours().warning_wash,
                 {.face = Face::small, .id = "review/remark"});
    widgets.row(2);
    action_button(ui, widgets.control_row(32), "find-better", {.look = Look::primary});
    Rect row = widgets.control_row(30);
    command_button(ui, row.cut_left(row.size.x / 2), "review/better", command::ShowLine{{LineName::Kind::better}},
                   {.label = tr("Better line")});
    command_button(ui, row, "review/punishment", command::ShowLine{{LineName::Kind::punishment}},
                   {.label = tr("What follows")});
}

/// Why the move in view was a mistake, or was its side's best; or else where the game turned.
void remark(Ui& ui, const MainLine& line) {
    const Game& game = ui.game();
    const Review& review = ui.session.adviser().review();
    const Ink ink{.face = Face::small, .id = "review/remark"};
    if (const auto mistake = ui.session.mistake_here()) {
        mistake_card(ui, *mistake, line);
        return;
    }
    for (const Side side : both_sides) {
        if (const auto& best = review.best_moves[side]; best && line.node(best->depth) == game.node()) {
            ui.widgets.note(text::praise(*best, side, game.record()), colours().success_wash, ink);
            return;
        }
    }
    if (const auto turn = turning_point(review, game.geometry())) {
        ui.widgets.note(text::describe(*turn, line.number(turn->depth), game.record()), colours().card, ink);
    }
    if (!review.mistakes.empty()) {
        ui.widgets.paragraph(tr("Each number is the points that a mistake cost. Press one to see why."),
                             {Face::small, colours().muted});
    }
}

} // namespace

void review_panel(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Adviser& adviser = ui.session.adviser();
    if (const auto share = adviser.review_progress()) {
        progress_bar(ui, static_cast<float>(*share));
        return;
    }
    const MainLine line{ui.game().record()};

    Rect top = widgets.control_row(30);
    action_button(ui, top.cut_right(top.size.y), "review", {.icon = Icon::close, .look = Look::quiet});
    action_button(ui, top.cut_right(widgets.width_of(tr(action("try-again").label)) + widgets.px(12)), "try-again");
    widgets.text(top, tr("Review"), {Face::bold});
    graph_row(ui, adviser.review().leads);
    for (const Side side : both_sides) {
        findings_of(ui, side, line);
    }
    widgets.row(4);
    remark(ui, line);
    if (!adviser.review().graded()) {
        action_button(ui, widgets.control_row(32), "review-again");
    }
    widgets.row(6);
}

} // namespace tlg
