#version 330 core
// The ground, as far as the fog lets it be seen. Lengths are in cells of its grid.
#include "frame.glsl"
#include "display.glsl"

in vec3 spot;     // share of a turn, and 0 on the inner edge or 1 on the outer
in vec4 tint;     // the lines' light; w: the haze between them
in vec4 spacing;  // cell size, height, half a line's width, the radius within which it is hidden

out vec2 v_spot;                     // a line lies at each half
out float v_fog;                     // the share of the way through it
flat out vec4 v_tint, v_background;  // w: the haze, and half a line's width

const float SEEN_UNTIL = 0.86;  // of the way into the fog; beyond, it adds less than a shade

void main() {
    vec2 place = vec2(cos(spot.x * 6.2831853), sin(spot.x * 6.2831853)) * mix(spacing.w, mix(fog.z, fog.w, SEEN_UNTIL), spot.y);
    v_spot = place / spacing.x + 0.5;
    v_tint = vec4(tone_map(tint.rgb), tint.w);
    v_background = vec4(background.rgb, spacing.z / spacing.x);
    v_fog = (length(vec3(place, spacing.y)) - fog.z) / (fog.w - fog.z);
    gl_Position = view_projection * vec4(place.x, spacing.y, place.y, 1.0);
}
