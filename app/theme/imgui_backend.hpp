#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <optional>

namespace tlg {

/// Dear ImGui's context, with its SDL and OpenGL back ends. All that differs between its versions is in here.
class ImguiBackend {
public:
    ImguiBackend(SDL_Window* window, SDL_GLContext context);
    ImguiBackend(const ImguiBackend&) = delete;
    ImguiBackend(ImguiBackend&&) = delete;
    ImguiBackend& operator=(const ImguiBackend&) = delete;
    ImguiBackend& operator=(ImguiBackend&&) = delete;
    ~ImguiBackend();

    void feed(const SDL_Event& event);
    void begin_frame();
    /// Draws what the last ImGui::Render() left.
    static void draw();
    /// Puts the cursor back where it has been. From 1.89, SetCursorScreenPos() would need an item to follow.
    static void return_to(ImVec2 place);
    /// The top of the caret in the active text field.
    static ImVec2 caret();
    /// Tells an input method where the text is, so that its list of candidates stands beside it.
    static void place_candidates(ImVec2 from, ImVec2 to);

    /// Call after changing the fonts, outside a frame.
    static void upload_fonts();

private:
    // Before 1.87 the back end asks SDL for the mouse and the modifiers as they are now, which is ahead of
    // the event being handled when frames are slow. These are as of that event.
    std::optional<ImVec2> mouse_;
    std::array<bool, 3> buttons_{};
    unsigned modifiers_ = 0;
};

} // namespace tlg
