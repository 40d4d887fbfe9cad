#include "gl/stream.hpp"

#include <bit>
#include <numeric>

namespace tlg::gl {

Stream::Stream(Each each, std::initializer_list<int> attributes)
    : each_{each},
      array_{generate(glGenVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); }},
      buffer_{generate(glGenBuffers), [](GLuint name) { glDeleteBuffers(1, &name); }} {
    glBindVertexArray(array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    const GLsizei stride = std::reduce(attributes.begin(), attributes.end()) * GLsizei{sizeof(float)};
    GLuint location = 0;
    std::size_t offset = 0;
    for (const int floats : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, std::bit_cast<const void*>(offset));
        glVertexAttribDivisor(location++, each == Each::quad ? 1 : 0);
        offset += static_cast<std::size_t>(floats) * sizeof(float);
    }
}

void Stream::draw_one_triangle() const {
    glBindVertexArray(array_.get());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Stream::draw(std::span<const std::byte> bytes, GLsizei count) const {
    glBindVertexArray(array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STREAM_DRAW);
    if (each_ == Each::quad) {
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    } else {
        glDrawArrays(GL_TRIANGLES, 0, count);
    }
}

} // namespace tlg::gl
