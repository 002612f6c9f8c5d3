#version 330 core
// A rounded picture on the overlay. Pixels count from the top left.
#include "frame.glsl"

in vec2 corner;
in vec4 box;    // x, y, width, height
in vec4 form;   // corner radius, border width, the caption's height
in vec4 tint, border;

noperspective out vec2 v_spot, v_uv;
noperspective out vec4 v_fill;
flat out vec4 v_form, v_border;
flat out vec2 v_half;

void main() {
    vec2 share = (box.xy + box.zw * corner) / viewport.zw;
    v_half = box.zw * 0.5;
    v_spot = (corner * 2.0 - 1.0) * v_half;
    v_uv = corner;
    v_fill = tint;
    v_form = form;
    v_border = border;
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
