#pragma once

#include "core/point.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace tlg {

/// A set of points on both floors, one bit a point.
class Bitboard {
public:
    class Iterator;

    constexpr Bitboard() = default;
    constexpr explicit Bitboard(Point point) { insert(point); }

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

    constexpr int count() const {
        int total = 0;
        for (const Word word : words_) {
            total += std::popcount(word);
        }
        return total;
    }

    /// The part of this set that lies on `floor`.
    constexpr Bitboard on(Floor floor) const {
        return generate([&](std::size_t i) { return (i < floor_words) == (floor == Floor::wood) ? words_[i] : 0; });
    }

    /// The same columns and rows, on the other floor.
    constexpr Bitboard twins() const {
        return generate([&](std::size_t i) { return words_[(i + floor_words) % word_count]; });
    }

    /// Every point one step from a member. Steps off the board are included: mask the result.
    constexpr Bitboard adjacent() const {
        return forward(1) | back(1) | forward(Point::row_stride) | back(Point::row_stride) | twins();
    }

    constexpr std::uint64_t hash() const {
        Word mixed = 0;
        for (const Word word : words_) {
            mixed = (mixed ^ word) * 0x9E3779B97F4A7C15U;
            mixed ^= mixed >> 29U;
        }
        return mixed;
    }

    constexpr Iterator begin() const;
    constexpr Iterator end() const;

    friend constexpr Bitboard operator|(const Bitboard& a, const Bitboard& b) {
        return generate([&](std::size_t i) { return a.words_[i] | b.words_[i]; });
    }

    friend constexpr Bitboard operator&(const Bitboard& a, const Bitboard& b) {
        return generate([&](std::size_t i) { return a.words_[i] & b.words_[i]; });
    }

    friend constexpr Bitboard operator^(const Bitboard& a, const Bitboard& b) {
        return generate([&](std::size_t i) { return a.words_[i] ^ b.words_[i]; });
    }

    /// The members of `a` that are not in `b`.
    friend constexpr Bitboard operator-(const Bitboard& a, const Bitboard& b) {
        return generate([&](std::size_t i) { return a.words_[i] & ~b.words_[i]; });
    }

    constexpr Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }
    constexpr Bitboard& operator-=(const Bitboard& other) { return *this = *this - other; }
    friend constexpr bool operator==(const Bitboard&, const Bitboard&) = default;

private:
    using Word = std::uint64_t;
    static constexpr unsigned word_bits = 64;
    static constexpr std::size_t floor_words = Point::floor_stride / word_bits;
    static constexpr std::size_t word_count = 2 * floor_words;

    static constexpr std::size_t word_of(Point point) { return static_cast<unsigned>(point.index()) / word_bits; }
    static constexpr Word bit_of(Point point) { return Word{1} << (static_cast<unsigned>(point.index()) % word_bits); }

    template <class WordAt>
    static constexpr Bitboard generate(WordAt word_at) {
        Bitboard result;
        for (std::size_t i = 0; i < word_count; ++i) {
            result.words_[i] = word_at(i);
        }
        return result;
    }

    // Both shifts drop what leaves a floor, rather than carry it into the other.
    constexpr Bitboard forward(unsigned bits) const {
        return generate([&](std::size_t i) {
            return words_[i] << bits | (i % floor_words == 0 ? 0 : words_[i - 1] >> (word_bits - bits));
        });
    }

    constexpr Bitboard back(unsigned bits) const {
        return generate([&](std::size_t i) {
            return words_[i] >> bits | ((i + 1) % floor_words == 0 ? 0 : words_[i + 1] << (word_bits - bits));
        });
    }

    std::array<Word, word_count> words_{};
};

/// Visits floor 1 and then floor 2, each row by row from the near edge.
class Bitboard::Iterator {
public:
    constexpr Iterator(const Bitboard& set, std::size_t word)
        : set_{&set}, word_{word}, bits_{word < word_count ? set.words_[word] : 0} {
        skip_empty_words();
    }

    constexpr Point operator*() const {
        return Point::from_index(static_cast<int>(word_ * word_bits) + std::countr_zero(bits_));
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

    const Bitboard* set_;
    std::size_t word_;
    Word bits_;
};

constexpr Bitboard::Iterator Bitboard::begin() const {
    return {*this, 0};
}

constexpr Bitboard::Iterator Bitboard::end() const {
    return {*this, word_count};
}

/// The points of `within` that are connected to a point of `seed`.
constexpr Bitboard flood(const Bitboard& seed, const Bitboard& within) {
    Bitboard reached = seed & within;
    for (Bitboard front = reached; front.any(); reached |= front) {
        front = (front.adjacent() & within) - reached;
    }
    return reached;
}

/// Calls `visit` with each connected part of `points`.
template <class Visit>
constexpr void for_each_region(Bitboard points, Visit visit) {
    while (points.any()) {
        const Bitboard region = flood(Bitboard{*points.begin()}, points);
        visit(region);
        points -= region;
    }
}

} // namespace tlg
