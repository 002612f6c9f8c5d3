#version 330 core
// A grid that dissolves into the background.
#include "display.glsl"

in vec2 v_spot;
in float v_fog;
flat in vec4 v_tint, v_background;
out vec4 colour;

void main() {
    vec2 pixel = fwidth(v_spot) + 1e-5;
    vec2 lines = lines_cover(fract(v_spot) - 0.5, v_background.ww, pixel);
    lines *= clamp(1.6 - 4.4 * pixel, 0.0, 1.0);  // gone before they are dense enough to shimmer

    float clear = 1.0 - smoothstep(0.0, 1.0, v_fog);
    float light = (max(lines.x, lines.y) + v_tint.w * clear) * clear;
    float grain = fract(v_spot.x * 1913.7 + v_spot.y * 771.3) * (1.0 / 280.0) - 0.5 / 280.0;  // against banding
    colour = vec4(v_background.rgb + grain + v_tint.rgb * light, 1.0);
}
