// The detail is the shape (see Shape in sprites.hpp), its radius, and half its stroke, where 0 fills it.

in vec2 v_corner;
flat in vec4 v_colour;
flat in vec4 v_detail;

void main() {
    vec2 p = abs(v_corner);
    float radius = v_detail.y;
    float shapes[6] = float[](
        length(p) - radius,
        max(p.x, p.y) - radius,
        (p.x + p.y) * 0.7071 - radius * 0.85,
        max(0.866 * p.x + 0.5 * v_corner.y, -v_corner.y) - 0.5 * radius,
        length(p - min(0.5 * (p.x + p.y), radius)),
        length(vec2(max(p.x - radius, 0.0), p.y)));
    float offset = shapes[0];
    for (int shape = 1; shape < 6; ++shape) {
        offset = int(v_detail.x + 0.5) == shape ? shapes[shape] : offset;
    }
    float stroke = v_detail.z;
    float hole = inside(offset + stroke); // Derivatives are undefined inside a branch.
    o_colour = v_colour * (inside(offset - stroke) - (stroke > 0.0 ? hole : 0.0));
}
