#include "model/terms.hpp"
#include "text/language.hpp"

#include "core/strings.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace tlg {

command::NewGame same_terms(const Play& play, int size) {
    const Record& record = play.record();
    command::NewGame game;
    game.terms.geometry.size = size;
    if (written_by(record.root(), application_name)) {
        game.terms.geometry.floors = record.geometry.floors;
        game.terms.komi = record.komi();
        game.terms.levels = record.levels();
        game.terms.handicap = game.terms.geometry.handicap_points(record.handicap());
        game.terms.players = {{record.player(Side::yin), record.player(Side::yang)}};
        if (const auto& clock = play.clock()) {
            game.time = clock->control();
        }
    }
    return game;
}

tl::expected<std::vector<Command>, std::string> opening(int size, std::string_view moves) {
    const Terms terms{.geometry = {.size = size}};
    std::vector<Command> commands{command::NewGame{terms}};
    Play trial{terms};
    for (const std::string_view word : words_of(moves)) {
        const auto refuse = [&](const std::string& why) {
            return tl::unexpected{tr("move {}: {}", trial.game().position().moves + 1, why)};
        };
        if (trial.phase() == Phase::counting) {
            commands.emplace_back(command::PlayOn{});
        }
        const auto move = parse_move(trial.to_play(), word, terms.geometry);
        if (!move) {
            return refuse(text::refusal(move.error(), word, terms.geometry));
        }
        const auto point = move->point;
        if (const auto played = trial.play(*move); !played && point) {
            return refuse(text::refusal(played.error(), *point, terms.geometry));
        }
        commands.emplace_back(command::Type{std::string{word}});
    }
    return commands;
}

} // namespace tlg
