// Kit: the controls.

#include "text/language.hpp"
#include "theme/imgui_backend.hpp"
#include "theme/kit.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace tlg {
namespace {

using Look = Button::Look;

/// Puts the next item at a place of our choosing, and leaves the window's own flow as it was.
class Placed {
public:
    explicit Placed(Rect rect) : flow_{ImGui::GetCursorScreenPos()} { ImGui::SetCursorScreenPos(im(rect.origin)); }
    Placed(const Placed&) = delete;
    Placed(Placed&&) = delete;
    Placed& operator=(const Placed&) = delete;
    Placed& operator=(Placed&&) = delete;
    ~Placed() { ImguiBackend::return_to(flow_); }

private:
    ImVec2 flow_;
};

/// The background and the text.
std::pair<ImU32, ImU32> colours_of(const Button& button, bool hovered) {
    if (!button.enabled) {
        return {button.look == Look::quiet ? 0 : colours::card, colours::disabled};
    }
    switch (button.look) {
    case Look::normal: return {hovered ? colours::hover : colours::control, colours::text};
    case Look::primary: return {hovered ? colours::accent_hover : colours::accent, colours::well};
    case Look::selected: return {colours::accent_wash, colours::accent_hover};
    case Look::quiet: break;
    }
    return {hovered ? colours::control : 0, hovered ? colours::text : colours::muted};
}

} // namespace

bool Kit::take_enter() {
    return std::exchange(enter_, false);
}

Kit::Touch Kit::touch(Rect rect, std::string_view id) {
    const Placed placed{rect};
    const std::string name = std::to_string(std::hash<std::string_view>{}(id));
    Touch touch{ImGui::InvisibleButton(name.c_str(), im(max(rect.size, 1.F))), ImGui::IsItemHovered()};
    if (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible) {
        ImGui::GetWindowDrawList()->AddRect(im(rect.origin), im(rect.end()), colours::text, px(8), 0, px(2));
        touch.pressed = take_enter() || touch.pressed;
    }
    return touch;
}

bool Kit::button(Rect rect, const Button& button) {
    // The ring of the keyboard is drawn by touch(), so the face sits just inside it.
    const auto [pressed, hovered] = touch(rect, std::string{button.label} + std::string{button.tip});
    const auto [back, front] = colours_of(button, hovered);
    fill(rect.inset(vec2{1}), back, 7);

    const Face face = button.look == Look::primary ? Face::bold : Face::body;
    if (button.icon != Icon::none) {
        const float label_width = button.label.empty() ? 0 : width_of(button.label, face) + px(7);
        rect = rect.inset({std::max(rect.size.x - label_width - px(15), 0.F) / 2, 0});
        draw_icon(button.icon, rect.cut_left(px(15)).centre(), px(15), front);
    }
    text(rect, button.label, {face, front, button.icon == Icon::none ? 0.5F : 1});
    if (hovered) {
        tip(button.tip);
    }
    return button.enabled && (pressed || (button.is_default && take_enter()));
}

std::optional<std::size_t> Kit::segments(Rect rect, std::span<const std::string_view> choices,
                                         std::optional<std::size_t> selected) {
    fill(rect, colours::well, 9);
    rect = rect.inset(vec2{px(2)});
    float spare = rect.size.x;
    for (const std::string_view choice : choices) {
        spare -= width_of(choice);
    }
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Rect part = rect.cut_left(width_of(choices[i]) + spare / static_cast<float>(choices.size()));
        if (button(part, {.label = choices[i], .look = i == selected ? Look::selected : Look::quiet})) {
            clicked = i;
        }
    }
    return clicked;
}

bool Kit::toggle(Rect rect, std::string_view label, bool& value) {
    const auto [pressed, hovered] = touch(rect.inset({-px(6), 0}), label);
    value = value != pressed;
    const Rect track = rect.cut_right(px(36)).inset({0, (rect.size.y - px(20)) / 2});
    fill(track, value ? colours::accent : colours::hover, 10);
    const vec2 knob = track.centre() + vec2{value ? px(8) : -px(8), 0};
    const ImU32 off = hovered ? colours::text : colours::muted;
    ImGui::GetWindowDrawList()->AddCircleFilled(im(knob), px(7), value ? colours::well : off);
    text(rect, label);
    return pressed;
}

bool Kit::slider(Rect rect, std::string_view tip, float& value) {
    const bool hovered = touch(rect, tip).hovered;
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    Rect track = rect.inset({px(8), (rect.size.y - px(4)) / 2});
    if (held) {
        value = std::clamp((ImGui::GetMousePos().x - track.origin.x) / track.size.x, 0.F, 1.F);
    } else if (hovered) {
        this->tip(tip);
    }
    fill(track, colours::hover, 2);
    const Rect filled = track.cut_left(value * track.size.x);
    fill(filled, colours::accent, 2);
    ImGui::GetWindowDrawList()->AddCircleFilled({filled.end().x, filled.centre().y}, px(7),
                                                hovered || held ? colours::accent_hover : colours::text);
    return held;
}

int Kit::stepper(Rect rect, std::string_view id, std::string_view value) {
    fill(rect, colours::well, 9);
    ImGui::PushID(std::string{id}.c_str());
    const bool less = button(rect.cut_left(rect.size.y), {.icon = Icon::minus, .look = Look::quiet, .tip = tr("Less")});
    const bool more = button(rect.cut_right(rect.size.y), {.icon = Icon::plus, .look = Look::quiet, .tip = tr("More")});
    ImGui::PopID();
    text(rect, value, {.align = 0.5F});
    return static_cast<int>(more) - static_cast<int>(less);
}

bool Kit::field(Rect rect, const char* id, std::string& value, const std::string& hint) {
    const Placed placed{rect};
    fonts_.want(value);
    ImGui::SetNextItemWidth(rect.size.x);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        ImVec2{px(10), std::floor((rect.size.y - fonts_.size(Face::body)) / 2)});
    const bool changed = ImGui::InputTextWithHint(id, hint.c_str(), &value);
    ImGui::PopStyleVar();
    show_composition();
    return changed;
}

void Kit::text_area(Rect rect, const char* id, std::string& value) {
    const Placed placed{rect};
    fonts_.want(value);
    ImGui::InputTextMultiline(id, &value, im(rect.size));
    show_composition();
}

void Kit::show_composition() {
    if (ImGui::IsItemDeactivated()) {
        composing_.clear();
    }
    if (!ImGui::IsItemActive()) {
        return;
    }
    const vec2 caret = vec(ImguiBackend::caret());
    const vec2 end = caret + vec2{width_of(composing_) + 2, fonts_.size(Face::body)};
    ImguiBackend::place_candidates(im(caret), im(end));
    if (!composing_.empty()) {
        fonts_.want(composing_);
        ImDrawList* list = ImGui::GetForegroundDrawList();
        list->AddRectFilled(im(caret), im(end), colours::accent_wash);
        list->AddText({caret.x + 1, caret.y}, colours::text, composing_.c_str());
        list->AddLine({caret.x, end.y}, im(end), colours::accent);
    }
}

void Kit::tip(std::string_view text) {
    if (!text.empty()) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(9, 6)));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
        ImGui::BeginTooltip();
        const vec2 size{width_of(text, Face::small), fonts_.size(Face::small)};
        this->text({vec(ImGui::GetCursorScreenPos()), size}, text, {Face::small});
        ImGui::Dummy(im(size));
        ImGui::EndTooltip();
        ImGui::PopStyleVar(2);
    }
}

} // namespace tlg
