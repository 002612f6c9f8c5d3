#version 330 core
#include "dither.glsl"

in vec3 v_colour;
in vec2 v_plates;     // rings out and joints round; a seam lies at each half
in vec2 v_sharpness;  // how fast the light returns beside a seam, in each of those
in float v_seam;      // the share of the light that a seam keeps
out vec4 colour;

void main() {
    vec2 staggered = vec2(v_plates.x, v_plates.y + 0.5 * floor(v_plates.x - 0.5));
    vec2 kept = min(abs(fract(staggered) - 0.5) * v_sharpness + v_seam, 1.0);
    colour = vec4(v_colour * (kept.x * kept.y) + grain(v_plates.x), 1.0);
}
