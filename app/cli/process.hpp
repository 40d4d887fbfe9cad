#pragma once

#include "storage/files.hpp"

#include <sys/types.h>

#include <chrono>
#include <string>
#include <vector>

namespace tlg::cli {

/// Another program, spoken to in lines. No shell is involved. It is killed with this object.
///
/// Whatever goes wrong throws std::runtime_error, with a clause that follows the program's name.
class Process {
public:
    explicit Process(std::vector<std::string> arguments);
    Process(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(const Process&) = delete;
    Process& operator=(Process&&) = delete;
    ~Process();

    void write_line(const std::string& line) const;
    std::string read_line(std::chrono::steady_clock::time_point deadline);

private:
    pid_t child_ = 0;
    Descriptor socket_;
    std::string unread_;
};

} // namespace tlg::cli
