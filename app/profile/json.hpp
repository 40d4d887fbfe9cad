#pragma once

#include <nlohmann/json.hpp>

namespace tlg {

using Json = nlohmann::json;

/// No object, if `text` is not JSON. Writing JSON recurses, so neither is what is nested too deep let in.
Json parse_shallow(std::string_view text);

/// As the files have it: indented, and in UTF-8 whatever its texts hold.
std::string file_text_of(const Json& json);

/// Takes `json` as a flag, a text, or a list or a map of texts. If it is none such, `value` stays and this is false.
template <class Value>
bool take_value(const Json& json, Value& value) {
    try {
        value = json.get<Value>();
        return true;
    } catch (const Json::type_error& /*another_type*/) {
        return false;
    }
}

/// The same for a number, which must lie from `low` to `high`.
template <class Number>
bool take_value(const Json& json, Number& number, double low, double high) {
    return json.is_number() && json >= low && json <= high && take_value(json, number);
}

} // namespace tlg
