#pragma once

#include "gl/program.hpp"
#include "gl/stream.hpp"
#include "render/glyphs.hpp"
#include "render/mesh.hpp"
#include "render/pieces.hpp"
#include "render/wood.hpp"

namespace tlg {

/// The programs and textures that all views share. Each call paints over what is there, so go from back to front.
class Painter {
public:
    /// In lines from its point, for each decal of an outline.
    static constexpr float outline_reach = 0.66F;

    explicit Painter(const Timber& timber);

    /// Starts a picture in the current framebuffer. A `draft` filters its textures more cheaply.
    void begin(const Camera& camera, Theme theme, bool draft = false);

    void table(const Mesh& mesh, float brightness) const;
    void backdrop(float opacity) const;
    void plain(const Mesh& mesh) const;
    void wood(const Mesh& mesh, Cut cut) const;
    /// `lines` is the strength of the etched grid.
    void glass(const Mesh& mesh, float lines = 1) const;
    void bowl(const Decal& bowl) const;
    void shadows(std::span<const Decal> patches) const { decals(shadow_, patches); }
    void marks(std::span<const Decal> marks) const { decals(mark_, marks); }
    void bonds(std::span<const Decal> necks) const { decals(bond_, necks); }
    /// `filling` is the opacity of the inside.
    void outline(std::span<const Decal> points, float filling) const;
    void wash(const Ownership& owners, Floor floor, float opacity);
    void stones(std::span<const StoneSprite> stones) const;
    void pieces(const Pieces& pieces);

private:
    GLint filter() const { return draft_ ? GL_NEAREST : GL_LINEAR; }
    void use(const gl::Program& program) const;
    void surface(const gl::Program& program, const Mesh& mesh) const;
    void decals(const gl::Program& program, std::span<const Decal> decals) const;

    gl::Program table_{"surface.vert", "table.frag"};
    gl::Program backdrop_{"backdrop.vert", "backdrop.frag"};
    gl::Program plain_{"surface.vert", "plain.frag"};
    gl::Program wood_{"surface.vert", "wood.frag"};
    gl::Program glass_{"surface.vert", "glass.frag"};
    gl::Program stone_{"stone.vert", "stone.frag"};
    gl::Program shadow_{"decal.vert", "shadow.frag"};
    gl::Program mark_{"decal.vert", "mark.frag"};
    gl::Program bond_{"decal.vert", "bond.frag"};
    gl::Program outline_{"decal.vert", "outline.frag"};
    gl::Program wash_{"decal.vert", "wash.frag"};
    gl::Program glyph_{"decal.vert", "glyph.frag"};
    gl::Program bowl_{"decal.vert", "bowl.frag"};

    gl::Stream nothing_{gl::Stream::Each::vertex_of_triangles, {}};
    gl::Stream vertices_{gl::Stream::Each::vertex_of_triangles, {3, 2, 2, 4}};
    gl::Stream stones_{gl::Stream::Each::quad, {4, 4, 4}};
    gl::Stream decals_{gl::Stream::Each::quad, {3, 3, 3, 4, 4}};

    std::array<gl::Texture, 3> wood_textures_;
    gl::Texture table_texture_;
    gl::Texture wash_texture_;
    Glyphs glyphs_;
    Camera camera_ = Camera::flat({}, false, vec2{100});
    Theme theme_ = Theme::dark;
    bool draft_ = false;
};

} // namespace tlg
