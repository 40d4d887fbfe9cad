#include "storage/library.hpp"

#include "core/strings.hpp"
#include "storage/records.hpp"

#include <fmt/format.h>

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

std::string name_ending_for(std::string_view sgf) {
    return fmt::format("_{:016x}.sgf", fingerprint(sgf));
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
        summary_ = records_in(storage_->read(path_, max_record_bytes)).map([](const Collection& file) {
            return summarise(file.games.front());
        });
    }
    return *summary_;
}

Path Library::folder(Shelf shelf) const {
    const Path games = storage_->root() / "library";
    return shelf == Shelf::games ? games : games / (shelf == Shelf::deleted ? "deleted" : "earlier");
}

std::optional<Library::Shelf> Library::shelf_of(const Path& file) const {
    for (const Shelf shelf : shelves) {
        if (is_same_path(file.parent_path(), folder(shelf))) {
            return shelf;
        }
    }
    return std::nullopt;
}

Path Library::name_for(std::string_view sgf, std::size_t serial) {
    // A name holds no user's text: the time and a serial number keep the order, and the hash finds a repeat.
    return fmt::format("{}_{:05}{}", local_time("%Y-%m-%d_%H%M%S"), serial, name_ending_for(sgf));
}

IoResult<Path> Library::shelve(std::string_view sgf, std::string_view origin) const {
    const std::string ending = name_ending_for(sgf);
    const std::vector<Path> all = files(Shelf::games);
    const auto same = std::ranges::find_if(all, [&](const Path& file) {
        return utf8_of(file).ends_with(ending) && storage_->read(file, sgf.size()).value_or("") == sgf;
    });
    const std::size_t serial = all.size() + files(Shelf::earlier_versions).size() + 1;
    const Path file = same != all.end() ? *same : folder() / name_for(sgf, serial);
    return (same != all.end() ? IoResult<void>{} : storage_->keep(file, sgf)).map([&] {
        if (const Path name = path_of(origin).filename();
            name != file.filename() && std::ranges::count(all, folder() / name) > 0) {
            storage_->move(folder() / name, folder(Shelf::earlier_versions) / name); // If it fails, both are listed.
        }
        return Path{file};
    });
}

IoResult<void> Library::adopt(std::string_view sgf) const {
    const auto games = read_records(sgf);
    if (games && games->is_one_sound_game() && games->games.front().blank()) {
        return {};
    }
    return shelve(sgf, games ? games->games.front().detail(Detail::library_origin) : "").map([](const Path&) {});
}

IoResult<void> Library::move(const Path& file, Shelf to) const {
    const auto exists = std::bind_front(&Storage::exists, storage_);
    const Path wanted = folder(to) / file.filename();
    return storage_->move(file, exists(wanted) ? unused_name(wanted, "copy", exists) : wanted);
}

std::vector<Library::Entry> Library::entries(Shelf shelf) const {
    std::vector<Path> all = files(shelf);
    std::ranges::sort(all, std::greater{});
    std::vector<Entry> entries;
    entries.reserve(all.size());
    for (Path& file : all) {
        entries.emplace_back(*storage_, std::move(file));
    }
    return entries;
}

std::vector<Path> Library::files(Shelf shelf) const {
    std::vector<Path> all = storage_->list(folder(shelf));
    std::erase_if(all, [](const Path& file) { return !lower_case(utf8_of(file)).ends_with(".sgf"); });
    return all;
}

} // namespace tlg
