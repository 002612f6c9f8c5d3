// From linear light to the screen. Each fragment passes through here once.
vec3 tone_map(vec3 light) {
    vec3 mapped = 1.0 - 1.0 / (1.0 + light * (1.0 + 0.5 * light));
    vec3 root = sqrt(max(mapped, 0.0));
    return root * (1.13 - 0.13 * root);  // close to the sRGB curve, at a fraction of the cost of pow
}

// How much of this pixel each of two lines covers. One thinner than a pixel dims instead of breaking up.
vec2 lines_cover(vec2 from_centre, vec2 half_width, vec2 pixel) {
    vec2 to_pixels = 1.0 / pixel;
    vec2 half_pixels = half_width * to_pixels;
    return clamp(max(half_pixels, 0.5) + 0.5 - abs(from_centre) * to_pixels, 0.0, 1.0) * min(2.0 * half_pixels, 1.0);
}

float line_cover(float from_centre, float half_width, float pixel) {
    return lines_cover(vec2(from_centre), vec2(half_width), vec2(pixel)).x;
}
