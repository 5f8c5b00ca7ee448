#version 330 core
// Grows a point into a quad. Stage units run right and down, and angles clockwise.

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

uniform vec4 stage;  // left, top, width, height

in vec4 v_pos[];
in vec2 v_size[];
in vec4 v_uv[];
in vec4 v_colour[];

out vec2 uv;
out vec2 local;
flat out vec4 colour;
flat out float effect;

void corner(vec2 which, vec2 texel, mat2 turn) {
    vec2 point = v_pos[0].xy + turn * (which * v_size[0] * 0.5);
    gl_Position = vec4(((point - stage.xy) / stage.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = texel;
    local = which;
    colour = v_colour[0];
    effect = v_pos[0].z;
    EmitVertex();
}

void main() {
    vec4 top = v_uv[0].xyzy;
    vec4 bottom = v_uv[0].xwzw;

    float angle = radians(v_pos[0].w);
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    corner(vec2(-1.0, -1.0), top.xy, turn);
    corner(vec2(-1.0, 1.0), bottom.xy, turn);
    corner(vec2(1.0, -1.0), top.zw, turn);
    corner(vec2(1.0, 1.0), bottom.zw, turn);
    EndPrimitive();
}
