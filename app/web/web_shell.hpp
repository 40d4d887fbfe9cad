#pragma once

#include "ui/shell.hpp"

namespace tlg {

/// The Shell of a page.
class WebShell final : public Shell {
public:
    Time now() const override { return std::chrono::steady_clock::now(); }
    PendingChoice choose_file(const FileWanted& wanted) override;
    std::optional<std::string> clipboard() const override;
    tl::expected<void, std::string> set_clipboard(const std::string& text) override;
    bool share(const std::string& link) override;
    void toggle_full_screen() override;
    bool has_full_screen() const override;
    bool wants_less_motion() const override;
    std::string site() const override;
    std::unique_ptr<JobRunner> make_job_runner(const JobRunner::Options& options) override;
    void play(std::span<const Cue> cues) override;

    /// The browser's dialog for a file has closed.
    void answer(FileChoice choice) { choice_ = std::move(choice); }

private:
    std::optional<FileChoice> choice_;
};

} // namespace tlg
