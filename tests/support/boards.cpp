#include "support/boards.hpp"

#include "core/strings.hpp"
#include "platform/files.hpp"
#include "sgf/reader.hpp"
#include "text/problems.hpp"

#include <algorithm>

namespace tlg {
namespace {

constexpr Geometry largest{max_size, 2};

} // namespace

Point operator""_pt(const char* name, std::size_t length) {
    return parse_point({name, length}, largest).value();
}

Bitboard operator""_pts(const char* names, std::size_t length) {
    Bitboard points;
    for (const std::string_view name : words_of({names, length})) {
        points.insert(parse_point(name, largest).value());
    }
    return points;
}

Position from_diagram(std::string_view diagram, Side to_play) {
    const int size = static_cast<int>(std::ranges::count(trimmed(diagram), '\n')) + 1;
    const std::string cells = without_spaces(diagram);
    const int width = static_cast<int>(cells.size()) / size;
    Setup setup{.added = {}, .cleared = {}, .to_play = to_play};
    int index = 0;
    for (const char cell : cells) {
        const Point point{index % size, size - 1 - index / width, index % width < size ? Floor::wood : Floor::glass};
        if (cell == 'X' || cell == 'O') {
            setup.added[cell == 'X' ? Side::yin : Side::yang].insert(point);
        }
        ++index;
    }
    Position position{{size, width / size}};
    position.replay(setup, std::nullopt);
    return position;
}

void play_all(Game& game, std::string_view moves) {
    for (const std::string_view word : words_of(moves)) {
        if (!game.play(parse_move(game.to_play(), word, game.geometry()).value())) {
            throw std::invalid_argument{std::string{word} + " is illegal"};
        }
    }
}

Game game_of(std::string_view moves, int size) {
    Game game{Terms{.geometry = {.size = size}}};
    play_all(game, moves);
    return game;
}

Record record_of(std::string_view sgf) {
    auto file = read_records(sgf);
    if (!file) {
        throw std::invalid_argument{text::describe(file.error())};
    }
    return std::move(file->games.front());
}

std::string data_file(const std::string& name) {
    return read_file(path_of(TLG_SOURCE_DIR "/tests/data/" + name), std::size_t{1} << 24U).value();
}

int below(int count, std::mt19937& random) {
    return static_cast<int>(random() % static_cast<unsigned>(count));
}

Point any_of(const Bitboard& points, std::mt19937& random) {
    auto point = points.begin();
    for (int skipped = below(points.count(), random); skipped > 0; --skipped) {
        ++point;
    }
    return *point;
}

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << name_of(point, largest);
}

std::ostream& operator<<(std::ostream& out, const Bitboard& points) {
    for (const Point point : points) {
        out << point << ' ';
    }
    return out;
}

} // namespace tlg
