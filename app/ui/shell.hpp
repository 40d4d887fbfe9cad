#pragma once

#include "jobs/thread_runner.hpp"
#include "platform/file_dialog.hpp"
#include "session/cue.hpp"

#include <tl/expected.hpp>

#include <chrono>

namespace tlg {

/// What the window asks of the system round it. A browser or a test answers in its own way.
class Shell {
public:
    using Time = std::chrono::steady_clock::time_point;

    Shell() = default;
    Shell(const Shell&) = delete;
    Shell(Shell&&) = delete;
    Shell& operator=(const Shell&) = delete;
    Shell& operator=(Shell&&) = delete;
    virtual ~Shell() = default;

    virtual Time now() const = 0;
    /// Where the answer is that there is no such dialog, the game shows its own.
    virtual PendingChoice choose_file(const FileWanted& wanted) = 0;
    /// None where the system asks the user first. The text then comes later, as if it had been dropped on the window.
    virtual std::optional<std::string> clipboard() const = 0;
    /// Fails with the reason.
    virtual tl::expected<void, std::string> set_clipboard(const std::string& text) = 0;
    /// Hands a link to the device's own sheet for sharing. Returns false where there is none.
    virtual bool share(const std::string& /*link*/) { return false; }
    virtual void toggle_full_screen() = 0;
    virtual bool has_full_screen() const { return true; }
    /// The user has asked the system for that.
    virtual bool wants_less_motion() const { return false; }
    /// The address of the site that links lead to. Only a browser knows one.
    virtual std::string site() const { return {}; }

    virtual std::unique_ptr<JobRunner> make_job_runner(const JobRunner::Options& options) {
        return std::make_unique<ThreadRunner>(options);
    }

    virtual void play(std::span<const Cue> cues) = 0;
    /// Whether it holds a device for sound, which rest() lets go of after a silence.
    virtual bool sounding() const { return false; }
    virtual void rest() {}
};

} // namespace tlg
