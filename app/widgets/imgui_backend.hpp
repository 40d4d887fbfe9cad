#pragma once

#include "widgets/inventory.hpp"

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <functional>
#include <optional>

namespace tlg {

/// The text box that is being typed in.
struct TextBox {
    std::string_view id;
    Rect rect;
    std::string_view text;
    bool multiline = false;
};

/// Lays a box of the system's over one of ours, and returns what that holds. Only so does a phone raise its keyboard.
using TextEditor = std::function<std::string(const TextBox&)>;

/// Dear ImGui's context, with its SDL and OpenGL back ends. All that needs its internals is in here.
class ImguiBackend {
public:
    ImguiBackend(SDL_Window* window, SDL_GLContext context);
    ImguiBackend(const ImguiBackend&) = delete;
    ImguiBackend(ImguiBackend&&) = delete;
    ImguiBackend& operator=(const ImguiBackend&) = delete;
    ImguiBackend& operator=(ImguiBackend&&) = delete;
    ~ImguiBackend();

    void feed(const SDL_Event& event);
    /// A finger stands in for the mouse, but is nowhere between its touches.
    void point_with_finger(std::optional<vec2> place);
    static void press_with_finger(bool down);
    void begin_frame();
    /// Draws what the last ImGui::Render() left.
    static void draw();
    /// Puts the cursor back where it has been. SetCursorScreenPos() would need an item to follow.
    static void return_to(ImVec2 place);
    /// The top of the caret in the active text field.
    static ImVec2 caret();
    /// Tells an input method where the text is, so that its list of candidates stands beside it.
    static void place_candidates(ImVec2 from, ImVec2 to);

    /// Fills in where in the current window `item` is.
    static void locate(Item& item);
    /// Call inside a frame, and outside any popup.
    static void close_popups();

    /// The window under the pointer, if it or one round it can be scrolled. Otherwise 0.
    static ImGuiID scrolling_under_pointer();
    /// Scrolls that window, or when it is at its end the nearest round it that is not.
    static void scroll(ImGuiID window, float distance);

    void use_editor(TextEditor editor) { editor_ = std::move(editor); }
    /// Empty where our own boxes do the editing.
    const TextEditor& editor() const { return editor_; }

    /// The syllable that an input method is still composing.
    const std::string& composing() const { return composing_; }
    /// Types that syllable into the active box, before the focus leaves it. Returns false if there was none.
    bool finish_composing();

private:
    TextEditor editor_;
    std::string composing_;
    /// What finish_composing() typed, which the input method may yet send again.
    std::string finished_;
    /// As of the event being handled. ImGui's back end asks SDL, which is ahead of that when frames are slow.
    std::optional<ImVec2> mouse_;
    Uint32 window_id_;
};

} // namespace tlg
