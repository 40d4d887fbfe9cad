#include "storage/data_folder.hpp"

#include "storage/records.hpp"

#include <fmt/core.h>

namespace tlg {
namespace {

constexpr int most_windows = 64;

/// Moves a game that no window owns into the library.
IoResult<void> rescue(const Path& file, const Library& library) {
    const auto sgf = read_file(file, max_record_bytes);
    if (!sgf) {
        return sgf.error() == std::errc::no_such_file_or_directory ? IoResult<void>{} : tl::unexpected{sgf.error()};
    }
    const auto games = read_records(*sgf);
    const bool blank = games && games->games.front().blank();
    return (blank ? IoResult<void>{} : library.shelve(*sgf)).map([&] {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
    });
}

} // namespace

DataFolder::DataFolder(Path root, Access access)
    : root_{std::move(root)}, access_{access}, library_{root_ / "library"} {
    if (access_ == Access::read_write && claim_slot()) {
        tidy();
    }
}

IoResult<void> DataFolder::save_game(std::string_view sgf) {
    if (access_ == Access::read_write && !lock_) {
        // The folder could not be used at the start. Another window may have left a game in it since.
        if (auto claimed = claim_slot().and_then([&] { return rescue(game_file(), library_); }); !claimed) {
            return claimed;
        }
    }
    return write(game_file(), sgf);
}

IoResult<void> DataFolder::save_settings(std::string_view json) {
    return write(settings_file(), json);
}

IoResult<void> DataFolder::shelve(std::string_view sgf) {
    return access_ == Access::read_only ? IoResult<void>{} : library_.shelve(sgf);
}

IoResult<Path> DataFolder::set_aside(const Path& file) {
    if (access_ == Access::read_only) {
        return tl::unexpected{std::make_error_code(std::errc::read_only_file_system)};
    }
    std::error_code error;
    Path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
        aside = root_ / fmt::format("{}.unreadable-{}{}", utf8_of(file.stem()), number, utf8_of(file.extension()));
    }
    std::filesystem::rename(file, aside, error);
    std::erase(to_set_aside_, file);
    if (error && error != std::errc::no_such_file_or_directory) {
        to_set_aside_.push_back(file);
        return tl::unexpected{error};
    }
    return aside;
}

Path DataFolder::game_file(int slot) const {
    return root_ / (slot == 1 ? "current.sgf" : fmt::format("current-{}.sgf", slot));
}

Path DataFolder::lock_for(int slot) const {
    return root_ / fmt::format(".window-{}.lock", slot);
}

IoResult<void> DataFolder::claim_slot() {
    std::error_code error;
    std::filesystem::create_directories(root_, error);
    for (int slot = 1; slot <= most_windows && (!error || error == std::errc::operation_would_block); ++slot) {
        auto lock = lock_file(lock_for(slot));
        if (lock) {
            lock_ = *std::move(lock);
            slot_ = slot;
            return {};
        }
        error = lock.error();
    }
    return tl::unexpected{error};
}

/// Clears up after windows that have closed, or were killed.
void DataFolder::tidy() const {
    std::error_code ignored;
    for (int slot = slot_ + 1; slot <= most_windows; ++slot) {
        if (std::filesystem::exists(game_file(slot), ignored)) {
            if (const auto lock = lock_file(lock_for(slot))) {
                rescue(game_file(slot), library_); // If it fails, the file stays for the next start to try.
            }
        }
    }
    for (const Path& file : files_in(root_)) {
        if (is_abandoned_draft(file)) {
            std::filesystem::remove(file, ignored);
        }
    }
}

IoResult<void> DataFolder::write(const Path& file, std::string_view bytes) {
    if (access_ == Access::read_only) {
        return {};
    }
    if (std::erase(to_set_aside_, file) > 0) {
        if (const auto aside = set_aside(file); !aside) {
            return tl::unexpected{aside.error()};
        }
    }
    std::error_code ignored; // The write will say what is wrong.
    std::filesystem::create_directories(root_, ignored);
    return write_file(file, bytes);
}

} // namespace tlg
