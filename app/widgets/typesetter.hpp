#pragma once

#include "gl/texture.hpp"
#include "widgets/fonts.hpp"
#include "widgets/icons.hpp"
#include "widgets/inventory.hpp"

namespace tlg {

/// How to set a text.
struct Ink {
    Face face = Face::body;
    ImU32 colour = colours().text;
    /// 0 is left, 0.5 the middle and 1 right.
    float align = 0;
    /// It holds a user's text, which can be of any length, so an ellipsis is no fault of the layout.
    bool may_shorten = false;
    std::string_view id{};
};

/// Measures and draws text and plain shapes, each in the rectangle that it is given.
///
/// No text that passes through here is ever read as a format or as an ImGui id, so `%s` and `##` are safe.
class Typesetter {
public:
    /// Call before each pass.
    void prepare(float scale, Theme theme);

    /// From now on each pass lists what it draws in `inventory`, which must outlive this.
    void take_inventory(Inventory& inventory) { inventory_ = &inventory; }
    /// Adds to the inventory something that is in the current ImGui window.
    void list(Item item);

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
    /// A paragraph on a card of the colour `wash`.
    void note(std::string_view text, ImU32 wash, Ink ink = {});
    /// Wrapped, in the middle of `rect` as a block.
    void centred(Rect rect, std::string_view text, Ink ink);
    /// Text on a pill, in the middle of `area`.
    void pill(Rect area, std::string_view text, Ink ink);
    void tip(std::string_view text);

    void fill(Rect rect, ImU32 colour, float rounding = 8) const;
    void rule(Rect rect) const;
    void emblem(Rect rect) const;

protected:
    Fonts& fonts() { return fonts_; }
    bool listing() const { return inventory_ != nullptr; }

private:
    /// A text as it is wrapped.
    struct Block {
        std::vector<std::string_view> lines;
        vec2 size{0};
    };

    Block wrap(std::string_view text, float width, Face face) const;

    /// Measuring a text can ask for the system's font.
    mutable Fonts fonts_;
    gl::Texture emblem_{tlg::emblem(128)};
    float scale_ = 0;
    Theme theme_ = Theme::dark;
    Inventory* inventory_ = nullptr;
};

} // namespace tlg
