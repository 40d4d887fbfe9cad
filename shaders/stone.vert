// A stone is a sphere pressed flat. Before pressing, its outline is a circle, so one quad can stand for it.

layout(location = 0) in vec4 a_place; // The centre, and the size as a share of a full stone's.
layout(location = 1) in vec4 a_colour; // Linear, with opacity.
layout(location = 2) in vec4 a_finish; // Glass or not, the highlight, an inlaid ring, glow.

uniform vec4 u_stone; // The radius, half the thickness, and the depth at which a pixel is one unit wide.

out vec2 v_disc;
flat out mat3 v_sphere;
flat out vec4 v_colour;
flat out vec4 v_finish;
flat out vec4 v_to_eye; // And the least light in glass.

void main() {
    vec3 radii = u_stone.xyx * a_place.w;
    vec3 to_eye = u_eye - a_place.xyz;
    vec3 facing = normalize(to_eye / radii);
    vec3 side = normalize(u_right - facing * dot(u_right, facing));
    v_sphere = mat3(side, cross(facing, side), facing);

    float pixel = length(to_eye) / u_stone.z;
    v_disc = quad_corner(gl_VertexID) * (1.0 + 0.6 * pixel / vec2(radii.x, length(v_sphere[1] * radii)));
    v_colour = a_colour;
    v_finish = a_finish;
    // From straight above, the floor's own light comes up through glass.
    v_to_eye = vec4(normalize(to_eye), 0.12 + 0.42 * smoothstep(0.7, 1.0, normalize(to_eye).y));
    gl_Position = to_clip(a_place.xyz + radii * (v_sphere * vec3(v_disc, 0.0)));
}
