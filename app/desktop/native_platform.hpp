#pragma once

#include "desktop/platform.hpp"
#include "desktop/sounds.hpp"
#include "desktop/window.hpp"
#include "text/language.hpp"

namespace tlg {

/// The Platform of Linux, Windows and macOS.
class NativePlatform final : public Platform {
public:
    explicit NativePlatform(const Window& window) : window_{&window} {}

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

    void play(std::span<const Cue> cues) override { sounds_.play(cues); }
    bool sounding() const override { return sounds_.open(); }
    void rest() override { sounds_.close_if_idle(); }

private:
    const Window* window_;
    Sounds sounds_;
};

} // namespace tlg
