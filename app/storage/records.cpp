#include "storage/records.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "platform/host.hpp"
#include "sgf/sgf_syntax.hpp"
#include "text/language.hpp"
#include "text/problems.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <ctime>

namespace tlg {
namespace {

bool has_no_property(const Tree& tree) {
    return tree.walk([&](NodeId node) { return tree[node].all().empty(); }, [](NodeId) {});
}

} // namespace

tl::expected<Collection, std::string> records_in(const IoResult<std::string>& bytes) {
    if (!bytes) {
        const bool too_large = bytes.error() == std::errc::file_too_large;
        return tl::unexpected{too_large ? text::describe(Problem{.kind = Problem::Kind::too_many_bytes})
                                        : reason_for(bytes.error())};
    }
    return read_records(*bytes).map_error([](const Problem& problem) { return text::describe(problem); });
}

tl::expected<Collection, std::string> records_in_paste(std::string_view text) {
    if (trimmed(text).empty()) {
        return tl::unexpected{tr("there is no text in the clipboard, or more than the system will hand over; a large "
                                 "record opens from a file")};
    }
    Warnings unheard;
    if (const auto trees = parse_sgf(text, unheard); trees && std::ranges::all_of(*trees, has_no_property)) {
        return tl::unexpected{tr("this is not an SGF record: it has no property such as B[dd]")};
    }
    // The clipboard is UTF-8, whatever the record in it says. A byte-order mark says so.
    return records_in("\xEF\xBB\xBF" + std::string{text});
}

std::string describe_unreadable(const Path& file, std::string_view why, const IoResult<Path>& aside) {
    return tr("{} could not be read: {}. {}", utf8_of(file.filename()), why,
              aside ? tr("It is kept as {}.", utf8_of(*aside)) : tr("It is left as it is."));
}

std::string file_name_for(const Record& record, std::string_view extension) {
    // A leading dot hides a file, and a leading dash reads as an option.
    const auto part = [](std::string text) { return text.erase(0, text.find_first_not_of(" .-")); };
    const auto player = [&](Side side) {
        const std::string name = part(excerpt(record.player(side)));
        return name.empty() ? std::string{text::name(side)} : name;
    };
    std::string name =
        part(excerpt(record.detail(Detail::date), 10) + ' ') + player(Side::yin) + " - " + player(Side::yang);
    std::ranges::replace_if(
        name, [](char c) { return std::string_view{R"(/\:*?"<>|)"}.find(c) != std::string_view::npos; }, '_');
    return name.append(extension);
}

std::string local_time(const char* format) {
    const std::tm parts = local_time_of(std::time(nullptr));
    std::string text(64, '\0');
    text.resize(std::strftime(text.data(), text.size(), format, &parts));
    return text;
}

} // namespace tlg
