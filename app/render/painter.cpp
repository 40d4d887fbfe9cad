#include "render/painter.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace tlg {

static_assert(sizeof(Mesh::Vertex) == 11 * sizeof(float) && sizeof(StoneSprite) == 7 * sizeof(float) &&
                  sizeof(Decal) == 17 * sizeof(float),
              "the streams take these records as rows of floats");

Painter::Painter(const Timber& timber)
    : wood_textures_{gl::Texture{timber.faces[0]}, gl::Texture{timber.faces[1]}, gl::Texture{timber.faces[2]}},
      table_texture_{timber.table, {.repeats = true}} {}

void Painter::begin(const Camera& camera, const BoardScene& scene, bool draft) {
    constexpr int degrees_a_step = 6;
    const float pitch = glm::degrees(std::asin(std::min(-camera.forward().y, 1.F)));
    stone_view_ = {degrees_a_step * static_cast<int>(std::lround(pitch / degrees_a_step)), scene.shapes,
                   camera.is_flat()};
    if (!stone_textures_.contains(stone_view_)) {
        stone_textures_.emplace(stone_view_, trace_stones(stone_view_));
    }
    theme_ = scene.theme;
    camera_ = camera;
    draft_ = draft;
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Painter::table(const Mesh& mesh, float brightness) const {
    const vec3 distance = palette::room(theme_).distance;
    glClearColor(distance.r, distance.g, distance.b, 1); // For what lies beyond the horizon.
    glClear(GL_COLOR_BUFFER_BIT);
    table_.use();
    table_.set("u_lamp", brightness);
    table_.set("u_dark", palette::room(theme_).dark_table);
    table_.set("u_pale", palette::room(theme_).pale_table);
    table_.set("u_distance", distance);
    table_texture_.bind(1, filter());
    glDisable(GL_BLEND);
    surface(table_, mesh);
    glEnable(GL_BLEND);
}

void Painter::backdrop(float opacity) const {
    use(backdrop_);
    backdrop_.set("u_pale", palette::room(theme_).glow);
    backdrop_.set("u_distance", palette::room(theme_).distance);
    backdrop_.set("u_opacity", opacity);
    nothing_.draw_one_triangle();
}

void Painter::plain(const Mesh& mesh) const {
    surface(plain_, mesh);
}

void Painter::wood(const Mesh& mesh, Cut cut) const {
    const gl::Texture& texture = wood_textures_[static_cast<std::size_t>(cut)];
    texture.bind(texture.width() / (2 * camera_.furniture().half_width() * camera_.pixels_per_unit(vec3{0})), filter());
    surface(wood_, mesh);
}

void Painter::glass(const Mesh& mesh, float lines) const {
    glass_.use();
    glass_.set("u_ink", vec4{palette::ink(Floor::glass, theme_, camera_.is_flat()), 0.7F * lines});
    surface(glass_, mesh);
}

void Painter::outline(std::span<const Decal> points, float filling) const {
    if (!points.empty()) {
        outline_.use();
        outline_.set("u_outline", vec2{outline_reach, filling});
        decals(outline_, points);
    }
}

void Painter::stones(std::span<const StoneSprite> stones) const {
    if (!stones.empty()) {
        use(stone_);
        stone_.set("u_stone", vec3{stone_radius, stone_height, camera_.focal_length()});
        stone_textures_.at(stone_view_).bind(stone_tile / camera_.pixels_per_unit(vec3{0}), filter());
        stones_.draw(stones);
    }
}

void Painter::pieces(const Pieces& pieces) {
    marks(pieces.marks_below);
    decals(patch_, pieces.patches);
    outline(pieces.areas, 0.24F);
    stones(pieces.stones);
    decals(patch_, pieces.pools);
    outline(pieces.outlines, 0);
    marks(pieces.marks_above);
    decals(glyph_, glyphs_.typeset(pieces.labels, camera_.pixels_per_unit(vec3{0})));
}

void Painter::use(const gl::Program& program) const {
    const vec2 scale = 2 * camera_.focal_length() / camera_.size();
    const vec2 shift = (2.F * camera_.principal_point() / camera_.size() - 1.F) * vec2{1, -1};
    program.use();
    program.set("u_eye", camera_.eye());
    program.set("u_right", camera_.right());
    program.set("u_up", camera_.up());
    program.set("u_forward", camera_.forward());
    program.set("u_lens", vec4{scale, shift});
}

void Painter::surface(const gl::Program& program, const Mesh& mesh) const {
    if (!mesh.vertices().empty()) {
        use(program);
        const float half_line = std::max(0.017F, 0.45F / camera_.pixels_per_unit(vec3{0}));
        program.set("u_grid", vec2{camera_.furniture().half_grid(), half_line});
        vertices_.draw(mesh.vertices());
    }
}

void Painter::decals(const gl::Program& program, std::span<const Decal> decals) const {
    if (!decals.empty()) {
        use(program);
        decals_.draw(decals);
    }
}

} // namespace tlg
