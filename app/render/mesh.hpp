#pragma once

#include "scene/camera.hpp"

#include <span>
#include <vector>

namespace tlg {

/// Triangles for surface.vert, built for one camera so that their edges can be smoothed by the pixel.
class Mesh {
public:
    struct Corner {
        vec3 place;
        vec4 colour;
        vec2 uv{0};
    };

    struct Vertex {
        vec3 place;
        vec2 nudge;
        vec2 uv;
        vec4 colour;
    };

    explicit Mesh(const Camera& camera) : camera_{&camera} {}

    /// A convex polygon. Its fringe lies outside it, so that neighbours leave no seam.
    void polygon(std::span<const Corner> corners);
    void quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d) { polygon(std::array{a, b, c, d}); }

    /// With no fringe, for one whose edges are never seen. It may reach behind the eye.
    void bare_quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d);

    /// A line that faces the eye, `width` units wide. One thinner than a pixel is drawn fainter.
    void line(const Corner& from, const Corner& to, float width);

    std::span<const Vertex> vertices() const { return vertices_; }

private:
    Vertex vertex(const Corner& corner, vec2 pixels, float opacity) const;
    void strip(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);

    const Camera* camera_;
    std::vector<Vertex> vertices_;
};

/// The outline of a floor at `height`, with rounded corners, and uv from 0 to 1 across it.
std::vector<Mesh::Corner> rounded_square(float half_width, float radius, float height, vec4 colour);

} // namespace tlg
