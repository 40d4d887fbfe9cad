#include "theme/colours.hpp"

#include <utility>

namespace tlg {

void apply_style(float scale) {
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
             {ImGuiCol_Text, colours::text},
             {ImGuiCol_TextDisabled, colours::muted},
             {ImGuiCol_TextSelectedBg, packed(palette::gold, 0.3F)},
             {ImGuiCol_WindowBg, colours::card},
             {ImGuiCol_PopupBg, colours::card},
             {ImGuiCol_ChildBg, clear},
             {ImGuiCol_MenuBarBg, clear},
             {ImGuiCol_Border, colours::line},
             {ImGuiCol_Separator, colours::line},
             {ImGuiCol_FrameBg, colours::well},
             {ImGuiCol_Header, colours::control},
             {ImGuiCol_HeaderHovered, colours::control},
             {ImGuiCol_HeaderActive, colours::hover},
             {ImGuiCol_ScrollbarBg, clear},
             {ImGuiCol_ScrollbarGrab, colours::hover},
             {ImGuiCol_ScrollbarGrabHovered, colours::disabled},
             {ImGuiCol_ScrollbarGrabActive, colours::muted},
             {ImGuiCol_NavHighlight, colours::accent},
             {ImGuiCol_ModalWindowDimBg, packed(vec3{0}, 0.5F)},
         }) {
        style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    }
    ImGui::GetStyle() = style;
}

} // namespace tlg
