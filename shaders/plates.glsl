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
