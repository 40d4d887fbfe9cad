#include "sgf/encoding.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "sgf/charset.hpp"

#include <algorithm>
#include <array>

namespace tlg {
namespace {

using Kind = Problem::Kind;
using namespace std::string_view_literals;
constexpr std::size_t nowhere = std::string_view::npos;

/// The text, if a byte-order mark says how it is encoded.
std::optional<std::string> decode_by_mark(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, const char*>, 5> marks{{
        {"\xEF\xBB\xBF"sv, "UTF-8"},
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
    return std::nullopt;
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

/// Decodes games that share one label, or have none.
std::string decode_part(std::string_view bytes, std::string_view label, Warnings& warnings) {
    const bool well_formed = is_utf8(bytes) && bytes.find('\0') == nowhere;
    const std::string charset = label.empty() ? "" : charset_for_label(label);
    const bool has_escapes = lower_case(charset).starts_with("iso-2022");
    if (well_formed && (charset == "UTF-8" || (std::ranges::all_of(bytes, is_ascii) && !has_escapes))) {
        return std::string{bytes};
    }
    const std::string guess = guess_charset(bytes);
    // An editor that saves as UTF-8 leaves the old label.
    const bool trusts_label = !charset.empty() && !(well_formed && guess == "UTF-8");
    if (auto text = trusts_label ? convert_to_utf8(bytes, charset) : std::nullopt; text && text->find('[') != nowhere) {
        return *std::move(text);
    }
    const std::string taken_as = well_formed ? "UTF-8" : guess;
    auto text = convert_to_utf8(bytes, taken_as);
    const Kind kind = label.empty() ? Kind::encoding_guessed : Kind::encoding_mislabelled;
    warnings.add({.kind = text ? kind : Kind::damaged_text, .found = excerpt(label), .taken_as = taken_as});
    return std::move(text).value_or(std::string{bytes});
}

/// Files that were joined into one collection can each have their own label.
std::string decode_by_labels(std::string_view bytes, Warnings& warnings) {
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
    auto text = decode_by_mark(bytes);
    if (!text) {
        text = decode_by_labels(bytes, warnings);
    }
    std::erase(*text, '\0');
    return as_utf8(*text);
}

std::string decode_text(std::string_view bytes) {
    Warnings unheard;
    auto text = decode_by_mark(bytes);
    return as_utf8(text ? *text : decode_part(bytes, "UTF-8", unheard));
}

} // namespace tlg
