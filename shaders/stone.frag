// Slate, shell and coloured glass, under one soft lamp.

in vec2 v_disc;
flat in mat3 v_sphere;
flat in vec4 v_colour;
flat in vec4 v_finish;
flat in vec4 v_to_eye;

void main() {
    float glass = v_finish.x;
    float radius = length(v_disc);
    float depth = sqrt(max(1.0 - radius * radius, 0.0));
    vec3 on_sphere = v_sphere * vec3(v_disc, depth);
    vec3 normal = normalize(on_sphere * vec3(1.0, 1.75, 1.0));
    float facing = clamp01(dot(normal, v_to_eye.xyz));
    float lit = dot(normal, to_lamp);

    // Slate and shell are lit from outside.
    float surface = 0.24 + 0.06 * normal.y + 0.34 * facing + 0.44 * clamp01(0.15 + 0.85 * lit);
    // Glass is dark where the lamp strikes it. The light passes through, and gathers in a crescent on the far side.
    float gathered = clamp01(0.42 - 0.8 * dot(on_sphere.xz, to_lamp.xz) - 0.42 * v_disc.y) * min(2.1 * depth, 1.0);
    gathered *= gathered * (0.35 + 0.7 * v_finish.y);
    float inner = v_to_eye.w + 0.2 * depth + 2.5 * gathered;
    vec3 colour = v_colour.rgb * (mix(surface, inner, glass) + v_finish.w);
    colour += glass * gathered * gathered * vec3(0.14 * v_colour.b, 0.34 * v_colour.r + 0.36 * v_colour.b, 0.12 * v_colour.r);
    colour = mix(colour, vec3(mix(0.04, 0.9, glass)), v_finish.z * clamp01(1.6 - 14.0 * abs(on_sphere.y - 0.76)));

    float mirrored = clamp01(2.0 * facing * lit - dot(v_to_eye.xyz, to_lamp));
    float broad = mirrored * mirrored;
    broad *= broad;
    broad *= broad;
    float lamp = clamp01((mirrored - 0.98) * 90.0);
    colour += vec3(1.0, 0.96, 0.9) * (broad * broad * (0.1 - 0.05 * glass) + v_finish.y * lamp);

    float rim = (1.0 - facing) * (1.0 - facing);
    colour += vec3(0.8, 0.88, 1.0) * rim * rim * (0.035 + 0.42 * glass) * clamp01(0.6 + normal.y);

    o_colour = vec4(sqrt(colour), 1.0) * (v_colour.a * inside(radius - 1.0));
}
