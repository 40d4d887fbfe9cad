#include "storage/data_folder.hpp"

#include "sgf/reader.hpp"
#include "storage/library.hpp"

#include <fmt/format.h>

namespace tlg {
namespace {

constexpr int most_windows = 64;

} // namespace

DataFolder::DataFolder(Path root, Access access) : root_{std::move(root)}, access_{access} {
    if (access_ == Access::read_write && claim_slot()) {
        tidy();
    }
}

IoResult<std::uintmax_t> DataFolder::size(const Path& file) const {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(file, error);
    return error ? tl::unexpected{error} : IoResult<std::uintmax_t>{bytes};
}

IoResult<void> DataFolder::keep(const Path& file, std::string_view bytes) {
    if (access_ == Access::read_only) {
        return {};
    }
    make_private_folder(file.parent_path()); // The write will say what is wrong.
    return write_file(file, bytes);
}

IoResult<void> DataFolder::move(const Path& file, const Path& to) {
    if (access_ == Access::read_only || exists(to)) {
        return tl::unexpected{
            std::make_error_code(exists(to) ? std::errc::file_exists : std::errc::read_only_file_system)};
    }
    return make_private_folder(to.parent_path()).and_then([&]() -> IoResult<void> {
        std::error_code error;
        std::filesystem::rename(file, to, error);
        return error ? tl::unexpected{error} : IoResult<void>{};
    });
}

IoResult<void> DataFolder::remove(const Path& file) {
    std::error_code error = std::make_error_code(std::errc::read_only_file_system);
    if (access_ == Access::read_write) {
        std::filesystem::remove(file, error);
    }
    return error ? tl::unexpected{error} : IoResult<void>{};
}

IoResult<void> DataFolder::exclusively(const std::function<IoResult<void>()>& work) {
    if (access_ == Access::read_only) {
        return {};
    }
    return make_private_folder(root_)
        .and_then([&] { return lock_file(root_ / ".settings.lock"); })
        .and_then([&](const OpenFile& /*lock*/) { return work(); });
}

IoResult<void> DataFolder::claim_game_file() {
    if (access_ == Access::read_only || (lock_ && is_same_file(lock_, lock_for(slot_)))) {
        return {};
    }
    // The folder could not be used at the start, or has been deleted. Another window may have left a game there since.
    lock_.reset();
    auto claimed = claim_slot().and_then([&] { return rescue(game_file()); });
    if (!claimed) {
        lock_.reset();
    }
    return claimed;
}

Path DataFolder::game_file(int slot) const {
    return root_ / (slot == 1 ? "current.sgf" : fmt::format("current-{}.sgf", slot));
}

Path DataFolder::lock_for(int slot) const {
    return root_ / fmt::format(".window-{}.lock", slot);
}

IoResult<void> DataFolder::claim_slot() {
    if (auto made = make_private_folder(root_); !made) {
        return made;
    }
    for (int slot = 1;; ++slot) {
        auto lock = lock_file(lock_for(slot));
        if (lock) {
            lock_ = *std::move(lock);
            slot_ = slot;
            return {};
        }
        if (lock.error() != std::errc::operation_would_block || slot == most_windows) {
            return tl::unexpected{lock.error()};
        }
    }
}

/// Moves a game that no window owns into the library.
IoResult<void> DataFolder::rescue(const Path& file) {
    const auto sgf = read_file(file, max_record_bytes);
    if (!sgf) {
        return sgf.error() == std::errc::no_such_file_or_directory ? IoResult<void>{} : tl::unexpected{sgf.error()};
    }
    return Library{*this}.adopt(*sgf).map([&] {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
    });
}

/// Clears up after windows that have closed, or were killed.
void DataFolder::tidy() {
    for (int slot = slot_ + 1; slot <= most_windows; ++slot) {
        if (exists(game_file(slot))) {
            if (const auto lock = lock_file(lock_for(slot))) {
                rescue(game_file(slot)); // If it fails, the file stays for the next start to try.
            }
        }
    }
    std::error_code ignored;
    for (const Path& file : files_in(root_)) {
        if (is_abandoned_draft(file)) {
            std::filesystem::remove(file, ignored);
        }
    }
}

} // namespace tlg
