#pragma once

#include "widgets/imgui_backend.hpp"
#include "widgets/portraits.hpp"
#include "widgets/scroller.hpp"

#include <algorithm>
#include <optional>
#include <span>

namespace tlg {

struct Button {
    enum class Look : std::uint8_t { normal, primary, quiet, selected };

    std::string_view label{};
    Icon icon = Icon::none;
    Look look = Look::normal;
    std::string_view tip{};
    bool enabled = true;
    /// Enter presses it, unless the keyboard is on another button.
    bool is_default = false;
    /// It takes a step, so each click of a double click counts.
    bool repeats = false;
};

/// A value between a button for less and one for more.
struct Stepper {
    std::string_view value;
    bool has_less = true;
    bool has_more = true;
};

/// The controls of the panels. Each takes an id, which is the same in every language, and the rectangle to fill.
class Widgets : public Typesetter {
public:
    /// `backend` must outlive it.
    explicit Widgets(ImguiBackend& backend) : backend_{&backend} {}

    /// Call before each pass, with whether Enter has just been pressed.
    void begin_pass(bool enter);

    /// Has each click of a double click count for the latest item. Any other hears only the first.
    void let_repeat(std::string_view id);
    /// The id of such an item, if the latest pass had one under the pointer. Otherwise empty.
    const std::string& repeater() const { return repeater_; }

    /// In points: the least that a finger can be sure to hit.
    static constexpr float finger_tip = 44;
    void set_for_fingers(bool fingers) { for_fingers_ = fingers; }
    bool for_fingers() const { return for_fingers_; }
    /// Like px() and row(), for the side of something that can be pressed: it grows to a finger's tip if need be.
    float reach(float points) const { return px(for_fingers_ ? std::max(points, finger_tip) : points); }
    Rect control_row(float points) const { return take(reach(points)); }

    struct Touch {
        bool pressed = false;
        bool hovered = false;
    };

    /// An area that can be clicked or reached by keyboard, and draws nothing but the keyboard's ring. `item` is what
    /// the inventory is told of it.
    Touch touch(std::string_view id, Rect rect, Item item = {.kind = Item::Kind::button});
    bool button(std::string_view id, Rect rect, const Button& button);
    /// Returns the choice that was clicked. Each has the id with "/" and its number from 0.
    std::optional<std::size_t> segments(std::string_view id, Rect rect, std::span<const std::string_view> choices,
                                        std::optional<std::size_t> selected);
    bool toggle(std::string_view id, Rect rect, std::string_view label, bool& value);
    /// `value` runs from 0 to 1.
    bool slider(std::string_view id, Rect rect, std::string_view tip, float& value);
    /// Returns -1, 0 or 1. Its buttons have the id with "/less" and "/more".
    int stepper(std::string_view id, Rect rect, Stepper stepper);
    bool field(std::string_view id, Rect rect, std::string& value, const std::string& hint = "");
    void text_area(std::string_view id, Rect rect, std::string& value);

    Portraits& portraits() { return portraits_; }

private:
    /// Whether Enter was pressed, and no one has yet acted on it.
    bool take_enter() { return std::exchange(enter_, false); }
    template <class Box>
    bool edit(std::string_view id, Rect rect, std::string& value, bool multiline, Box box);
    void show_composition();

    ImguiBackend* backend_;
    Portraits portraits_;
    std::string repeater_;
    bool enter_ = false;
    bool for_fingers_ = false;
};

} // namespace tlg
