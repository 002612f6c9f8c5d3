#version 330 core
// Tinted glass over a blurred copy of the scene.
#include "dither.glsl"
#include "shape.glsl"

uniform sampler2D blurred;

const float TINT = 0.66;

void main() {
    float away = outside();
    vec3 glass = mix(texture(blurred, v_uv).rgb, v_fill.rgb, TINT) + dither();
    glass += 0.018 * (1.0 - v_spot.y / v_half.y);  // a little lighter toward the top
    colour = vec4(mix(glass, v_border.rgb, on_border(away)), clamp(0.5 - away, 0.0, 1.0) * v_fill.a);
}
