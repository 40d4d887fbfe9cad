#include "games/link.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "games/sent_game.hpp"
#include "games/terms.hpp"
#include "sgf/contest_notes.hpp"
#include "storage/records.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"

#include <algorithm>
#include <charconv>

namespace tlg {
namespace {

/// Base 64 with the digits for URLs, in which `#sgf=` has a whole record.
constexpr std::string_view link_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::string_view record_key = "sgf=";
/// Each is played in turn, and the longest game has fewer.
constexpr std::size_t most_moves = 2000;

std::optional<std::string> from_base_64(std::string_view digits) {
    std::string bytes;
    std::size_t bits = 0;
    unsigned count = 0;
    for (const char digit : digits.substr(0, digits.find_last_not_of('=') + 1)) {
        const std::size_t value = link_digits.find(digit);
        if (value == std::string_view::npos) {
            return std::nullopt;
        }
        bits = bits << 6U | value;
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count & 255U);
        }
    }
    return bytes;
}

/// Undoes the likes of `%3A`.
std::string without_escapes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        unsigned byte = 0;
        const bool escape = text.size() >= 3 && text.front() == '%' &&
                            std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2;
        plain += escape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(escape ? 3 : 1);
    }
    return plain;
}

std::string_view part_after(char mark, std::string_view text) {
    const std::size_t at = text.find(mark);
    return at == std::string_view::npos ? "" : text.substr(at + 1);
}

std::string with_escapes(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        const bool plain = is_digit(byte) || byte == '-' || byte == '.' || (byte >= 'A' && byte <= 'Z') ||
                           (byte >= 'a' && byte <= 'z');
        escaped += plain ? std::string{byte} : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return escaped;
}

/// `pairs` are such as `size=9&komi=7`.
std::optional<std::string> parameter_of(std::string_view pairs, std::string_view name) {
    for (; !pairs.empty(); pairs = part_after('&', pairs)) {
        if (const std::string_view pair = pairs.substr(0, pairs.find('&')); pair.substr(0, pair.find('=')) == name) {
            std::string value{part_after('=', pair)};
            std::ranges::replace(value, '+', ' ');
            return without_escapes(value);
        }
    }
    return std::nullopt;
}

/// `otherwise` if there is none, and -1 if it is no number.
int number_in(std::string_view pairs, std::string_view name, int otherwise) {
    const auto value = parameter_of(pairs, name);
    return value ? parse_int(*value).value_or(-1) : otherwise;
}

std::string_view query_of(std::string_view link) {
    return part_after('?', link.substr(0, link.find('#')));
}

auto damaged() {
    return tl::unexpected{tr("The link is damaged or cut short. Ask for it again.")};
}

auto too_long() {
    return tl::unexpected{tr("This game is too long for a link. Send it as a file.")};
}

/// A link that was cut short on its way must not pass for a shorter game, so a record has to be whole.
tl::expected<std::vector<Command>, std::string> commands_for_record(const std::string& text) {
    auto sgf = text.starts_with('(') ? text : from_base_64(text);
    if (!sgf || !trimmed(*sgf).ends_with(')')) {
        return damaged();
    }
    return records_in_paste(*sgf).map([&](Collection file) {
        // Whoever receives it has not been playing the computer.
        if (Record& record = file.games.front(); file.is_one_sound_game() && record.levels() != BySide<int>{}) {
            for (const Side side : both_sides) {
                record.set_detail(name_of_player(side), name_in(record, side));
            }
            record.set_levels({});
            note_contest(record.root(), {});
            sgf = Game{std::move(record)}.sgf();
        }
        return std::vector<Command>{command::Paste{*sgf}};
    });
}

