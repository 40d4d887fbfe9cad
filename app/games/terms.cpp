#include "games/terms.hpp"

#include "core/random.hpp"
#include "core/strings.hpp"
#include "opponent/levels.hpp"
#include "session/contest.hpp"
#include "sgf/contest_notes.hpp"
#include "storage/records.hpp"
#include "text/characters.hpp"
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

command::NewGame same_terms(const Game& game, int size) {
    const Record& record = game.record();
    command::NewGame wanted;
    wanted.terms.geometry.size = size;
    if (written_by(record.root(), application_name)) {
        wanted.terms.geometry.floors = record.geometry.floors;
        wanted.terms.levels = record.levels();
        wanted.even_rating = contest_in(record.root()).even_rating;
        if (size == record.geometry.size || record.handicap() == 0) {
            wanted.terms.komi = record.komi();
            wanted.terms.handicap = wanted.terms.geometry.handicap_points(record.handicap());
        }
        wanted.terms.players = {{record.player(Side::yin), record.player(Side::yang)}};
        if (const auto& clock = game.clock()) {
            wanted.time = clock->control();
        }
    }
    return wanted;
}

command::NewGame against_computer(const Game& game, const Settings& settings) {
    command::NewGame wanted = same_terms(game, game.geometry().size);
    wanted.terms.levels = {{0, settings.computer_level}};
    wanted.even_rating.reset();
    wanted.terms.players[Side::yang].clear();
    return wanted;
}

int size_to_offer(const Game& game) {
    const int size = game.geometry().size;
    return std::ranges::count(playable_sizes, size) > 0 ? size : offered_sizes.front();
}

command::NewGame between_friends(const Game& game) {
    command::NewGame wanted = same_terms(game, size_to_offer(game));
    wanted.terms.levels = {};
    wanted.even_rating.reset();
    return wanted;
}

command::NewGame challenge(int level, int size, int rating) {
    command::NewGame wanted{.terms = {.geometry = {.size = size}, .levels = {{0, level}}}};
    if (level == even_level) {
        wanted.even_rating = std::min(rating, rating_of(strongest_level));
        wanted.terms.levels[Side::yang] = level_nearest(rating);
    }
    return wanted;
}

std::optional<command::NewGame> next_challenge(const Game& game, int rating) {
    const auto last = finished_game(game, 0);
    const auto person = challenger_in(game.record());
    if (!last || !person) {
        return std::nullopt;
    }
    const bool even = last->level == even_level;
    if (!even && (last->outcome != Outcome::won || last->level == strongest_level)) {
        return std::nullopt;
    }
    const command::NewGame next = challenge(even ? even_level : last->level + 1, last->size, rating);
    command::NewGame wanted = same_terms(game, last->size);
    wanted.terms.levels[opponent(*person)] = next.terms.levels[Side::yang];
    wanted.even_rating = next.even_rating;
    return wanted;
}

Game start_of(const command::NewGame& game) {
    Terms terms = game.terms;
    terms.date = today();
    Record record = new_record(terms);
    if (challenger_in(record)) {
        note_contest(record.root(), {.id = new_contest_id(), .even_rating = game.even_rating});
    }
    if (game.time) {
        Clock{*game.time}.write(record.root());
    }
    return Game{std::move(record)};
}

Game second_attempt(const Game& game, const std::optional<Mistake>& mistake, const Settings& settings) {
    const Record& record = game.record();
    Record again = record_up_to(record, mistake ? record.tree.parent(game.node()) : game.node());
    // A person keeps their side. Otherwise they take the one that is to play.
    if (BySide<int> levels = record.levels(); (levels[Side::yin] == 0) == (levels[Side::yang] == 0)) {
        const Side side = mistake ? mistake->better.side : game.to_play();
        levels[side] = 0;
        levels[opponent(side)] = settings.computer_level;
        again.set_levels(levels);
        again.set_detail(name_of_player(opponent(side)), "");
    }
    note_contest(again.root(),
                 {.id = new_contest_id(), .even_rating = contest_in(record.root()).even_rating, .helped = true});
    again.set_detail(Detail::date, today());
    return Game{std::move(again)};
}

tl::expected<std::vector<Command>, std::string> opening(int size, std::string_view moves) {
    const Terms terms{.geometry = {.size = size}};
    std::vector<Command> commands{command::NewGame{terms}};
    Game trial{terms};
    for (const std::string_view word : words_of(moves)) {
        const auto refuse = [&](const std::string& why) {
            return tl::unexpected{tr("move {}: {}", trial.position().now().moves + 1, why)};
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
