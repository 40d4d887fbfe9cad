#pragma once

#include "model/cue.hpp"
#include "model/thinker.hpp"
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
    /// None where the system asks the user first. The text then comes later, as if it had been dropped on the window.
    virtual std::optional<std::string> clipboard() const = 0;
    /// Fails with the reason.
    virtual tl::expected<void, std::string> set_clipboard(const std::string& text) = 0;
    virtual void toggle_full_screen() = 0;
    /// The address of the site that links lead to. Only a browser knows one.
    virtual std::string site() const { return {}; }

    virtual std::unique_ptr<Thinking> make_thinker(const Thinking::Options& options) {
        return std::make_unique<Thinker>(options);
    }

    virtual void play(std::span<const Cue> cues) = 0;
    /// Whether it holds a device for sound, which rest() lets go of after a silence.
    virtual bool sounding() const { return false; }
    virtual void rest() {}
};

} // namespace tlg
