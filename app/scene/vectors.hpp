#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace tlg {

using glm::vec2;
using glm::vec3;
using glm::vec4;

/// A rectangle of the window, from its top left corner.
struct Rect {
    vec2 origin{0};
    vec2 size{0};

    vec2 end() const { return origin + size; }
    vec2 centre() const { return origin + size / 2.F; }
    bool empty() const { return size.x < 1 || size.y < 1; }
    Rect inset(vec2 margin) const { return {origin + margin, size - 2.F * margin}; }

    /// Cut a strip off one side, and return it.
    Rect cut_top(float height) {
        const Rect strip{origin, {size.x, height}};
        origin.y += height;
        size.y -= height;
        return strip;
    }

    Rect cut_bottom(float height) {
        size.y -= height;
        return {{origin.x, end().y}, {size.x, height}};
    }

    Rect cut_left(float width) {
        const Rect strip{origin, {width, size.y}};
        origin.x += width;
        size.x -= width;
        return strip;
    }

    Rect cut_right(float width) {
        size.x -= width;
        return {{end().x, origin.y}, {width, size.y}};
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

} // namespace tlg
