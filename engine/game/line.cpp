#include "game/line.hpp"

#include "sgf/ending_notes.hpp"

#include <algorithm>

namespace tlg {

void Line::go_to(const Record& record, NodeId node) {
    const auto path = record.tree.path_to(node);
    if (shared_with(path) == path.size()) {
        replay_through(record, path.size());
    } else {
        reload(record, node);
    }
}

void Line::reload(const Record& record, NodeId node) {
    auto path = record.tree.path_to(record.tree.end_of_line(node));
    if (marks_the_end(record.tree, path.back())) {
        node = node == path.back() ? record.tree.parent(node) : node;
        path.pop_back();
    }
    const auto depth = static_cast<std::size_t>(std::ranges::find(path, node) - path.begin());
    const std::size_t kept = std::min(shared_with(path), depth);
    replay_through(record, kept);
    steps_.resize(kept);

    for (const NodeId next : std::span{path}.subspan(kept)) {
        append(record, next);
    }
    replay_through(record, depth + 1);
}

bool Line::extend(const Record& record, NodeId node) {
    const bool follows = position_.steps() == steps_.size() && record.tree.parent(node) == steps_.back().node &&
                         record.tree.children(node).empty();
    if (follows) {
        append(record, node);
    }
    return follows;
}

void Line::append(const Record& record, NodeId node) {
    const auto move = record.move(node);
    position_.replay(record.setup(node), move);
    const int captures = move ? position_.last_captured()[opponent(move->side)].count() : 0;
    steps_.push_back({node, move, position_.now().moves, captures});
}

std::size_t Line::shared_with(const std::vector<NodeId>& path) const {
    return static_cast<std::size_t>(std::ranges::mismatch(path, steps_, {}, {}, &Step::node).in1 - path.begin());
}

void Line::replay_through(const Record& record, std::size_t steps) {
    while (position_.steps() > steps) {
        position_.undo();
    }
    while (position_.steps() < steps) {
        const Step& step = steps_[position_.steps()];
        position_.replay(record.setup(step.node), step.move);
    }
}

} // namespace tlg
