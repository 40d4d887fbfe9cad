#pragma once

#include "sgf/summary.hpp"
#include "storage/storage.hpp"

namespace tlg {

/// The games that were put away: a folder of ordinary SGF files, where nothing is ever overwritten.
class Library {
public:
    /// A game that comes back changed takes its own place, and what it was before goes to the second shelf.
    /// One that is deleted goes to the third, from where it can be brought back.
    enum class Shelf : std::uint8_t { games, earlier_versions, deleted };
    static constexpr std::array shelves{Shelf::games, Shelf::earlier_versions, Shelf::deleted};

    /// A game is read only when it is first looked at, so listing thousands costs no more than their names.
    class Entry {
    public:
        Entry(const Storage& storage, Path path) : storage_{&storage}, path_{std::move(path)} {}

        const Path& path() const { return path_; }
        /// When it was put away, as "2026-12-25 14:30". Empty for a file that came here some other way.
        std::string shelved() const;
        /// The game, or in words why it cannot be read.
        const tl::expected<Summary, std::string>& summary();

    private:
        const Storage* storage_;
        Path path_;
        std::optional<tl::expected<Summary, std::string>> summary_;
    };

    explicit Library(Storage& storage) : storage_{&storage} {}

    Path folder(Shelf shelf = Shelf::games) const;
    /// The shelf that `file` lies on, if it is on one.
    std::optional<Shelf> shelf_of(const Path& file) const;

    /// Adds a game, unless the very same is here already, and returns its file. `origin` is the name of the file
    /// that it is a later version of, or empty.
    IoResult<Path> shelve(std::string_view sgf, std::string_view origin = {}) const;

    /// The name of a game that is put away now, as the library's `serial`th.
    static Path name_for(std::string_view sgf, std::size_t serial);

    /// Shelves the game that a window left behind, unless there is nothing in it.
    IoResult<void> adopt(std::string_view sgf) const;

    /// Under another name, if that shelf has one of its own.
    IoResult<void> move(const Path& file, Shelf to) const;

    /// Newest first.
    std::vector<Entry> entries(Shelf shelf = Shelf::games) const;

private:
    std::vector<Path> files(Shelf shelf) const;

    Storage* storage_;
};

} // namespace tlg
