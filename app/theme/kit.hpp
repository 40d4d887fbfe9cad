#pragma once

#include "gl/texture.hpp"
#include "theme/fonts.hpp"
#include "theme/icons.hpp"

#include <optional>
#include <span>

namespace tlg {

/// How to set a text.
struct Ink {
    Face face = Face::body;
    ImU32 colour = colours::text;
    /// 0 is left, 0.5 the middle and 1 right.
    float align = 0;
};

struct Button {
    enum class Look : std::uint8_t { normal, primary, quiet, selected };

    std::string_view label{};
    Icon icon = Icon::none;
    Look look = Look::normal;
    std::string_view tip{};
    bool enabled = true;
    /// Enter presses it, unless the keyboard is on another button.
    bool is_default = false;
};

/// The widgets of the panels. Each takes the rectangle to fill.
///
/// No text that passes through here is ever read as a format or as an ImGui id, so `%s` and `##` are safe.
class Kit {
public:
    /// Call before each frame. `enter` says whether that key has just been pressed.
    void prepare(float scale, float density, bool enter);
    bool needs_another_frame() const { return fonts_.stale(); }

    /// Points to whole pixels.
    float px(float points) const;
    vec2 px(float x, float y) const { return {px(x), px(y)}; }
    float scale() const { return scale_; }

    /// The next strip of the current window, top to bottom.
    Rect row(float points) const { return take(px(points)); }
    static Rect take(float height);

    float width_of(std::string_view text, Face face = Face::body) const;
    float height_of(std::string_view text, float width, Face face = Face::body) const;

    /// One line, in the middle of the height. One that is too long ends in an ellipsis.
    void text(Rect rect, std::string_view text, Ink ink = {});
    /// Wrapped, from the top.
    void paragraph(Rect rect, std::string_view text, Ink ink = {});
    /// Wrapped, in the next strip of the window.
    void paragraph(std::string_view text, Ink ink = {});
    /// Text on a dark pill, in the middle of `area`.
    void pill(Rect area, std::string_view text, ImU32 colour);

    void fill(Rect rect, ImU32 colour, float rounding = 8) const;
    void rule(Rect rect) const;
    void emblem(Rect rect) const;

    struct Touch {
        bool pressed = false;
        bool hovered = false;
    };

    /// An area that can be clicked or reached by keyboard, and draws nothing but the keyboard's ring.
    Touch touch(Rect rect, std::string_view id);
    bool button(Rect rect, const Button& button);
    /// Returns the choice that was clicked.
    std::optional<std::size_t> segments(Rect rect, std::span<const std::string_view> choices,
                                        std::optional<std::size_t> selected);
    bool toggle(Rect rect, std::string_view label, bool& value);
    /// `value` runs from 0 to 1.
    bool slider(Rect rect, std::string_view tip, float& value);
    /// Returns -1, 0 or 1.
    int stepper(Rect rect, std::string_view id, std::string_view value);
    bool field(Rect rect, const char* id, std::string& value, const std::string& hint = "");
    void text_area(Rect rect, const char* id, std::string& value);
    /// Sets the syllable that an input method is still composing, which the active field shows at its caret.
    void compose(std::string_view syllable) { composing_ = syllable; }
    void tip(std::string_view text);

    /// Whether Enter was pressed, and no one has yet acted on it.
    bool take_enter();

private:
    void show_composition();

    Fonts fonts_;
    std::string language_;
    std::string composing_;
    gl::Texture emblem_{tlg::emblem(128)};
    float scale_ = 0;
    bool enter_ = false;
};

/// A scrolling part of the current window, for as long as this lives.
class Scroller {
public:
    Scroller(Rect rect, const char* id);
    Scroller(const Scroller&) = delete;
    Scroller(Scroller&&) = delete;
    Scroller& operator=(const Scroller&) = delete;
    Scroller& operator=(Scroller&&) = delete;
    ~Scroller();

    /// Calls `draw(index, rect)` for the rows that are in view, of however many.
    template <class Draw>
    void rows(std::size_t count, float height, Draw draw) const {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(count), height);
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                ImGui::PushID(index);
                draw(static_cast<std::size_t>(index), Kit::take(height));
                ImGui::PopID();
            }
        }
    }

private:
    ImVec2 flow_;
};

} // namespace tlg
