noperspective in vec2 v_spot, v_uv;
noperspective in vec4 v_fill;
flat in vec4 v_form, v_border;
flat in vec2 v_half;
out vec4 colour;

// Pixels from the box's outline; negative inside.
float outside() {
    float radius = min(v_form.x, min(v_half.x, v_half.y));
    vec2 past = abs(v_spot) - v_half + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

float on_border(float outside) {
    return clamp(outside + v_form.y + 0.5, 0.0, 1.0) * v_border.a;
}
