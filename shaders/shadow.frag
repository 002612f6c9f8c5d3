#version 330 core
in vec2 v_spot;
flat in vec4 v_ends;
flat in vec4 v_shape;
out vec4 darkness;

void main() {
    vec2 span = v_ends.zw - v_ends.xy, offset = v_spot - v_ends.xy;
    float along = clamp(dot(offset, span) / max(dot(span, span), 1e-6), 0.0, 1.0);
    float height = mix(v_shape.y, v_shape.z, along);
    float blur = 0.14 + 0.06 * height;  // a shadow softens and pales as its caster rises
    float inside = 1.0 - smoothstep(-blur, blur, length(offset - span * along) - v_shape.x);
    darkness = vec4(inside / (1.0 + 0.10 * height));
#ifdef ON_THE_FLOOR
    darkness *= vec4(0.0, 0.0, 0.0, 0.42);
#endif
}
