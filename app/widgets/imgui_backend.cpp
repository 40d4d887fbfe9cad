#include "widgets/imgui_backend.hpp"

#include "gl/handle.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <memory>
#include <utility>

namespace tlg {
namespace {

/// `window`, or the nearest that it is a part of, which can be scrolled and is `wanted`.
ImGuiWindow* scrolling_round(ImGuiWindow* window, const auto& wanted) {
    while (window != nullptr &&
           (window->ScrollMax.y <= 0 || (window->Flags & ImGuiWindowFlags_NoScrollbar) != 0 || !wanted(*window))) {
        window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow : nullptr;
    }
    return window;
}

} // namespace

ImguiBackend::ImguiBackend(SDL_Window* window, SDL_GLContext context) : window_id_{SDL_GetWindowID(window)} {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // Blinking would keep the window awake.
    io.KeyRepeatDelay = 1e9F; // The system repeats keys. ImGui would take a slow frame for a key that is held.
    io.ConfigInputTrickleEventQueue = false; // Each event gets a frame of its own already.
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL3_Init(gl::shading_language);
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

ImguiBackend::~ImguiBackend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImguiBackend::feed(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) {
        composing_.clear();
        if (const std::string_view text = std::data(event.text.text); text != std::exchange(finished_, {})) {
            ImGui::GetIO().AddInputCharactersUTF8(std::data(event.text.text));
        }
        return;
    }
    if (event.type == SDL_TEXTEDITING) {
        composing_ = std::data(event.edit.text);
    }
    if (event.type == SDL_KEYDOWN || !composing_.empty()) {
        finished_.clear();
    }
    SDL_Event ours = event; // The back end drops an event that names no window, as those that we push do not.
    ours.window.windowID = window_id_;
    ImGui_ImplSDL2_ProcessEvent(&ours);
    if (event.type == SDL_MOUSEMOTION) {
        mouse_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        mouse_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE &&
               !ImGui::IsAnyMouseDown()) {
        mouse_.reset();
    }
}

void ImguiBackend::point_with_finger(std::optional<vec2> place) {
    mouse_ = place ? std::optional{ImVec2{place->x, place->y}} : std::nullopt;
}

void ImguiBackend::press_with_finger(bool down) {
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

ImGuiID ImguiBackend::scrolling_under_pointer() {
    ImGuiWindow* hovered = ImGui::GetCurrentContext()->HoveredWindow;
    return scrolling_round(hovered, [](const ImGuiWindow&) { return true; }) != nullptr ? hovered->ID : 0;
}

void ImguiBackend::scroll(ImGuiID window, float distance) {
    const auto has_room = [&](const ImGuiWindow& it) {
        return distance < 0 ? it.Scroll.y > 0 : it.Scroll.y < it.ScrollMax.y;
    };
    if (ImGuiWindow* found = scrolling_round(ImGui::FindWindowByID(window), has_room); found != nullptr) {
        ImGui::SetScrollY(found, found->Scroll.y + distance);
    }
}

bool ImguiBackend::finish_composing() {
    if (composing_.empty()) {
        return false;
    }
    ImGui::GetIO().AddInputCharactersUTF8(composing_.c_str());
    finished_ = std::exchange(composing_, {});
    // This has the input method forget the syllable too.
    SDL_StopTextInput();
    SDL_StartTextInput();
    return true;
}

void ImguiBackend::begin_frame() { // NOLINT(readability-make-member-function-const): it starts a frame
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    const ImVec2 mouse = mouse_.value_or(ImVec2{-FLT_MAX, -FLT_MAX});
    ImGui::GetIO().AddMousePosEvent(mouse.x, mouse.y);
    ImGui::NewFrame();
}

void ImguiBackend::draw() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void ImguiBackend::return_to(ImVec2 place) {
    ImGuiWindowTempData& flow = ImGui::GetCurrentWindow()->DC;
    flow.CursorPos = place;
    flow.IsSameLine = false; // Or a menu bar would go on at the height of what was placed.
}

ImVec2 ImguiBackend::caret() {
    return ImGui::GetCurrentContext()->PlatformImeData.InputPos;
}

void ImguiBackend::place_candidates(ImVec2 from, ImVec2 to) {
    const SDL_Rect text{static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x - from.x),
                        static_cast<int>(to.y - from.y)};
    SDL_SetTextInputRect(&text);
}

void ImguiBackend::locate(Item& item) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const ImGuiWindow& window = *context.CurrentWindow;
    const vec2 from{window.DrawList->GetClipRectMin().x, window.DrawList->GetClipRectMin().y};
    item.clip = {from, vec2{window.DrawList->GetClipRectMax().x, window.DrawList->GetClipRectMax().y} - from};
    item.layer = window.ID;
    item.is_tip = (window.Flags & ImGuiWindowFlags_Tooltip) != 0;
    item.covered = context.BeginPopupStack.Size < context.OpenPopupStack.Size;
    item.scrolls = false;
    for (const ImGuiWindow* part = &window; part != nullptr && !item.scrolls; part = part->ParentWindow) {
        item.scrolls = part->ScrollMax.y > 0 && (part->Flags & ImGuiWindowFlags_NoScrollbar) == 0;
    }
}

void ImguiBackend::close_popups() {
    if (!ImGui::GetCurrentContext()->OpenPopupStack.empty()) {
        ImGui::ClosePopupToLevel(0, true);
    }
    ImGui::ClearActiveID();
}

} // namespace tlg
