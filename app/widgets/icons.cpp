#include "widgets/icons.hpp"

#include <initializer_list>
#include <numbers>

namespace tlg {
namespace {

/// Draws in a square from -1 to 1, with y down.
struct Pen {
    ImDrawList* list;
    vec2 centre;
    vec2 scale;
    ImU32 colour;

    Pen mirrored() const { return {list, centre, scale * vec2{-1, 1}, colour}; }
    void stroke(ImDrawFlags flags = 0) const { list->PathStroke(colour, flags, scale.y * 0.2F); }

    void line(std::initializer_list<vec2> points, ImDrawFlags flags = 0) const {
        for (const vec2 point : points) {
            list->PathLineTo(im(centre + point * scale));
        }
        stroke(flags);
    }

    void loop(std::initializer_list<vec2> points) const { line(points, ImDrawFlags_Closed); }

    /// Clockwise from the right, in whole turns.
    void arc(vec2 middle, float radius, float from, float to) const {
        constexpr int steps = 20;
        for (int step = 0; step <= steps; ++step) {
            const float angle = 2 * std::numbers::pi_v<float> * glm::mix(from, to, static_cast<float>(step) / steps);
            list->PathLineTo(im(centre + (middle + radius * vec2{std::cos(angle), std::sin(angle)}) * scale));
        }
        stroke();
    }

    void chevron(float x) const { line({{x + 0.3F, -0.65F}, {x - 0.35F, 0}, {x + 0.3F, 0.65F}}); }

    void to_end() const {
        chevron(0.25F);
        line({{-0.55F, -0.65F}, {-0.55F, 0.65F}});
    }

    void sun() const {
        constexpr int rays = 8;
        arc({0, 0}, 0.42F, 0, 1);
        for (int ray = 0; ray < rays; ++ray) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(ray) / rays;
            const vec2 outward{std::cos(angle), std::sin(angle)};
            line({0.72F * outward, 1.05F * outward});
        }
    }

    void turn_back() const {
        line({{-0.35F, -0.8F}, {-0.8F, -0.35F}, {-0.35F, 0.1F}});
        line({{-0.8F, -0.35F}, {0.3F, -0.35F}});
        arc({0.3F, 0.2F}, 0.55F, -0.25F, 0.25F);
        line({{0.3F, 0.75F}, {-0.2F, 0.75F}});
    }
};

/// Red over blue, each with its head in the other's half.
vec4 emblem_at(vec2 place) {
    if (length(place) > 1) {
        return vec4{0};
    }
    if (length(place) > 0.92F) {
        return {palette::white, 1};
    }
    const vec2 turned = vec2{0.83F * place.x + 0.55F * place.y, 0.83F * place.y - 0.55F * place.x} / 0.92F;
    const bool red =
        distance(turned, vec2{-0.5F, 0}) < 0.5F || (turned.y < 0 && distance(turned, vec2{0.5F, 0}) > 0.5F);
    return {red ? palette::rgb(0xC22633) : palette::rgb(0x1F5FC4), 1};
}

} // namespace

