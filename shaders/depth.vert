#version 330 core
// A solid as the key light sees it.
#include "frame.glsl"
#include "solid.glsl"

void main() {
    gl_Position = key_light_view * vec4(to_world(position), 1.0);
}
