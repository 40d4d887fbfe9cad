#include "render/wood.hpp"

#include "scene/palette.hpp"

#include <stb_perlin.h>

#include <cmath>

namespace tlg {
namespace {

float noise(float x, float y, float z = 0.5F) {
    return stb_perlin_noise3(x, y, z, 0, 0, 0);
}

/// `place` has x across the board and z along it, both from 0 to 1, and y as the depth in the same unit.
vec3 wood_at(vec3 place, Cut cut) {
    // The heart of the tree lay off to one side, so the rings meet the top almost upright.
    const vec2 from_heart{place.x + 0.3F, 1.6F * place.y + 0.2F};
    const float radius =
        length(from_heart) + 0.009F * noise(2.2F * place.x, 1.3F * place.z, 3 * place.y) + 0.008F * place.z;
    const float years = 105 * radius + 3.4F * noise(17 * radius, 0.37F);

    // Each year's wood starts pale, darkens slowly and ends at once.
    const float season = glm::fract(years);
    const float late = glm::smoothstep(0.3F, 0.84F, season) * (1 - glm::smoothstep(0.84F, 1.F, season));
    const float strength = 0.6F + 0.9F * noise(0.83F * std::floor(years) + 0.4F, 2.4F * place.z);
    const float tone = noise(9 * radius, 0.7F * place.z, 7.3F);

    const float fibre =
        cut == Cut::end ? noise(330 * from_heart.y / from_heart.x, 150 * radius) : noise(560 * radius, 26 * place.z);
    const vec3 pale = mix(palette::rgb(0xE0B468), palette::rgb(0xD3A053), 0.45F + 0.9F * tone);
    const vec3 colour = mix(pale, palette::rgb(0xAE7634), (cut == Cut::end ? 0.6F : 0.27F) * late * strength);
    return colour * (1 + 0.045F * fibre) * (cut == Cut::end ? vec3{0.95F, 0.87F, 0.74F} : vec3{1});
}

Image wood_texture(Cut cut) {
    constexpr float thickness = 0.1F;
    constexpr std::array<glm::ivec2, 3> sizes{{{1024, 256}, {1024, 96}, {128, 128}}};
    Image image{sizes[static_cast<std::size_t>(cut)], 4};
    for (glm::ivec2 pixel{0}; pixel.y < image.size.y; ++pixel.y) {
        for (pixel.x = 0; pixel.x < image.size.x; ++pixel.x) {
            const vec2 uv = (vec2{pixel} + 0.5F) / vec2{image.size};
            const std::array places{vec3{uv.x, 0, uv.y}, vec3{uv.x, uv.y * thickness, 1},
                                    vec3{0, uv.y * thickness, uv.x}};
            image.set(pixel, {wood_at(places[static_cast<std::size_t>(cut)], cut), 1});
        }
    }
    return image;
}

/// The grain runs from left to right, so few texels do in that direction.
Image table_texture() {
    Image image{{256, 1024}, 1};
    for (glm::ivec2 pixel{0}; pixel.y < image.size.y; ++pixel.y) {
        for (pixel.x = 0; pixel.x < image.size.x; ++pixel.x) {
            const vec2 uv = vec2{pixel} / vec2{image.size};
            const auto streak = [&](float across, int lengths, int widths) {
                return stb_perlin_noise3(uv.x * static_cast<float>(lengths), across * static_cast<float>(widths), 0.5F,
                                         lengths, std::min(widths, 256), 0);
            };
            const float figure = streak(uv.y, 4, 16);
            const float across = uv.y + 0.007F * figure;
            image.set(pixel,
                      vec4{0.5F + 0.24F * figure + 0.42F * streak(across, 4, 128) + 0.3F * streak(across, 32, 512)});
        }
    }
    return image;
}

} // namespace

Timber grow_timber() {
    return {{wood_texture(Cut::top), wood_texture(Cut::end), wood_texture(Cut::side)}, table_texture()};
}

} // namespace tlg
