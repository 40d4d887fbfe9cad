#pragma once

#include "profile/progress.hpp"
#include "profile/settings.hpp"
#include "storage/library.hpp"

namespace tlg {

/// Everything of a player's, as it travels in one file. See docs/playing/files.md.
struct Backup {
    static constexpr std::size_t largest_file = std::size_t{256} << 20U;

    struct Game {
        std::string name;
        std::string bytes;

        friend bool operator==(const Game&, const Game&) = default;
    };

    Settings settings{};
    Progress progress{};
    /// The game on the board, or empty.
    std::string current_game{};
    std::vector<Game> library{};
    std::vector<Game> earlier_versions{};
    std::vector<Game> deleted_games{};

    friend bool operator==(const Backup&, const Backup&) = default;
};

/// Fails with `file_too_large` as soon as the text passes the limit.
IoResult<std::string> format_backup(const Backup& backup);

/// All of it, or in words why it is refused.
tl::expected<Backup, std::string> parse_backup(std::string_view json);

/// `backup`, with the games of the library. The names of those that cannot be read go to `left_out`. A library past
/// the limit fails with `file_too_large`, before any of it is read.
IoResult<Backup> with_library(Backup backup, Storage& storage, std::vector<std::string>& left_out);

/// Adds the games of `backup` that are on none of the library's shelves, and writes over no file.
IoResult<void> restore_library(const Backup& backup, Storage& storage);

/// Whether that very game is among the deleted ones.
bool was_deleted(std::string_view sgf, Storage& storage);

/// `ours`, with the choices of `theirs` wherever it still has the default. What belongs to one machine stays.
Settings filled_in(const Settings& ours, const Settings& theirs);

} // namespace tlg
