#include "storage/files.hpp"

#include "core/strings.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

namespace tlg {
namespace {

constexpr std::string_view draft_prefix = ".twolayergo-draft-";

tl::unexpected<std::error_code> failure(int code = errno) {
    return tl::unexpected{std::error_code{code, std::generic_category()}};
}

Descriptor open_file(const Path& path, int flags) {
    return Descriptor{::open(path.c_str(), flags | O_CLOEXEC, 0666)}; // NOLINT(*-vararg)
}

IoResult<void> write_all(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return failure();
        }
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return {};
}

IoResult<void> write_draft(const Path& draft, std::string_view bytes, std::optional<mode_t> mode) {
    ::unlink(draft.c_str());
    const Descriptor file = open_file(draft, O_WRONLY | O_CREAT | O_EXCL);
    if (!file) {
        return failure();
    }
    if (mode) {
        ::fchmod(file.get(), *mode); // Some file systems have no modes, and that is no reason not to save.
    }
    return write_all(file, bytes).and_then([&]() -> IoResult<void> {
        return ::fsync(file.get()) == 0 ? IoResult<void>{} : failure();
    });
}

std::optional<Path> folder_in(const char* variable) {
    const char* value = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): nothing here sets variables
    return value != nullptr && Path{value}.is_absolute() ? std::optional<Path>{value} : std::nullopt;
}

} // namespace

Path path_of(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string utf8_of(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

IoResult<std::string> read_file(const Path& path, std::size_t limit) {
    const Descriptor file = open_file(path, O_RDONLY);
    struct stat status{};
    if (!file || ::fstat(file.get(), &status) != 0) {
        return failure();
    }
    if (std::cmp_greater(status.st_size, limit)) {
        return failure(EFBIG);
    }
    std::string bytes;
    std::array<char, 65536> buffer{};
    while (const ssize_t count = ::read(file.get(), buffer.data(), buffer.size())) {
        if (count < 0 && errno != EINTR) {
            return failure();
        }
        bytes.append(buffer.data(), count < 0 ? 0 : static_cast<std::size_t>(count));
        if (bytes.size() > limit) {
            return failure(EFBIG);
        }
    }
    return bytes;
}

IoResult<void> write_file(const Path& path, std::string_view bytes) {
    struct stat status{};
    const bool exists = ::stat(path.c_str(), &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) { // A pipe or a device is written to, never replaced.
        const Descriptor stream = open_file(path, O_WRONLY);
        return stream ? write_all(stream, bytes) : failure();
    }
    if (exists && ::access(path.c_str(), W_OK) != 0) {
        return failure();
    }
    std::error_code error;
    const Path target = exists ? std::filesystem::canonical(path, error) : std::filesystem::absolute(path, error);
    if (error) {
        return tl::unexpected{error};
    }

    const Path draft = target.parent_path() / (std::string{draft_prefix} + std::to_string(::getpid()));
    auto written = write_draft(draft, bytes, exists ? std::optional{status.st_mode & 0777U} : std::nullopt);
    if (written && ::rename(draft.c_str(), target.c_str()) != 0) {
        written = failure();
    }
    if (!written) {
        ::unlink(draft.c_str());
    } else if (const Descriptor folder = open_file(target.parent_path(), O_RDONLY)) {
        ::fsync(folder.get()); // The new name is part of the folder, and must reach the disk too.
    }
    return written;
}

std::vector<Path> files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator next{folder, error}, end; !error && next != end; next.increment(error)) {
        files.push_back(next->path());
    }
    return files;
}

bool is_abandoned_draft(const Path& path) {
    const std::string name = utf8_of(path.filename());
    const int writer = name.starts_with(draft_prefix) ? parse_int(name.substr(draft_prefix.size())).value_or(0) : 0;
    return writer > 0 && ::kill(writer, 0) != 0 && errno == ESRCH;
}

Descriptor::Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        ::close(number_);
    }
}

IoResult<Descriptor> lock_file(const Path& path) {
    Descriptor file = open_file(path, O_RDONLY | O_CREAT);
    if (!file || ::flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
        return failure();
    }
    return file;
}

std::optional<Path> default_data_folder() {
    if (const auto data = folder_in("XDG_DATA_HOME")) {
        return *data / "twolayergo";
    }
    if (const auto home = folder_in("HOME")) {
        return *home / ".local/share/twolayergo";
    }
    return std::nullopt;
}

Path home_folder() {
    return folder_in("HOME").value_or("/");
}

} // namespace tlg
