#include "platform/native.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace tlg {

Path path_of(std::string_view utf8) {
    return utf8;
}

std::string utf8_of(const Path& path) {
    return path.native();
}

IoResult<OpenFile> lock_file(const Path& path) {
    // NOLINTNEXTLINE(clang-analyzer-unix.Stream): it cannot see that OpenFile closes the stream
    auto file = native::open_file(path, native::Mode::append);
    if (file && ::flock(::fileno(file->get()), LOCK_EX | LOCK_NB) != 0) {
        return native::failure();
    }
    return file;
}

bool is_same_file(const OpenFile& file, const Path& path) {
    struct stat open{};
    struct stat named{};
    return ::fstat(::fileno(file.get()), &open) == 0 && ::stat(path.c_str(), &named) == 0 &&
           open.st_dev == named.st_dev && open.st_ino == named.st_ino;
}

IoResult<OpenFile> native::open_file(const Path& path, Mode mode) {
    constexpr std::array flags{"re", "wxe", "ae"};
    OpenFile file{std::fopen(path.c_str(), flags[static_cast<std::size_t>(mode)])};
    return file ? IoResult<OpenFile>{std::move(file)} : failure();
}

IoResult<void> native::flush_to_disk(std::FILE* file) {
    return ::fsync(::fileno(file)) == 0 ? IoResult<void>{} : failure();
}

IoResult<void> native::move_over(const Path& draft, const Path& target) {
    if (std::rename(draft.c_str(), target.c_str()) != 0) {
        return failure();
    }
    if (const auto folder = open_file(target.parent_path(), Mode::read)) {
        static_cast<void>(flush_to_disk(folder->get())); // The new name is part of the folder.
    }
    return {};
}

int native::this_process() {
    return ::getpid();
}

bool native::is_running(int process) {
    return ::kill(process, 0) == 0 || errno != ESRCH;
}

} // namespace tlg
