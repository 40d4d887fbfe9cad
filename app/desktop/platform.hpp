#pragma once

#include "system/file_dialog.hpp"

#include <tl/expected.hpp>

#include <chrono>

namespace tlg {

/// What the window asks of the system round it. A browser or a test answers in its own way.
class Platform {
public:
    using Time = std::chrono::steady_clock::time_point;

    Platform() = default;
    Platform(const Platform&) = delete;
    Platform(Platform&&) = delete;
    Platform& operator=(const Platform&) = delete;
    Platform& operator=(Platform&&) = delete;
    virtual ~Platform() = default;

    virtual Time now() const = 0;
    /// Where the answer is that there is no such dialog, the game shows its own.
    virtual PendingChoice choose_file(const FileWanted& wanted) = 0;
    virtual std::string clipboard() const = 0;
    /// Fails with the reason.
    virtual tl::expected<void, std::string> set_clipboard(const std::string& text) = 0;
    virtual void toggle_full_screen() = 0;
};

} // namespace tlg
