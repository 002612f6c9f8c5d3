#version 330 core
in vec2 corner;
in vec4 steps;  // two offsets, as shares of the picture
in vec4 area;   // two opposite corners of what to draw, likewise

noperspective out vec2 v_uv;
flat out vec4 v_steps;

void main() {
    v_uv = mix(area.xy, area.zw, corner);
    v_steps = steps;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
