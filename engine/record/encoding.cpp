#include "record/encoding.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "record/charset.hpp"

#include <algorithm>
#include <array>

namespace tlg {
namespace {

using Kind = Problem::Kind;
using namespace std::string_view_literals;
constexpr std::size_t nowhere = std::string_view::npos;

/// UTF-16 and UTF-32, known by their mark or by the zeros between ASCII characters.
std::optional<std::string> decode_wide(std::string_view bytes, Warnings& warnings) {
    constexpr std::array<std::pair<std::string_view, const char*>, 4> marks{{
        {"\xFF\xFE\0\0"sv, "UTF-32LE"},
        {"\0\0\xFE\xFF"sv, "UTF-32BE"},
        {"\xFF\xFE"sv, "UTF-16LE"},
        {"\xFE\xFF"sv, "UTF-16BE"},
    }};
    for (const auto& [mark, charset] : marks) {
        if (bytes.starts_with(mark)) {
            return convert_to_utf8(bytes.substr(mark.size()), charset);
        }
    }
    if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0) || (bytes[0] == 0) != (bytes[2] == 0)) {
        return std::nullopt;
    }
    const std::string charset = bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
    auto text = convert_to_utf8(bytes, charset);
    if (text) {
        warnings.add({.kind = Kind::encoding_guessed, .taken_as = charset});
    }
    return text;
}

struct Label {
    std::size_t offset = nowhere;
    std::string_view name;
};

/// The next `CA[...]` that stands where a property can, and is not quoted in a comment.
Label next_label(std::string_view bytes, std::size_t from) {
    constexpr std::size_t longest = 40;
    for (std::size_t at = bytes.find("CA[", from); at != nowhere; at = bytes.find("CA[", at + 1)) {
        const std::string_view before = trimmed(bytes.substr(0, at));
        const std::string_view value = bytes.substr(at + 3, longest);
        const std::string_view name = value.substr(0, value.find(']'));
        const bool placed = before.ends_with(';') || before.ends_with(']') || before.ends_with('(');
        if (placed && name.size() < value.size() && !name.ends_with('\\')) {
            return {at, name};
        }
    }
    return {};
}

/// Whether `bytes` are UTF-8 but for a few: a character cut in half, say.
bool is_damaged_utf8(std::string_view bytes) {
    std::size_t good = 0;
    std::size_t bad = 0;
    while (!bytes.empty()) {
        const auto character = take_character(bytes);
        bad += character ? 0U : 1U;
        good += character > U'\u07FF' || (character > U'\x7F' && character <= U'\xFF') ? 1U : 0U;
    }
    return good >= 2 * bad;
}

/// Whether text in `charset` might be well-formed UTF-8 by chance, as a name or two in a CJK charset can.
/// If not, an editor saved it as UTF-8 and left the old label.
bool could_be_chance(std::string_view bytes, const std::string& charset) {
    const auto high_bytes = bytes.size() - static_cast<std::size_t>(std::ranges::count_if(bytes, is_ascii));
    return high_bytes == 0 || (high_bytes < 16 && charset != "WINDOWS-1252");
}

/// Decodes games that share one label, or have none.
std::string decode_part(std::string_view bytes, std::string_view label, Warnings& warnings) {
    const std::string charset = label.empty() ? "" : charset_for_label(label);
    if (std::ranges::all_of(bytes, is_ascii) && bytes.find('\x1B') == nowhere) {
        return std::string{bytes};
    }
    const bool utf8 = is_utf8(bytes);
    const bool stale_label = utf8 && !could_be_chance(bytes, charset);
    if (!charset.empty() && charset != "UTF-8" && !stale_label) {
        if (auto text = convert_to_utf8(bytes, charset); text && text->find('[') != nowhere) {
            return *std::move(text);
        }
    }
    if (utf8 && charset == "UTF-8") {
        return std::string{bytes};
    }
    if (!utf8 && is_damaged_utf8(bytes)) {
        warnings.add({.kind = Kind::damaged_text});
        return as_utf8(bytes);
    }
    const std::string guess = utf8 ? "UTF-8" : guess_charset(bytes);
    warnings.add({.kind = label.empty() ? Kind::encoding_guessed : Kind::encoding_mislabelled,
                  .found = excerpt(label),
                  .taken_as = guess});
    return convert_to_utf8(bytes, guess).value_or(std::string{bytes});
}

/// Files that were joined into one collection can each have their own label.
std::string decode_narrow(std::string_view bytes, Warnings& warnings) {
    std::string text;
    std::size_t start = 0;
    Label label = next_label(bytes, 0);
    for (std::size_t previous = label.offset; previous != nowhere;) {
        const Label next = next_label(bytes, previous + 1);
        if (next.offset != nowhere && next.name != label.name) {
            if (const std::size_t game = bytes.substr(previous, next.offset - previous).rfind("(;"); game != nowhere) {
                text += decode_part(bytes.substr(start, previous + game - start), label.name, warnings);
                start = previous + game;
                label = next;
            }
        }
        previous = next.offset;
    }
    return text + decode_part(bytes.substr(start), label.name, warnings);
}

} // namespace

std::string decode_sgf(std::string_view bytes, Warnings& warnings) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    const bool marked = bytes.starts_with(utf8_mark);
    bytes.remove_prefix(marked ? utf8_mark.size() : 0);

    auto wide = decode_wide(bytes, warnings);
    std::string text;
    if (wide) {
        text = *std::move(wide);
    } else {
        text = marked && is_utf8(bytes) ? std::string{bytes} : decode_narrow(bytes, warnings);
    }
    std::erase(text, '\0');
    return is_utf8(text) ? text : as_utf8(text);
}

std::string decode_text(std::string_view bytes) {
    Warnings unheard;
    auto text = decode_wide(bytes, unheard);
    if (!text && !is_utf8(bytes)) {
        text = convert_to_utf8(bytes, "WINDOWS-1252");
    }
    return as_utf8(text.value_or(std::string{bytes}));
}

} // namespace tlg
