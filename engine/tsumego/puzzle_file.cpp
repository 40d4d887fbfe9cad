#include "tsumego/puzzle_file.hpp"

#include "core/notation.hpp"
#include "core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tlg::tsumego {
namespace {

/// The words of a line, which goes on with the moves of the solution.
enum Column : std::uint8_t { id_at, theme_at, task_at, moves_at, floors_at, difficulty_at, wood_at, glass_at, line_at };

constexpr int most_moves = 13;

char symbol_at(const Puzzle& puzzle, Point point) {
    const bool marked = puzzle.marked.contains(point);
    if (const auto side = puzzle.board.at(point)) {
        return std::string_view{marked ? "XO" : "xo"}[*side == Side::yin ? 0 : 1];
    }
    return marked ? '*' : '.';
}

/// The far row comes first.
std::string diagram_of(const Puzzle& puzzle, Floor floor) {
    const int size = puzzle.board.geometry().size;
    std::string diagram;
    for (int row = size - 1; row >= 0; --row) {
        for (int column = 0; column < size; ++column) {
            diagram += symbol_at(puzzle, {column, row, floor});
        }
        diagram += row > 0 ? "/" : "";
    }
    return diagram;
}

void read_diagram(std::string_view diagram, Floor floor, Puzzle& puzzle) {
    const int size = puzzle.board.geometry().size;
    Setup stones;
    for (const Point point : puzzle.board.geometry().points().on(floor)) {
        const int place = (size - 1 - point.row()) * (size + 1) + point.column();
        const char symbol = std::cmp_less(place, diagram.size()) ? diagram[static_cast<std::size_t>(place)] : '.';
        const auto where = [&](std::string_view symbols) {
            return symbols.find(symbol) == std::string_view::npos ? Bitboard{} : Bitboard{point};
        };
        stones.added[Side::yin] |= where("xX");
        stones.added[Side::yang] |= where("oO");
        puzzle.marked |= where("XO*");
    }
    puzzle.board.set_up(stones);
}

std::string line_of(const Puzzle& puzzle) {
    const std::string moves = puzzle.moves == unlimited_moves ? "any" : std::to_string(puzzle.moves);
    std::string line = fmt::format("{} {} {} {} {} {} {} {}", puzzle.id, code_of(puzzle.theme()), code_of(puzzle.task),
                                   moves, puzzle.solution.both_floors ? "both" : "one", puzzle.difficulty,
                                   diagram_of(puzzle, Floor::wood), diagram_of(puzzle, Floor::glass));
    for (const auto& point : puzzle.solution.line) {
        line += ' ' + (point ? name_of(*point, puzzle.board.geometry()) : "pass");
    }
    return line;
}

/// Whether as many groups of each side are marked as the task speaks of.
bool marks_fit_the_task(const Puzzle& puzzle) {
    BySide<int> groups;
    for (const Side side : both_sides) {
        for_each_region(flood(puzzle.marked, puzzle.board.stones(side)), [&](const Bitboard&) { ++groups[side]; });
    }
    constexpr std::array<BySide<int>, all_themes.size() - 1> wanted{
        {{0, 1}, {1, 0}, {2, 0}, {0, 2}, {1, 0}, {0, 1}, {1, 1}, {0, 0}}};
    return puzzle.task != Theme::ko && groups == wanted[static_cast<std::size_t>(puzzle.task)] &&
           (puzzle.marked - puzzle.board.stones()).any() == (puzzle.task == Theme::leak);
}

std::optional<Puzzle> puzzle_in(std::string_view line) {
    auto words = words_of(line);
    if (words.size() <= line_at) {
        return std::nullopt;
    }
    // Release 0.2.0 gave living and killing a bound, and wrote `-` for an empty point outside the wall.
    const bool unlimited = words[task_at] == code_of(Theme::live) || words[task_at] == code_of(Theme::kill);
    words[moves_at] = unlimited && parse_int(words[moves_at]) ? "any" : words[moves_at];
    ByFloor<std::string> diagrams{std::string{words[wood_at]}, std::string{words[glass_at]}};
    for (const Floor floor : both_floors) {
        std::ranges::replace(diagrams[floor], '-', '.');
        words[floor == Floor::wood ? wood_at : glass_at] = diagrams[floor];
    }

    const Geometry geometry{static_cast<int>(std::ranges::count(words[wood_at], '/')) + 1};
    if (!geometry.valid() || geometry.size > largest_size) {
        return std::nullopt;
    }
    Puzzle puzzle;
    puzzle.id = words[id_at];
    puzzle.board = Board{geometry};
    puzzle.moves = unlimited ? unlimited_moves : std::clamp(parse_int(words[moves_at]).value_or(0), 1, most_moves);
    puzzle.difficulty = parse_int(words[difficulty_at]).value_or(0);
    puzzle.solution.both_floors = words[floors_at] == "both";
    puzzle.solution.takes_upright_ko = words[theme_at] == code_of(Theme::ko);
    for (const Theme task : all_themes) {
        puzzle.task = code_of(task) == words[task_at] ? task : puzzle.task;
    }
    read_diagram(words[wood_at], Floor::wood, puzzle);
    read_diagram(words[glass_at], Floor::glass, puzzle);
    for (const std::string_view word : std::span{words}.subspan(line_at)) {
        puzzle.solution.line.push_back(parse_move(Side::yin, word, geometry).value_or(Move{}).point);
    }
    // Whatever was misspelt or out of range has been read as something else, and would be written differently.
    const bool faithful = words_of(line_of(puzzle)) == words;
    return faithful && marks_fit_the_task(puzzle) && puzzle.board.with_liberties(0).none() ? std::optional{puzzle}
                                                                                           : std::nullopt;
}

} // namespace

std::string write_puzzles(std::span<const Puzzle> puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles) {
        text += line_of(puzzle) + '\n';
    }
    return text;
}

tl::expected<std::vector<Puzzle>, int> read_puzzles(std::string_view text) {
    std::vector<Puzzle> puzzles;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (auto puzzle = puzzle_in(line)) {
            puzzles.push_back(std::move(*puzzle));
        } else if (!trimmed(line).empty()) {
            return tl::unexpected{number};
        }
    }
    return puzzles;
}

} // namespace tlg::tsumego
