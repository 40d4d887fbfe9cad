#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tlg {

/// Another program, with its standard input and output in our hands. It is killed with this object.
class Process {
public:
    /// No shell comes between, so an argument is one argument whatever it holds. Throws std::system_error.
    explicit Process(const std::vector<std::string>& arguments);
    Process(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(const Process&) = delete;
    Process& operator=(Process&&) = delete;
    ~Process();

    /// Returns whether it took all of them. It never waits.
    bool write(std::string_view bytes) const;

    /// Some of what it has printed. Empty if nothing came within `patience`, and none once nothing more can come.
    std::optional<std::string> read(std::chrono::milliseconds patience) const;

    /// None while it runs, and negative if it was killed.
    std::optional<int> exit_code();

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

} // namespace tlg
