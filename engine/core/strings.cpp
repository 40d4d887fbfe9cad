#include "core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <sstream>

namespace tlg {

std::string lower_case(std::string_view text) {
    std::string result{text};
    for (char& c : result) {
        c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

std::string without_spaces(std::string_view text) {
    std::string result{text};
    std::erase_if(result, is_space);
    return result;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(" \t\n\v\f\r")));
    }
    return words;
}

std::optional<int> parse_int(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    int value = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc{} && end == last ? std::optional{value} : std::nullopt;
}

std::optional<double> parse_real(std::string_view text) {
    // Before macOS 26, std::from_chars reads no reals there.
    std::istringstream in{std::string{text}};
    in.imbue(std::locale::classic());
    double value = 0;
    const bool decimal = text.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
    return decimal && in >> value && in.eof() ? std::optional{value} : std::nullopt;
}

std::optional<double> parse_typed_real(std::string_view text) {
    std::string number{trimmed(text)};
    std::ranges::replace(number, ',', '.');
    return parse_real(number);
}

std::string format_real(double value) {
    std::string text = fmt::format("{:.9f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

} // namespace tlg
