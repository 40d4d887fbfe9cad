#include "text/line_breaks.hpp"

#include "core/utf8.hpp"

namespace tlg::text {
namespace {

constexpr std::u32string_view never_first = U"、。，．・：；？！）］｝〕〉》」』】〗”’…‥—〜～％ー々ゝゞヽヾ"
                                            U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ,.:;?!)]}%›·";
constexpr std::u32string_view never_last = U"（［｛〔〈《「『【〖“‘([{";

bool may_break_between(char32_t before, char32_t after) {
    if (before == ' ' || after == ' ') {
        return after != ' ';
    }
    const bool counts = before >= '0' && before <= '9'; // A number stays with its unit.
    return (is_ideographic(before) || is_ideographic(after)) && !counts &&
           never_first.find(after) == std::u32string_view::npos && never_last.find(before) == std::u32string_view::npos;
}

/// The bytes of the first line, with the spaces or the line feed that end it.
std::size_t first_line_of(std::string_view text, float width, const std::function<float(char32_t)>& width_of) {
    std::size_t last_break = 0;
    char32_t before = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t here = text.size() - rest.size();
        const char32_t character = take_character(rest).value_or(U'?');
        if (character == '\n') {
            return here + 1;
        }
        last_break = may_break_between(before, character) ? here : last_break;
        width -= width_of(character);
        if (width < 0 && character != ' ' && here > 0) {
            return last_break > 0 ? last_break : here;
        }
        before = character;
    }
    return text.size();
}

} // namespace

bool is_ideographic(char32_t character) {
    const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    return within(0x2E80, 0x30FF) || within(0x31F0, 0x9FFF) || within(0xF900, 0xFAFF) || within(0xFF00, 0xFF9F) ||
           within(0x20000, 0x3FFFF);
}

std::vector<std::string_view> lines_of(std::string_view text, float width,
                                       const std::function<float(char32_t)>& width_of) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, first_line_of(text, width, width_of));
        text.remove_prefix(line.size());
        lines.push_back(line.substr(0, line.find_last_not_of(" \r\n") + 1));
    }
    return lines;
}

} // namespace tlg::text
