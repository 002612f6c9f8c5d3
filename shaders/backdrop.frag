#version 330 core
// The background, and an endless grid that dissolves into it.
#include "frame.glsl"
#include "display.glsl"

in vec3 v_ray;
flat in vec4 v_tint;     // the lines' light; w: the haze between them
flat in vec4 v_spacing;  // cell size, height, half a line's width
out vec4 colour;

void main() {
    float drop = min(v_ray.y, -1e-4);
    vec3 place = eye.xyz + v_ray * ((v_spacing.y - eye.y) / drop);
    vec2 pixel = fwidth(place.xz) + 1e-5;
    vec2 to_line = abs(fract(place.xz / v_spacing.x + 0.5) - 0.5) * v_spacing.x;
    vec2 lines = vec2(line_cover(to_line.x, v_spacing.z, pixel.x), line_cover(to_line.y, v_spacing.z, pixel.y));
    lines *= 1.0 - smoothstep(0.1, 0.4, pixel / v_spacing.x);  // gone before they are dense enough to shimmer

    float clear = 1.0 - fog_at(place);
    vec3 light = tone_map(v_tint.rgb) * (max(lines.x, lines.y) + v_tint.w * clear) * clear;
    colour = vec4(background.rgb + light + dither() * min(clear * 40.0, 1.0), 1.0);
}
