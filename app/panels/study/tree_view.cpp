#include "panels/panels.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tlg {
namespace {

/// The first of the `shown` places in view, of `all`, when `wanted` is as near their middle as it can be.
int first_in_view(int wanted, int shown, int all) {
    return std::max(std::min(wanted - shown / 2, all - shown), 0);
}

void draw_node(Ui& ui, NodeId node, Rect cell) {
    Widgets& widgets = ui.widgets;
    const Record& record = ui.game().record();
    const bool current = node == ui.game().node();
    const auto [pressed, hovered] = widgets.touch(fmt::format("tree/{}", static_cast<unsigned>(node)), cell,
                                                  {.kind = Item::Kind::button, .selected = current});
    ImDrawList* list = ImGui::GetWindowDrawList();
    if (current || hovered) {
        list->AddCircleFilled(im(cell.centre()), widgets.px(11), current ? colours().accent : colours().hover);
    }
    if (const auto move = record.move(node); move && move->point) {
        draw_stone(move->side, move->point->floor(), cell.centre(), widgets.px(7.5F));
    } else {
        list->AddCircleFilled(im(cell.centre()), widgets.px(4), current ? colours().well : colours().muted);
    }
    if (!record.comment(node).empty()) {
        list->AddCircleFilled(im(cell.centre() + widgets.px(8, -8)), widgets.px(2.5F), colours().success);
    }
    if (pressed) {
        ui.send(command::GoTo{node});
    }
}

} // namespace

void TreeView::draw(Ui& ui, Rect rect) {
    Widgets& widgets = ui.widgets;
    if (std::exchange(revision_, ui.session.record_revision()) != ui.session.record_revision()) {
        columns_ = lay_out_tree(ui.game().record().tree);
        rows_ = 0;
        for (const auto& column : columns_) {
            rows_ = std::max(rows_, std::ranges::max(column, {}, &TreeNode::row).row + 1);
        }
    }
    widgets.fill(rect, colours().card, 10);
    const Rect inside = rect.inset(vec2{widgets.px(4)});
    const float pitch = widgets.reach(26);
    const glm::ivec2 shown{max(inside.size / pitch, 1.F)};
    const int depths = static_cast<int>(columns_.size());
    const int depth = std::min(static_cast<int>(ui.game().line().depth()), depths - 1);
    const auto& own_column = columns_[static_cast<std::size_t>(depth)];
    const auto own = std::ranges::find(own_column, ui.game().node(), &TreeNode::node);
    const glm::ivec2 first{first_in_view(depth, shown.x, depths),
                           first_in_view(own == own_column.end() ? 0 : own->row, shown.y, rows_)};

    const auto cell = [&](int column, int row) {
        return Rect{inside.origin + pitch * vec2{glm::ivec2{column, row} - first}, vec2{pitch}};
    };
    const auto each_node = [&](int beyond, const auto& visit) {
        for (int column = first.x; column < std::min(first.x + shown.x + beyond, depths); ++column) {
            for (const TreeNode& tree_node : columns_[static_cast<std::size_t>(column)]) {
                visit(column, tree_node);
            }
        }
    };
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->PushClipRect(im(inside.origin), im(inside.origin + pitch * vec2{shown}), true);
    each_node(1, [&](int column, const TreeNode& tree_node) {
        if (column > 0 && tree_node.row >= first.y && tree_node.parents_row < first.y + shown.y) {
            list->PathLineTo(im(cell(column - 1, tree_node.parents_row).centre()));
            if (tree_node.row > tree_node.parents_row + 1) {
                list->PathLineTo(im(cell(column - 1, tree_node.row - 1).centre()));
            }
            list->PathLineTo(im(cell(column, tree_node.row).centre()));
            list->PathStroke(colours().disabled, 0, widgets.px(2));
        }
    });
    list->PopClipRect();
    each_node(0, [&](int column, const TreeNode& tree_node) {
        if (tree_node.row >= first.y && tree_node.row < first.y + shown.y) {
            draw_node(ui, tree_node.node, cell(column, tree_node.row));
        }
    });
}

} // namespace tlg
