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
    const vec2 from_heart{place.x + 0.42F, 1.5F * place.y + 0.16F};
    const float radius =
        length(from_heart) + 0.011F * noise(2.2F * place.x, 1.3F * place.z, 3 * place.y) + 0.012F * place.z;
    const float years = 74 * radius + 2.6F * noise(13 * radius, 0.37F);

    // Each year's wood starts pale, darkens slowly and ends at once.
    const float season = glm::fract(years);
    const float late = glm::smoothstep(0.3F, 0.86F, season) * (1 - glm::smoothstep(0.86F, 1.F, season));
    const float strength = 0.62F + 0.75F * noise(0.83F * std::floor(years) + 0.4F, 1.6F * place.z);
    const float tone = noise(7 * radius, 0.7F * place.z, 7.3F);

    const float fibre =
        cut == Cut::end ? noise(260 * from_heart.y / from_heart.x, 60 * radius) : noise(520 * radius, 17 * place.z);
    const vec3 pale = mix(palette::rgb(0xEDC585), palette::rgb(0xDFAC64), 0.45F + 0.9F * tone);
    const vec3 colour = mix(pale, palette::rgb(0xB67B3B), (cut == Cut::end ? 0.62F : 0.36F) * late * strength);
    return colour * (1 + 0.04F * fibre) * (cut == Cut::end ? vec3{0.95F, 0.89F, 0.8F} : vec3{1});
}

Image wood_texture(Cut cut) {
    constexpr float thickness = 0.095F;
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

Image table_texture() {
    constexpr int planks = 4;
    Image image{glm::ivec2{512}, 1};
    for (glm::ivec2 pixel{0}; pixel.y < image.size.y; ++pixel.y) {
        const float across = (static_cast<float>(pixel.y) + 0.5F) / static_cast<float>(image.size.y) * planks;
        const float plank = 3.3F * std::floor(across) + 0.5F;
        const float joint = 1 - glm::smoothstep(0.F, 0.016F, std::min(glm::fract(across), 1 - glm::fract(across)));
        const float tone = 0.56F + 0.22F * noise(plank, 0.3F);
        for (pixel.x = 0; pixel.x < image.size.x; ++pixel.x) {
            const float along = static_cast<float>(pixel.x) / static_cast<float>(image.size.x);
            const auto streak = [&](int lengths, float widths) {
                return stb_perlin_noise3(along * static_cast<float>(lengths), across * widths, plank, lengths, 0, 0);
            };
            const float figure = streak(2, 1.3F);
            const float ring = std::abs(2 * glm::fract(7 * across + 5 * figure) - 1);
            image.set(pixel, vec4{(tone + 0.2F * figure + 0.24F * (ring - 0.5F) + 0.3F * streak(32, 52)) *
                                  (1 - 0.8F * joint)});
        }
    }
    return image;
}

} // namespace

Timber grow_timber() {
    return {{wood_texture(Cut::top), wood_texture(Cut::end), wood_texture(Cut::side)}, table_texture()};
}

} // namespace tlg
