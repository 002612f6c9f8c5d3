// A round floor of plates, with an inlay in the middle. `detail` is the inlay's radius, the width of a
// ring of plates and the outer radius; `inlay`, `seam` and `worn` say what lies at this place.
vec3 shade_plates(vec3 place, vec3 normal, vec4 surface, vec3 glow, vec4 detail, float inlay, float seam, float worn) {
    float radius = length(place.xz);
    float outward = radius / detail.z;
    float spotlight = 1.0 - 0.62 * outward * outward;
    vec3 paint = surface.rgb * spotlight * mix((0.9 + 0.1 * worn) * (1.0 - 0.6 * seam), 0.13, inlay);
    vec3 light = shade(place, normal, normalize(eye.xyz - place), paint, surface.a, 1.0, 1.0);

    float heart = max(1.0 - radius / max(detail.x, 1e-3), 0.0);
    float spill = max(1.0 - abs(radius - detail.x) * 0.8, 0.0);
    return light + glow * (heart * heart + 0.16 * spill * spill * spill + 0.2 * seam * spill);
}

const float SEAM = 0.014, JOINTS = 8.0, TURN = 6.2831853;

// The pixels to a unit at this vertex, across a ring's seam and across a joint. Cheaper than derivatives.
vec2 pixels_across_seams(vec4 clip, vec2 outward) {
    vec2 out_step = on_screen(clip, vec3(outward.x, 0.0, outward.y));
    vec2 round_step = on_screen(clip, vec3(-outward.y, 0.0, outward.x));
    float area = abs(out_step.x * round_step.y - out_step.y * round_step.x) + 1e-3;
    return area / (vec2(length(round_step), length(out_step)) + 1e-6);
}
