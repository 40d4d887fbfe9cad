#include "ui/window.hpp"

#include "panels/layout.hpp"
#include "platform/console.hpp"
#include "platform/host.hpp"
#include "sgf/record.hpp"
#include "widgets/icons.hpp"

#include <fmt/format.h>
#include <glad/gl.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

namespace tlg {
namespace {

constexpr glm::ivec2 usual_size{1280, 800};

std::string_view driver() {
    const char* name = SDL_GetCurrentVideoDriver();
    return name == nullptr ? "" : name;
}

/// X11 and Windows leave scaling to us. On X11, what SDL reports is the Xft.dpi that desktops set.
float scale_of_display(int display) {
    float dpi = 96;
    if ((driver() != "x11" && driver() != "windows") || SDL_GetDisplayDPI(display, nullptr, &dpi, nullptr) != 0) {
        return 1;
    }
    return std::clamp(std::floor(dpi / 96 * 4 + 0.1F) / 4, 1.F, 4.F);
}

/// The desktop without its panels. None off screen.
std::optional<SDL_Rect> usable_area(int display) {
    SDL_Rect room{};
    return driver() != "offscreen" && SDL_GetDisplayUsableBounds(display, &room) == 0 ? std::optional{room}
                                                                                      : std::nullopt;
}

void set_icon(SDL_Window* window) {
    Image icon = emblem(64);
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.bytes.data(), icon.size.x, icon.size.y, 32,
                                                              4 * icon.size.x, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

#ifdef __EMSCRIPTEN__
/// WebGL 2.
void ask_for_opengl() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
}

/// A page neither loads functions nor waits for the display.
bool start_opengl(bool /*in_step_with_display*/) {
    return true;
}
#else
void ask_for_opengl() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG); // macOS has no other kind.
}

bool start_opengl(bool in_step_with_display) {
    SDL_GL_SetSwapInterval(in_step_with_display ? 1 : 0);
    const auto load = [](const char* name) { return std::bit_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); };
    return gladLoadGL(load) >= GLAD_MAKE_VERSION(3, 3);
}
#endif

} // namespace

Window::Video::Video(bool unattended) {
    const Quiet quiet;
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // The panels want the click that gives the window focus. The boards ignore it themselves.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); // Fingers makes its own.
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && driver() != "offscreen" && driver() != "dummy") {
        return;
    }
    SDL_Quit();
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "offscreen", SDL_HINT_OVERRIDE);
    if (!unattended || SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw std::runtime_error{"there is no display: start the game from a desktop, or under xvfb-run"
                                 " (--screenshot FILE needs no display)"};
    }
}

Window::Window(const Options& options) : video_{options.unattended} {
    const Quiet quiet;
    ask_for_opengl();
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    const glm::ivec2 size = options.size.value_or(glm::ivec2{vec2{usual_size} * scale_of_display(0)});
    window_.reset(SDL_CreateWindow(std::string{application_name}.c_str(), SDL_WINDOWPOS_CENTERED,
                                   SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    context_.reset(window_ ? SDL_GL_CreateContext(get()) : nullptr);
    if (!context_ || !start_opengl(!options.unattended)) {
        throw std::runtime_error{
            fmt::format("OpenGL 3.3 is not available ({}): {}", SDL_GetError(), graphics_remedy())};
    }
    renderer_ = options.renderer.empty() ? std::bit_cast<const char*>(glGetString(GL_RENDERER)) : options.renderer;
    if (!in_browser) {
        SDL_SetWindowMinimumSize(get(), shortest_side, shortest_side);
        set_icon(get());
    }
}

glm::ivec2 Window::size() const {
    glm::ivec2 size{0};
    SDL_GetWindowSize(get(), &size.x, &size.y);
    return max(size, 1);
}

glm::ivec2 Window::pixel_size() const {
    glm::ivec2 size{0};
    SDL_GL_GetDrawableSize(get(), &size.x, &size.y);
    return max(size, 1);
}

float Window::display_scale() const {
    return scale_of_display(std::max(SDL_GetWindowDisplayIndex(get()), 0));
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

bool Window::freely_sized() const {
    return (SDL_GetWindowFlags(get()) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN)) == 0;
}

bool Window::maximised() const {
    return (SDL_GetWindowFlags(get()) & SDL_WINDOW_MAXIMIZED) != 0;
}

void Window::fit_display(glm::ivec2 size) const {
    const auto room = usable_area(std::max(SDL_GetWindowDisplayIndex(get()), 0));
    if (!room) {
        return;
    }
    // Some window managers tell of their frame only later, so there is always room for a usual one.
    const auto usual_frame = glm::ivec2{vec2{4, 40} * display_scale()};
    glm::ivec2 before{0};
    glm::ivec2 after{0};
    SDL_GetWindowBordersSize(get(), &before.y, &before.x, &after.y, &after.x);
    const glm::ivec2 space = glm::ivec2{room->w, room->h} - max(before + after, usual_frame);
    if (const glm::ivec2 fitting = min(size, space); fitting != this->size()) {
        const glm::ivec2 corner = glm::ivec2{room->x, room->y} + before + (space - fitting) / 2;
        SDL_SetWindowSize(get(), fitting.x, fitting.y);
        SDL_SetWindowPosition(get(), corner.x, corner.y);
    }
}

void Window::toggle_full_screen() const {
    const bool full = (SDL_GetWindowFlags(get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(get(), full ? 0U : Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP});
}

bool Window::software_rendered() const {
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render", "Software"},
                               [&](const char* name) { return renderer_.find(name) != std::string::npos; });
}

} // namespace tlg
