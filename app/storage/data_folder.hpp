#pragma once

#include "storage/storage.hpp"

namespace tlg {

/// The Storage of the desktop.
///
/// Each window locks a file of its own to save in: `current.sgf` for the first, then `current-2.sgf` and so on.
class DataFolder final : public Storage {
public:
    enum class Access : std::uint8_t { read_write, read_only };

    /// With `read_only`, keeping succeeds and does nothing.
    DataFolder(Path root, Access access);

    IoResult<std::string> read(const Path& file, std::size_t limit) const override { return read_file(file, limit); }
    IoResult<void> write(const Path& file, std::string_view bytes) override { return write_file(file, bytes); }
    bool exists(const Path& file) const override { return file_exists(file); }
    IoResult<std::uintmax_t> size(const Path& file) const override;
    std::vector<Path> list(const Path& folder) const override { return files_in(folder); }

    Path root() const override { return root_; }
    Path game_file() const override { return game_file(slot_); }
    IoResult<void> keep(const Path& file, std::string_view bytes) override;
    IoResult<void> move(const Path& file, const Path& to) override;
    IoResult<void> remove(const Path& file) override;
    IoResult<void> exclusively(const std::function<IoResult<void>()>& work) override;
    IoResult<void> claim_game_file() override;

private:
    Path game_file(int slot) const;
    Path lock_for(int slot) const;
    IoResult<void> claim_slot();
    IoResult<void> rescue(const Path& file);
    void tidy();

    Path root_;
    Access access_;
    int slot_ = 1;
    OpenFile lock_;
};

} // namespace tlg
