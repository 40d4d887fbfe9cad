// The detail is the shape (see Shape in sprites.hpp), its radius, and half its stroke, where 0 fills it.

in vec2 v_corner;
in vec4 v_colour;
in vec4 v_detail;

void main() {
    vec2 p = abs(v_corner);
    float shape = v_detail.x;
    float radius = v_detail.y;
    float offset = shape < 0.5 ? length(p) - radius
                 : shape < 1.5 ? max(p.x, p.y) - radius
                 : shape < 2.5 ? max(0.866 * p.x + 0.5 * v_corner.y, -v_corner.y) - 0.5 * radius
                 : length(p - min(0.5 * (p.x + p.y), radius));
    float stroke = v_detail.z;
    float hole = inside(offset + stroke); // Derivatives are undefined inside a branch.
    o_colour = v_colour * (inside(offset - stroke) - (stroke > 1e-4 ? hole : 0.0));
}
