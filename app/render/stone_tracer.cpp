#include "render/stone_tracer.hpp"

#include "scene/furniture.hpp"
#include "scene/palette.hpp"

#include <glm/exponential.hpp>
#include <glm/trigonometric.hpp>

// Light is linear here. The viewer looks towards -z, with +x to the right.
namespace tlg {
namespace {

constexpr float glass_index = 1.5F;
/// The share of a tile's half width that its disc takes, as in stone.frag.
constexpr float disc_in_tile = 0.94F;

/// A bright, rounded rectangle of the room.
struct Light {
    vec3 middle;
    vec3 across;
    /// As tangents.
    vec2 half_size;
    vec3 radiance;

    /// What a ray sees of it, off a surface that spreads rays by the tangent `blur`.
    vec3 along(vec3 way, float blur) const {
        const float facing = dot(way, middle);
        if (facing <= 0.05F) {
            return vec3{0};
        }
        const vec2 off = abs(vec2{dot(way, across), dot(way, cross(middle, across))}) / facing;
        constexpr float rounding = 0.16F;
        const vec2 corner = off - half_size + rounding;
        const float outside = length(max(corner, 0.F)) + std::min(std::max(corner.x, corner.y), 0.F) - rounding;
        const vec2 spread = half_size / (half_size + 0.4F * blur);
        return radiance * spread.x * spread.y * (1 - glm::smoothstep(-blur, blur, outside));
    }

    /// What it gives a matt surface. `wrap` carries it round the side, as light that travels under the surface does.
    vec3 on(vec3 normal, float wrap) const {
        const float share = std::max(dot(normal, middle) + wrap, 0.F) / (1 + wrap);
        return radiance * half_size.x * half_size.y * share;
    }
};

constexpr Light window{{-0.7071F, 0.7071F, 0}, {0, 0, 1}, {0.5F, 0.26F}, {5.6F, 5.6F, 5.7F}};
constexpr Light lamp{{0.6F, 0.8F, 0}, {0, 0, 1}, {0.17F, 0.17F}, {7.F, 5.4F, 3.6F}};
constexpr vec3 ceiling{0.3F, 0.285F, 0.27F};

vec3 room(vec3 way, float blur, vec3 ground) {
    return mix(ground, ceiling, glm::smoothstep(-0.15F - blur, 0.1F + blur, way.y)) + window.along(way, blur) +
           lamp.along(way, blur);
}

/// The share of the light that a surface mirrors, by Schlick's approximation.
float reflectance(float facing) {
    const float edge = 1 - std::max(facing, 0.F);
    return 0.045F + 0.955F * edge * edge * edge * edge * edge;
}

/// A ray where it meets a stone. `place` is on the unit sphere that the stone is pressed from.
struct Hit {
    vec3 way;
    vec3 place;

    vec3 normal() const { return normalize(place / stone_radii); }

