#pragma once

#include "core/point.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace tlg {

/// A place on a PlayoutBoard. Twins lie side by side, and a border two cells wide saves every test for the edge.
using Cell = unsigned;

inline constexpr Cell cell_column = 2;
inline constexpr Cell cell_row = (max_size + 2) * cell_column;
inline constexpr Cell first_cell = 2 * cell_row + 2 * cell_column;
inline constexpr std::size_t cell_count = std::size_t{max_size + 4} * cell_row + 8;
/// A pass, or no place at all. It lies in the border.
inline constexpr Cell no_cell = 0;

template <class Value>
using ByCell = std::array<Value, cell_count>;

constexpr Cell cell_of(Point point) {
    return first_cell + static_cast<Cell>(point.row()) * cell_row + static_cast<Cell>(point.column()) * cell_column +
           static_cast<Cell>(point.floor());
}

constexpr Cell cell_of(std::optional<Point> point) {
    return point ? cell_of(*point) : no_cell;
}

constexpr Point point_of(Cell cell) {
    return {static_cast<int>((cell - first_cell) % cell_row / cell_column),
            static_cast<int>((cell - first_cell) / cell_row), cell % 2 == 0 ? Floor::wood : Floor::glass};
}

/// None for a pass.
constexpr std::optional<Point> move_at(Cell cell) {
    return cell == no_cell ? std::nullopt : std::optional{point_of(cell)};
}

constexpr Cell twin_of(Cell cell) {
    return cell ^ 1U;
}

constexpr std::array<Cell, 5> neighbours_of(Cell cell) {
    return {cell - cell_column, cell + cell_column, cell - cell_row, cell + cell_row, twin_of(cell)};
}

/// A short list that never allocates. What does not fit is dropped.
template <class Value, std::size_t Capacity>
class SmallVector { // NOLINT(*-member-init): only the first size_ values are ever read
public:
    void add(Value value) {
        if (size_ < Capacity) {
            values_[size_++] = value;
        }
    }

    /// With no branch to mispredict. There must be room, whether it is `wanted` or not.
    void add_if(bool wanted, Value value) {
        values_[size_] = value;
        size_ += static_cast<unsigned>(wanted);
    }

    void clear() { size_ = 0; }

    /// Returns whether `value` was new.
    bool add_once(Value value) {
        if (contains(value)) {
            return false;
        }
        add(value);
        return true;
    }

    bool contains(Value value) const { return std::ranges::count(*this, value) != 0; }

    unsigned size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }
    Value operator[](unsigned index) const { return values_[index]; }
    Value* begin() { return values_.data(); }
    Value* end() { return values_.data() + size_; }
    const Value* begin() const { return values_.data(); }
    const Value* end() const { return values_.data() + size_; }

private:
    std::array<Value, Capacity> values_;
    unsigned size_ = 0;
};

} // namespace tlg
