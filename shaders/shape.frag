#version 330 core
#include "shape.glsl"

void main() {
    float away = outside();
    float edge = on_border(away);
    float cover = 1.0 - smoothstep(-0.7 - v_form.w, 0.7 + v_form.w, away);
    vec4 paint = mix(vec4(v_fill.rgb, 1.0) * v_fill.a, vec4(v_border.rgb, 1.0), edge);
    colour = paint * cover;
}
