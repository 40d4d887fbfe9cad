#pragma once

#include "gl/program.hpp"
#include "gl/stream.hpp"
#include "render/glyphs.hpp"
#include "render/mesh.hpp"
#include "render/pieces.hpp"
#include "render/stone_tracer.hpp"
#include "render/wood.hpp"

#include <map>

namespace tlg {

/// The programs and textures that all views share. Each call paints over what is there, so go from back to front.
class Painter {
public:
    explicit Painter(const Timber& timber);

    /// Starts a picture in the current framebuffer. A `draft` filters its textures more cheaply.
    void begin(const Camera& camera, const BoardScene& scene, bool draft = false);

    void table(const Mesh& mesh, float brightness) const;
    void backdrop(float opacity) const;
    void plain(const Mesh& mesh) const;
    void wood(const Mesh& mesh, Cut cut) const;
    /// `lines` is the strength of the etched grid.
    void glass(const Mesh& mesh, float lines = 1) const;
    void marks(std::span<const Decal> marks) const { decals(mark_, marks); }
    void stones(std::span<const StoneSprite> stones) const;
    void pieces(const Pieces& pieces);

private:
    GLint filter() const { return draft_ ? GL_NEAREST : GL_LINEAR; }
    /// `filling` is the opacity of the inside.
    void outline(std::span<const Decal> points, float filling) const;
    void use(const gl::Program& program) const;
    void surface(const gl::Program& program, const Mesh& mesh) const;
    void decals(const gl::Program& program, std::span<const Decal> decals) const;

    gl::Program table_{"surface.vert", "table.frag"};
    gl::Program backdrop_{"backdrop.vert", "backdrop.frag"};
    gl::Program plain_{"surface.vert", "plain.frag"};
    gl::Program wood_{"surface.vert", "wood.frag"};
    gl::Program glass_{"surface.vert", "glass.frag"};
    gl::Program stone_{"stone.vert", "stone.frag"};
    gl::Program patch_{"decal.vert", "patch.frag"};
    gl::Program mark_{"decal.vert", "mark.frag"};
    gl::Program outline_{"decal.vert", "outline.frag"};
    gl::Program glyph_{"decal.vert", "glyph.frag"};

    gl::Stream nothing_{gl::Stream::Each::vertex_of_triangles, {}};
    gl::Stream vertices_{gl::Stream::Each::vertex_of_triangles, {3, 2, 2, 4}};
    gl::Stream stones_{gl::Stream::Each::quad, {4, 3}};
    gl::Stream decals_{gl::Stream::Each::quad, {3, 3, 3, 4, 4}};

    std::array<gl::Texture, 3> wood_textures_;
    gl::Texture table_texture_;
    /// Each is traced when it is first needed.
    std::map<StoneView, gl::Texture> stone_textures_;
    StoneView stone_view_;
    Glyphs glyphs_;
    Camera camera_ = Camera::flat({}, false, vec2{100});
    Theme theme_ = Theme::dark;
    bool draft_ = false;
};

} // namespace tlg
