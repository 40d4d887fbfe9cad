#include "core/strings.hpp"
#include "scene/palette.hpp"
#include "theme/drawing.hpp"

#include <numbers>
#include <stdexcept>

namespace tlg {
namespace {

constexpr float view_box = 100;

/// Empty if the element has none.
std::string_view attribute_of(std::string_view element, std::string_view name) {
    const std::string opening = " " + std::string{name} + "=\"";
    const std::size_t start = element.find(opening);
    if (start == std::string_view::npos) {
        return {};
    }
    element.remove_prefix(start + opening.size());
    return element.substr(0, element.find('"'));
}

float length_in(std::string_view text) {
    return static_cast<float>(parse_real(text).value_or(0)) / view_box;
}

std::optional<vec3> colour_in(std::string_view text) {
    constexpr int hexadecimal = 16;
    if (!text.starts_with('#')) {
        return std::nullopt;
    }
    return palette::rgb(static_cast<unsigned>(std::stoul(std::string{text.substr(1)}, nullptr, hexadecimal)));
}

std::vector<vec2> circle_in(std::string_view element) {
    constexpr int sides = 48;
    const vec2 centre{length_in(attribute_of(element, "cx")), length_in(attribute_of(element, "cy"))};
    const float radius = length_in(attribute_of(element, "r"));
    std::vector<vec2> outline;
    for (int side = 0; side <= sides; ++side) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(side) / sides;
        outline.push_back(centre + radius * vec2{std::cos(angle), std::sin(angle)});
    }
    return outline;
}

/// Follows the Bézier curve from the end of `outline` by way of `controls`.
void add_curve(std::vector<vec2>& outline, std::vector<vec2> controls) {
    const int steps = controls.size() == 1 ? 1 : 12;
    controls.insert(controls.begin(), outline.back());
    for (int step = 1; step <= steps; ++step) {
        std::vector<vec2> points = controls;
        for (; points.size() > 1; points.pop_back()) {
            for (std::size_t i = 0; i + 1 < points.size(); ++i) {
                points[i] = mix(points[i], points[i + 1], static_cast<float>(step) / static_cast<float>(steps));
            }
        }
        outline.push_back(points.front());
    }
}

std::vector<std::vector<vec2>> outlines_in(std::string_view path) {
    std::vector<std::vector<vec2>> outlines;
    while (!path.empty()) {
        const char verb = path.front();
        const std::size_t end = std::min(path.find_first_of("MLQCZ", 1), path.size());
        const auto numbers = words_of(path.substr(1, end - 1));
        std::vector<vec2> points;
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
            points.emplace_back(length_in(numbers[i]), length_in(numbers[i + 1]));
        }
        const std::size_t wanted = verb == 'M' ? 1 : std::string_view{"ZLQC"}.find(verb);
        if (numbers.size() != 2 * wanted || (verb != 'M' && outlines.empty())) {
            throw std::invalid_argument{"a drawing's path is wrong at " + std::string{path}};
        }
        if (verb == 'M') {
            outlines.push_back(points);
        } else {
            add_curve(outlines.back(), verb == 'Z' ? std::vector{outlines.back().front()} : points);
        }
        path.remove_prefix(end);
    }
    return outlines;
}

} // namespace

Drawing read_drawing(std::string_view svg) {
    Drawing drawing;
    for (std::size_t start = svg.find('<'); start != std::string_view::npos; start = svg.find('<', start + 1)) {
        const std::string_view element = svg.substr(start, svg.find('>', start) - start);
        const bool is_circle = element.starts_with("<circle ");
        if (is_circle || element.starts_with("<path ")) {
            drawing.shapes.push_back({is_circle ? std::vector<std::vector<vec2>>{circle_in(element)}
                                                : outlines_in(attribute_of(element, "d")),
                                      colour_in(attribute_of(element, "fill")),
                                      colour_in(attribute_of(element, "stroke")),
                                      length_in(attribute_of(element, "stroke-width"))});
        }
    }
    return drawing;
}

} // namespace tlg
