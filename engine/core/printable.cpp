#include "core/printable.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>

namespace tlg {
namespace {

template <class StandIn>
std::string with_controls_replaced(std::string_view text, StandIn stand_in) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        if (const auto character = take_character(text); character && is_control(*character)) {
            result += stand_in(*character);
        } else {
            result += character ? before.substr(0, before.size() - text.size()) : "\uFFFD";
        }
    }
    return result;
}

} // namespace

std::string printable(std::string_view text, std::u32string_view kept) {
    return with_controls_replaced(text, [&](char32_t control) {
        return kept.find(control) == std::u32string_view::npos ? ' ' : static_cast<char>(control);
    });
}

std::string printable_json(std::string_view json) {
    return with_controls_replaced(
        json, [](char32_t control) { return fmt::format("\\u{:04x}", static_cast<unsigned>(control)); });
}

} // namespace tlg
