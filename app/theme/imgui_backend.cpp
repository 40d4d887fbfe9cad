#include "theme/imgui_backend.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <algorithm>
#include <cfloat>

namespace tlg {

ImguiBackend::ImguiBackend(SDL_Window* window, SDL_GLContext context) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // Blinking would keep the window awake.
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false; // Each event gets a frame of its own already.
#endif
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

ImguiBackend::~ImguiBackend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImguiBackend::feed(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_MOUSEMOTION) {
        mouse_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        mouse_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
        constexpr std::array<Uint8, 3> order{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
        for (std::size_t i = 0; i < order.size(); ++i) {
            buttons_[i] = event.button.button == order[i] ? event.type == SDL_MOUSEBUTTONDOWN : buttons_[i];
        }
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        modifiers_ = event.key.keysym.mod;
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE &&
               std::ranges::count(buttons_, true) == 0) {
        mouse_.reset();
    }
}

void ImguiBackend::begin_frame() { // NOLINT(readability-make-member-function-const): it starts a frame
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
#if IMGUI_VERSION_NUM < 18700
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = mouse_.value_or(ImVec2{-FLT_MAX, -FLT_MAX});
    std::ranges::copy(buttons_, std::begin(io.MouseDown));
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
    io.KeyAlt = (modifiers_ & KMOD_ALT) != 0;
    io.KeySuper = (modifiers_ & KMOD_GUI) != 0;
#endif
    ImGui::NewFrame();
}

void ImguiBackend::draw() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void ImguiBackend::return_to(ImVec2 place) {
    ImGui::GetCurrentWindow()->DC.CursorPos = place;
}

ImVec2 ImguiBackend::caret() {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::GetCurrentContext()->PlatformImePos;
#else
    return ImGui::GetCurrentContext()->PlatformImeData.InputPos;
#endif
}

void ImguiBackend::place_candidates(ImVec2 from, ImVec2 to) {
    const SDL_Rect text{static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x - from.x),
                        static_cast<int>(to.y - from.y)};
    SDL_SetTextInputRect(&text);
}

void ImguiBackend::upload_fonts() {
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

} // namespace tlg
