#include "model/terms.hpp"

#include "core/strings.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace tlg {

command::NewGame same_terms(const Play& play, int size) {
    const Record& record = play.record();
    command::NewGame game;
    game.terms.geometry.size = size;
    if (written_by(record.root(), application_name)) {
        game.terms.geometry.floors = record.geometry.floors;
        game.terms.levels = record.levels();
        if (size == record.geometry.size || record.handicap() == 0) {
            game.terms.komi = record.komi();
            game.terms.handicap = game.terms.geometry.handicap_points(record.handicap());
        }
        game.terms.players = {{record.player(Side::yin), record.player(Side::yang)}};
        if (const auto& clock = play.clock()) {
            game.time = clock->control();
        }
    }
    return game;
}

command::NewGame against_computer(const Play& play, const Settings& settings) {
    command::NewGame game = same_terms(play, play.geometry().size);
    game.terms.levels = {{0, settings.computer_level}};
    game.terms.players[Side::yang].clear();
    return game;
}

Play start_of(const command::NewGame& game) {
    Terms terms = game.terms;
    terms.date = today();
    return Play{terms, game.time};
}

Play second_attempt(const Play& play, const std::optional<Mistake>& mistake, const Settings& settings) {
    const Record& record = play.record();
    Record again = record_up_to(record, mistake ? record.tree.parent(play.node()) : play.node());
    // A person keeps their side. Otherwise they take the one that is to play.
    if (BySide<int> levels = record.levels(); (levels[Side::yin] == 0) == (levels[Side::yang] == 0)) {
        const Side side = mistake ? mistake->better.side : play.to_play();
        levels[side] = 0;
        levels[opponent(side)] = settings.computer_level;
        again.set_levels(levels);
        again.set_detail(name_of_player(opponent(side)), "");
    }
    again.set_detail(Detail::date, today());
    return Play{std::move(again)};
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
