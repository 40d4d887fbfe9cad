#include "storage/records.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "system/host.hpp"
#include "text/language.hpp"
#include "text/problems.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <ctime>

namespace tlg {

tl::expected<Collection, std::string> load_records(const Path& path) {
    const auto bytes = read_file(path, max_record_bytes);
    if (!bytes) {
        const bool too_large = bytes.error() == std::errc::file_too_large;
        return tl::unexpected{too_large ? text::describe(Problem{.kind = Problem::Kind::too_many_bytes})
                                        : reason_for(bytes.error())};
    }
    return read_records(*bytes).map_error([](const Problem& problem) { return text::describe(problem); });
}

std::string file_name_for(const Record& record, std::string_view extension) {
    const auto player = [&](Side side) {
        const std::string name = excerpt(record.player(side));
        return name.empty() ? std::string{text::name(side)} : name;
    };
    std::string name = excerpt(record.detail("DT"), 10) + ' ' + player(Side::yin) + " - " + player(Side::yang);
    std::ranges::replace_if(
        name, [](char c) { return std::string_view{R"(/\:*?"<>|)"}.find(c) != std::string_view::npos; }, '_');
    // A leading dot hides a file, and a leading dash reads as an option.
    return name.substr(name.find_first_not_of(" .-")) + std::string{extension};
}

std::string local_time(const char* format) {
    const std::tm parts = local_time_of(std::time(nullptr));
    std::string text(64, '\0');
    text.resize(std::strftime(text.data(), text.size(), format, &parts));
    return text;
}

} // namespace tlg
