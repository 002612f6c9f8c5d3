// A bright core with a halo that falls off. Both are tone-mapped at the vertices, and mixed at each pixel.
vec3 halo_colour(vec3 tint) {
    return tone_map(0.42 * tint);
}

vec3 core_colour(vec3 tint) {
    return tone_map(1.92 * tint + 0.14 * max(tint.r, max(tint.g, tint.b)));
}

const float HALO_DRAWN = 0.78;  // of its width; the rest would be too faint to be worth its pixels

// `shape` is the core's half width, one over the halo's, and how far a bright halo's shoulder bulges.
vec3 glow_at(float from_centre, vec3 shape, float pixel, vec3 core, vec3 halo) {
    float outer = max(1.0 - abs(from_centre) * shape.y, 0.0);
    outer *= outer;
    outer += shape.z * outer * (1.0 - outer);
    return mix(halo * outer, core, line_cover(from_centre, shape.x, pixel));
}

vec3 glow_shape(vec3 tint, float core, float halo) {
    return vec3(core, 1.0 / (HALO_DRAWN * halo), min(0.6 + 0.2 * max(tint.r, max(tint.g, tint.b)), 1.0));
}
