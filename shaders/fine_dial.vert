#version 330 core
// A floor's top, lit at vertices so close together that it looks as if lit at every pixel.
#include "frame.glsl"
#include "display.glsl"
#include "lighting.glsl"
#include "plates.glsl"

in vec3 spot;  // share of a turn, share of the way across the band, and 0 in the inlay or 1 in the plates
in vec4 row_y, surface, glow;
in vec4 detail;  // inlay radius, width of a ring of plates, outer radius

// Lengths across the floor are in widths of a ring of plates.
out vec3 v_colour;
out vec3 v_spot;        // x and z, and joints round; a joint lies at each half
out vec3 v_seam;        // the pixels to a length, across a ring's seam and across a joint; how much a seam darkens
flat out vec3 v_sizes;  // where the rings start, less a half; half a seam; 1 / the worn margin

const float TOP = 0.993;  // of the radius: just over the bevel's edge, so that no crack shows

void main() {
    // The rings are closest near the inlay, whose glow falls off fast.
    float across = spot.z == 0.0 ? spot.y * (1.3 - 0.3 * spot.y) : spot.y * (0.55 + spot.y * (1.05 - 0.6 * spot.y));
    float radius = spot.z == 0.0 ? detail.x * across : mix(detail.x, detail.z * TOP, across);
    vec2 outward = vec2(cos(spot.x * TURN), sin(spot.x * TURN));
    vec3 place = vec3(outward * radius, row_y.w + row_y.y * 0.5).xzy, up = vec3(0.0, 1.0, 0.0);
    gl_Position = view_projection * vec4(place, 1.0);

    vec3 plate = tone_map(shade_plates(place, up, surface, glow.rgb, detail, 1.0 - spot.z, 0.0, 1.0));
    vec3 seam = tone_map(shade_plates(place, up, surface, glow.rgb, detail, 1.0 - spot.z, spot.z, 0.0));
    v_colour = mix(plate, background.rgb, fog_at(place));
    v_spot = vec3(place.xz / detail.y, spot.x * JOINTS + 0.5);
    v_seam = vec3(0.85 * detail.y * pixels_across_seams(gl_Position, outward), 1.0 - length(seam) / (length(plate) + 1e-6));
    v_sizes = vec3(detail.x / detail.y - 0.5, SEAM / detail.y, detail.y / 0.28);
}
