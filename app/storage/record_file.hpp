#pragma once

#include "storage/storage.hpp"

#include <optional>

namespace tlg {

/// The player's file that a game came from, or was last saved in. Saving there never loses what else it holds.
class RecordFile {
public:
    /// `bytes` are what it held, and `game` is which of its games this one is.
    RecordFile(Path path, std::string bytes, std::size_t game = 0)
        : path_{std::move(path)}, bytes_{std::move(bytes)}, game_{game} {}

    const Path& path() const { return path_; }
    bool is(const Path& file) const { return is_same_path(file, path_); }

    /// Whether someone else has written to it since.
    bool changed(const Storage& storage) const;
    /// Whether saving `sgf` would change nothing there.
    bool holds(const Storage& storage, std::string_view sgf) const {
        return bytes_ == sgf && storage.read(path_, sgf.size()) == bytes_;
    }

    /// Writes the game in its place among the others. If the file needed repairs, the original is first kept beside
    /// it, under the name that is returned.
    IoResult<std::optional<Path>> save(Storage& storage, std::string_view sgf);

private:
    Path path_;
    std::string bytes_;
    std::size_t game_;
};

} // namespace tlg
