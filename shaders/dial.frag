#version 330 core
in vec3 v_colour;
in vec2 v_plates;     // rings out and joints round; a seam lies at each half
in vec2 v_sharpness;  // how fast the light returns beside a seam, in each of those
in float v_seam;      // the share of the light that a seam keeps
out vec4 colour;

void main() {
    vec2 staggered = vec2(v_plates.x, v_plates.y + 0.5 * floor(v_plates.x - 0.5));
    vec2 kept = min(abs(fract(staggered) - 0.5) * v_sharpness + v_seam, 1.0);
    float grain = fract(v_plates.x * 1913.7) * (1.0 / 255.0) - 0.5 / 255.0;  // against banding; cheaper than dither()
    colour = vec4(v_colour * (kept.x * kept.y) + grain, 1.0);
}
