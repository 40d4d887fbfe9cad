#include "text/listing.hpp"

#include "core/strings.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace tlg::text {
namespace {

std::string as_searched(std::string_view original) {
    constexpr std::string_view times = "×";
    std::string plain = lower_case(original);
    for (std::size_t at = plain.find(times); at != std::string::npos; at = plain.find(times, at)) {
        plain.replace(at, times.size(), "x");
    }
    return plain;
}

} // namespace

bool Listing::has_all(std::string_view words) const {
    const std::string whole = as_searched(players + '\n' + outcome + '\n' + occasion);
    const std::string wanted = as_searched(words);
    return std::ranges::all_of(words_of(wanted),
                               [&](std::string_view word) { return whole.find(word) != std::string::npos; });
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
            fmt::format("{} · {} · {}", describe(game.board.geometry()), tr_count(game.moves, "{} move", "{} moves"),
                        game.result.empty() ? tr("unfinished") : describe_result(game.result, names_of(players))),
            fmt::format("{}{}{}", date, date.empty() || game.title.empty() ? "" : " · ", game.title)};
}

} // namespace tlg::text
