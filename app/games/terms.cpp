#include "games/terms.hpp"

#include "core/random.hpp"
#include "core/strings.hpp"
#include "games/fairness.hpp"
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
        wanted.terms.captures_to_win = record.captures_to_win();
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

void seat_computer(command::NewGame& game, Side side, int level, int rating) {
    const bool even = level == even_level;
    game.even_rating = even ? std::optional{std::min(rating, rating_of(strongest_level))} : std::nullopt;
    game.terms.levels[side] = even ? level_nearest(rating) : level;
    game.terms.players[side].clear();
}

void swap_sides(Terms& terms) {
    std::swap(terms.players[Side::yin], terms.players[Side::yang]);
    std::swap(terms.levels[Side::yin], terms.levels[Side::yang]);
    std::swap(terms.wins[Side::yin], terms.wins[Side::yang]);
}

command::NewGame played_again(const Game& game, int rating) {
    command::NewGame next = same_terms(game, game.geometry().size);
    if (!written_by(game.record().root(), application_name)) {
        return next;
    }
    next.terms.wins = tally_in(game);
    for (const Side side : both_sides) {
        if (next.even_rating && next.terms.levels[side] > 0) {
            seat_computer(next, side, even_level, rating);
        } else if (!has_computer(game) && next.terms.players[side].empty()) {
            next.terms.players[side] = tr("Player {}", side == Side::yin ? 1 : 2);
        }
    }
    return next;
}

command::NewGame rematch(const Game& game, int rating) {
    command::NewGame next = played_again(game, rating);
    if (help_in(next.terms) == 0) {
        swap_sides(next.terms);
    }
    return next;
}

BySide<int> tally_in(const Game& game) {
    BySide<int> wins = game.record().earlier_wins();
    if (const auto winner = game.played().result().value_or(Result{}).winner) {
        wins[*winner] += 1;
    }
    return wins;
}

std::optional<command::NewGame> next_challenge(const Game& game) {
    const auto last = finished_game(game, 0);
    const auto person = challenger_in(game.record());
    if (!last || !person || last->level == even_level || last->level == strongest_level ||
        last->outcome != Outcome::won) {
        return std::nullopt;
    }
    command::NewGame wanted = same_terms(game, last->size);
    wanted.terms.levels[opponent(*person)] = last->level + 1;
    return wanted;
}

Game start_of(const command::NewGame& game) {
    Terms terms = game.terms;
    terms.date = today();
    Record record = new_record(terms);
    note_contest(record.root(), {.id = challenger_in(record) ? new_contest_id() : "", .even_rating = game.even_rating});
    if (game.time) {
        Clock{*game.time}.write(record.root());
    }
    Game started{std::move(record)};
    for (const auto point : game.moves) {
        started.play({started.to_play(), point});
    }
    return started;
}

Game second_attempt(const Game& game, const std::optional<Mistake>& mistake, const Settings& settings) {
    const Record& record = game.record();
    Record again = record_up_to(record, mistake ? record.tree.parent(game.node()) : game.node());
    // A person keeps their side. Otherwise they take the one that is to play.
    if (BySide<int> levels = record.levels(); (levels[Side::yin] == 0) == (levels[Side::yang] == 0)) {
        const Side side = mistake ? mistake->better.side : game.to_play();
        levels[side] = 0;
        levels[opponent(side)] = std::max(settings.computer_level, gentlest_level);
        again.set_levels(levels);
        again.set_detail(name_of_player(opponent(side)), "");
    }
    note_contest(again.root(),
                 {.id = new_contest_id(), .even_rating = contest_in(record.root()).even_rating, .helped = true});
    again.set_detail(Detail::date, today());
    return Game{std::move(again)};
}

tl::expected<command::NewGame, std::string> opening(const Opening& wanted) {
    if (std::ranges::count(playable_sizes, wanted.size) == 0) {
        return tl::unexpected{tr("The size must be 5, 7, 9, 13 or 19.")};
    }
    if (wanted.handicap < 0 || wanted.handicap > 9) {
        return tl::unexpected{tr("A handicap has at most 9 stones.")};
    }
    if (wanted.captures_to_win < 0 || wanted.captures_to_win > most_captures_to_win) {
        return tl::unexpected{tr("A capture game is played for 1 to 99 stones.")};
    }
    command::NewGame game{.terms = {.geometry = {.size = wanted.size}, .captures_to_win = wanted.captures_to_win}};
    give_help(game.terms, wanted.handicap);
    const Geometry geometry = game.terms.geometry;
    Game trial{game.terms};
    for (const std::string_view word : words_of(wanted.moves)) {
        const auto refuse = [&](const std::string& why) {
            return tl::unexpected{tr("move {}: {}", game.moves.size() + 1, why)};
        };
        const auto move = parse_move(trial.to_play(), word, geometry);
        if (!move || trial.phase() == Phase::over) {
            return refuse(move ? tr("This game is over.") : text::refusal(move.error(), word, geometry));
        }
        const auto point = move->point;
        if (const auto played = trial.play(*move); !played && point) {
            return refuse(text::refusal(played.error(), *point, geometry));
        }
        game.moves.push_back(point);
    }
    return game;
}

} // namespace tlg
