#pragma once

#include "theme/inventory.hpp"
#include "theme/stand_ins.hpp"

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

    /// Fills in where in the current window `item` is.
    static void locate(Item& item);
    /// Call inside a frame, and outside any popup.
    static void close_popups();

    StandIns& stand_ins() { return stand_ins_; }
    /// The syllable that an input method is still composing.
    const std::string& composing() const { return composing_; }
    /// Types that syllable into the active box, before the focus leaves it. Returns false if there was none.
    bool finish_composing();

    /// Call after changing the fonts, outside a frame.
    static void upload_fonts();

private:
    void type(std::string_view text);
    void carry_clipboard();

    StandIns stand_ins_;
    std::string clipboard_;
    std::string composing_;
    /// What finish_composing() typed, which the input method may yet send again.
    std::string finished_;
    // ImGui's back end asks SDL for the mouse, and before 1.87 for the modifiers, as they are now. That is ahead of the
    // event being handled when frames are slow. These are as of that event.
    std::optional<ImVec2> mouse_;
    std::array<bool, 3> buttons_{};
    unsigned modifiers_ = 0;
};

} // namespace tlg
