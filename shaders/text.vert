#version 330 core
#include "frame.glsl"

in vec2 corner;
in vec4 box;     // x, y, width, height, in pixels from the top left
in vec4 region;  // the same, as shares of the atlas
in vec4 ink, ink_end;

noperspective out vec2 v_uv;
noperspective out vec4 v_ink;

void main() {
    vec2 share = (box.xy + box.zw * corner) / viewport.zw;
    v_uv = region.xy + region.zw * corner;
    v_ink = mix(ink, ink_end, corner.x);
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
