#include "core/utf8.hpp"

#include "core/printable.hpp"

#include <utf8.h>

namespace tlg {

std::optional<char32_t> take_character(std::string_view& text) {
    const std::string_view longest = text.substr(0, 4);
    if (utf8::find_invalid(longest.begin(), longest.end()) == longest.begin()) {
        text.remove_prefix(1);
        return std::nullopt;
    }
    const char* next = text.data();
    const char32_t character = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return character;
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string as_utf8(std::string_view text) {
    std::string result;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(result));
    return result;
}

std::string excerpt(std::string_view text, std::size_t characters) {
    std::string_view rest = text;
    for (; !rest.empty() && characters > 0; --characters) {
        take_character(rest);
    }
    return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

} // namespace tlg
