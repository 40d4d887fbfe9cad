#pragma once

#include "scene/vectors.hpp"

#include <SDL.h>

#include <memory>
#include <optional>
#include <string>

namespace tlg {

/// SDL's video system, one window, and its OpenGL 3.3 context.
class Window {
public:
    struct Options {
        /// In points. Without one, the window takes a comfortable part of the display.
        std::optional<glm::ivec2> size{};
        /// Nobody needs to see it, so with no display it is drawn off screen.
        bool unattended = false;
        /// What draws, where OpenGL itself does not say, as in a browser.
        std::string renderer{};
    };

    /// Throws std::runtime_error with one line that names the remedy.
    explicit Window(const Options& options);

    SDL_Window* get() const { return window_.get(); }
    SDL_GLContext context() const { return context_.get(); }

    glm::ivec2 size() const;
    glm::ivec2 pixel_size() const;
    /// Pixels in a point, on systems that scale the window for us.
    float density() const { return static_cast<float>(pixel_size().x) / static_cast<float>(size().x); }
    /// How much larger the user wants everything, on systems that leave that to us.
    float display_scale() const;

    bool visible() const;
    /// Neither maximised nor full screen, so its size is worth remembering.
    bool freely_sized() const;
    bool maximised() const;
    /// Takes `size`, as far as the desktop has room for it with its title bar.
    void fit_display(glm::ivec2 size) const;
    void toggle_full_screen() const;

    const std::string& renderer() const { return renderer_; }
    bool software_rendered() const;

private:
    struct Video {
        explicit Video(bool unattended);
        Video(const Video&) = delete;
        Video(Video&&) = delete;
        Video& operator=(const Video&) = delete;
        Video& operator=(Video&&) = delete;
        ~Video() { SDL_Quit(); }
    };

    Video video_;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
    std::string renderer_;
};

} // namespace tlg
