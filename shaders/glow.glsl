// A bright core with a halo that falls off, at some distance from its centre line.
vec3 glow_at(float from_centre, float core, float halo, float pixel, vec3 tint) {
    float inner = line_cover(from_centre, core, pixel);
    float outer = max(1.0 - abs(from_centre) / halo, 0.0);
    outer *= outer;
    float strength = max(tint.r, max(tint.g, tint.b));
    return tone_map(tint * (0.42 * outer * outer) + inner * inner * (tint * 1.5 + 0.14 * strength));
}
