#version 330 core

uniform sampler2D sheet;

in vec2 uv;
flat in vec4 colour;

out vec4 pixel;

void main() {
    pixel = texture(sheet, uv) * vec4(colour.rgb, 1.0) * colour.a;
}
