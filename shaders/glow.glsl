// A bright core with a halo that falls off. Both are tone-mapped at the vertices, and mixed at each pixel.
vec3 halo_colour(vec3 tint) {
    return tone_map(0.42 * tint);
}

vec3 core_colour(vec3 tint) {
    return tone_map(1.92 * tint + 0.14 * max(tint.r, max(tint.g, tint.b)));
}

const float HALO_DRAWN = 0.78;  // of its width; the rest would be too faint to be worth its pixels

// How far a bright halo's shoulder bulges.
float shoulder_of(vec3 tint) {
    return min(0.6 + 0.2 * max(tint.r, max(tint.g, tint.b)), 1.0);
}

// A core as `glow_at` takes it, from its half width and the halo's in pixels: how far it reaches, how fast
// its cover falls, and its strength. One thinner than a pixel dims instead of breaking up.
vec3 core_shape(float core, float halo) {
    return vec3(max(core, 0.5) + 0.5, halo, min(2.0 * core, 1.0));
}

// How much of the halo's colour and of the core's shows. `away` is 0 in the middle and 1 at the halo's edge.
vec2 glow_at(float away, vec3 core, float shoulder) {
    float outer = max(1.0 - away, 0.0);  // with multisampling, a pixel's middle may lie past the edge
    outer *= outer;
    float cover = clamp(core.x - away * core.y, 0.0, 1.0) * core.z;
    return vec2(outer * (1.0 + shoulder - shoulder * outer) * (1.0 - cover), cover);
}
