#version 330 core
#include "dither.glsl"

in vec3 v_plate, v_seam, v_spot;
in vec2 v_pixels;
flat in vec4 v_sizes;
out vec4 colour;

const float WEAR = 0.13;  // how far a plate's worn edge goes toward the colour of a seam

void main() {
    float radius = length(v_spot.xy), rings = radius - v_sizes.x;
    vec2 staggered = vec2(rings, v_spot.z + 0.5 * floor(rings - 0.5));
    vec2 away = abs(fract(staggered) - 0.5) * vec2(1.0, radius * v_sizes.w);
    vec2 half_pixels = v_sizes.y * v_pixels;
    vec2 cover = min(0.5 + half_pixels - away * v_pixels, 2.0 * half_pixels);  // a thin seam dims
    float seam = clamp(max(cover.x, cover.y), 0.0, 1.0);
    float worn = max(1.0 - min(away.x, away.y) * v_sizes.z, 0.0);
    colour = vec4(mix(v_plate, v_seam, (1.0 - WEAR) * seam + WEAR * worn) + grain(rings), 1.0);
}
