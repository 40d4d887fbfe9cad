#include "core/utf8.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace tlg {
namespace {

std::string label_of(const Record& record, const Line::Step& step) {
    if (step.move) {
        return text::name(*step.move, record.geometry);
    }
    if (step.node == NodeId::root) {
        return tr("Start");
    }
    const Setup setup = record.setup(step.node);
    if (setup.changes_stones() || setup.to_play) {
        return tr("Set-up");
    }
    return record.tree.children(step.node).empty() ? tr("End") : tr("Note");
}

/// What the review that is in view thinks of the move in `row`.
std::optional<Grade> grade_in(const Ui& ui, const MoveRow& row) {
    const auto& marks = ui.session.adviser().review().marks;
    const auto mark = row.main_line && row.depth < marks.size() ? marks[row.depth] : std::nullopt;
    return mark ? std::optional{mark->grade} : std::nullopt;
}

ImU32 colour_of(Grade grade) {
    const std::array by_grade{colours().success, colours().muted,   colours().muted,
                              colours().accent,  colours().warning, colours().warning};
    return by_grade[static_cast<std::size_t>(grade)];
}

/// The one thing about a move that is most worth the room at the end of its row.
void row_note(Ui& ui, Rect rect, const MoveRow& row) {
    Ink ink{Face::small, colours().muted, 1};
    std::string note;
    if (row.branch) {
        note = row.main_line ? tr("main line") : tr("variation");
    } else if (const auto grade = grade_in(ui, row)) {
        note = text::name(*grade);
        ink.colour = colour_of(*grade);
    } else if (row.step.captures > 0) {
        note = tr("captures {}", row.step.captures);
    } else if (!ui.game().record().comment(row.step.node).empty()) {
        note = tr("comment");
    }
    if (ui.widgets.width_of(note, Face::small) > rect.size.x) {
        note = row.step.captures > 0 ? "×" + std::to_string(row.step.captures) : "";
    }
    ui.widgets.text(rect, note, ink);
}

void move_row(Ui& ui, Rect rect, const MoveRow& row, bool current, bool future) {
    Widgets& widgets = ui.widgets;
    const Record& record = ui.game().record();
    const auto [pressed, hovered] = widgets.touch(fmt::format("move/{}", static_cast<unsigned>(row.step.node)), rect,
                                                  {.kind = Item::Kind::button, .selected = current});
    if (pressed) {
        ui.send(command::GoTo{row.step.node});
    }
    if (current || hovered) {
        widgets.fill(rect, current ? colours().accent_wash : colours().control, 6);
    }
    const Ink aside{Face::small, colours().muted, 1};
    rect.cut_right(widgets.px(8));

    // A line down the side for each turn off the main line; a branch not taken hangs off the last.
    constexpr int deepest = 3;
    const int indent = std::min(row.indent, deepest);
    for (int level = row.branch ? 1 : 0; level < indent; ++level) {
        widgets.fill(rect.cut_left(widgets.px(9)).cut_right(widgets.px(2)), colours().hover, 0);
    }
    if (row.branch) {
        draw_icon(Icon::branch, rect.cut_left(widgets.px(18)).centre() + widgets.px(4, 0), widgets.px(12),
                  colours().accent);
    }

    const std::string number = row.step.move ? std::to_string(row.step.number) : "";
    widgets.text(rect.cut_left(std::max(widgets.px(32), widgets.width_of(number, Face::small))), number, aside);
    const vec2 swatch = rect.cut_left(widgets.px(30)).centre();
    if (const auto move = row.step.move) {
        draw_stone(move->side, move->point ? move->point->floor() : Floor::wood, swatch, widgets.px(7));
    }

    const std::string label = label_of(record, row.step);
    const ImU32 colour = future || row.branch ? colours().muted : colours().text;
    widgets.text(rect.cut_left(widgets.width_of(label) + widgets.px(4)), label,
                 {.colour = current ? colours().accent_hover : colour});
    row_note(ui, rect, row);
}

/// The review's better moves are variations, which the list would give away before the player has tried to find them.
bool gives_away(const Ui& ui, const MoveRow& row) {
    return row.branch && !row.main_line &&
           std::ranges::any_of(ui.session.adviser().review().mistakes, [&](const Mistake& mistake) {
               return mistake.depth == row.depth && mistake.better == row.step.move;
           });
}

/// A node's name, and its comment under that.
std::string notes_on(const Record& record, NodeId node) {
    const std::string heading = record.heading(node);
    const std::string comment = record.comment(node);
    return heading + (heading.empty() || comment.empty() ? "" : "\n") + comment;
}

void comment_box(Ui& ui, Rect& room, std::string_view comment) {
    constexpr std::size_t longest_shown = 20'000;
    Widgets& widgets = ui.widgets;
    const std::string shown = as_utf8(comment.substr(0, longest_shown));
    const auto height_at = [&](float width) {
        return std::max(widgets.height_of(shown, width, Face::small), widgets.reach(0));
    };
    const float wanted = height_at(room.size.x - widgets.px(24)) + widgets.px(10);
    const Rect box = room.cut_bottom(std::min(wanted, std::max(room.size.y / 2, widgets.reach(32))));
    widgets.rule(room.cut_bottom(widgets.px(3)));
    const Scroller scroller{box.inset(widgets.px(6, 3)), "comment"};
    const Rect text = Widgets::take(height_at(ImGui::GetContentRegionAvail().x));
    widgets.paragraph(text, shown, {Face::small});
    const auto [pressed, hovered] = widgets.touch("comment", text, {.kind = Item::Kind::button, .text = shown});
    if (hovered) {
        widgets.tip(tr("Click to edit"));
    }
    if (pressed) {
        action("comment").perform(ui);
    }
}

} // namespace

void MovePanel::draw(Ui& ui, Rect rect) {
    const Game& game = ui.game();
    if (const bool reviewed = ui.session.adviser().shows_review();
        std::exchange(under_review_, reviewed) != reviewed || revision_ != ui.session.revision()) {
        revision_ = ui.session.revision();
        rows_ = move_rows(game);
        std::erase_if(rows_, [&](const MoveRow& row) { return gives_away(ui, row); });
        const auto node_of = [](const MoveRow& row) { return row.step.node; };
        current_ = static_cast<std::size_t>(std::ranges::find(rows_, game.node(), node_of) - rows_.begin());
        frames_to_scroll_ = 2; // ImGui learns the new length of the list a frame late.
    }

    ui.widgets.fill(rect, colours().card, 10);
    rect = rect.inset(vec2{ui.widgets.px(4)});
    if (const std::string comment = notes_on(game.record(), game.node()); !comment.empty()) {
        comment_box(ui, rect, comment);
    }

    const Scroller scroller{rect, "moves"};
    const float height = ui.widgets.reach(25);
    if (std::exchange(height_, rect.size.y) != rect.size.y) {
        frames_to_scroll_ = 2;
    }
    if (frames_to_scroll_ > 0) {
        --frames_to_scroll_;
        const float top = static_cast<float>(current_) * height;
        const float margin = std::clamp((rect.size.y - height) / 2, 0.F, height);
        ImGui::SetScrollY(std::max(std::min(ImGui::GetScrollY(), top - margin), top + height + margin - rect.size.y));
    }
    scroller.rows(rows_.size(), height, [&](std::size_t index, Rect row) {
        move_row(ui, row, rows_[index], index == current_, index > current_);
    });
}

} // namespace tlg
