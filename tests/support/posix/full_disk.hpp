#pragma once

#include <sys/resource.h>

#include <csignal>
#include <cstddef>
#include <utility>

namespace tlg {

/// While this lives no file can grow past `bytes`, as on a full disk. Unlike permissions, it binds root too.
class FullDisk {
public:
    explicit FullDisk(std::size_t bytes) : before_{limit_file_size(bytes)} {
        static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    }

    FullDisk(const FullDisk&) = delete;
    FullDisk(FullDisk&&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    FullDisk& operator=(FullDisk&&) = delete;
    ~FullDisk() { limit_file_size(before_); }

private:
    /// Returns the limit as it was.
    static rlim_t limit_file_size(rlim_t bytes) {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlim_t before = std::exchange(limit.rlim_cur, bytes);
        setrlimit(RLIMIT_FSIZE, &limit);
        return before;
    }

    rlim_t before_;
};

} // namespace tlg
