// Slate, shell and coloured glass, under one soft lamp.

in vec2 v_disc;
flat in mat3 v_sphere;
flat in vec4 v_colour;
flat in vec4 v_finish;
flat in vec4 v_to_eye;

void main() {
    float gloss = v_finish.x;
    float radius = length(v_disc);
    vec3 on_sphere = v_sphere * vec3(v_disc, sqrt(max(1.0 - radius * radius, 0.0)));
    vec3 normal = normalize(on_sphere * vec3(1.0, 1.75, 1.0));
    float facing = clamp01(dot(normal, v_to_eye.xyz));
    float lit = dot(normal, to_lamp);

    // Shell has faint growth lines, which are lost in slate and left out of glass.
    float band = abs(fract(5.0 * dot(on_sphere.xz, vec2(v_finish.y, 1.0 - abs(v_finish.y))) + 1.5 * on_sphere.y) - 0.5);
    vec3 albedo = v_colour.rgb * (1.0 - 0.07 * band * (1.0 - gloss));
    float ring = v_finish.z * clamp01(1.6 - 14.0 * abs(on_sphere.y - 0.76));
    albedo = mix(albedo, vec3(gloss > 0.0 ? 0.95 : 0.05), ring);

    float ambient = 0.2 + 0.2 * normal.y + 0.2 * facing;
    vec3 colour = albedo * (ambient + vec3(0.56, 0.52, 0.46) * clamp01(0.15 + 0.85 * lit));
    // Light passes through glass, and gathers on the side away from the lamp.
    float through = clamp01(0.42 - 0.75 * dot(on_sphere, to_lamp));
    colour += albedo * (1.25 * gloss * through * through + v_finish.w);

    float mirrored = clamp01(2.0 * facing * lit - dot(v_to_eye.xyz, to_lamp));
    float broad = mirrored * mirrored;
    broad *= broad;
    broad *= broad;
    float lamp = smoothstep(0.925, 0.985, mirrored);
    colour += vec3(1.0, 0.96, 0.9) * (broad * broad * 0.105 + 0.8 * gloss * lamp);

    float rim = (1.0 - facing) * (1.0 - facing);
    colour += vec3(0.85, 0.9, 1.0) * rim * rim * (0.035 + 0.3 * gloss) * clamp01(0.6 + normal.y);

    o_colour = vec4(sqrt(max(colour, 0.0)), 1.0) * (v_colour.a * inside(radius - 1.0));
}
