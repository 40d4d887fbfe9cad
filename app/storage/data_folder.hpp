#pragma once

#include "storage/library.hpp"

namespace tlg {

/// Where one window keeps its game, the library and the settings.
///
/// Each window locks a file of its own to save in: `current.sgf` for the first, then `current-2.sgf` and so on.
class DataFolder {
public:
    enum class Access : std::uint8_t { read_write, read_only };

    /// With `read_only`, writes succeed and do nothing.
    DataFolder(Path root, Access access);

    const Path& root() const { return root_; }
    const Library& library() const { return library_; }
    Path game_file() const { return game_file(slot_); }
    Path settings_file() const { return root_ / "settings.json"; }

    IoResult<void> save_game(std::string_view sgf);
    IoResult<void> save_settings(std::string_view json);
    IoResult<void> shelve(std::string_view sgf);

    /// Renames a file that cannot be read, so that it is not written over. Returns the new name.
    /// If that fails, the file is left alone until it can be done.
    IoResult<Path> set_aside(const Path& file);

private:
    Path game_file(int slot) const;
    Path lock_for(int slot) const;
    IoResult<void> claim_slot();
    void tidy() const;
    IoResult<void> write(const Path& file, std::string_view bytes);

    Path root_;
    Access access_;
    Library library_;
    int slot_ = 1;
    OpenFile lock_;
    std::vector<Path> to_set_aside_;
};

} // namespace tlg
