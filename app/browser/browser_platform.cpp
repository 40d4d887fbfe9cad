#include "browser/browser_platform.hpp"

#include "browser/page.hpp"
#include "browser/worker_thinker.hpp"
#include "desktop/sounds.hpp"
#include "text/language.hpp"

namespace tlg {

PendingChoice BrowserPlatform::choose_file(const FileWanted& wanted) {
    choice_.reset();
    if (wanted.saving) { // Where a download goes is the browser's affair.
        choice_ = {FileChoice::Kind::chosen, "/" / wanted.start.filename()};
    } else {
        host("files").call<void>("choose");
    }
    return [this] { return choice_; };
}

std::optional<std::string> BrowserPlatform::clipboard() const {
    const val text = host("clipboard").call<val>("read");
    return text.isString() ? std::optional{text.as<std::string>()} : std::nullopt;
}

tl::expected<void, std::string> BrowserPlatform::set_clipboard(const std::string& text) {
    return allowed_if(host("clipboard").call<bool>("write", text),
                      reason_for(std::make_error_code(std::errc::permission_denied)));
}

void BrowserPlatform::toggle_full_screen() {
    host("screen").call<void>("toggleFull");
}

std::string BrowserPlatform::site() const {
    return host("site").as<std::string>();
}

std::unique_ptr<Thinking> BrowserPlatform::make_thinker(const Thinking::Options& options) {
    return std::make_unique<WorkerThinker>(options);
}

void BrowserPlatform::play(std::span<const Cue> cues) {
    if (const std::vector<float> samples = synthesise(cues); !samples.empty()) {
        host("speaker").call<void>("play", lent(samples), sample_rate);
    }
}

} // namespace tlg
