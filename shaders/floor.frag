#version 330 core
// A round floor of plates, with an inlay in the middle. It takes the shadows.
#include "frame.glsl"
#include "display.glsl"
#include "lighting.glsl"

uniform sampler2D shadows;

in vec3 v_place;
in vec3 v_normal;
in vec2 v_opacity_fog;
flat in vec4 v_surface;  // colour, metal
flat in vec4 v_glow;     // the inlay's light
flat in vec4 v_detail;   // inlay radius, width of a ring of plates, outer radius
out vec4 colour;

const float SEAM = 0.014;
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

    float outward = radius / v_detail.z;
    float spotlight = 1.0 - 0.62 * outward * outward;
    vec3 paint = v_surface.rgb * spotlight * mix((0.9 + 0.1 * worn) * (1.0 - 0.6 * seam), 0.13, inlay);

    float lit = 1.0 - texture(shadows, (spot - shadow_area.xy) / shadow_area.z * 0.5 + 0.5).r * top;
    vec3 light = shade(v_place, v_normal, normalize(eye.xyz - v_place), paint, v_surface.a, lit, 0.3 + 0.7 * lit);

    float heart = max(1.0 - radius / max(v_detail.x, 1e-3), 0.0);
    float spill = max(1.0 - abs(radius - v_detail.x) * 0.8, 0.0);
    light += v_glow.rgb * (heart * heart + 0.16 * spill * spill * spill + 0.2 * seam * spill) * (0.3 + 0.7 * lit);

    colour = vec4(mix(tone_map(light), background.rgb, v_opacity_fog.y) + dither(), v_opacity_fog.x);
}
