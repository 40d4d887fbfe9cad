#pragma once

#include "game/line.hpp"

namespace tlg {

/// Where in a record the player is looking. Moving it changes nothing else. Each call takes the record that it is in.
class Cursor {
public:
    /// At the record's bookmark, as far as the tree allows, or with none at the end of the game.
    explicit Cursor(const Record& record);

    const Line& line() const { return line_; }
    NodeId node() const { return line_.node(); }
    /// The values of the root's YP: a depth, and the turns off the main line on the way.
    std::vector<std::string> bookmark(const Tree& tree) const;
    /// The first node of the branch that it is on. The root, if there is no fork before it.
    NodeId branch(const Tree& tree) const;

    /// The mark of the game's end stands for the end, and a deleted node for the one that it hung from.
    void go_to(const Record& record, NodeId node);
    /// Like go_to(), and reads what follows `node` afresh, as is needed after an edit.
    void reload(const Record& record, NodeId node);
    /// Goes to the game's new last move, without a walk over the whole game.
    void follow_move(const Record& record, NodeId node);
    /// Goes `count` steps along the line, as far as it reaches.
    void step(const Record& record, int count);
    /// Goes to the next or the previous branch at the nearest fork at or before it.
    void switch_variation(const Record& record, int direction);

private:
    Line line_;
};

} // namespace tlg
