#include "games/sheet.hpp"

#include "core/strings.hpp"
#include "games/fairness.hpp"

#include <cmath>

namespace tlg {

std::optional<command::NewGame> game_on_sheet(const Settings& settings, int rating) {
    const Settings::Sheet& sheet = settings.sheet;
    command::NewGame game{.terms = {.geometry = {sheet.size, sheet.floors}, .captures_to_win = sheet.captures}};
    Terms& terms = game.terms;
    const BySide<bool> computer{{settings.computer_plays_yin, settings.computer_plays_yang}};
    terms.players = {{sheet.first_name, sheet.second_name}};
    if (computer[Side::yin] && !computer[Side::yang]) { // The one person has the first name, on either side.
        swap_sides(terms);
    }
    for (const Side side : both_sides) {
        if (computer[side]) {
            seat_computer(game, side, settings.computer_level, rating);
        }
    }
    if (sheet.help < 0) {
        swap_sides(terms);
    }
    give_help(terms, std::abs(sheet.help));
    if (sheet.clock > 0) {
        const auto kind = static_cast<TimeControl::Kind>(sheet.clock - 1);
        game.time = {kind, sheet.main_seconds, kind == TimeControl::Kind::absolute ? 0 : sheet.extra_seconds,
                     kind == TimeControl::Kind::byo_yomi ? sheet.periods : 0};
    }
    if (trimmed(sheet.komi).empty() || sheet.captures > 0) {
        return game;
    }
    const auto komi = parse_typed_real(sheet.komi);
    if (!komi || std::abs(*komi) >= 1000 || *komi * 2 != std::round(*komi * 2)) {
        return std::nullopt;
    }
    terms.komi = *komi;
    return game;
}

} // namespace tlg
