#include "sgf/properties.hpp"

#include "core/utf8.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// Takes one of LF, CR, CR LF and LF CR off the front of `text`.
bool take_line_break(std::string_view& text) {
    for (const std::string_view line_break : {"\r\n", "\n\r", "\n", "\r"}) {
        if (text.starts_with(line_break)) {
            text.remove_prefix(line_break.size());
            return true;
        }
    }
    return false;
}

} // namespace

const std::vector<std::string>& Properties::values(std::string_view name) const {
    static const std::vector<std::string> none;
    const auto found = std::ranges::find(list_, name, &Property::name);
    return found == list_.end() ? none : found->values;
}

std::string Properties::text(std::string_view name) const {
    const auto& found = values(name);
    return found.empty() ? std::string{} : unescape(found.front());
}

void Properties::set(std::string_view name, std::vector<std::string> values) {
    const auto found = std::ranges::find(list_, name, &Property::name);
    if (found == list_.end()) {
        if (!values.empty()) {
            list_.push_back({std::string{name}, std::move(values)});
        }
    } else if (values.empty()) {
        list_.erase(found);
    } else {
        found->values = std::move(values);
    }
}

void Properties::set_text(std::string_view name, std::string_view text) {
    if (text.empty()) {
        erase(name);
    } else {
        set(name, {escape(text)});
    }
}

std::string escape(std::string_view text) {
    std::string value;
    for (const char c : as_utf8(text)) {
        if (c == ']' || c == '\\') {
            value += '\\';
        }
        value += c;
    }
    return value;
}

std::string unescape(std::string_view value) {
    std::string text;
    while (!value.empty()) {
        const bool escaped = value.front() == '\\';
        value.remove_prefix(escaped ? 1 : 0);
        if (take_line_break(value)) {
            text += escaped ? "" : "\n";
        } else if (!value.empty()) {
            text += value.front();
            value.remove_prefix(1);
        }
    }
    return text;
}

} // namespace tlg
