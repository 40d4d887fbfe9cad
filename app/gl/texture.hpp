#pragma once

#include "gl/handle.hpp"
#include "gl/image.hpp"

namespace tlg::gl {

class Texture {
public:
    struct Use {
        bool mipmaps = false;
        bool repeats = false;
    };

    Texture();
    explicit Texture(const Image& image, Use use = {.mipmaps = true, .repeats = false}) : Texture{} {
        upload(image, use);
    }

    /// Takes one channel or four.
    void upload(const Image& image, Use use);
    /// Takes the one mipmap that suits a picture in which a pixel spans `texels`. The lens is long, so one does for a
    /// whole draw, and a software driver is spared the choice at each pixel.
    void bind(float texels = 1, GLint filter = GL_LINEAR) const;
    float width() const { return static_cast<float>(width_); }
    GLuint name() const { return handle_.get(); }

private:
    Handle handle_;
    int width_ = 0;
    int last_level_ = 0;
};

/// A picture to draw into once and copy to the window many times.
class Canvas {
public:
    Canvas();

    /// Makes this the target of drawing, with the given size.
    void begin(glm::ivec2 size);

    /// Stretches the picture over a part of the window, whose origin is at the bottom left.
    void copy_to_window(glm::ivec2 origin, glm::ivec2 size) const;

    glm::ivec2 size() const { return size_; }

private:
    Texture texture_;
    Handle framebuffer_;
    glm::ivec2 size_{0};
};

/// The framebuffer that is being drawn into, as RGB with the top row first.
Image read_pixels(glm::ivec2 size);

} // namespace tlg::gl
