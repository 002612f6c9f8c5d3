#version 330 core
// A grid that dissolves into the background.
#include "display.glsl"

in vec2 v_spot;
flat in vec4 v_tint, v_background;
flat in vec3 v_fog;
out vec4 colour;

void main() {
    vec2 pixel = fwidth(v_spot) + 1e-5;
    vec2 lines = lines_cover(fract(v_spot + 0.5) - 0.5, v_background.ww, pixel);
    lines *= 1.0 - smoothstep(0.1, 0.4, pixel);  // gone before they are dense enough to shimmer

    float clear = 1.0 - smoothstep(0.0, 1.0, sqrt(dot(v_spot, v_spot) + v_fog.x) * v_fog.y + v_fog.z);
    vec3 light = v_tint.rgb * ((max(lines.x, lines.y) + v_tint.w * clear) * clear);
    float grain = (fract(v_spot.x * 1913.7 + v_spot.y * 771.3) - 0.5) / 280.0;  // against banding
    colour = vec4(v_background.rgb + light + grain, 1.0);
}
