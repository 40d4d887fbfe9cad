#include "games/terms.hpp"

#include "core/random.hpp"
#include "core/strings.hpp"
#include "opponent/levels.hpp"
#include "session/characters.hpp"
#include "session/contest.hpp"
#include "sgf/contest_notes.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace tlg {
namespace {

std::string new_contest_id() {
    return fmt::format("{:08x}{:08x}", fresh_seed(), fresh_seed());
}

/// What a record says of an even game's opponent, for a reader that knows only levels.
int level_nearest(int rating) {
    int level = gentlest_level;
    while (level < strongest_level && 2 * rating > rating_of(level) + rating_of(level + 1)) {
        ++level;
    }
    return level;
}

} // namespace

command::NewGame same_terms(const Play& play, int size) {
    const Record& record = play.record();
    command::NewGame game;
    game.terms.geometry.size = size;
    if (written_by(record.root(), application_name)) {
        game.terms.geometry.floors = record.geometry.floors;
        game.terms.levels = record.levels();
        game.even_rating = contest_in(record.root()).even_rating;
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
    game.even_rating.reset();
    game.terms.players[Side::yang].clear();
    return game;
}

int size_to_offer(const Play& play) {
    const int size = play.geometry().size;
    return std::ranges::count(playable_sizes, size) > 0 ? size : offered_sizes.front();
}

command::NewGame between_friends(const Play& play) {
    command::NewGame game = same_terms(play, size_to_offer(play));
    game.terms.levels = {};
    game.even_rating.reset();
    return game;
}

command::NewGame challenge(int level, int size, int rating) {
    command::NewGame game{.terms = {.geometry = {.size = size}, .levels = {{0, level}}}};
    if (level == even_level) {
        game.even_rating = std::min(rating, rating_of(strongest_level));
        game.terms.levels[Side::yang] = level_nearest(rating);
    }
    return game;
}

std::optional<command::NewGame> next_challenge(const Play& play, int rating) {
    const auto last = finished_game(play, 0);
    const auto person = challenger_in(play.record());
    if (!last || !person) {
        return std::nullopt;
    }
    const bool even = last->level == even_level;
    if (!even && (last->outcome != Outcome::won || last->level == strongest_level)) {
        return std::nullopt;
    }
    const command::NewGame next = challenge(even ? even_level : last->level + 1, last->size, rating);
    command::NewGame game = same_terms(play, last->size);
    game.terms.levels[opponent(*person)] = next.terms.levels[Side::yang];
    game.even_rating = next.even_rating;
    return game;
}

Play start_of(const command::NewGame& game) {
    Terms terms = game.terms;
    terms.date = today();
    Record record = new_record(terms);
    if (challenger_in(record)) {
        note_contest(record.root(), {.id = new_contest_id(), .even_rating = game.even_rating});
    }
    if (game.time) {
        Clock{*game.time}.write(record.root());
    }
    return Play{std::move(record)};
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
    note_contest(again.root(),
                 {.id = new_contest_id(), .even_rating = contest_in(record.root()).even_rating, .helped = true});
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
