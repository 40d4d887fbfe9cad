#include "widgets/portraits.hpp"

#include "embedded/embedded.hpp"
#include "widgets/colours.hpp"

#include <stb_image.h>

#include <bit>
#include <cmath>
#include <memory>

namespace tlg {

Image portrait_of(std::string_view id) {
    const std::string_view png = embedded::find(embedded::portraits(), std::string{id} + ".png");
    glm::ivec2 size{0};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_memory(std::bit_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()), &size.x, &size.y,
                              nullptr, 4),
        stbi_image_free};
    Image image{size, 4};
    std::copy_n(pixels.get(), image.bytes.size(), image.bytes.begin());
    return image;
}

void Portraits::draw(std::string_view id, Rect rect, float opacity) {
    const float side = std::floor(std::min(rect.size.x, rect.size.y));
    const float pixels = std::max(side * ImGui::GetIO().DisplayFramebufferScale.x, 1.F);
    const auto [entry, is_new] = textures_.try_emplace({std::string{id}, static_cast<int>(pixels)});
    gl::Texture& texture = entry->second;
    if (is_new) {
        texture.upload(portrait_of(id), {.mipmaps = true});
        texture.bind(texture.width() / pixels);
    }
    constexpr float rim = 0.01F; // The picture's own edge would show as a dark line.
    const vec2 corner = round(rect.centre() - side / 2);
    ImGui::GetWindowDrawList()->AddImageRounded(ImTextureID{texture.name()}, im(corner), im(corner + side), {rim, rim},
                                                {1 - rim, 1 - rim}, packed(vec3{1}, opacity), side / 2);
}

} // namespace tlg
