#include "storage/library.hpp"

#include "core/strings.hpp"
#include "storage/records.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tlg {
namespace {

/// FNV-1a, which unlike std::hash is the same in every build.
std::uint64_t fingerprint(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char c : bytes) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
    }
    return hash;
}

} // namespace

std::string Library::Entry::shelved() const {
    const std::string name = utf8_of(path_.filename());
    if (name.size() < 17 || !is_digit(name[0]) || name[10] != '_') {
        return {};
    }
    return fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2));
}

const tl::expected<Summary, std::string>& Library::Entry::summary() {
    if (!summary_) {
        summary_ = load_records(path_).map([](const Collection& file) { return summarise(file.games.front()); });
    }
    return *summary_;
}

IoResult<void> Library::shelve(std::string_view sgf) const {
    // A name holds no user's text: the time and a serial number keep the order, and the hash finds a repeat.
    const std::string ending = fmt::format("_{:016x}.sgf", fingerprint(sgf));
    const auto names = file_names();
    for (const std::string& name : names) {
        if (name.ends_with(ending) && read_file(folder_ / path_of(name), sgf.size()).value_or("") == sgf) {
            return {};
        }
    }
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (error) {
        return tl::unexpected{error};
    }
    return write_file(folder_ / fmt::format("{}_{:05}{}", local_time("%Y-%m-%d_%H%M%S"), names.size() + 1, ending),
                      sgf);
}

std::vector<Library::Entry> Library::entries() const {
    auto names = file_names();
    std::ranges::sort(names, std::greater{});
    std::vector<Entry> all;
    all.reserve(names.size());
    for (const std::string& name : names) {
        all.emplace_back(folder_ / path_of(name));
    }
    return all;
}

std::vector<std::string> Library::file_names() const {
    std::vector<std::string> names;
    for (const Path& file : files_in(folder_)) {
        if (std::string name = utf8_of(file.filename()); lower_case(name).ends_with(".sgf")) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

} // namespace tlg
