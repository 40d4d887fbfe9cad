#pragma once

#include "desktop/speaker.hpp"
#include "text/language.hpp"
#include "ui/shell.hpp"
#include "ui/window.hpp"

namespace tlg {

/// The Shell of Linux, Windows and macOS.
class DesktopShell final : public Shell {
public:
    explicit DesktopShell(const Window& window) : window_{&window} {}

    Time now() const override { return std::chrono::steady_clock::now(); }
    PendingChoice choose_file(const FileWanted& wanted) override { return open_system_dialog(wanted, tr("All files")); }

    std::optional<std::string> clipboard() const override {
        const std::unique_ptr<char, decltype(&SDL_free)> text{SDL_GetClipboardText(), SDL_free};
        return text ? text.get() : "";
    }

    tl::expected<void, std::string> set_clipboard(const std::string& text) override {
        if (SDL_SetClipboardText(text.c_str()) != 0) {
            return tl::unexpected<std::string>{SDL_GetError()};
        }
        return {};
    }

    void toggle_full_screen() override { window_->toggle_full_screen(); }

    void play(std::span<const Cue> cues) override { speaker_.play(cues); }
    bool sounding() const override { return speaker_.open(); }
    void rest() override { speaker_.close_if_idle(); }

private:
    const Window* window_;
    Speaker speaker_;
};

} // namespace tlg
