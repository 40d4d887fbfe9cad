#pragma once

#include <nlohmann/json.hpp>

namespace tlg {

using Json = nlohmann::json;

/// No object, if `text` is not JSON. Writing JSON recurses, so neither is what is nested too deep let in.
Json parse_shallow(std::string_view text);

/// As the files have it: indented, and in UTF-8 whatever its texts hold.
std::string file_text_of(const Json& json);

} // namespace tlg
