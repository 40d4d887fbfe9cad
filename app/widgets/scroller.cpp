#include "widgets/scroller.hpp"

#include "widgets/imgui_backend.hpp"

namespace tlg {

Scroller::Scroller(Rect rect, const char* id) : flow_{ImGui::GetCursorScreenPos()} {
    ImGui::SetCursorScreenPos(im(rect.origin));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    ImGui::BeginChild(id, im(max(rect.size, 1.F)));
}

Scroller::~Scroller() {
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImguiBackend::return_to(flow_);
}

} // namespace tlg
