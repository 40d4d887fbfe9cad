#include "widgets/colours.hpp"

#include <utility>

namespace tlg {
namespace {

constexpr ImU32 hex(unsigned colour, float opacity = 1) {
    return packed(palette::rgb(colour), opacity);
}

constexpr Colours dark_colours{
    .card = hex(0x24211E),
    .well = hex(0x141210),
    .control = hex(0x332E29),
    .hover = hex(0x453E36),
    .line = hex(0x37322C),
    .veil = hex(0x12100E, 0.8F),
    .text = hex(0xF0E9DD),
    .muted = hex(0xA99F90),
    .disabled = hex(0x655E55),
    .accent = hex(0xE6B86E),
    .accent_hover = hex(0xF4CD8C),
    .accent_wash = hex(0x3B3122),
    .success = hex(0x63DDB0),
    .success_wash = hex(0x1D3A2E),
    .warning = hex(0xFFA384),
    .warning_wash = hex(0x46211A),
};

constexpr Colours light_colours{
    .card = hex(0xFFFDF9),
    .well = hex(0xEBE5DA),
    .control = hex(0xE4DCCE),
    .hover = hex(0xD4C9B6),
    .line = hex(0xD9D1C3),
    .veil = hex(0xFFFDF9, 0.86F),
    .text = hex(0x2A241D),
    .muted = hex(0x6B6153),
    .disabled = hex(0xB3AA9C),
    .accent = hex(0x8F5A16),
    .accent_hover = hex(0x77470C),
    .accent_wash = hex(0xF7E6C4),
    .success = hex(0x0E7350),
    .success_wash = hex(0xD8EFDF),
    .warning = hex(0xA83214),
    .warning_wash = hex(0xFBDDD2),
};

Theme& current_theme() {
    static Theme theme = Theme::dark;
    return theme;
}

} // namespace

const Colours& colours() {
    return current_theme() == Theme::dark ? dark_colours : light_colours;
}

void apply_style(Theme theme, float scale) {
    current_theme() = theme;
    ImGuiStyle style;
    style.WindowPadding = {14, 12};
    style.FramePadding = {10, 8};
    style.ItemSpacing = {12, 10};
    style.WindowRounding = 12;
    style.PopupRounding = 9;
    style.ChildRounding = 9;
    style.FrameRounding = 7;
    style.ScrollbarSize = 10;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(scale);

    constexpr ImU32 clear = 0;
    for (const auto& [part, colour] : std::initializer_list<std::pair<ImGuiCol_, ImU32>>{
             {ImGuiCol_Text, colours().text},
             {ImGuiCol_TextDisabled, colours().muted},
             {ImGuiCol_TextSelectedBg, packed(palette::gold, 0.3F)},
             {ImGuiCol_WindowBg, colours().card},
             {ImGuiCol_PopupBg, colours().card},
             {ImGuiCol_ChildBg, clear},
             {ImGuiCol_MenuBarBg, clear},
             {ImGuiCol_Border, colours().line},
             {ImGuiCol_Separator, colours().line},
             {ImGuiCol_FrameBg, colours().well},
             {ImGuiCol_Header, colours().control},
             {ImGuiCol_HeaderHovered, colours().control},
             {ImGuiCol_HeaderActive, colours().hover},
             {ImGuiCol_ScrollbarBg, clear},
             {ImGuiCol_ScrollbarGrab, colours().hover},
             {ImGuiCol_ScrollbarGrabHovered, colours().disabled},
             {ImGuiCol_ScrollbarGrabActive, colours().muted},
             {ImGuiCol_NavCursor, colours().accent},
             {ImGuiCol_ModalWindowDimBg, packed(vec3{0}, 0.5F)},
         }) {
        style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    }
    ImGui::GetStyle() = style;
}

} // namespace tlg
