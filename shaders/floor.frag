#version 330 core
// A floor lit pixel by pixel.
#include "relay_in.glsl"
#include "display.glsl"
#include "dither.glsl"
#include "lighting.glsl"
#include "plates.glsl"

in vec3 v_place;
in vec3 v_normal;
in vec2 v_opacity_fog;
flat in vec4 v_surface;  // colour, metal
flat in vec4 v_glow;     // the inlay's light
flat in vec4 v_detail;   // inlay radius, width of a ring of plates, outer radius, hidden radius
out vec4 colour;

const vec2 SIXTEENTH_TURN = vec2(0.9238795, 0.3826834);

void main() {
    vec2 spot = v_place.xz;
    float radius = length(spot);
    float pixel = max(fwidth(radius), 1e-4);
    float top = smoothstep(0.8, 1.0, v_normal.y);

    // Rings of plates, their joints staggered like bricks. Folding into an eighth of a turn spares an atan.
    float rings = (radius - v_detail.x) / v_detail.y;
    float odd = mod(floor(rings), 2.0);
    vec2 folded = vec2(max(abs(spot.x), abs(spot.y)), min(abs(spot.x), abs(spot.y)));
    float to_odd_joint = folded.y * SIXTEENTH_TURN.x - folded.x * SIXTEENTH_TURN.y;
    float to_even_joint = min(folded.y, (folded.x - folded.y) * 0.7071068);
    float to_joint = mix(to_even_joint, abs(to_odd_joint), odd);
    float to_ring = abs(fract(rings + 0.5) - 0.5) * v_detail.y;
    float inlay = clamp((v_detail.x - radius) / pixel + 0.5, 0.0, 1.0);
    float joint = line_cover(to_joint, SEAM, 0.6 * length(fwidth(spot)) + 1e-4);
    float seam = max(line_cover(to_ring, SEAM, pixel), joint) * (1.0 - inlay) * top;
    float worn = smoothstep(0.0, 0.35, min(to_ring, to_joint));

    vec3 light = shade_plates(v_place, v_normal, v_surface, v_glow.rgb, v_detail, inlay, seam, worn);
    colour = vec4(mix(tone_map(light), background.rgb, v_opacity_fog.y) + dither(), v_opacity_fog.x);
}
