// The bitboard engine against the rules written the slow and obvious way.
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <set>

using namespace tlg;

namespace {

/// One character a point: X, O or a dot.
class SlowBoard {
public:
    explicit SlowBoard(Geometry geometry)
        : size_{static_cast<std::size_t>(geometry.size)},
          cells_(size_ * size_ * static_cast<std::size_t>(geometry.floors), '.') {}

    const std::string& cells() const { return cells_; }

    std::size_t cell_of(Point point) const {
        const auto floor = static_cast<std::size_t>(number_of(point.floor()) - 1);
        return (floor * size_ + static_cast<std::size_t>(point.row())) * size_ +
               static_cast<std::size_t>(point.column());
    }

    std::optional<Illegal> play(char stone, std::size_t cell) {
        if (cells_[cell] != '.') {
            return Illegal::occupied;
        }
        const std::string before = cells_;
        cells_[cell] = stone;
        for (const std::size_t next : neighbours(cell)) {
            if (cells_[next] != '.' && cells_[next] != stone && border(next, '.').empty()) {
                for (const std::size_t captured : region(next)) {
                    cells_[captured] = '.';
                }
            }
        }
        const bool suicide = border(cell, '.').empty();
        if (suicide || !seen_.insert(cells_).second) {
            cells_ = before;
            return suicide ? Illegal::suicide : Illegal::ko;
        }
        return std::nullopt;
    }

    int area(char own, char other) const {
        int points = 0;
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            const bool ours = cells_[cell] == '.' && !border(cell, own).empty() && border(cell, other).empty();
            points += cells_[cell] == own || ours ? 1 : 0;
        }
        return points;
    }

    /// The cells that hold `content` and touch the region of `cell`.
    std::set<std::size_t> border(std::size_t cell, char content) const {
        std::set<std::size_t> found;
        for (const std::size_t member : region(cell)) {
            for (const std::size_t next : neighbours(member)) {
                if (cells_[next] == content) {
                    found.insert(next);
                }
            }
        }
        return found;
    }

private:
    std::vector<std::size_t> neighbours(std::size_t cell) const {
        const std::size_t floor = size_ * size_;
        std::vector<std::size_t> all;
        const auto add = [&](bool exists, std::size_t next) { all.insert(all.end(), exists ? 1 : 0, next); };
        add(cell % size_ > 0, cell - 1);
        add(cell % size_ < size_ - 1, cell + 1);
        add(cell % floor >= size_, cell - size_);
        add(cell % floor < floor - size_, cell + size_);
        add(cells_.size() > floor, (cell + floor) % cells_.size());
        return all;
    }

    std::vector<std::size_t> region(std::size_t cell) const {
        std::vector<std::size_t> members{cell};
        std::vector<bool> visited(cells_.size());
        visited[cell] = true;
        for (std::size_t i = 0; i < members.size(); ++i) {
            for (const std::size_t next : neighbours(members[i])) {
                if (cells_[next] == cells_[cell] && !visited[next]) {
                    visited[next] = true;
                    members.push_back(next);
                }
            }
        }
        return members;
    }

    std::size_t size_;
    std::string cells_;
    std::set<std::string> seen_{cells_};
};

std::string cells_of(const Board& board) {
    std::string cells;
    for (const Point point : board.geometry().points()) {
        const auto side = board.at(point);
        cells += side ? "XO"[static_cast<int>(*side)] : '.';
    }
    return cells;
}

/// Returns the rules that random moves ran into.
std::set<Illegal> compare_random_game(Geometry geometry, std::mt19937& random) {
    Position position{geometry};
    SlowBoard slow{geometry};
    std::set<Illegal> met;
    for (int turn = 0; turn < 2 * geometry.points().count() + 150; ++turn) {
        const Side side = position.to_play();
        const Point point = any_of(turn % 16 == 0 ? geometry.points() : position.board().empty_points(), random);
        const auto fault = slow.play(side == Side::yin ? 'X' : 'O', slow.cell_of(point));
        const auto played = position.play({side, point});
        REQUIRE((played ? std::nullopt : std::optional{played.error()}) == fault);
        REQUIRE(cells_of(position.board()) == slow.cells());
        if (fault) {
            met.insert(*fault);
            position.play({side, std::nullopt});
        } else if (turn % 8 == 0) {
            const Bitboard liberties = position.board().liberties(position.board().group_at(point));
            REQUIRE(liberties.count() == std::ssize(slow.border(slow.cell_of(point), '.')));
        }
    }
    const Score score = count_area(position.board());
    CHECK(score.area(Side::yin) == slow.area('X', 'O'));
    CHECK(score.area(Side::yang) == slow.area('O', 'X'));

    while (position.steps() > 0) {
        position.undo();
    }
    CHECK(position.legal_points(Side::yin) == geometry.points());
    return met;
}

} // namespace

TEST_CASE("random games go the same way on the bitboards and on a slow board, on every size") {
    std::mt19937 random{2};
    std::set<Illegal> met;
    for (int size = min_size; size <= max_size; ++size) {
        for (const int floors : {1, 2}) {
            CAPTURE(size, floors);
            met.merge(compare_random_game({size, floors}, random));
        }
    }
    CHECK(met.size() == 3);
}
