#version 330 core
in vec3 v_colour;
in vec2 v_plates;     // rings out, and joints round
in vec2 v_sharpness;  // one over a seam's blurred half width, in each of those
in float v_depth;     // how dark a seam is
out vec4 colour;

void main() {
    vec2 staggered = v_plates + vec2(0.5, 0.5 + 0.5 * floor(v_plates.x));
    vec2 away = abs(fract(staggered) - 0.5) * v_sharpness;
    float seam = max(1.0 - min(away.x, away.y), 0.0) * v_depth;
    float grain = (fract(v_plates.x * 1913.7) - 0.5) / 255.0;  // against banding; cheaper than dither()
    colour = vec4(v_colour * (1.0 - seam) + grain, 1.0);
}
