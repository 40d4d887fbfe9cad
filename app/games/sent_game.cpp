#include "games/sent_game.hpp"

#include "text/characters.hpp"

namespace tlg {
namespace {

/// No sign is among them, since programs for chatting drop one that ends a link.
constexpr std::string_view code_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int code_base = static_cast<int>(code_digits.size());
constexpr int points_a_floor = max_size * max_size;
/// Every point, and then none.
constexpr int places = 2 * points_a_floor + 1;

/// One move, or one stone that is set up.
struct Deed {
    enum class Kind : std::uint8_t { yin_moves, yang_moves, add_yin, add_yang, clear };

    Kind kind = Kind::yin_moves;
    std::optional<Point> point;

    bool is_move() const { return kind <= Kind::yang_moves; }
    Side side() const { return kind == Kind::yin_moves || kind == Kind::add_yin ? Side::yin : Side::yang; }
};

std::string code_of(Deed deed) {
    const auto point = deed.point;
    const int place = point
                          ? (number_of(point->floor()) - 1) * points_a_floor + point->row() * max_size + point->column()
                          : places - 1;
    const int number = static_cast<int>(deed.kind) * places + place;
    return {code_digits[static_cast<std::size_t>(number / code_base)],
            code_digits[static_cast<std::size_t>(number % code_base)]};
}

std::string code_of(Deed::Kind kind, const Bitboard& points) {
    std::string code;
    for (const Point point : points) {
        code += code_of(Deed{kind, point});
    }
    return code;
}

std::optional<std::vector<Deed>> deeds_in(std::string_view code, Geometry geometry) {
    if (code.size() % 2 != 0 || code.find_first_not_of(code_digits) != std::string_view::npos) {
        return std::nullopt;
    }
    std::vector<Deed> deeds;
    for (; !code.empty(); code.remove_prefix(2)) {
        const auto number =
            static_cast<int>(code_digits.find(code[0]) * code_digits.size() + code_digits.find(code[1]));
        const int place = number % places;
        Deed& deed = deeds.emplace_back(Deed{static_cast<Deed::Kind>(number / places), std::nullopt});
        if (place < places - 1) {
            deed.point = {place % max_size, place / max_size % max_size,
                          place < points_a_floor ? Floor::wood : Floor::glass};
        }
        if (deed.kind > Deed::Kind::clear || (deed.point ? !geometry.contains(*deed.point) : !deed.is_move())) {
            return std::nullopt;
        }
    }
    return deeds;
}

/// Plays `line` on at the end of `game`, and ends that as `sent` ends.
std::optional<Game> played_on(Game game, std::string_view line, const SentGame& sent) {
    const auto deeds = deeds_in(line, game.geometry());
    if (!deeds) {
        return std::nullopt;
    }
    game.go_to_end();
    for (const Deed deed : *deeds) {
        if (!deed.is_move() && deed.point) {
            game.set_point(*deed.point, deed.kind == Deed::Kind::clear ? std::nullopt : std::optional{deed.side()});
        } else if (!game.play({deed.side(), deed.point})) {
            return std::nullopt;
        }
    }
    if (game.played().has_result()) {
        return game;
    }
    if (const auto turn = sent.turn; turn && turn != game.to_play()) {
        game.set_to_play(*turn);
    }
    if (const auto& dead = sent.dead) {
        game.reopen_count();
        game.mark_dead(*dead & game.board().stones());
        game.accept_count();
    }
    game.set_details({{Detail::result, sent.result}});
    return game;
}

} // namespace

std::string code_of(const Bitboard& stones) {
    return code_of(Deed::Kind::yin_moves, stones);
}

std::optional<Bitboard> stones_in(std::string_view code, Geometry geometry) {
    const auto deeds = deeds_in(code, geometry);
    Bitboard stones;
    for (const Deed deed : deeds.value_or(std::vector<Deed>{})) {
        stones |= deed.point ? Bitboard{*deed.point} : Bitboard{};
    }
    return deeds ? std::optional{stones} : std::nullopt;
}

SentGame as_sent(const Game& game) {
    const Record& record = game.record();
    Game end = game;
    end.go_to_end();
    SentGame sent{.terms = {.geometry = record.geometry,
                            .komi = record.komi(),
                            .players = {{name_in(record, Side::yin), name_in(record, Side::yang)}},
                            .date = record.detail(Detail::date),
                            .captures_to_win = record.captures_to_win(),
                            .wins = record.earlier_wins()},
                  .result = end.played().has_result() ? record.detail(Detail::result) : "",
                  .dead = end.counted() ? std::optional{end.dead()} : std::nullopt};
    for (const NodeId node : record.tree.path_to(end.node())) {
        const Setup setup = record.setup(node);
        const Bitboard& yins = setup.added[Side::yin];
        const bool is_handicap = sent.line.empty() && yins.any() && yins.count() == record.handicap();
        sent.terms.handicap |= is_handicap ? yins : Bitboard{};
        sent.line += code_of(Deed::Kind::clear, setup.cleared) +
                     (is_handicap ? "" : code_of(Deed::Kind::add_yin, yins)) +
                     code_of(Deed::Kind::add_yang, setup.added[Side::yang]);
        if (const auto move = record.move(node)) {
            sent.line +=
                code_of(Deed{move->side == Side::yin ? Deed::Kind::yin_moves : Deed::Kind::yang_moves, move->point});
        }
    }
    if (!record.move(end.node())) {
        sent.turn = end.to_play();
    }
    return sent;
}

std::optional<Game> game_in(const SentGame& sent) {
    const auto game = played_on(Game{sent.terms}, sent.line, sent);
    return game ? std::optional{Game{game->record()}} : std::nullopt;
}

std::optional<Game> continued(const Game& known, const SentGame& sent) {
    const SentGame own = as_sent(known);
    const Terms& ours = own.terms;
    const Terms& theirs = sent.terms;
    const auto same_player = [&](Side side) {
        return ours.players[side] == theirs.players[side] || ours.players[side].empty() || theirs.players[side].empty();
    };
    if (own.line.empty() || known.record().levels() != BySide<int>{} || ours.geometry != theirs.geometry ||
        ours.komi != theirs.komi || ours.handicap != theirs.handicap || ours.date != theirs.date ||
        ours.captures_to_win != theirs.captures_to_win || ours.wins != theirs.wins ||
        !std::ranges::all_of(both_sides, same_player)) {
        return std::nullopt;
    }
    // A finished game is not continued: the next may well begin with the same moves.
    if (known.played().has_result() && own.line != sent.line) {
        return std::nullopt;
    }
    Game game = known;
    for (const Side side : both_sides) {
        if (ours.players[side].empty()) {
            game.set_details({{name_of_player(side), theirs.players[side]}});
        }
    }
    if (sent.line.starts_with(own.line)) {
        return played_on(std::move(game), std::string_view{sent.line}.substr(own.line.size()), sent);
    }
    game.go_to_end();
    const bool is_an_earlier_link = own.line.starts_with(sent.line) && !sent.line.empty() && sent.result.empty();
    return is_an_earlier_link ? std::optional{game} : std::nullopt;
}

} // namespace tlg
