#version 330 core
// Keeps what is brighter than a lit surface can be, at a quarter of the size.
uniform sampler2D picture;

noperspective in vec2 v_uv;
flat in vec4 v_steps;
out vec4 colour;

const float STRENGTH = 0.6;

vec3 glare(vec2 uv) {
    vec3 shown = texture(picture, uv).rgb;
    return shown * shown * smoothstep(0.72, 0.95, max(shown.r, max(shown.g, shown.b)));
}

void main() {
    vec3 sum = glare(v_uv + v_steps.xy) + glare(v_uv - v_steps.xy) + glare(v_uv + v_steps.zw) + glare(v_uv - v_steps.zw);
    colour = vec4(0.25 * STRENGTH * sum, 1.0);
}
