#version 330 core
#include "shape.glsl"

uniform sampler2D picture;

const vec3 DUSK = vec3(0.027, 0.043, 0.094);

void main() {
    float away = outside();
    float under_caption = 1.0 - smoothstep(0.55, 1.45, (v_half.y - v_spot.y) / max(v_form.z, 1e-3));
    vec3 paint = mix(texture(picture, v_uv).rgb * v_fill.rgb, DUSK, 0.82 * under_caption);
    colour = vec4(mix(paint, v_border.rgb, on_border(away)), 1.0) * (clamp(0.5 - away, 0.0, 1.0) * v_fill.a);
}
