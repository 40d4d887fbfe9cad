#include "gtp/diagram.hpp"

#include "core/notation.hpp"

#include <fmt/format.h>

namespace tlg::gtp {
namespace {

char symbol_at(const Board& board, Point point) {
    if (const auto side = board.at(point)) {
        return side == Side::yin ? 'X' : 'O';
    }
    return board.geometry().star_points().contains(point) ? '+' : '.';
}

} // namespace

std::string diagram_of(const Board& board) {
    const Geometry geometry = board.geometry();
    std::string text;
    const auto add_line = [&](auto part_for) {
        for (const Floor floor : geometry.each_floor()) {
            text += fmt::format("{:<{}}", part_for(floor), 2 * geometry.size + 6);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    };
    const auto cells = [&](auto symbol_for) {
        std::string row;
        for (int column = 0; column < geometry.size; ++column) {
            row += {' ', symbol_for(column)};
        }
        return row;
    };

    if (geometry.floors == 2) {
        add_line([](Floor floor) { return fmt::format("   floor {}", number_of(floor)); });
    }
    add_line([&](Floor) {
        return "  " + cells([](int column) { return column_letters[static_cast<std::size_t>(column)]; });
    });
    for (int row = geometry.size - 1; row >= 0; --row) {
        add_line([&](Floor floor) {
            return fmt::format("{:>2}{}", row + 1,
                               cells([&](int column) { return symbol_at(board, {column, row, floor}); }));
        });
    }
    return text;
}

} // namespace tlg::gtp
