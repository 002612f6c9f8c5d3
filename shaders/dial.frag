#version 330 core
#include "display.glsl"

in vec3 v_colour;
in vec4 v_plates;  // rings out, joints round, and half a seam's width in each
out vec4 colour;

void main() {
    vec2 staggered = v_plates.xy + vec2(0.5, 0.5 + 0.5 * floor(v_plates.x));
    vec2 seams = lines_cover(fract(staggered) - 0.5, v_plates.zw, fwidth(v_plates.xy) + 1e-5);
    float grain = (fract(v_plates.x * 1913.7) - 0.5) / 255.0;  // against banding; cheaper than dither()
    colour = vec4(v_colour * (1.0 - 0.36 * max(seams.x, seams.y)) + grain, 1.0);
}
