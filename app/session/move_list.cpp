#include "session/move_list.hpp"

namespace tlg {

std::vector<MoveRow> move_rows(const Game& game) {
    const Record& record = game.record();
    const auto& steps = game.line().steps();
    std::vector<MoveRow> rows{{.step = steps.front(), .main_line = true}};
    int indent = 0;
    for (std::size_t depth = 1; depth <= steps.size(); ++depth) {
        const Line::Step& before = steps[depth - 1];
        const auto siblings = record.tree.children(before.node);
        // The line may stop at the end of the game, where the first child is the mark and the others are variations.
        const bool stops = depth == steps.size();
        for (const NodeId sibling : siblings) {
            const bool first = sibling == siblings.front();
            if (stops ? !first : sibling != steps[depth].node) {
                const auto move = record.move(sibling);
                rows.push_back({.step = {sibling, move, before.number + (move ? 1 : 0), 0},
                                .depth = depth,
                                .indent = indent + (first ? 0 : 1),
                                .branch = true,
                                .main_line = first && indent == 0});
            }
        }
        if (!stops) {
            indent += steps[depth].node == siblings.front() ? 0 : 1;
            rows.push_back({.step = steps[depth], .depth = depth, .indent = indent, .main_line = indent == 0});
        }
    }
    return rows;
}

} // namespace tlg