    /// From inside, where the ray that goes on along `next` meets the surface again.
    Hit onward(vec3 next) const {
        const vec3 stretched = normalize(next / stone_radii);
        return {next, place - 2 * dot(place, stretched) * stretched};
    }
};

constexpr vec3 lit_wood{0.42F, 0.24F, 0.08F};

/// Slate and shell: lit from the room and from the board, under a surface that spreads its highlights by `blur`.
vec3 opaque(const Hit& hit, vec3 albedo, float blur, float gloss) {
    const vec3 normal = hit.normal();
    const float clear_of_the_board = 0.3F + 0.7F * glm::smoothstep(-0.95F, 0.25F, normal.y);
    const vec3 light = mix(lit_wood, ceiling * 1.5F, 0.55F + 0.45F * normal.y) * clear_of_the_board +
                       window.on(normal, 0.35F) + lamp.on(normal, 0.35F);
    const float mirrored = gloss * reflectance(0.15F - 0.85F * dot(hit.way, normal));
    const vec3 way = reflect(hit.way, normal);
    const vec3 seen = 0.4F * room(way, blur, lit_wood) + 1.3F * window.along(way, blur);
    return mix(albedo * light, seen, mirrored);
}

vec3 shell_albedo(vec3 place) {
    const float growth = length(vec2{place.x + 1.9F, place.z + 2.4F});
    const float line = std::sin(38 * growth + 2 * std::sin(9 * growth));
    return vec3{0.9F, 0.875F, 0.81F} - vec3{0.016F, 0.022F, 0.034F} * line;
}

/// Glass that is a little milky. The stone is a lens, which gathers the window's light low on its far side.
vec3 coloured_glass(const Hit& hit, vec3 colour, float blur, float gloss) {
    constexpr int steps = 6;
    constexpr vec3 focus{0.46F, -0.55F, 0.3F};
    constexpr vec3 dark_table{0.05F, 0.035F, 0.025F};
    const vec3 normal = hit.normal();
    const Hit back = hit.onward(refract(hit.way, normal, 1 / glass_index));
    const float depth = distance(hit.place * stone_radii, back.place * stone_radii) / stone_radius;

    float gathered = 0;
    for (int step = 0; step < steps; ++step) {
        const vec3 off = mix(hit.place, back.place, (static_cast<float>(step) + 0.5F) / steps) - focus;
        gathered += std::exp(-3.2F * dot(off, off)) / steps;
    }
    const float milk = 1 - std::exp(-1.1F * depth);
    const vec3 pale = sqrt(colour) * std::max(colour.r, colour.b);
    vec3 inside = colour * milk * (0.42F + 0.4F * std::max(dot(normal, window.middle), 0.F)) +
                  mix(colour, pale, 0.16F) * 2.2F * gathered * depth;

    // The underside mirrors the room once more, and that image comes back through the colour.
    const Hit top = back.onward(reflect(back.way, back.normal()));
    if (const vec3 out = refract(top.way, -top.normal(), glass_index); out != vec3{0}) {
        inside += 0.09F * gloss * pale * window.along(out, blur + 0.12F);
    }
    const vec3 way = reflect(hit.way, normal);
    return mix(inside, 0.6F * room(way, blur, dark_table) + 1.5F * window.along(way, blur),
               gloss * reflectance(-dot(hit.way, normal)));
}

vec3 light_from(Side side, Floor floor, const Hit& hit, StoneView view) {
    const float gloss = view.matt ? 0.45F : 1;
    const float blur = view.matt ? 0.5F : 0;
    if (view.ringed && side == Side::yang && std::abs(hit.place.y - 0.72F) < 0.075F) {
        return opaque(hit, vec3{floor == Floor::wood ? 0.03F : 0.85F}, 0.3F, gloss);
    }
    if (floor == Floor::glass) {
        // The red is much the darker, so that the two part without their hues.
        const float clearness = side == Side::yin ? 1.05F : 0.72F;
        return coloured_glass(hit, clearness * pow(palette::stone(side, floor), vec3{2.2F}), blur + 0.035F, gloss);
    }
    return side == Side::yin ? opaque(hit, vec3{0.0035F, 0.004F, 0.0048F}, blur + 0.42F, gloss)
                             : opaque(hit, shell_albedo(hit.place), blur + 0.16F, gloss);
}

/// To sRGB, with a shoulder that keeps the shape in white shell.
vec3 developed(vec3 light) {
    const vec3 squared = light * light;
    return pow(light / sqrt(sqrt(1.F + squared * squared)), vec3{1 / 2.2F});
}

} // namespace

Image trace_stones(StoneView view) {
    const float pitch = glm::radians(static_cast<float>(view.pitch));
    const vec3 to_eye{0, std::sin(pitch), std::cos(pitch)};
    const vec3 facing = normalize(to_eye / stone_radii);
    const vec3 right{1, 0, 0};
    const vec3 rise = cross(facing, right);

    Image image{{4 * stone_tile, stone_tile}, 4};
    for (glm::ivec2 texel{0}; texel.y < stone_tile; ++texel.y) {
        for (texel.x = 0; texel.x < stone_tile; ++texel.x) {
            vec2 disc = ((vec2{texel} + 0.5F) * (2.F / stone_tile) - 1.F) / disc_in_tile;
            disc /= std::max(length(disc) / 0.99F, 1.F); // The rim's colour runs on outwards, for the mipmaps.
            const Hit hit{-to_eye, right * disc.x + rise * disc.y + facing * std::sqrt(1 - dot(disc, disc))};
            for (const Floor floor : both_floors) {
                for (const Side side : both_sides) {
                    image.set(texel + glm::ivec2{tile_of(side, floor) * stone_tile, 0},
                              {developed(light_from(side, floor, hit, view)), 1});
                }
            }
        }
    }
    return image;
}

} // namespace tlg
