#pragma once

#include "sgf/record.hpp"

namespace tlg {

/// A game at the end of its main line: enough to list it, or to describe it.
struct Summary {
    Board board;
    /// Passes count.
    int moves = 0;
    double komi = 0;
    BySide<std::string> players{};
    std::string result{};
    std::string date{};
    std::string title{};
    BySide<int> levels{};
    /// The computer played at the person's own rating.
    bool even = false;
};

Summary summarise(const Record& record);

/// The comments of the main line, joined by line breaks.
std::string main_line_comments(const Record& record);

} // namespace tlg
