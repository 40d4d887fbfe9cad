#include "theme/drawing.hpp"

#include <cmath>
#include <utility>

namespace tlg {
namespace {

/// A square of pixels, and over it a stencil: how much of each the next colour is to cover.
class Easel {
public:
    explicit Easel(int size) : size_{size}, pixels_(index_of(0, size), vec3{1}), stencil_(pixels_.size()) {}

    /// The inside of an outline, which is taken to be closed.
    void cut_inside(const std::vector<vec2>& outline) {
        constexpr int lines_a_pixel = 4;
        const auto [top, bottom] = std::ranges::minmax(outline, {}, [](vec2 point) { return point.y; });
        std::vector<float> crossings;
        for (int line = pixel_at(top.y) * lines_a_pixel; line < (pixel_at(bottom.y) + 1) * lines_a_pixel; ++line) {
            const float y = (static_cast<float>(line) + 0.5F) / lines_a_pixel / side();
            crossings.clear();
            vec2 from = outline.back();
            for (const vec2 to : outline) {
                if ((from.y <= y) != (to.y <= y)) {
                    crossings.push_back(std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
                }
                from = to;
            }
            std::ranges::sort(crossings);
            for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
                cut_span(line / lines_a_pixel, crossings[i], crossings[i + 1], 1.F / lines_a_pixel);
            }
        }
    }

    /// A line thinner than a pixel is fainter instead.
    void cut_line(vec2 from, vec2 to, float width) {
        const float strength = std::min(width * side(), 1.F);
        const float reach = std::max(width, 1 / side()) / 2 + 0.5F / side();
        const vec2 along = to - from;
        const vec2 low = min(from, to) - reach;
        const vec2 high = max(from, to) + reach;
        for (int y = pixel_at(low.y); y <= pixel_at(high.y); ++y) {
            for (int x = pixel_at(low.x); x <= pixel_at(high.x); ++x) {
                const vec2 offset = middle_of(x, y) - from;
                const float share = std::clamp(dot(offset, along) / std::max(dot(along, along), 1e-12F), 0.F, 1.F);
                const float cover = strength * std::min((reach - length(offset - share * along)) * side(), 1.F);
                cut(x, y, cover - stencil_[index_of(x, y)]);
            }
        }
    }

    /// Paints through the stencil, and then takes a fresh one.
    void paint(vec3 colour) {
        for (const std::size_t index : std::exchange(cut_, {})) {
            pixels_[index] = mix(pixels_[index], colour, std::min(std::exchange(stencil_[index], 0.F), 1.F));
        }
    }

    /// Its edge stays a pixel inside the square, where every drawing's background has ended.
    Image disc() const {
        Image image{glm::ivec2{size_}, 4};
        for (int y = 0; y < size_; ++y) {
            for (int x = 0; x < size_; ++x) {
                const float inside = (0.5F - distance(middle_of(x, y), vec2{0.5F})) * side() - 0.5F;
                image.set({x, y}, {pixels_[index_of(x, y)], inside});
            }
        }
        return image;
    }

private:
    float side() const { return static_cast<float>(size_); }
    int pixel_at(float place) const { return std::clamp(static_cast<int>(place * side()), 0, size_ - 1); }
    vec2 middle_of(int x, int y) const { return (vec2{x, y} + 0.5F) / side(); }
    std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_) + static_cast<std::size_t>(x);
    }

    void cut(int x, int y, float more) {
        if (more <= 0) {
            return;
        }
        float& cover = stencil_[index_of(x, y)];
        if (cover == 0) {
            cut_.push_back(index_of(x, y));
        }
        cover += more;
    }

    void cut_span(int y, float left, float right, float height) {
        for (int x = pixel_at(left); x <= pixel_at(right); ++x) {
            const auto edge = static_cast<float>(x);
            cut(x, y, height * (std::min(right * side(), edge + 1) - std::max(left * side(), edge)));
        }
    }

    int size_;
    std::vector<vec3> pixels_;
    std::vector<float> stencil_;
    /// Where the stencil is open.
    std::vector<std::size_t> cut_;
};

void paint_shape(Easel& easel, const Drawing::Shape& shape) {
    if (const auto colour = shape.fill) {
        for (const auto& outline : shape.outlines) {
            easel.cut_inside(outline);
        }
        easel.paint(*colour);
    }
    if (const auto colour = shape.stroke) {
        for (const auto& outline : shape.outlines) {
            for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
                easel.cut_line(outline[i], outline[i + 1], shape.stroke_width);
            }
        }
        easel.paint(*colour);
    }
}

} // namespace

Image paint_round(const Drawing& drawing, int size) {
    Easel easel{size};
    for (const Drawing::Shape& shape : drawing.shapes) {
        paint_shape(easel, shape);
    }
    return easel.disc();
}

} // namespace tlg
