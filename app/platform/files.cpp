#include "platform/files.hpp"

#include "core/strings.hpp"
#include "platform/native.hpp"

#include <array>

namespace tlg {
namespace {

namespace fs = std::filesystem;
using native::failure;

constexpr std::string_view draft_prefix = ".twolayergo-draft-";

IoResult<void> write_all(const OpenFile& file, std::string_view bytes) {
    const bool whole = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
    return whole && std::fflush(file.get()) == 0 ? IoResult<void>{} : failure();
}

/// `original` is the file that the draft will replace, if there is one.
IoResult<void> write_draft(const Path& draft, std::string_view bytes, const fs::file_status& original) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    const auto file = native::open_file(draft, native::Mode::create);
    if (!file) {
        return tl::unexpected{file.error()};
    }
    if (fs::exists(original)) { // Some file systems have no modes, and that is no reason not to save.
        fs::permissions(draft, original.permissions() & fs::perms::all, ignored);
    }
    return write_all(*file, bytes).and_then([&] { return native::flush_to_disk(file->get()); });
}

} // namespace

IoResult<std::string> read_file(const Path& path, std::size_t limit) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
        return failure(EISDIR);
    }
    if (const auto size = fs::file_size(path, error); !error && size > limit) {
        return failure(EFBIG);
    }
    const auto file = native::open_file(path, native::Mode::read);
    if (!file) {
        return tl::unexpected{file.error()};
    }
    std::string bytes;
    std::array<char, 16384> buffer{};
    for (std::size_t count = buffer.size(); count == buffer.size();) {
        count = std::fread(buffer.data(), 1, buffer.size(), file->get());
        bytes.append(buffer.data(), count);
        if (bytes.size() > limit) { // A pipe has no size to ask for.
            return failure(EFBIG);
        }
    }
    return std::ferror(file->get()) == 0 ? IoResult<std::string>{std::move(bytes)} : failure();
}

IoResult<void> write_file(const Path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status original = fs::status(path, error);
    if (fs::is_directory(original)) {
        return failure(EISDIR);
    }
    if (fs::exists(original)) {
        // A file that may not be written may not be replaced. A pipe or a device is written to.
        const auto file = native::open_file(path, native::Mode::append);
        if (!file || !fs::is_regular_file(original)) {
            return file.and_then([&](const OpenFile& stream) { return write_all(stream, bytes); });
        }
    }
    const Path target = fs::exists(original) ? fs::canonical(path, error) : fs::absolute(path, error);
    if (error) {
        return tl::unexpected{error};
    }

    const Path draft = target.parent_path() / (std::string{draft_prefix} + std::to_string(native::this_process()));
    auto written = write_draft(draft, bytes, original).and_then([&] { return native::move_over(draft, target); });
    if (!written) {
        fs::remove(draft, error);
    }
    return written;
}

bool file_exists(const Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_same_path(const Path& one, const Path& other) {
    std::error_code ignored;
    return one == other || fs::equivalent(one, other, ignored);
}

IoResult<void> make_private_folder(const Path& path) {
    std::error_code error;
    Path made;
    for (const Path& part : path) {
        made /= part;
        if (!file_exists(made) && fs::create_directory(made, error)) {
            std::error_code ignored; // Some file systems have no modes.
            fs::permissions(made, fs::perms::owner_all, ignored);
        }
    }
    // Only the outcome counts: a bare drive such as "C:" can seem to be missing, and cannot be made.
    return error && !file_exists(path) ? tl::unexpected{error} : IoResult<void>{};
}

std::vector<Path> files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (fs::directory_iterator next{folder, error}, end; !error && next != end; next.increment(error)) {
        files.push_back(next->path());
    }
    return files;
}

bool is_abandoned_draft(const Path& path) {
    const std::string name = utf8_of(path.filename());
    const int writer = name.starts_with(draft_prefix) ? parse_int(name.substr(draft_prefix.size())).value_or(0) : 0;
    return writer > 0 && !native::is_running(writer);
}

} // namespace tlg
