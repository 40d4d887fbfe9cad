#pragma once

#include "storage/storage.hpp"

namespace tlg {

/// The Storage of the browser. The program's own files are those of page/store.js, named as in the data folder.
///
/// A page has no other files but the one that it was last given, and what it writes is a download.
class WebStorage final : public Storage {
public:
    /// Moves the game of a tab that has closed into the library. If that fails, it stays for the next tab to try.
    void adopt(const Path& file);

    /// Takes a file that the player has chosen or dropped, and returns the path to read it by.
    Path receive(std::string_view name, std::string bytes);

    IoResult<std::string> read(const Path& file, std::size_t limit) const override;
    IoResult<void> write(const Path& file, std::string_view bytes) override;
    bool exists(const Path& file) const override;
    IoResult<std::uintmax_t> size(const Path& file) const override;
    std::vector<Path> list(const Path& folder) const override;

    Path root() const override { return "twolayergo"; }
    Path game_file() const override;
    IoResult<void> keep(const Path& file, std::string_view bytes) override;
    IoResult<void> move(const Path& file, const Path& to) override;
    IoResult<void> remove(const Path& file) override;
    /// A page cannot wait for a lock, but the work is over in far less time than it takes to go to another tab.
    IoResult<void> exclusively(const std::function<IoResult<void>()>& work) override { return work(); }
    IoResult<void> claim_game_file() override;

private:
    Path received_;
    std::string received_bytes_;
};

} // namespace tlg
