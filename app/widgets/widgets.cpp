#include "widgets/widgets.hpp"

#include "text/language.hpp"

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
        return {button.look == Look::quiet ? 0 : colours().card, colours().disabled};
    }
    switch (button.look) {
    case Look::normal: return {hovered ? colours().hover : colours().control, colours().text};
    case Look::primary: return {hovered ? colours().accent_hover : colours().accent, colours().well};
    case Look::selected: return {colours().accent_wash, colours().accent_hover};
    case Look::quiet: break;
    }
    return {hovered ? colours().control : 0, hovered ? colours().text : colours().muted};
}

} // namespace

void Widgets::begin_pass(bool enter) {
    enter_ = enter;
    repeater_.clear();
}

void Widgets::let_repeat(std::string_view id) {
    if (ImGui::IsItemHovered()) {
        repeater_ = id;
    }
}

Widgets::Touch Widgets::touch(std::string_view id, Rect rect, Item item) {
    const Placed placed{rect};
    item.id = id;
    item.rect = rect;
    Touch touch{ImGui::InvisibleButton(item.id.c_str(), im(max(rect.size, 1.F))), ImGui::IsItemHovered()};
    if (item.kind == Item::Kind::surface) { // A drag may start straight after a click.
        let_repeat(id);
    }
    list(std::move(item));
    if (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible) {
        ImGui::GetWindowDrawList()->AddRect(im(rect.origin), im(rect.end()), colours().text, px(8), 0, px(2));
        touch.pressed = take_enter() || touch.pressed;
    }
    return touch;
}

bool Widgets::button(std::string_view id, Rect rect, const Button& button) {
    // The ring of the keyboard is drawn by touch(), so the face sits just inside it.
    const auto [pressed, hovered] = touch(id, rect,
                                          {.kind = Item::Kind::button,
                                           .text = std::string{button.label},
                                           .enabled = button.enabled,
                                           .selected = button.look == Look::selected});
    if (button.repeats) {
        let_repeat(id);
    }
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

std::optional<std::size_t> Widgets::segments(std::string_view id, Rect rect, std::span<const std::string_view> choices,
                                             std::optional<std::size_t> selected) {
    fill(rect, colours().well, 9);
    rect = rect.inset(vec2{for_fingers_ ? 0 : px(2)});
    const auto least_width = [&](std::string_view choice) { return std::max(width_of(choice), reach(0) / 2); };
    float spare = rect.size.x;
    for (const std::string_view choice : choices) {
        spare -= least_width(choice);
    }
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Rect part = rect.cut_left(least_width(choices[i]) + spare / static_cast<float>(choices.size()));
        if (button(fmt::format("{}/{}", id, i), part,
                   {.label = choices[i], .look = i == selected ? Look::selected : Look::quiet})) {
            clicked = i;
        }
    }
    return clicked;
}

bool Widgets::toggle(std::string_view id, Rect rect, std::string_view label, bool& value) {
    const auto [pressed, hovered] =
        touch(id, rect.inset({-px(6), 0}), {.kind = Item::Kind::button, .text = value ? "on" : "off"});
    value = value != pressed;
    const Rect track = rect.cut_right(px(36)).inset({0, (rect.size.y - px(20)) / 2});
    fill(track, value ? colours().accent : colours().hover, 10);
    const vec2 knob = track.centre() + vec2{value ? px(8) : -px(8), 0};
    const ImU32 off = hovered ? colours().text : colours().muted;
    ImGui::GetWindowDrawList()->AddCircleFilled(im(knob), px(7), value ? colours().well : off);
    text(rect, label);
    return pressed;
}

bool Widgets::slider(std::string_view id, Rect rect, std::string_view tip, float& value) {
    const bool hovered = touch(id, rect, {.kind = Item::Kind::surface}).hovered;
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    Rect track = rect.inset({px(8), (rect.size.y - px(4)) / 2});
    if (held) {
        value = std::clamp((ImGui::GetMousePos().x - track.origin.x) / track.size.x, 0.F, 1.F);
    } else if (hovered) {
        this->tip(tip);
    }
    fill(track, colours().hover, 2);
    const Rect filled = track.cut_left(value * track.size.x);
    fill(filled, colours().accent, 2);
    ImGui::GetWindowDrawList()->AddCircleFilled({filled.end().x, filled.centre().y}, px(7),
                                                hovered || held ? colours().accent_hover : colours().text);
    return held;
}

int Widgets::stepper(std::string_view id, Rect rect, Stepper stepper) {
    fill(rect, colours().well, 9);
    const bool less = button(std::string{id} + "/less", rect.cut_left(rect.size.y),
                             {.icon = Icon::minus,
                              .look = Look::quiet,
                              .tip = tr("Decrease"),
                              .enabled = stepper.has_less,
                              .repeats = true});
    const bool more = button(
        std::string{id} + "/more", rect.cut_right(rect.size.y),
        {.icon = Icon::plus, .look = Look::quiet, .tip = tr("Increase"), .enabled = stepper.has_more, .repeats = true});
    text(rect, stepper.value, {.align = 0.5F, .id = id});
    return static_cast<int>(more) - static_cast<int>(less);
}

template <class Box>
bool Widgets::edit(std::string_view id, Rect rect, std::string& value, bool multiline, Box box) {
    const Placed placed{rect};
    fonts().want(value);
    const TextEditor& editor = backend_->editor();
    bool changed = box(("##" + std::string{id}).c_str(), value, editor ? ImGuiInputTextFlags_ReadOnly : 0);
    let_repeat(id); // A double click selects a word.
    if (editor && ImGui::IsItemActive()) {
        std::string typed = editor({id, rect, value, multiline});
        changed = typed != value;
        value = std::move(typed);
    }
    list({.kind = Item::Kind::field,
          .id = std::string{id},
          .text = value,
          .rect = rect,
          .selected = ImGui::IsItemActive()});
    if (ImGui::IsItemActive()) {
        show_composition();
    }
    return changed;
}

bool Widgets::field(std::string_view id, Rect rect, std::string& value, const std::string& hint) {
    return edit(id, rect, value, false, [&](const char* label, std::string& text, ImGuiInputTextFlags flags) {
        ImGui::SetNextItemWidth(rect.size.x);
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                            ImVec2{px(10), std::floor((rect.size.y - fonts().size(Face::body)) / 2)});
        const bool changed = ImGui::InputTextWithHint(label, hint.c_str(), &text, flags);
        ImGui::PopStyleVar();
        return changed;
    });
}

void Widgets::text_area(std::string_view id, Rect rect, std::string& value) {
    edit(id, rect, value, true, [&](const char* label, std::string& text, ImGuiInputTextFlags flags) {
        return ImGui::InputTextMultiline(label, &text, im(rect.size), flags);
    });
}

/// The syllable that an input method is still composing stands at the caret.
void Widgets::show_composition() {
    const std::string& syllable = backend_->composing();
    const vec2 caret = vec(ImguiBackend::caret());
    const vec2 end = caret + vec2{width_of(syllable) + 2, fonts().size(Face::body)};
    ImguiBackend::place_candidates(im(caret), im(end));
    if (!syllable.empty()) {
        ImDrawList* canvas = ImGui::GetForegroundDrawList();
        canvas->AddRectFilled(im(caret), im(end), colours().accent_wash);
        canvas->AddText({caret.x + 1, caret.y}, colours().text, syllable.c_str());
        canvas->AddLine({caret.x, end.y}, im(end), colours().accent);
    }
}

} // namespace tlg
