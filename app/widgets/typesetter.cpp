#include "widgets/typesetter.hpp"

#include "core/utf8.hpp"
#include "text/line_breaks.hpp"
#include "widgets/imgui_backend.hpp"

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

void Typesetter::prepare(float scale, Theme theme) {
    if (scale != scale_ || theme != theme_) {
        apply_style(theme, scale);
    }
    theme_ = theme;
    scale_ = scale;
    if (inventory_ != nullptr) {
        inventory_->clear();
    }
    fonts_.prepare(scale);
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
    fonts_.want(text);
    const auto [begin, end] = range_of(text);
    return std::ceil(fonts_.font(face)->CalcTextSizeA(fonts_.size(face), FLT_MAX, 0, begin, end).x);
}

float Typesetter::height_of(std::string_view text, float width, Face face) const {
    return wrap(text, width, face).size.y;
}

Typesetter::Block Typesetter::wrap(std::string_view text, float width, Face face) const {
    const float size = fonts_.size(face);
    ImFontBaked* font = fonts_.font(face)->GetFontBaked(size);
    bool dense = false;
    Block block{text::lines_of(text, width, [&](char32_t character) {
        dense = dense || text::is_ideographic(character);
        return font->GetCharAdvance(character);
    })};
    for (const std::string_view line : block.lines) {
        block.size.x = std::max(block.size.x, width_of(line, face));
    }
    // Chinese characters fill their line from top to bottom, and need some air between lines.
    const auto gaps = static_cast<float>(std::max<std::size_t>(block.lines.size(), 1) - 1);
    block.size = {std::min(block.size.x, width), size + gaps * (dense ? size + px(3) : size)};
    return block;
}

void Typesetter::text(Rect rect, std::string_view text, Ink ink) {
    std::size_t characters = 200;
    std::string shown = excerpt(text, characters);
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
    auto [lines, size] = wrap(text, rect.size.x, ink.face);
    const float line_height = fonts_.size(ink.face);
    const auto count = static_cast<float>(lines.size());
    size.y = std::min(size.y, std::max(rect.size.y, count * line_height)); // The air between lines gives way first.
    const float step = (size.y - line_height) / std::max(count - 1, 1.F);
    vec2 pen = rect.origin;
    for (const std::string_view line : lines) {
        const auto [begin, end] = range_of(line);
        ImGui::GetWindowDrawList()->AddText(fonts_.font(ink.face), line_height, im(round(pen)), ink.colour, begin, end);
        pen.y += step;
    }
    if (listing() && !text.empty()) {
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
    const vec2 size = wrap(text, rect.size.x, ink.face).size;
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
    ImGui::GetWindowDrawList()->AddImage(ImTextureID{emblem_.name()}, im(rect.origin), im(rect.end()));
}

} // namespace tlg
