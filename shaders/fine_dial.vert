#version 330 core
// The plates of a floor's top, lit at vertices that lie close together. floor.frag draws its middle and its rim.
#include "frame.glsl"
#include "display.glsl"
#include "lighting.glsl"
#include "plates.glsl"

in vec3 spot;  // share of a turn, share of the way outward
in vec4 row_y, surface, glow;
in vec4 detail;  // inlay radius, width of a ring of plates, outer radius, the radius at which this starts

// Lengths across the floor are in widths of a ring of plates.
out vec3 v_plate, v_seam;  // their colours
out vec3 v_spot;           // x and z, and joints round; a joint lies at each half
out vec2 v_pixels;         // to a length, across a ring's seam and across a joint
flat out vec4 v_sizes;     // where the rings start, less a half; half a seam; 1 / WORN; radians between joints

const float TOP = 0.993;      // of the radius: just over the bevel's edge, so that no crack shows
const float WORN = 0.28;      // units beside a seam
const float SHARPNESS = 0.85; // which blurs a seam as much as floor.frag's `fwidth` does

vec3 paint(vec3 place, float seam) {
    vec3 light = shade_plates(place, vec3(0.0, 1.0, 0.0), surface, glow.rgb, detail, 0.0, seam, 1.0 - seam);
    return mix(tone_map(light), background.rgb, fog_at(place));
}

void main() {
    vec2 outward = vec2(cos(spot.x * TURN), sin(spot.x * TURN));
    vec3 place = vec3(outward * mix(detail.w, detail.z * TOP, spot.y), row_y.w + row_y.y * 0.5).xzy;
    gl_Position = view_projection * vec4(place, 1.0);
    v_plate = paint(place, 0.0);
    v_seam = paint(place, 1.0);
    v_spot = vec3(place.xz / detail.y, spot.x * JOINTS + 0.5);
    v_pixels = SHARPNESS * detail.y * pixels_across_seams(gl_Position, outward);
    v_sizes = vec4(detail.x / detail.y - 0.5, SEAM / detail.y, detail.y / WORN, TURN / JOINTS);
}
