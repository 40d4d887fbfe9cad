#include "gl/texture.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace tlg::gl {
namespace {

Image halved(const Image& image) {
    Image half{max(image.size / 2, 1), image.channels};
    for (glm::ivec2 pixel{0}; pixel.y < half.size.y; ++pixel.y) {
        for (pixel.x = 0; pixel.x < half.size.x; ++pixel.x) {
            const glm::ivec2 low = 2 * pixel;
            const glm::ivec2 high = min(low + 1, image.size - 1);
            std::size_t channel = 0;
            for (std::uint8_t& byte : half.at(pixel)) {
                const auto at = [&](int x, int y) { return image.bytes[image.offset({x, y}) + channel]; };
                byte = static_cast<std::uint8_t>(
                    (at(low.x, low.y) + at(high.x, low.y) + at(low.x, high.y) + at(high.x, high.y) + 2) / 4);
                ++channel;
            }
        }
    }
    return half;
}

} // namespace

Texture::Texture() : handle_{generate(glGenTextures), [](GLuint name) { glDeleteTextures(1, &name); }} {
    bind();
}

void Texture::upload(const Image& image, Use use) {
    const bool grey = image.channels == 1;
    bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, use.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, use.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    const auto send = [&](int level, const Image& pixels) {
        glTexImage2D(GL_TEXTURE_2D, level, grey ? GL_R8 : GL_RGBA8, pixels.size.x, pixels.size.y, 0,
                     grey ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, pixels.bytes.data());
    };
    width_ = image.size.x;
    last_level_ = 0;
    send(0, image);
    // A software driver would first compile a shader for glGenerateMipmap, which takes far longer than this.
    for (Image smaller = image; use.mipmaps && smaller.size != glm::ivec2{1};) {
        smaller = halved(smaller);
        send(++last_level_, smaller);
    }
}

void Texture::bind(float texels, GLint filter) const {
    constexpr float sharpening = 0.3F;
    const int level =
        std::clamp(static_cast<int>(std::log2(std::max(texels, 1.F)) + 0.5F - sharpening), 0, last_level_);
    glBindTexture(GL_TEXTURE_2D, name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

Canvas::Canvas() : framebuffer_{generate(glGenFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); }} {}

void Canvas::begin(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    if (size != size_) {
        size_ = size;
        texture_.bind();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    }
    glViewport(0, 0, size.x, size.y);
}

void Canvas::copy_to_window(glm::ivec2 origin, glm::ivec2 size) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, size_.x, size_.y, origin.x, origin.y, origin.x + size.x, origin.y + size.y,
                      GL_COLOR_BUFFER_BIT, size == size_ ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

Image read_pixels(glm::ivec2 size) {
    Image upside_down{size, 4}; // WebGL reads no other format.
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, upside_down.bytes.data());

    Image image{size, 3};
    for (int row = 0; row < size.y; ++row) {
        const std::uint8_t* from = upside_down.at({0, size.y - 1 - row}).data();
        std::uint8_t* to = image.at({0, row}).data();
        for (int column = 0; column < size.x; ++column, from += 4) {
            to = std::copy_n(from, 3, to);
        }
    }
    return image;
}

} // namespace tlg::gl
