#version 330 core
in vec3 v_colour, v_spot, v_seam;
flat in vec3 v_sizes;
out vec4 colour;

const float TURN_PER_JOINT = 6.2831853 / 8.0;

void main() {
    float radius = length(v_spot.xy), rings = radius - v_sizes.x;
    vec2 away = abs(fract(vec2(rings, v_spot.z + 0.5 * floor(rings - 0.5))) - 0.5) * vec2(1.0, radius * TURN_PER_JOINT);
    vec2 half_pixels = v_sizes.y * v_seam.xy;
    vec2 cover = min(0.5 + half_pixels - away * v_seam.xy, 2.0 * half_pixels);  // a thin seam dims
    float seam = clamp(max(cover.x, cover.y), 0.0, 1.0);
    float worn = max(1.0 - min(away.x, away.y) * v_sizes.z, 0.0);
    float grain = fract(rings * 1913.7) * (1.0 / 255.0) - 0.5 / 255.0;  // against banding
    colour = vec4(v_colour * (1.0 - v_seam.z * (0.87 * seam + 0.13 * worn)) + grain, 1.0);
}
