#pragma once

#include <tl/expected.hpp>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

/// Reading, writing and locking files.
namespace tlg {

using Path = std::filesystem::path;

template <class Value>
using IoResult = tl::expected<Value, std::error_code>;

Path path_of(std::string_view utf8);
std::string utf8_of(const Path& path);

/// A file of more than `limit` bytes fails with `file_too_large`, without being read.
IoResult<std::string> read_file(const Path& path, std::size_t limit);

/// Replaces the file in one step and flushes it to the disk. Whatever fails, the old file or the new stands whole.
IoResult<void> write_file(const Path& path, std::string_view bytes);

bool file_exists(const Path& path);
/// Whether two names are the same, or lead to the same file or folder.
bool is_same_path(const Path& one, const Path& other);

/// Makes the folders that are missing on the way to `path`, for this user alone.
IoResult<void> make_private_folder(const Path& path);

/// What is in a folder, in no order. Empty if it cannot be read.
std::vector<Path> files_in(const Path& folder);

/// Whether `path` is what a write_file() that was killed leaves behind.
bool is_abandoned_draft(const Path& path);

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// Locks `path` for as long as the result, or the program, lives. Fails with `operation_would_block` if it is taken.
IoResult<OpenFile> lock_file(const Path& path);

/// Whether `path` still names the file that is open, which it does not once that has been deleted.
bool is_same_file(const OpenFile& file, const Path& path);

} // namespace tlg
