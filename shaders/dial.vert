#version 330 core
// A floor lit at its vertices, which lie in three bands: the inlay, the plates and the side.
#include "frame.glsl"
#include "display.glsl"
#include "lighting.glsl"
#include "plates.glsl"

in vec3 spot;  // share of a turn, share of the way across the band, band
in vec4 row_y, surface, glow;
in vec4 detail;  // inlay radius, width of a ring of plates, outer radius, hidden radius

out vec3 v_colour;
out vec2 v_plates, v_sharpness;
out float v_seam;

const float LONGEST_STEP = 1.0;

void main() {
    float inlay = float(spot.z == 0.0), side = float(spot.z == 2.0), inner = max(detail.x, detail.w);
    // A narrow band needs fewer rings; the spare ones collapse, and are not drawn.
    float steps = ceil((detail.z - inner) / LONGEST_STEP);
    float across = steps < 6.0 ? ceil(spot.y * steps - 1e-3) / steps : spot.y;
    float radius = inlay > 0.0 ? mix(detail.w, inner, spot.y) : mix(inner, detail.z, max(across, side));
    vec2 outward = vec2(cos(spot.x * TURN), sin(spot.x * TURN));
    vec3 place = vec3(outward * radius, row_y.w + row_y.y * (0.5 - side * spot.y)).xzy;

    vec3 normal = side > 0.0 ? vec3(outward, 0.0).xzy : vec3(0.0, 1.0, 0.0);
    vec3 light = shade_plates(place, normal, surface, glow.rgb, detail, inlay, 0.0, 0.7);
    v_colour = mix(tone_map(light), background.rgb, fog_at(place));
    v_plates = vec2((radius - detail.x) / detail.y, spot.x * JOINTS) + 0.5;
    gl_Position = view_projection * vec4(place, 1.0);

    // A seam is blurred over at least a pixel, and dims by as much.
    vec2 blurred = max(1.1 / pixels_across_seams(gl_Position, outward), 1.6 * SEAM);
    float darkness = 0.42 * (1.0 - inlay - side) * 3.2 * SEAM / (blurred.x + blurred.y);
    v_sharpness = vec2(detail.y, max(radius, 0.5) * TURN / JOINTS) / blurred * darkness;
    v_seam = 1.0 - darkness;
}
