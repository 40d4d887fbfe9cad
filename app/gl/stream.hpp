#pragma once

#include "gl/handle.hpp"

#include <initializer_list>
#include <span>

namespace tlg::gl {

/// A vertex buffer that is filled afresh for each draw, with records made of nothing but floats.
class Stream {
public:
    enum class Each : bool { vertex_of_triangles, quad };

    /// `attributes` gives the number of floats in each, in the order of their locations.
    Stream(Each each, std::initializer_list<int> attributes);

    template <class Record>
    void draw(std::span<const Record> records) const {
        draw(std::as_bytes(records), static_cast<GLsizei>(records.size()));
    }

    /// For a vertex shader that needs nothing but gl_VertexID.
    void draw_one_triangle() const;

private:
    void draw(std::span<const std::byte> bytes, GLsizei count) const;

    Each each_;
    Handle array_;
    Handle buffer_;
};

} // namespace tlg::gl