void draw_icon(Icon icon, vec2 centre, float size, ImU32 colour) {
    const Pen pen{ImGui::GetWindowDrawList(), centre, vec2{size / 2}, colour};
    switch (icon) {
    case Icon::none: break;
    case Icon::first: pen.to_end(); break;
    case Icon::back: pen.chevron(0); break;
    case Icon::forward: pen.mirrored().chevron(0); break;
    case Icon::last: pen.mirrored().to_end(); break;

    case Icon::redo: pen.mirrored().turn_back(); break;
    case Icon::reset:
        pen.arc({0, 0}, 0.75F, -0.42F, 0.42F);
        pen.line({{-0.75F, -0.9F}, {-0.75F, -0.3F}, {-0.15F, -0.3F}});
        break;

    case Icon::fade:
        pen.arc({0, 0}, 0.8F, 0, 1);
        pen.list->PathArcTo(im(centre), 0.4F * size, -std::numbers::pi_v<float> / 2, std::numbers::pi_v<float> / 2);
        pen.list->PathFillConvex(colour);
        break;
    case Icon::close:
        pen.line({{-0.55F, -0.55F}, {0.55F, 0.55F}});
        pen.line({{-0.55F, 0.55F}, {0.55F, -0.55F}});
        break;
    case Icon::pause:
        pen.line({{-0.3F, -0.6F}, {-0.3F, 0.6F}});
        pen.line({{0.3F, -0.6F}, {0.3F, 0.6F}});
        break;

    case Icon::plus: pen.line({{0, -0.6F}, {0, 0.6F}}); [[fallthrough]];
    case Icon::minus: pen.line({{-0.6F, 0}, {0.6F, 0}}); break;
    case Icon::home:
        pen.line({{-0.95F, 0}, {0, -0.85F}, {0.95F, 0}});
        pen.line({{-0.65F, -0.2F}, {-0.65F, 0.8F}, {0.65F, 0.8F}, {0.65F, -0.2F}});
        pen.line({{0, 0.8F}, {0, 0.25F}});
        break;
    case Icon::resume: pen.loop({{-0.45F, -0.72F}, {0.75F, 0}, {-0.45F, 0.72F}}); break;
    case Icon::pair:
        pen.list->AddCircleFilled(im(centre + size * vec2{-0.25F, 0.14F}), 0.29F * size, colour);
        pen.arc({0.54F, -0.3F}, 0.48F, 0, 1);
        break;
    case Icon::book:
        for (const Pen& page : {pen, pen.mirrored()}) {
            page.loop({{0, -0.5F}, {0.35F, -0.7F}, {0.95F, -0.7F}, {0.95F, 0.55F}, {0.35F, 0.55F}, {0, 0.75F}});
        }
        break;
    case Icon::share:
        pen.line({{-0.7F, -0.05F}, {-0.7F, 0.85F}, {0.7F, 0.85F}, {0.7F, -0.05F}});
        pen.line({{-0.4F, -0.5F}, {0, -0.9F}, {0.4F, -0.5F}});
        pen.line({{0, -0.9F}, {0, 0.35F}});
        break;
    case Icon::sun: pen.sun(); break;
    case Icon::chart:
        pen.line({{-0.85F, -0.8F}, {-0.85F, 0.8F}, {0.9F, 0.8F}});
        pen.line({{-0.5F, 0.35F}, {-0.05F, -0.2F}, {0.3F, 0.1F}, {0.85F, -0.65F}});
        break;
    case Icon::folder:
        pen.loop({{-0.9F, -0.7F}, {-0.3F, -0.7F}, {0, -0.4F}, {0.9F, -0.4F}, {0.9F, 0.7F}, {-0.9F, 0.7F}});
        break;
    case Icon::file: pen.loop({{-0.6F, -0.85F}, {0.2F, -0.85F}, {0.6F, -0.45F}, {0.6F, 0.85F}, {-0.6F, 0.85F}}); break;
    case Icon::triangle: pen.loop({{0, -0.7F}, {0.75F, 0.6F}, {-0.75F, 0.6F}}); break;
    case Icon::circle: pen.arc({0, 0}, 0.68F, 0, 1.05F); break;
    case Icon::square: pen.loop({{-0.62F, -0.62F}, {0.62F, -0.62F}, {0.62F, 0.62F}, {-0.62F, 0.62F}}); break;
    case Icon::star:
        for (const Pen& half : {pen, pen.mirrored()}) {
            half.line({{0, -0.85F}, {0.26F, -0.28F}, {0.88F, -0.2F}, {0.42F, 0.22F}, {0.54F, 0.83F}, {0, 0.52F}});
        }
        break;
    case Icon::bin:
        pen.line({{-0.8F, -0.5F}, {0.8F, -0.5F}});
        pen.line({{-0.25F, -0.5F}, {-0.25F, -0.85F}, {0.25F, -0.85F}, {0.25F, -0.5F}});
        pen.line({{-0.6F, -0.5F}, {-0.48F, 0.85F}, {0.48F, 0.85F}, {0.6F, -0.5F}});
        break;
    case Icon::branch:
        pen.line({{-0.6F, -0.9F}, {-0.6F, 0.1F}, {0.7F, 0.1F}});
        pen.line({{0.3F, -0.3F}, {0.7F, 0.1F}, {0.3F, 0.5F}});
        break;
    case Icon::grid:
        for (const float line : {-0.7F, 0.F, 0.7F}) {
            pen.line({{line, -0.7F}, {line, 0.7F}});
            pen.line({{-0.7F, line}, {0.7F, line}});
        }
        break;
    case Icon::floors:
        pen.loop({{-0.55F, -0.8F}, {0.55F, -0.8F}, {0.95F, -0.2F}, {-0.95F, -0.2F}});
        pen.loop({{-0.55F, 0.2F}, {0.55F, 0.2F}, {0.95F, 0.8F}, {-0.95F, 0.8F}});
        break;
    case Icon::lens:
        pen.arc({-0.2F, -0.2F}, 0.58F, 0, 1);
        pen.line({{0.22F, 0.22F}, {0.85F, 0.85F}});
        break;
    case Icon::expand:
        pen.line({{0.1F, -0.7F}, {0.7F, -0.7F}, {0.7F, -0.1F}});
        pen.line({{-0.1F, 0.7F}, {-0.7F, 0.7F}, {-0.7F, 0.1F}});
        pen.line({{-0.7F, 0.7F}, {0.7F, -0.7F}});
        break;
    }
}

void draw_stone(Side side, Floor floor, vec2 centre, float radius) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const vec3 colour = palette::stone(side, floor);
    list->AddCircleFilled(im(centre), radius, packed(mix(colour, vec3{0.5F}, 0.5F)));
    list->AddCircleFilled(im(centre), radius - 1, packed(colour * 0.92F));
    for (const float reach : {0.55F, 0.36F, 0.18F}) {
        list->AddCircleFilled(im(centre - 0.27F * radius), reach * radius, packed(vec3{1}, 0.09F));
    }
}

Image emblem(int size) {
    constexpr int samples = 4;
    Image image{glm::ivec2{size}, 4};
    for (int pixel = 0; pixel < size * size; ++pixel) {
        const glm::ivec2 corner{pixel % size, pixel / size};
        vec4 sum{0};
        for (int sample = 0; sample < samples * samples; ++sample) {
            const vec2 within = (vec2{glm::ivec2{sample % samples, sample / samples}} + 0.5F) / float{samples};
            sum += emblem_at((vec2{corner} + within) / static_cast<float>(size) * 2.F - 1.F);
        }
        image.set(corner, {sum.a > 0 ? vec3{sum} / sum.a : palette::white, sum.a / (samples * samples)});
    }
    return image;
}

} // namespace tlg
