#pragma once

#include "platform/files.hpp"

#include <functional>

namespace tlg {

/// Where a player's things are kept. On the desktop that is the DataFolder and the disk round it; elsewhere, a Path
/// need be no more than a name.
class Storage {
public:
    Storage() = default;
    Storage(const Storage&) = delete;
    Storage(Storage&&) = delete;
    Storage& operator=(const Storage&) = delete;
    Storage& operator=(Storage&&) = delete;
    virtual ~Storage() = default;

    // Any file, such as one that the player has chosen.

    /// A file of more than `limit` bytes fails with `file_too_large`.
    virtual IoResult<std::string> read(const Path& file, std::size_t limit) const = 0;
    /// Whatever fails, the old file or the new stands whole.
    virtual IoResult<void> write(const Path& file, std::string_view bytes) = 0;
    virtual bool exists(const Path& file) const = 0;
    /// In bytes. It fails for anything but a plain file.
    virtual IoResult<std::uintmax_t> size(const Path& file) const = 0;
    /// In no order.
    virtual std::vector<Path> list(const Path& folder) const = 0;

    // The program's own files, which lie under the root.

    virtual Path root() const = 0;
    /// The file that holds this window's game.
    virtual Path game_file() const = 0;
    Path settings_file() const { return root() / "settings.json"; }
    Path progress_file() const { return root() / "progress.json"; }

    /// Like write(), and makes the folders that are missing.
    virtual IoResult<void> keep(const Path& file, std::string_view bytes) = 0;
    /// Never replaces a file.
    virtual IoResult<void> move(const Path& file, const Path& to) = 0;
    virtual IoResult<void> remove(const Path& file) = 0;
    /// Calls `work` while no other window can.
    virtual IoResult<void> exclusively(const std::function<IoResult<void>()>& work) = 0;
    /// Gets ready to keep the game, which can change game_file(). It is cheap once it has worked.
    virtual IoResult<void> claim_game_file() = 0;
};

/// A name like `file`'s that nothing has yet: for "a.sgf" and "copy", "a.copy-1.sgf".
Path unused_name(const Path& file, std::string_view tag, const std::function<bool(const Path&)>& exists);

/// Renames a file that cannot be read, so that it is not written over. Returns the new name.
IoResult<Path> set_aside(Storage& storage, const Path& file);

} // namespace tlg
