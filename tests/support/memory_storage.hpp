#pragma once

#include "storage/storage.hpp"

#include <map>

namespace tlg {

/// A Storage with no disk, as a browser's would be.
class MemoryStorage final : public Storage {
public:
    IoResult<std::string> read(const Path& file, std::size_t /*limit*/) const override {
        looks += 1;
        return exists(file) ? IoResult<std::string>{files.at(file)} : failure(std::errc::no_such_file_or_directory);
    }

    IoResult<void> write(const Path& file, std::string_view bytes) override {
        if (refuses(file)) {
            return failure(std::errc::no_space_on_device);
        }
        files[file] = bytes;
        writes += 1;
        return {};
    }

    bool exists(const Path& file) const override { return files.contains(file); }

    IoResult<std::uintmax_t> size(const Path& file) const override {
        return exists(file) ? IoResult<std::uintmax_t>{files.at(file).size()}
                            : failure(std::errc::no_such_file_or_directory);
    }

    std::vector<Path> list(const Path& folder) const override {
        looks += static_cast<int>(files.size());
        std::vector<Path> found;
        for (const auto& [file, bytes] : files) {
            if (file.parent_path() == folder) {
                found.push_back(file);
            }
        }
        return found;
    }

    Path root() const override { return "data"; }
    Path game_file() const override { return root() / "current.sgf"; }
    IoResult<void> keep(const Path& file, std::string_view bytes) override { return write(file, bytes); }

    IoResult<void> move(const Path& file, const Path& to) override {
        return write(to, files.at(file)).map([&] { files.erase(file); });
    }

    IoResult<void> remove(const Path& file) override {
        files.erase(file);
        return {};
    }

    IoResult<void> exclusively(const std::function<IoResult<void>()>& work) override { return work(); }
    IoResult<void> claim_game_file() override { return {}; }

    std::map<Path, std::string> files;
    int writes = 0;
    /// The files that have been read, and the names that listing has gone through.
    mutable int looks = 0;
    std::function<bool(const Path&)> refuses = [](const Path&) { return false; };

private:
    static tl::unexpected<std::error_code> failure(std::errc why) { return tl::unexpected{std::make_error_code(why)}; }
};

} // namespace tlg
