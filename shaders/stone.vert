// A stone is a sphere pressed flat. Before pressing, its outline is a circle, so one quad can stand for it.

layout(location = 0) in vec4 a_place; // The centre, and the size as a share of a full stone's.
layout(location = 1) in vec3 a_finish; // Its tile of the texture, its opacity, and its brightness.

uniform vec3 u_stone; // The radius, half the thickness, and the depth at which a pixel is one unit wide.

out vec2 v_disc;
out vec3 v_finish;

void main() {
    vec3 radii = u_stone.xyx * a_place.w;
    vec3 to_eye = u_eye - a_place.xyz;
    vec3 facing = normalize(to_eye / radii);
    vec3 side = normalize(u_right - facing * dot(u_right, facing));
    vec3 rise = cross(facing, side);

    float pixel = length(to_eye) / u_stone.z;
    v_disc = quad_corner(gl_VertexID) * (1.0 + 0.6 * pixel / vec2(radii.x, length(rise * radii)));
    v_finish = a_finish;
    gl_Position = to_clip(a_place.xyz + radii * (side * v_disc.x + rise * v_disc.y));
    gl_Position /= abs(gl_Position.w);
}
