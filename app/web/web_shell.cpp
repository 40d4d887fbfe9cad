#include "web/web_shell.hpp"

#include "text/language.hpp"
#include "ui/sounds.hpp"
#include "web/page.hpp"
#include "web/worker_runner.hpp"

namespace tlg {

PendingChoice WebShell::choose_file(const FileWanted& wanted) {
    choice_.reset();
    if (wanted.saving) { // Where a download goes is the browser's affair.
        choice_ = {FileChoice::Kind::chosen, "/" / wanted.start.filename()};
    } else {
        host("files").call<void>("choose");
    }
    return [this] { return choice_; };
}

std::optional<std::string> WebShell::clipboard() const {
    const val text = host("clipboard").call<val>("read");
    return text.isString() ? std::optional{text.as<std::string>()} : std::nullopt;
}

tl::expected<void, std::string> WebShell::set_clipboard(const std::string& text) {
    return allowed_if(host("clipboard").call<bool>("write", text),
                      reason_for(std::make_error_code(std::errc::permission_denied)));
}

bool WebShell::share(const std::string& link) {
    return host("clipboard").call<bool>("share", link);
}

void WebShell::toggle_full_screen() {
    host("screen").call<void>("toggleFull");
}

bool WebShell::has_full_screen() const {
    return host("screen")["hasFullScreen"].as<bool>();
}

bool WebShell::wants_less_motion() const {
    return host("screen")["lessMotion"]["matches"].as<bool>();
}

std::string WebShell::site() const {
    return host("site").as<std::string>();
}

std::unique_ptr<JobRunner> WebShell::make_job_runner(const JobRunner::Options& options) {
    return std::make_unique<WorkerRunner>(options);
}

void WebShell::play(std::span<const Cue> cues) {
    if (const std::vector<float> samples = synthesise(cues); !samples.empty()) {
        host("speaker").call<void>("play", lent(samples), sample_rate);
    }
}

} // namespace tlg