/// The line comes last and its length first, for the same reason.
std::string pairs_for(const SentGame& sent) {
    const Terms& terms = sent.terms;
    std::string pairs = fmt::format("game={}&size={}", sent.line.size() / 2, terms.geometry.size);
    const auto add = [&](std::string_view name, bool wanted, const auto& value) {
        pairs += wanted ? fmt::format("&{}={}", name, with_escapes(fmt::to_string(value))) : "";
    };
    add("floors", terms.geometry.floors != 2, terms.geometry.floors);
    add("komi", terms.komi != default_komi, format_real(terms.komi));
    add("stones", terms.handicap.any(), code_of(terms.handicap));
    add("capture", terms.captures_to_win > 0, terms.captures_to_win);
    add("date", !terms.date.empty(), terms.date);
    for (const Side side : both_sides) {
        add(side == Side::yin ? "yin" : "yang", !terms.players[side].empty(), terms.players[side]);
        add(side == Side::yin ? "yinwins" : "yangwins", terms.wins[side] > 0, terms.wins[side]);
    }
    add("turn", sent.turn.has_value(), sent.turn == Side::yin ? "yin" : "yang");
    add("result", !sent.result.empty(), sent.result);
    add("dead", sent.dead.has_value(), code_of(sent.dead.value_or(Bitboard{})));
    add("line", true, sent.line);
    return pairs;
}

tl::expected<std::vector<Command>, std::string> commands_for_game(std::string_view pairs) {
    const auto text = [&](std::string_view name) { return as_utf8(parameter_of(pairs, name).value_or("")); };
    const Geometry geometry{number_in(pairs, "size", 0), number_in(pairs, "floors", 2)};
    const auto line = parameter_of(pairs, "line");
    if (!geometry.valid() || !line || std::ssize(*line) != 2 * std::int64_t{number_in(pairs, "game", -1)}) {
        return damaged();
    }
    if (line->size() > 2 * most_moves) {
        return too_long();
    }
    const auto handicap = stones_in(text("stones"), geometry);
    const auto dead = stones_in(text("dead"), geometry);
    const auto komi = parameter_of(pairs, "komi") ? parse_real(text("komi")) : default_komi;
    if (!handicap || !dead || !komi) {
        return damaged();
    }
    SentGame sent{.terms = {.geometry = geometry,
                            .komi = *komi,
                            .handicap = *handicap,
                            .players = {{text("yin"), text("yang")}},
                            .date = text("date"),
                            .captures_to_win = number_in(pairs, "capture", 0),
                            .wins = {{number_in(pairs, "yinwins", 0), number_in(pairs, "yangwins", 0)}}},
                  .line = *line,
                  .turn = parse_side(text("turn")),
                  .result = text("result"),
                  .dead = parameter_of(pairs, "dead") ? dead : std::nullopt};
    if (!game_in(sent)) {
        return damaged();
    }
    return std::vector<Command>{command::Receive{std::move(sent)}};
}

} // namespace

tl::expected<std::string, std::string> link_to(std::string_view site, const Game& game) {
    const SentGame sent = as_sent(game);
    std::string link = fmt::format("{}#{}", site, pairs_for(sent));
    if (sent.line.size() > 2 * most_moves || link.size() > longest_link) {
        return too_long();
    }
    if (!game_in(sent)) {
        return tl::unexpected{tr("This record has a move that breaks the rules. Send it as a file.")};
    }
    return link;
}

bool is_link(std::string_view text) {
    text = trimmed(text);
    return (text.starts_with("https://") || text.starts_with("http://")) &&
           text.find_first_of(" \n") == std::string_view::npos;
}

tl::expected<std::vector<Command>, std::string> commands_in_link(std::string_view link) {
    if (link.size() > longest_link) {
        return too_long();
    }
    link = trimmed(link);
    const std::string fragment = without_escapes(part_after('#', link));
    if (fragment.starts_with("game=")) {
        return commands_for_game(part_after('#', link));
    }
    if (const bool named = fragment.starts_with(record_key); named || fragment.starts_with('(')) {
        return commands_for_record(fragment.substr(named ? record_key.size() : 0));
    }
    const std::string_view query = query_of(link);
    const auto has = [&](std::string_view name) { return parameter_of(query, name).has_value(); };
    if (std::ranges::none_of(std::array{"size", "moves", "handicap", "capture"}, has)) {
        return {};
    }
    const Opening wanted{number_in(query, "size", Opening{}.size), parameter_of(query, "moves").value_or(""),
                         number_in(query, "handicap", 0), number_in(query, "capture", 0)};
    if (words_of(wanted.moves).size() > most_moves) {
        return too_long();
    }
    return opening(wanted).map([](command::NewGame game) { return std::vector<Command>{std::move(game)}; });
}

std::string language_in_link(std::string_view link) {
    return parameter_of(query_of(link), "language").value_or("");
}

} // namespace tlg
