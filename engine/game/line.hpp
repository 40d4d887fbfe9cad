#pragma once

#include "rules/position.hpp"
#include "sgf/record.hpp"

namespace tlg {

/// One way through a record from its root to the end of the game or of a variation, and a place on it, with the game
/// replayed that far.
class Line {
public:
    struct Step {
        NodeId node = NodeId::root;
        std::optional<Move> move;
        /// The moves up to and including this step.
        int number = 0;
        int captures = 0;
    };

    explicit Line(Geometry geometry) : position_{geometry} {}

    const Position& position() const { return position_; }
    const std::vector<Step>& steps() const { return steps_; }
    std::size_t depth() const { return position_.steps() - 1; }
    NodeId node() const { return steps_[depth()].node; }

    /// Goes to `node`. If it lies on this line, the steps after it stay as they are.
    void go_to(const Record& record, NodeId node);

    /// Goes to `node` after an edit, reading it and all that follows it afresh. The mark of the game's end is no step.
    void reload(const Record& record, NodeId node);

    /// Goes on to `node` if it is a leaf that follows this one, the last, and returns whether it is.
    bool extend(const Record& record, NodeId node);

private:
    void append(const Record& record, NodeId node);
    std::size_t shared_with(const std::vector<NodeId>& path) const;
    void replay_through(const Record& record, std::size_t steps);

    Position position_;
    std::vector<Step> steps_;
};

} // namespace tlg
