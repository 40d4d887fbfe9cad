#include "render/wash.hpp"

#include "render/sprites.hpp"
#include "scene/palette.hpp"

namespace tlg {
namespace {

constexpr int texels_a_line = 6;

/// Yin's is dark on the wood and Yang's on the glass, as their stones are, so the two part in grey too.
vec4 colour_of_wash(Side side, Floor floor) {
    if (floor == Floor::wood) {
        return side == Side::yin ? tint(palette::rgb(0x1B1C2A), 0.44F) : tint(palette::rgb(0xFFFFFF), 0.66F);
    }
    return side == Side::yin ? tint(palette::rgb(0x70B0FF), 0.46F) : tint(palette::rgb(0xC4303A), 0.36F);
}

} // namespace

Image wash_of(const Ownership& owners, Geometry geometry, Floor floor) {
    const auto yin_at = [&](glm::ivec2 at) {
        return geometry.contains(at.x, at.y, 1) ? owners.of(Side::yin, Point{at.x, at.y, floor}) : 0.F;
    };
    Image image{glm::ivec2{(geometry.size + 1) * texels_a_line}, 4};
    for (glm::ivec2 texel{0}; texel.y < image.size.y; ++texel.y) {
        for (texel.x = 0; texel.x < image.size.x; ++texel.x) {
            const vec2 place = (vec2{texel} + 0.5F) / float{texels_a_line} - 1.F;
            const glm::ivec2 low{glm::floor(place)};
            const vec2 share = smoothstep(0.1F, 0.9F, fract(place));
            const auto along = [&](int row) {
                return glm::mix(yin_at({low.x, row}), yin_at({low.x + 1, row}), share.x);
            };
            const float yin = glm::mix(along(low.y), along(low.y + 1), share.y);
            image.set(texel, colour_of_wash(yin > 0 ? Side::yin : Side::yang, floor) *
                                 glm::smoothstep(0.08F, 0.92F, glm::abs(yin)));
        }
    }
    return image;
}

} // namespace tlg
