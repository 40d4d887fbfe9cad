// A turned wooden bowl, traced: the lower half of a flattened sphere, with a smaller one hollowed out of it.
// The detail is the middle of the rim and its radius. A negative radius draws only what is in front of the stones.

in vec3 v_place;
flat in vec4 v_colour;
flat in vec4 v_detail;

const vec3 outer = vec3(1.0, 0.56, 1.0);
const vec3 inner = vec3(0.9, 0.42, 0.9);

void main() {
    vec3 ray = normalize(v_place - u_eye);
    vec3 start = (v_place - v_detail.xyz) / abs(v_detail.w);
    vec3 on_rim = start - ray * (start.y / min(ray.y, -1e-4));
    float from_axis = length(on_rim.xz);
    float rim = inside(from_axis - 1.0);
    float hollow = inside(from_axis - inner.x);

    // A ray through the opening meets the far wall inside; any other, the near wall outside.
    bool within = from_axis < 0.95;
    vec3 radii = within ? inner : outer;
    vec3 direction = normalize(ray / radii);
    vec3 closest = start / radii - direction * dot(start / radii, direction);
    vec3 on_wall = closest + direction * sqrt(max(1.0 - dot(closest, closest), 0.0)) * (within ? 1.0 : -1.0);

    vec3 outward = normalize(ray / outer);
    vec3 beside = start / outer - outward * dot(start / outer, outward);
    float body = inside(length(beside) - 1.0) * step(beside.y, 0.0);

    float lip = rim - hollow;
    vec3 lip_normal = normalize(vec3(on_rim.x, 0.0, on_rim.z) * (from_axis - 0.95) * 16.0 + vec3(0.0, 1.0, 0.0));
    vec3 normal = normalize(mix(normalize(on_wall / radii) * (within ? -1.0 : 1.0), lip_normal, lip));
    vec3 place = mix(on_wall * radii, on_rim, lip);

    float rings = length(vec2(place.x + 1.7 + 0.12 * place.z * place.z, 2.6 * place.y + 0.25 * place.z));
    float band = abs(fract(rings * 6.0) - 0.5) + 0.6 * abs(fract(rings * 13.7) - 0.5);
    vec3 albedo = vec3(0.30, 0.105, 0.036) * (0.78 + 0.55 * band);

    float lit = dot(normal, to_lamp);
    float openness = 1.0 + place.y * (within ? 0.9 : 1.5);
    vec3 colour = albedo * (0.2 - 0.22 * dot(normal, ray) + 0.7 * clamp01(lit)) * openness;
    float mirrored = clamp01(dot(reflect(ray, normal), to_lamp));
    mirrored *= mirrored * mirrored;
    mirrored *= mirrored * mirrored;
    colour += vec3(0.2, 0.16, 0.12) * mirrored * mirrored;

    float in_front = (1.0 - hollow) * step(dot(on_rim.xz, ray.xz), 0.0);
    o_colour = vec4(sqrt(max(colour, 0.0)), 1.0) * v_colour * max(body, rim) * (v_detail.w < 0.0 ? in_front : 1.0);
}
