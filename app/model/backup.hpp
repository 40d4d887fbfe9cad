#pragma once

#include "model/progress.hpp"
#include "model/settings.hpp"
#include "storage/library.hpp"

namespace tlg {

/// Everything of a player's, as it travels in one file. See docs/files.md.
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

    friend bool operator==(const Backup&, const Backup&) = default;
};

std::string format_backup(const Backup& backup);

/// All of it, or in words why it is refused.
tl::expected<Backup, std::string> parse_backup(std::string_view json);

/// `backup`, with the games of the library.
IoResult<Backup> with_library(Backup backup, Storage& storage);

/// Adds to the library the games of `backup` that it lacks, and writes over none.
IoResult<void> restore_library(const Backup& backup, Storage& storage);

/// The choices of `theirs`, but with what belongs to one machine as it is in `ours`.
Settings carried_over(Settings theirs, const Settings& ours);

} // namespace tlg
