#include "theme/typesetter.hpp"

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

void Typesetter::prepare(float scale, float density, Theme theme) {
    if (scale != scale_ || theme != theme_) {
        apply_style(theme, scale);
    }
    theme_ = theme;
    scale_ = scale;
    if (inventory_ != nullptr) {
        inventory_->clear();
    }
    if (language_ != current_language()) {
        language_ = current_language();
        fonts_.want(all_translations());
    }
    if (fonts_.prepare(scale, density)) {
        ImguiBackend::upload_fonts();
    }
}

void Typesetter::list(Item item) {
    if (inventory_ != nullptr) {
        ImguiBackend::locate(item);
        inventory_->push_back(std::move(item));
    }
}

float Typesetter::px(float points) const {
    return std::round(points * scale_);
}

Rect Typesetter::take(float height) {
    const Rect rect{vec(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, height}};
    ImGui::Dummy(im(rect.size));
    return rect;
}

float Typesetter::width_of(std::string_view text, Face face) const {
    const auto [begin, end] = range_of(text);
    return std::ceil(fonts_.font(face)->CalcTextSizeA(fonts_.size(face), FLT_MAX, 0, begin, end).x);
}

float Typesetter::height_of(std::string_view text, float width, Face face) const {
    const auto [begin, end] = range_of(text);
    return fonts_.font(face)->CalcTextSizeA(fonts_.size(face), FLT_MAX, width, begin, end).y;
}

void Typesetter::text(Rect rect, std::string_view text, Ink ink) {
    std::size_t characters = 200;
    std::string shown = excerpt(text, characters);
    fonts_.want(shown);
    while (characters > 0 && width_of(shown, ink.face) > rect.size.x) {
        shown = excerpt(text, --characters);
    }
    const vec2 size{width_of(shown, ink.face), fonts_.size(ink.face)};
    const vec2 origin = round(rect.origin + (rect.size - size) * vec2{ink.align, 0.5F});
    ImGui::GetWindowDrawList()->AddText(fonts_.font(ink.face), size.y, im(origin), ink.colour, shown.c_str());
    if (listing() && !text.empty()) {
        list({.id = std::string{ink.id},
              .text = std::string{text},
              .rect = {origin, size},
              .cut_off = shown != text && !ink.may_shorten});
    }
}

void Typesetter::paragraph(Rect rect, std::string_view text, Ink ink) {
    fonts_.want(text);
    const auto [begin, end] = range_of(text);
    ImGui::GetWindowDrawList()->AddText(fonts_.font(ink.face), fonts_.size(ink.face), im(round(rect.origin)),
                                        ink.colour, begin, end, rect.size.x);
    if (listing() && !text.empty()) {
        const vec2 size{std::min(width_of(text, ink.face), rect.size.x), height_of(text, rect.size.x, ink.face)};
        list({.id = std::string{ink.id},
              .text = std::string{text},
              .rect = {rect.origin, size},
              .cut_off = size.y > rect.size.y + 1});
    }
}

void Typesetter::paragraph(std::string_view text, Ink ink) {
    paragraph(take(height_of(text, ImGui::GetContentRegionAvail().x, ink.face)), text, ink);
}

void Typesetter::note(std::string_view text, ImU32 wash, Ink ink) {
    const vec2 padding = px(10, 8);
    const Rect card = take(height_of(text, ImGui::GetContentRegionAvail().x - 2 * padding.x, ink.face) + 2 * padding.y);
    fill(card, wash, 9);
    paragraph(card.inset(padding), text, ink);
}

void Typesetter::centred(Rect rect, std::string_view text, Ink ink) {
    const auto [begin, end] = range_of(text);
    const vec2 size =
        vec(fonts_.font(ink.face)->CalcTextSizeA(fonts_.size(ink.face), FLT_MAX, rect.size.x, begin, end));
    const vec2 block = min(ceil(size) + vec2{1, 0}, rect.size);
    paragraph({rect.centre() - block / 2.F, block}, text, ink);
}

void Typesetter::pill(Rect area, std::string_view text, Ink ink) {
    if (text.empty()) {
        return;
    }
    const vec2 padding = px(14, 6);
    const float room = area.size.x - 2 * padding.x;
    ink.face = width_of(text) <= room ? Face::body : Face::small;
    const float width = std::min(width_of(text, ink.face) + 1, room);
    const vec2 size{width, height_of(text, width, ink.face)};
    const Rect inner{area.centre() - size / 2.F, size};
    fill(inner.inset(-padding), colours().veil, 14);
    paragraph(inner, text, ink);
}

void Typesetter::tip(std::string_view text) {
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

void Typesetter::fill(Rect rect, ImU32 colour, float rounding) const {
    ImGui::GetWindowDrawList()->AddRectFilled(im(round(rect.origin)), im(round(rect.end())), colour, px(rounding));
}

void Typesetter::rule(Rect rect) const {
    fill({{rect.origin.x, rect.centre().y}, {rect.size.x, 1}}, colours().line, 0);
}

void Typesetter::emblem(Rect rect) const {
    ImGui::GetWindowDrawList()->AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{emblem_.name()}), im(rect.origin),
                                         im(rect.end()));
}

} // namespace tlg
