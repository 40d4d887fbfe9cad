#pragma once

#include <cstddef>
#include <new>
#include <span>
#include <vector>

namespace tlg {

/// Starts memory on a cache line, so that no vector load straddles two.
template <class Value>
struct LineAligned {
    using value_type = Value;
    static constexpr std::align_val_t line{64};

    LineAligned() = default;
    template <class Other>
    explicit LineAligned(const LineAligned<Other>& /*other*/) {}

    Value* allocate(std::size_t count) { return static_cast<Value*>(::operator new(count * sizeof(Value), line)); }
    void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, line); }
    friend bool operator==(LineAligned /*a*/, LineAligned /*b*/) { return true; }
};

/// Numbers row by row.
template <class Number>
class MatrixOf {
public:
    MatrixOf() = default;
    MatrixOf(std::size_t rows, std::size_t columns) : rows_{rows}, columns_{columns}, values_(rows * columns) {}

    /// Keeps the memory, and leaves the values to chance.
    void reshape(std::size_t rows, std::size_t columns) {
        rows_ = rows;
        columns_ = columns;
        values_.resize(rows * columns);
    }

    /// Keeps the memory, and sets every value to 0.
    void clear(std::size_t rows, std::size_t columns) {
        values_.clear();
        reshape(rows, columns);
    }

    std::size_t rows() const { return rows_; }
    std::size_t columns() const { return columns_; }
    std::span<Number> values() { return values_; }
    std::span<const Number> values() const { return values_; }
    std::span<Number> operator[](std::size_t row) { return values().subspan(row * columns_, columns_); }
    std::span<const Number> operator[](std::size_t row) const { return values().subspan(row * columns_, columns_); }

    MatrixOf transposed() const {
        MatrixOf result{columns_, rows_};
        for (std::size_t row = 0; row < rows_; ++row) {
            for (std::size_t column = 0; column < columns_; ++column) {
                result[column][row] = (*this)[row][column];
            }
        }
        return result;
    }

    friend bool operator==(const MatrixOf&, const MatrixOf&) = default;

private:
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::vector<Number, LineAligned<Number>> values_;
};

using Matrix = MatrixOf<float>;

} // namespace tlg
