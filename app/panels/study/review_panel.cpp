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

void progress_bar(Widgets& widgets, float share) {
    Rect track = widgets.row(12).inset(widgets.px(0, 3));
    widgets.fill(track, colours().hover, 3);
    widgets.fill(track.cut_left(share * track.size.x), colours().accent, 3);
}

/// The main line, which is what a review's depths refer to.
class MainLine {
public:
    MainLine(const Record& record, const Review& review)
        : record_{&record}, review_{&review}, nodes_{record.tree.path_to(record.tree.end_of_line())} {}

    NodeId node(std::size_t depth) const { return nodes_[std::min(depth, nodes_.size() - 1)]; }
    int number(std::size_t depth) const {
        return static_cast<int>(std::ranges::count_if(std::span{nodes_}.first(std::min(depth + 1, nodes_.size())),
                                                      [&](NodeId id) { return record_->move(id).has_value(); }));
    }
    std::string cost_of(const Mistake& mistake) const {
        const Stretch stretch = mistake.stretch.value_or(Stretch{});
        return text::cost_of(mistake, *review_, *record_, number(stretch.first_depth), number(stretch.last_depth));
    }

private:
    const Record* record_;
    const Review* review_;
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
                    {.label = cost < 1 ? "?" : "−" + format_real(std::min(cost, 99.0)), .tip = line.cost_of(mistake)});
        }
    }
    if (row == whole) {
        widgets.text(row.inset(widgets.px(4, 0)), tr("No clear mistake"), {Face::small, colours().muted});
    }
}

/// Which of the deciding moments is on the board, and the ways to those before and after it.
void story_heading(Ui& ui, const MainLine& line) {
    Widgets& widgets = ui.widgets;
    const Adviser& adviser = ui.session.adviser();
    Rect top = widgets.control_row(30);
    action_button(ui, top.cut_right(top.size.y), "review", {.icon = Icon::close, .look = Look::quiet});
    if (const auto share = adviser.review_progress()) {
        widgets.text(top, tr("Reviewing the game…"), {Face::bold});
        progress_bar(widgets, static_cast<float>(*share));
        return;
    }
    const std::vector<Mistake> moments = deciding_moments(adviser.review());
    const auto here = std::ranges::equal_range(moments, ui.game().line().depth(), {}, &Mistake::depth);
    const auto step_to = [&](std::string_view id, const Mistake* moment, Icon icon, std::string_view tip) {
        const NodeId node = moment != nullptr ? line.node(moment->depth) : ui.game().node();
        command_button(ui, top.cut_right(top.size.y), id, command::GoTo{node}, {.icon = icon, .tip = tip});
    };
    if (!moments.empty()) {
        step_to("review/next", here.end() != moments.end() ? &*here.end() : nullptr, Icon::forward, tr("Next moment"));
        step_to("review/previous", here.begin() != moments.begin() ? &here.begin()[-1] : nullptr, Icon::back,
                tr("Previous moment"));
    }
    widgets.text(top,
                 here.empty() || ui.game().in_variation()
                     ? tr("Review")
                     : tr("Moment {} of {}", here.end() - moments.begin(), moments.size()),
                 {.face = Face::bold, .id = "review/title"});
}

/// It asks before it tells: neither the reason nor the better move is in it.
void mistake_card(Ui& ui, const Mistake& mistake, const MainLine& line) {
    Widgets& widgets = ui.widgets;
    const Record& record = ui.game().record();
    const Move move = record.move(ui.game().node()).value_or(Move{});
    const std::string mover = text::name(move.side, record);
    const int number = line.number(mistake.depth);
    const std::string deed = move.point ? tr("Move {}: {} played {}.", number, mover, text::name(move, record.geometry))
                                        : tr("Move {}: {} passed.", number, mover);
    widgets.note(text::sentences(text::sentences(deed, line.cost_of(mistake)), tr("Can you see why?")),
                 colours().warning_wash, {.id = "review/remark"});
    widgets.row(4);
    Rect row = widgets.control_row(34);
    const bool shows_a_fault = !mistake.reason.is_merit() && !mistake.punishment.empty();
    command_button(ui, row.cut_right(std::floor(0.36F * row.size.x)), "review/show",
                   command::ShowLine{{shows_a_fault ? LineName::Kind::punishment : LineName::Kind::better}},
                   {.label = tr("Show me")});
    action_button(ui, row, "find-better", {.look = Look::primary});
}

/// The move in view, if it was a mistake, unclear, or its side's best; or else where the game turned.
void card(Ui& ui, const MainLine& line) {
    const Game& game = ui.game();
    const Review& review = ui.session.adviser().review();
    const Ink ink{.id = "review/remark"};
    if (const auto mistake = ui.session.mistake_here()) {
        mistake_card(ui, *mistake, line);
        return;
    }
    if (ui.session.adviser().review_progress()) {
        return;
    }
    for (const Side side : both_sides) {
        if (const auto& best = review.best_moves[side]; best && line.node(best->depth) == game.node()) {
            ui.widgets.note(text::praise(*best, side, game.record()), colours().success_wash, ink);
            return;
        }
    }
    const std::size_t depth = game.line().depth();
    const auto mark = !game.in_variation() && depth < review.marks.size() ? review.marks[depth] : std::nullopt;
    if (const auto move = game.record().move(game.node()); move && mark && mark->grade == Grade::unclear) {
        ui.widgets.note(text::explain(Reason{Reason::Kind::unclear}, move->side, game.record()), colours().card, ink);
    } else if (const auto turn = turning_point(review, game.geometry())) {
        ui.widgets.note(text::describe(*turn, line.number(turn->depth), game.record()), colours().card, ink);
    }
}

} // namespace

void ReviewPanel::draw(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Adviser& adviser = ui.session.adviser();
    const Review& review = adviser.review();
    const MainLine line{ui.game().record(), review};
    const auto graph = [&](float height) {
        if (!review.leads.empty()) {
            lead_graph(ui, widgets.row(height).inset(widgets.px(0, 4)), review);
        }
    };

    story_heading(ui, line);
    if (!review.checked() && !adviser.review_progress()) {
        widgets.paragraph(tr("An earlier version made this review, and did not check its losses."),
                          {Face::small, colours().muted});
        action_button(ui, widgets.control_row(30), "review-again");
        widgets.row(4);
    }
    // A card changes its height during a drag on the graph, so it comes first only where it could be out of sight.
    if (ui.layout.tight) {
        card(ui, line);
        graph(72);
    } else {
        graph(136);
        card(ui, line);
    }
    widgets.row(4);
    if (adviser.review_progress()) {
        return;
    }
    Rect row = widgets.control_row(30);
    action_button(ui, row.cut_right(widgets.width_of(tr(action("try-again").label)) + widgets.px(14)), "try-again",
                  {.look = Look::quiet});
    if (widgets.button("review/all", row,
                       {.label = tr("Full list"), .look = lists_all_ ? Look::selected : Look::quiet})) {
        lists_all_ = !lists_all_;
    }
    if (lists_all_ || review.mistakes.empty()) {
        for (const Side side : both_sides) {
            findings_of(ui, side, line);
        }
    }
    widgets.row(6);
}

} // namespace tlg
