#include "support/scratch.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace tlg {
namespace {

/// Returns the limit as it was.
std::size_t limit_file_size(std::size_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const std::size_t before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
}

} // namespace

Scratch::Scratch() {
    std::string name = utf8_of(std::filesystem::temp_directory_path()) + "/두 층 XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error{errno, std::generic_category(), name};
    }
    path_ = path_of(name);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(std::string_view name, std::string_view bytes) const {
    if (const auto written = write_file(*this / name, bytes); !written) {
        throw std::system_error{written.error()};
    }
    return *this / name;
}

std::string Scratch::read(std::string_view name) const {
    return read_file(*this / name, std::size_t{1} << 30U).value();
}

FullDisk::FullDisk(std::size_t bytes) : before_{limit_file_size(bytes)} {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

FullDisk::~FullDisk() {
    limit_file_size(before_);
}

} // namespace tlg
