#version 330 core
// Hands each sprite of an Arcade sprite list to sprites.geom as one point.

in vec4 in_pos;  // x, y, effect, angle
in vec2 in_size;
in float in_texture;
in vec4 in_color;

out vec4 v_pos;
out vec2 v_size;
out float v_texture;
out vec4 v_colour;

void main() {
    v_pos = in_pos;
    v_size = in_size;
    v_texture = in_texture;
    v_colour = in_color;
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
}
