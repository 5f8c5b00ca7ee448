#version 330 core
// Hands each quad of a layer to sprites.geom as one point.

in vec4 in_pos;  // x, y, effect, angle
in vec2 in_size;
in vec4 in_uv;  // left, top, right, bottom
in vec4 in_color;

out vec4 v_pos;
out vec2 v_size;
out vec4 v_uv;
out vec4 v_colour;

void main() {
    v_pos = in_pos;
    v_size = in_size;
    v_uv = in_uv;
    v_colour = min(in_color / 255.0, 1.0);
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
}
