#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace tlg {

inline constexpr std::size_t max_record_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_record_nodes = 2'000'000;
inline constexpr std::size_t max_record_depth = 100'000;

/// Something wrong with a record: the reason for refusing it, or a repair that was made.
struct Problem {
    enum class Kind : std::uint8_t {
        // Refusals
        empty,
        not_sgf,
        other_format,
        too_many_bytes,
        too_many_nodes,
        too_deep,
        other_game,
        later_version,
        not_square,
        bad_size,
        bad_point,
        wrong_dialect,
        two_moves,
        // Repairs
        encoding_guessed,
        encoding_mislabelled,
        damaged_text,
        text_skipped,
        stray_text,
        bracket_in_text,
        old_names,
        cut_short,
        komi_respelled,
        komi_unreadable,
        handicap_ignored,
        handicap_supplied,
        handicap_as_moves,
        pass_off_the_board,
        game_number_corrected,
        bad_mark,
        move_on_stone,
        move_suicide,
        move_ko,
        more_repairs,
    };

    Kind kind = Kind::not_sgf;
    /// What the record says, and what that was taken for.
    std::string found{};
    std::string taken_as{};
    // The place, as far as it is known. Each counts from 1.
    std::size_t line = 0;
    std::size_t game = 0;
    int move = 0;
    /// It would have refused the file, but only its game was left out.
    bool skipped = false;
};

/// The repairs made to one file. Past a page of them, the rest are only counted.
class Warnings {
public:
    void add(Problem problem) {
        if (++count_ <= most_listed) {
            listed_.push_back(std::move(problem));
        }
    }

    std::vector<Problem> list() const {
        std::vector<Problem> all = listed_;
        if (count_ > most_listed) {
            all.push_back({.kind = Problem::Kind::more_repairs, .found = std::to_string(count_ - most_listed)});
        }
        return all;
    }

private:
    static constexpr std::size_t most_listed = 50;

    std::vector<Problem> listed_;
    std::size_t count_ = 0;
};

} // namespace tlg
