#include "core/utf8.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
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

void move_row(Ui& ui, Rect rect, const MoveRow& row, bool current, bool future) {
    Kit& kit = ui.kit;
    const Record& record = ui.play().record();
    const auto [pressed, hovered] = kit.touch(rect, "move");
    if (pressed) {
        ui.send(command::GoTo{row.step.node});
    }
    if (current || hovered) {
        kit.fill(rect, current ? colours::accent_wash : colours::control, 6);
    }
    const Ink aside{Face::small, colours::muted, 1};
    rect.cut_right(kit.px(8));

    // A line down the side for each turn off the main line; a branch not taken hangs off the last.
    constexpr int deepest = 3;
    const int indent = std::min(row.indent, deepest);
    for (int level = row.branch ? 1 : 0; level < indent; ++level) {
        kit.fill(rect.cut_left(kit.px(9)).cut_right(kit.px(2)), colours::hover, 0);
    }
    if (row.branch) {
        draw_icon(Icon::branch, rect.cut_left(kit.px(18)).centre() + kit.px(4, 0), kit.px(12), colours::accent);
    }

    const std::string number = row.step.move ? std::to_string(row.step.number) : "";
    kit.text(rect.cut_left(std::max(kit.px(32), kit.width_of(number, Face::small))), number, aside);
    const vec2 swatch = rect.cut_left(kit.px(30)).centre();
    if (const auto move = row.step.move) {
        draw_stone(move->side, move->point ? move->point->floor() : Floor::wood, swatch, kit.px(7));
    }

    std::string note = row.step.captures > 0 ? tr("captures {}", row.step.captures) : "";
    if (row.branch) {
        note = row.main_line ? tr("main line") : tr("variation");
    } else if (note.empty() && record.tree[row.step.node].has("C")) {
        note = tr("comment");
    }
    const std::string label = label_of(record, row.step);
    const ImU32 colour = future || row.branch ? colours::muted : colours::text;
    kit.text(rect.cut_left(kit.width_of(label) + kit.px(4)), label,
             {.colour = current ? colours::accent_hover : colour});
    if (kit.width_of(note, Face::small) > rect.size.x) {
        note = row.step.captures > 0 ? "×" + std::to_string(row.step.captures) : "";
    }
    kit.text(rect, note, aside);
}

void variation_buttons(Ui& ui, Rect& room) {
    Rect row = room.cut_bottom(ui.kit.px(32));
    action_button(ui, row.cut_right(ui.kit.px(72)), actions::delete_variation,
                  {.label = tr("Delete"), .look = Button::Look::quiet});
    action_button(ui, row, actions::promote, {.label = tr("Make main line"), .look = Button::Look::quiet});
}

void comment_box(Ui& ui, Rect& room, std::string_view comment) {
    constexpr std::size_t longest_shown = 20'000;
    Kit& kit = ui.kit;
    const std::string shown = as_utf8(comment.substr(0, longest_shown));
    const float wanted = kit.height_of(shown, room.size.x - kit.px(24), Face::small) + kit.px(16);
    const Rect box = room.cut_bottom(std::min(wanted, room.size.y / 2));
    kit.rule(room.cut_bottom(kit.px(3)));
    const Scroller scroller{box.inset(kit.px(6, 6)), "comment"};
    kit.paragraph(shown, {Face::small});
    if (ImGui::IsItemHovered()) {
        kit.tip(tr("Click to edit"));
    }
    if (ImGui::IsItemClicked()) {
        actions::comment.run(ui);
    }
}

} // namespace

void MovePanel::draw(Ui& ui, Rect rect) {
    const Play& play = ui.play();
    if (revision_ != ui.session.revision()) {
        revision_ = ui.session.revision();
        rows_ = move_rows(play);
        const auto node_of = [](const MoveRow& row) { return row.step.node; };
        current_ = static_cast<std::size_t>(std::ranges::find(rows_, play.node(), node_of) - rows_.begin());
        frames_to_scroll_ = 2; // ImGui learns the new length of the list a frame late.
    }

    ui.kit.fill(rect, colours::card, 10);
    rect = rect.inset(vec2{ui.kit.px(4)});
    if (rows_[current_].indent > 0) {
        variation_buttons(ui, rect);
    }
    if (const std::string comment = play.record().comment(play.node()); !comment.empty()) {
        comment_box(ui, rect, comment);
    }

    const Scroller scroller{rect, "moves"};
    const float height = ui.kit.px(25);
    if (frames_to_scroll_ > 0) {
        --frames_to_scroll_;
        const float top = static_cast<float>(current_) * height;
        ImGui::SetScrollY(std::max(std::min(ImGui::GetScrollY(), top - height), top + 2 * height - rect.size.y));
    }
    scroller.rows(rows_.size(), height, [&](std::size_t index, Rect row) {
        move_row(ui, row, rows_[index], index == current_, index > current_);
    });
}

} // namespace tlg
