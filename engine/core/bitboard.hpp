#pragma once

#include "core/point.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace tlg {

/// A set of points on both floors of up to `Lines` lines, one bit a point.
template <int Lines>
class BasicBitboard {
public:
    class Iterator;

    constexpr BasicBitboard() = default;
    constexpr explicit BasicBitboard(Point point) { insert(point); }
    template <int OtherLines>
    constexpr explicit BasicBitboard(const BasicBitboard<OtherLines>& other) {
        for (const Point point : other) {
            insert(point);
        }
    }

    constexpr bool contains(Point point) const { return (words_[word_of(point)] & bit_of(point)) != 0; }
    constexpr void insert(Point point) { words_[word_of(point)] |= bit_of(point); }
    constexpr void erase(Point point) { words_[word_of(point)] &= ~bit_of(point); }

    constexpr bool any() const {
        Word all = 0;
        for (const Word word : words_) {
            all |= word;
        }
        return all != 0;
    }

    constexpr bool none() const { return !any(); }
    constexpr bool meets(const BasicBitboard& other) const { return (*this & other).any(); }
    constexpr bool covers(const BasicBitboard& other) const { return (other - *this).none(); }

    constexpr int count() const {
        int total = 0;
        for (const Word word : words_) {
            total += std::popcount(word);
        }
        return total;
    }

    /// The part of this set that lies on `floor`.
    constexpr BasicBitboard on(Floor floor) const {
        return generate([&](std::size_t i) { return (i < floor_words) == (floor == Floor::wood) ? words_[i] : 0; });
    }

    /// The same columns and rows, on the other floor.
    constexpr BasicBitboard twins() const {
        return generate([&](std::size_t i) { return words_[(i + floor_words) % word_count]; });
    }

    /// Every point one step from a member. Steps off the board are included: mask the result.
    constexpr BasicBitboard adjacent() const {
        return forward(1) | back(1) | forward(row_stride) | back(row_stride) | twins();
    }

    constexpr std::uint64_t hash(std::uint64_t seed = 0) const {
        Word mixed = seed;
        for (const Word word : words_) {
            mixed = (mixed ^ word) * 0x9E3779B97F4A7C15U;
            mixed ^= mixed >> 29U;
        }
        return mixed;
    }

    constexpr Iterator begin() const { return {*this, 0}; }
    constexpr Iterator end() const { return {*this, word_count}; }

    friend constexpr BasicBitboard operator|(const BasicBitboard& a, const BasicBitboard& b) {
        return generate([&](std::size_t i) { return a.words_[i] | b.words_[i]; });
    }

    friend constexpr BasicBitboard operator&(const BasicBitboard& a, const BasicBitboard& b) {
        return generate([&](std::size_t i) { return a.words_[i] & b.words_[i]; });
    }

    friend constexpr BasicBitboard operator^(const BasicBitboard& a, const BasicBitboard& b) {
        return generate([&](std::size_t i) { return a.words_[i] ^ b.words_[i]; });
    }

    /// The members of `a` that are not in `b`.
    friend constexpr BasicBitboard operator-(const BasicBitboard& a, const BasicBitboard& b) {
        return generate([&](std::size_t i) { return a.words_[i] & ~b.words_[i]; });
    }

    constexpr BasicBitboard& operator|=(const BasicBitboard& other) { return *this = *this | other; }
    constexpr BasicBitboard& operator-=(const BasicBitboard& other) { return *this = *this - other; }
    friend constexpr bool operator==(const BasicBitboard&, const BasicBitboard&) = default;

private:
    using Word = std::uint64_t;
    static constexpr unsigned word_bits = 64;
    static constexpr unsigned row_stride = Lines + 1;
    static constexpr std::size_t floor_words = (Lines * row_stride + word_bits - 1) / word_bits;
    static constexpr unsigned floor_stride = floor_words * word_bits;
    static constexpr std::size_t word_count = 2 * floor_words;
    static constexpr bool indexed_like_points = row_stride == Point::row_stride && floor_stride == Point::floor_stride;

    static constexpr unsigned index_of(Point point) {
        if constexpr (indexed_like_points) {
            return static_cast<unsigned>(point.index());
        } else {
            return static_cast<unsigned>(point.column()) + static_cast<unsigned>(point.row()) * row_stride +
                   (point.floor() == Floor::glass ? floor_stride : 0);
        }
    }

    static constexpr Point point_at(unsigned index) {
        if constexpr (indexed_like_points) {
            return Point::from_index(static_cast<int>(index));
        } else {
            return {static_cast<int>(index % floor_stride % row_stride),
                    static_cast<int>(index % floor_stride / row_stride),
                    index < floor_stride ? Floor::wood : Floor::glass};
        }
    }

    static constexpr std::size_t word_of(Point point) { return index_of(point) / word_bits; }
    static constexpr Word bit_of(Point point) { return Word{1} << (index_of(point) % word_bits); }

    template <class WordAt>
    static constexpr BasicBitboard generate(WordAt word_at) {
        BasicBitboard result;
        for (std::size_t i = 0; i < word_count; ++i) {
            result.words_[i] = word_at(i);
        }
        return result;
    }

    // Both shifts drop what leaves a floor, rather than carry it into the other.
    constexpr BasicBitboard forward(unsigned bits) const {
        return generate([&](std::size_t i) {
            return words_[i] << bits | (i % floor_words == 0 ? 0 : words_[i - 1] >> (word_bits - bits));
        });
    }

    constexpr BasicBitboard back(unsigned bits) const {
        return generate([&](std::size_t i) {
            return words_[i] >> bits | ((i + 1) % floor_words == 0 ? 0 : words_[i + 1] << (word_bits - bits));
        });
    }

    std::array<Word, word_count> words_{};
};

/// Visits floor 1 and then floor 2, each row by row from the near edge.
template <int Lines>
class BasicBitboard<Lines>::Iterator {
public:
    constexpr Iterator(const BasicBitboard& set, std::size_t word)
        : set_{&set}, word_{word}, bits_{word < word_count ? set.words_[word] : 0} {
        skip_empty_words();
    }

    constexpr Point operator*() const {
        return point_at(static_cast<unsigned>(word_) * word_bits + static_cast<unsigned>(std::countr_zero(bits_)));
    }

    constexpr Iterator& operator++() {
        bits_ &= bits_ - 1;
        skip_empty_words();
        return *this;
    }

    friend constexpr bool operator==(const Iterator&, const Iterator&) = default;

private:
    constexpr void skip_empty_words() {
        while (bits_ == 0 && word_ < word_count) {
            bits_ = ++word_ < word_count ? set_->words_[word_] : 0;
        }
    }

    const BasicBitboard* set_;
    std::size_t word_;
    Word bits_;
};

/// Fits every board. Only the solver, whose time goes on floods, uses narrower ones.
using Bitboard = BasicBitboard<max_size>;

/// The points of `within` that are connected to a point of `seed`.
template <int Lines>
constexpr BasicBitboard<Lines> flood(const BasicBitboard<Lines>& seed, const BasicBitboard<Lines>& within) {
    BasicBitboard<Lines> reached = seed & within;
    for (BasicBitboard<Lines> front = reached; front.any(); reached |= front) {
        front = (front.adjacent() & within) - reached;
    }
    return reached;
}

/// Calls `visit` with each connected part of `points`.
template <int Lines, class Visit>
constexpr void for_each_region(BasicBitboard<Lines> points, Visit visit) {
    while (points.any()) {
        const auto region = flood(BasicBitboard<Lines>{*points.begin()}, points);
        visit(region);
        points -= region;
    }
}

} // namespace tlg
