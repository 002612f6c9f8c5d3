#version 330 core
// Tinted glass over a blurred copy of the scene.
#include "dither.glsl"
#include "shape.glsl"

uniform sampler2D blurred;

const float TINT = 0.66;

void main() {
    float away = outside();
    vec3 behind = texture(blurred, v_uv).rgb;
    behind *= 1.1 - 0.62 * behind.g;  // white text must stand out over daylight too
    vec3 glass = mix(behind, v_fill.rgb, TINT) + dither();
    glass += 0.018 * (1.0 - v_spot.y / v_half.y);  // a little lighter toward the top
    colour = vec4(mix(glass, v_border.rgb, on_border(away)), 1.0) * (clamp(0.5 - away, 0.0, 1.0) * v_fill.a);
}
