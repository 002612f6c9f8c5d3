#version 330 core
// A rounded, perhaps slanted box on the overlay. Pixels count from the top left.
#include "frame.glsl"

in vec2 corner;
in vec4 box;    // x, y, width, height
in vec4 form;   // corner radius, border width, slant, softness
in vec4 fill, fill_end, border;

noperspective out vec2 v_spot, v_uv;
noperspective out vec4 v_fill;
flat out vec4 v_form, v_border;
flat out vec2 v_half;

void main() {
    v_half = box.zw * 0.5;
    v_spot = (corner * 2.0 - 1.0) * (v_half + form.w + 1.0);
    vec2 pixel = box.xy + v_half + v_spot - vec2(form.z * v_spot.y, 0.0);
    v_uv = vec2(pixel.x / viewport.z, 1.0 - pixel.y / viewport.w);
    v_fill = mix(fill, fill_end, corner.x);
    v_form = form;
    v_border = border;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
