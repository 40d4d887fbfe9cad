#pragma once

#include "record/summary.hpp"
#include "system/files.hpp"

#include <vector>

namespace tlg {

/// The games that were put away: a folder of ordinary SGF files, where nothing is ever overwritten.
class Library {
public:
    /// A game is read only when it is first looked at, so listing thousands costs no more than their names.
    class Entry {
    public:
        explicit Entry(Path path) : path_{std::move(path)} {}

        const Path& path() const { return path_; }
        /// When it was put away, as "2026-12-25 14:30". Empty for a file that came here some other way.
        std::string shelved() const;
        /// The game, or in words why it cannot be read.
        const tl::expected<Summary, std::string>& summary();

    private:
        Path path_;
        std::optional<tl::expected<Summary, std::string>> summary_;
    };

    explicit Library(Path folder) : folder_{std::move(folder)} {}

    const Path& folder() const { return folder_; }

    /// Adds a game, unless the very same is here already.
    IoResult<void> shelve(std::string_view sgf) const;

    /// Newest first.
    std::vector<Entry> entries() const;

private:
    std::vector<std::string> file_names() const;

    Path folder_;
};

} // namespace tlg
