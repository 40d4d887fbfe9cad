#include "games/link.hpp"

#include "core/strings.hpp"
#include "games/terms.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"

#include <algorithm>
#include <charconv>

namespace tlg {
namespace {

/// Base 64 with the digits for URLs, since programs for chatting cut a link short at SGF's brackets.
constexpr std::string_view link_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::string_view record_key = "sgf=";

std::string to_base_64(std::string_view bytes) {
    std::string digits;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            digits += link_digits[bits >> (count - 6) & 63U];
        }
    }
    return count > 0 ? digits + link_digits[bits << (6 - count) & 63U] : digits;
}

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

std::optional<std::string> parameter_of(std::string_view link, std::string_view name) {
    for (auto rest = part_after('?', link.substr(0, link.find('#'))); !rest.empty(); rest = part_after('&', rest)) {
        if (const std::string_view pair = rest.substr(0, rest.find('&')); pair.substr(0, pair.find('=')) == name) {
            std::string value{part_after('=', pair)};
            std::ranges::replace(value, '+', ' ');
            return without_escapes(value);
        }
    }
    return std::nullopt;
}

/// A link that was cut short on its way must not pass for a shorter game, so a record has to be whole.
tl::expected<std::vector<Command>, std::string> commands_in_fragment(const std::string& text) {
    const auto sgf = text.starts_with('(') ? text : from_base_64(text);
    if (!sgf || !trimmed(*sgf).ends_with(')')) {
        return tl::unexpected{tr("The link is damaged or cut short. Ask for it again.")};
    }
    return records_in_paste(*sgf).map(
        [&](const Collection& /*games*/) { return std::vector<Command>{command::Paste{*sgf}}; });
}

} // namespace

tl::expected<std::string, std::string> link_to(std::string_view site, std::string_view sgf) {
    std::string link = fmt::format("{}#{}{}", site, record_key, to_base_64(sgf));
    if (link.size() > longest_link) {
        return tl::unexpected{tr("This game is too long for a link. Send it as a file.")};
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
        return tl::unexpected{tr("This game is too long for a link. Send it as a file.")};
    }
    link = trimmed(link);
    const std::string fragment = without_escapes(part_after('#', link));
    if (const bool named = fragment.starts_with(record_key); named || fragment.starts_with('(')) {
        return commands_in_fragment(fragment.substr(named ? record_key.size() : 0));
    }
    const auto size = parameter_of(link, "size");
    const auto moves = parameter_of(link, "moves");
    if (!size && !moves) {
        return {};
    }
    const int lines = size ? parse_int(*size).value_or(0) : offered_sizes.front();
    if (std::ranges::count(playable_sizes, lines) == 0) {
        return tl::unexpected{tr("The size must be 5, 7, 9, 13 or 19.")};
    }
    // Each of these moves is played and kept in turn, and the longest game has fewer.
    constexpr std::size_t most_moves = 2000;
    const std::string words = moves.value_or("");
    if (words_of(words).size() > most_moves) {
        return tl::unexpected{tr("This game is too long for a link. Send it as a file.")};
    }
    return opening(lines, words);
}

std::string language_in_link(std::string_view link) {
    return parameter_of(link, "language").value_or("");
}

} // namespace tlg
