#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tlg::text {

/// From an English text to its translation, or for a count to each of its plural forms.
using Catalogue = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Reads a gettext .po file. Entries that are fuzzy or not yet translated are left out.
Catalogue parse_po(std::string_view po);

} // namespace tlg::text
