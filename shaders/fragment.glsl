// Stands before every fragment shader. Edges are smoothed here, since multisampling is dear without a GPU.

out vec4 o_colour;

uniform vec2 u_grid; // Half the grid's width, and half a line's.

// How much of this pixel lies where `offset` is negative.
float inside(float offset) {
    return clamp01(0.5 - offset * inversesqrt(dFdx(offset) * dFdx(offset) + dFdy(offset) * dFdy(offset) + 1e-12));
}

// How much of this pixel the grid's lines cover.
float grid(vec2 place) {
    vec2 per_pixel = inversesqrt(dFdx(place) * dFdx(place) + dFdy(place) * dFdy(place) + 1e-12);
    vec2 along = place + u_grid.x;
    vec2 off_line = abs(along - clamp(floor(along + 0.5), 0.0, 2.0 * u_grid.x));
    vec2 line = clamp((u_grid.y - off_line) * per_pixel + 0.5, vec2(0.0), min(2.0 * u_grid.y * per_pixel, 1.0));
    vec2 within = clamp((u_grid.x + u_grid.y - abs(place)) * per_pixel + 0.5, 0.0, 1.0);
    return max(line.x * within.y, line.y * within.x);
}
