#pragma once

#include "core/side.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tlg {

/// A fact about a whole game, which its root holds as one line of text.
enum class Detail : std::uint8_t {
    yin_name,
    yang_name,
    yin_rank,
    yang_rank,
    title,
    event,
    place,
    date,
    komi,
    result,
    rules,
    /// In the autosave: the file of the library that this game is a later version of.
    library_origin,
    /// In the autosave: the game got its result on this board, and so belongs in the player's record.
    finished_here,
    // docs/developing/exercises.md has these.
    exercise_id,
    exercise_task,
    exercise_hint,
    exercise_praise,
    exercise_correction,
    next_exercise,
};

using Details = std::vector<std::pair<Detail, std::string>>;

constexpr Detail name_of_player(Side side) {
    return side == Side::yin ? Detail::yin_name : Detail::yang_name;
}

constexpr std::string_view property_for(Detail detail) {
    constexpr std::array names{"PB", "PW", "BR", "WR", "GN", "EV", "PC", "DT", "KM", "RE",
                               "RU", "YO", "XF", "YI", "YG", "YQ", "YE", "YF", "YN"};
    static_assert(names.size() == static_cast<std::size_t>(Detail::next_exercise) + 1);
    return names[static_cast<std::size_t>(detail)];
}

} // namespace tlg
