// From linear light to the screen. Each fragment passes through here once.
vec3 tone_map(vec3 light) {
    vec3 mapped = 1.0 - 1.0 / (1.0 + light * (1.0 + 0.5 * light));
    vec3 root = sqrt(max(mapped, 0.0));
    return root * (1.13 - 0.13 * root);  // close to the sRGB curve, at a fraction of the cost of pow
}

// Up to half a step of eight bits either way, which hides banding in dark slopes.
float dither() {
    return (fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058371)))) - 0.5) / 255.0;
}

// How much of this pixel a line covers. A line thinner than a pixel dims instead of breaking up.
float line_cover(float from_centre, float half_width, float pixel) {
    float drawn = max(half_width, 0.5 * pixel);
    return clamp((drawn - abs(from_centre)) / pixel + 0.5, 0.0, 1.0) * half_width / drawn;
}
