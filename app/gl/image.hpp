#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace tlg {

/// Pixels in memory, row by row, one byte a channel.
struct Image {
    Image(glm::ivec2 image_size, int channel_count)
        : size{image_size}, channels{channel_count}, bytes(offset({0, image_size.y})) {}

    std::span<std::uint8_t> at(glm::ivec2 pixel) {
        return std::span{bytes}.subspan(offset(pixel), static_cast<std::size_t>(channels));
    }

    /// Takes as many of the channels, each from 0 to 1, as the image has.
    void set(glm::ivec2 pixel, glm::vec4 colour) {
        int channel = 0;
        for (std::uint8_t& byte : at(pixel)) {
            byte = static_cast<std::uint8_t>(std::clamp(colour[channel++], 0.F, 1.F) * 255.9F);
        }
    }

    std::size_t offset(glm::ivec2 pixel) const {
        const auto wide = [](int number) { return static_cast<std::size_t>(number); };
        return (wide(pixel.y) * wide(size.x) + wide(pixel.x)) * wide(channels);
    }

    glm::ivec2 size;
    int channels;
    std::vector<std::uint8_t> bytes;
};

} // namespace tlg
