#version 330 core
#include "frame.glsl"
#include "solid.glsl"

void main() {
    gl_Position = place_vertex(1.0);
}
