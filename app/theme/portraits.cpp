#include "theme/portraits.hpp"

#include "embedded/embedded.hpp"
#include "theme/colours.hpp"
#include "theme/drawing.hpp"

#include <bit>

namespace tlg {

void Portraits::draw(std::string_view id, Rect rect, float opacity) {
    const float side = std::floor(std::min(rect.size.x, rect.size.y));
    const int pixels = std::max(static_cast<int>(std::lround(side * ImGui::GetIO().DisplayFramebufferScale.x)), 1);
    const auto [entry, is_new] = painted_.try_emplace({std::string{id}, pixels});
    gl::Texture& texture = entry->second;
    if (is_new) {
        const std::string_view svg = embedded::find(embedded::portraits(), std::string{id} + ".svg");
        texture.upload(paint_round(read_drawing(svg), pixels), {});
    }
    const vec2 corner = round(rect.centre() - side / 2);
    ImGui::GetWindowDrawList()->AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{texture.name()}), im(corner),
                                         im(corner + side), {0, 0}, {1, 1}, packed(vec3{1}, opacity));
}

} // namespace tlg
