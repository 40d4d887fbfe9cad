#include "text/listing.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace tlg::text {
namespace {

/// The small letter for a capital of the alphabets that the fonts have. The C library's depends on a locale.
char32_t folded(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (letter == U'×') {
        return U'x';
    }
    if (within(U'A', U'Z') || within(U'À', U'Þ') || within(U'Α', U'Ω') || within(U'А', U'Я')) {
        return letter + 32;
    }
    if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ') || within(U'Ḁ', U'ỹ')) {
        return letter | 1U;
    }
    if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) {
        return letter + (letter & 1U);
    }
    return within(U'Ѐ', U'Џ') ? letter + 80 : letter;
}

std::u32string as_searched(std::string_view text) {
    std::u32string plain;
    while (!text.empty()) {
        plain += folded(take_character(text).value_or(U'?'));
    }
    return plain;
}

} // namespace

bool Listing::has_all(std::string_view words) const {
    const std::u32string whole = as_searched(players + '\n' + outcome + '\n' + occasion);
    return std::ranges::all_of(
        words_of(words), [&](std::string_view word) { return whole.find(as_searched(word)) != std::string::npos; });
}

Listing listing_of(const Summary& game, std::string_view when) {
    Names players = game.players;
    for (const Side side : both_sides) {
        if (players[side].empty()) {
            const int level = game.levels[side];
            players[side] = level > 0 ? tr(character_of(game.even ? even_level : level).name) : name(side);
        }
    }
    const std::string_view date = game.date.empty() || when.starts_with(game.date) ? when : game.date;
    return {fmt::format("{} – {}", players[Side::yin], players[Side::yang]),
            game.result.empty() ? tr("unfinished") : describe_result(game.result, names_of(players)),
            fmt::format("{} · {}{}{}{}{}", describe(game.board.geometry()), tr_count(game.moves, "{} move", "{} moves"),
                        date.empty() ? "" : " · ", date, game.title.empty() ? "" : " · ", game.title)};
}

} // namespace tlg::text
