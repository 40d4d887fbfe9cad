// Kit: layout and text. The controls are in controls.cpp.

#include "theme/kit.hpp"

#include "core/utf8.hpp"
#include "text/language.hpp"
#include "theme/imgui_backend.hpp"

#include <bit>
#include <cfloat>
#include <cmath>
#include <memory>

namespace tlg {
namespace {

/// ImGui takes text as two pointers, and a null end for "up to the terminator".
std::pair<const char*, const char*> range_of(std::string_view text) {
    const std::string_view real = text.empty() ? "" : text;
    return {std::to_address(real.begin()), std::to_address(real.end())};
}

} // namespace

void Kit::prepare(float scale, float density, bool enter) {
    if (scale != scale_) {
        apply_style(scale);
    }
    scale_ = scale;
    enter_ = enter;
    if (language_ != current_language()) {
        language_ = current_language();
        fonts_.want(all_translations());
    }
    if (fonts_.prepare(scale, density)) {
        ImguiBackend::upload_fonts();
    }
}

float Kit::px(float points) const {
    return std::round(points * scale_);
}

Rect Kit::take(float height) {
    const Rect rect{vec(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, height}};
    ImGui::Dummy(im(rect.size));
    return rect;
}

float Kit::width_of(std::string_view text, Face face) const {
    const auto [begin, end] = range_of(text);
    return std::ceil(fonts_.font(face)->CalcTextSizeA(fonts_.size(face), FLT_MAX, 0, begin, end).x);
}

float Kit::height_of(std::string_view text, float width, Face face) const {
    const auto [begin, end] = range_of(text);
    return fonts_.font(face)->CalcTextSizeA(fonts_.size(face), FLT_MAX, width, begin, end).y;
}

void Kit::text(Rect rect, std::string_view text, Ink ink) {
    std::size_t characters = 200;
    std::string shown = excerpt(text, characters);
    fonts_.want(shown);
    while (characters > 0 && width_of(shown, ink.face) > rect.size.x) {
        shown = excerpt(text, --characters);
    }
    const vec2 size{width_of(shown, ink.face), fonts_.size(ink.face)};
    ImGui::GetWindowDrawList()->AddText(fonts_.font(ink.face), size.y,
                                        im(round(rect.origin + (rect.size - size) * vec2{ink.align, 0.5F})), ink.colour,
                                        shown.c_str());
}

void Kit::paragraph(Rect rect, std::string_view text, Ink ink) {
    fonts_.want(text);
    const auto [begin, end] = range_of(text);
    ImGui::GetWindowDrawList()->AddText(fonts_.font(ink.face), fonts_.size(ink.face), im(round(rect.origin)),
                                        ink.colour, begin, end, rect.size.x);
}

void Kit::paragraph(std::string_view text, Ink ink) {
    paragraph(take(height_of(text, ImGui::GetContentRegionAvail().x, ink.face)), text, ink);
}

void Kit::pill(Rect area, std::string_view text, ImU32 colour) {
    if (text.empty()) {
        return;
    }
    const vec2 padding = px(14, 6);
    const float room = area.size.x - 2 * padding.x;
    const Face face = width_of(text) <= room ? Face::body : Face::small;
    const float width = std::min(width_of(text, face) + 1, room);
    const vec2 size{width, height_of(text, width, face)};
    const Rect inner{area.centre() - size / 2.F, size};
    fill(inner.inset(-padding), colours::veil, 14);
    paragraph(inner, text, {face, colour});
}

void Kit::fill(Rect rect, ImU32 colour, float rounding) const {
    ImGui::GetWindowDrawList()->AddRectFilled(im(round(rect.origin)), im(round(rect.end())), colour, px(rounding));
}

void Kit::rule(Rect rect) const {
    fill({{rect.origin.x, rect.centre().y}, {rect.size.x, 1}}, colours::line, 0);
}

void Kit::emblem(Rect rect) const {
    ImGui::GetWindowDrawList()->AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{emblem_.name()}), im(rect.origin),
                                         im(rect.end()));
}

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
