#include "text/catalogue.hpp"

#include "core/strings.hpp"

#include <algorithm>
#include <utility>

namespace tlg::text {
namespace {

/// What stands between the quotes of a line.
std::string unquoted(std::string_view line) {
    std::string text;
    for (std::size_t i = line.find('"') + 1; i + 1 < line.size(); ++i) {
        const bool escaped = line[i] == '\\';
        i += escaped ? 1 : 0;
        text += escaped && line[i] == 'n' ? '\n' : line[i];
    }
    return text;
}

struct PoEntry {
    std::string english;
    std::string plural;
    std::vector<std::string> forms;
    bool fuzzy = false;
};

} // namespace

Catalogue parse_po(std::string_view po) {
    Catalogue catalogue;
    PoEntry entry;
    std::string* field = &entry.english;
    const auto finish = [&] {
        PoEntry done = std::exchange(entry, {});
        if (!done.fuzzy && !done.english.empty() && !done.forms.empty() && std::ranges::count(done.forms, "") == 0) {
            catalogue[done.english] = std::move(done.forms);
        }
        field = &entry.english;
    };

    while (!po.empty()) {
        const std::size_t end = std::min(po.find('\n'), po.size() - 1) + 1;
        const std::string_view line = trimmed(po.substr(0, end));
        po.remove_prefix(end);
        if (!entry.forms.empty() && !line.starts_with('"') && !line.starts_with("msgstr")) {
            finish();
        }
        if (line.starts_with('#')) {
            entry.fuzzy = entry.fuzzy || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos);
            continue;
        }
        if (line.starts_with("msgid_plural")) {
            field = &entry.plural;
        } else if (line.starts_with("msgstr")) {
            field = &entry.forms.emplace_back();
        }
        *field += unquoted(line);
    }
    finish();
    return catalogue;
}

} // namespace tlg::text
