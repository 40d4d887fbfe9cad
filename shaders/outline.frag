// One point's share of the line round a set of points. The detail says for each quarter which neighbours are in the
// set too: 1 for the one across, 2 for the one along, and 4 for the one between those.

uniform vec2 u_outline; // How many lines a decal reaches from its point, and the opacity of the inside.

in vec2 v_corner;
in vec4 v_colour;
in vec4 v_detail;

void main() {
    vec2 place = v_corner * u_outline.x;
    vec2 p = abs(place);
    vec2 half_of = place.x < 0.0 ? v_detail.xy : v_detail.zw;
    int joined = int((place.y < 0.0 ? half_of.x : half_of.y) + 0.5);
    bvec2 reaches = bvec2((joined & 1) != 0, (joined & 2) != 0);

    vec2 from_axis = vec2(reaches.x ? 0.0 : p.x, reaches.y ? 0.0 : p.y);
    float offset = all(reaches) ? (joined == 7 ? -1.0 : -length(0.5 - p)) : length(from_axis) - 0.5;
    float pixel = 0.5 * (fwidth(place.x) + fwidth(place.y));
    float stroke = max(0.035, 0.8 * pixel);
    float line = clamp01((stroke - abs(offset)) / pixel + 0.5);
    float shade = clamp01((stroke - abs(offset)) / pixel + 1.3);
    float own = float(!(reaches.x && p.x > 0.5) && !(reaches.y && p.y > 0.5));

    vec4 within = v_colour * u_outline.y * step(offset, 0.0);
    o_colour = mix(mix(within, vec4(0.0, 0.0, 0.0, 0.5 * v_colour.a), shade), v_colour, line) * own;
}
