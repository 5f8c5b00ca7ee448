#version 330 core
// Copies a picture as it is.

uniform sampler2D picture;

in vec2 uv;

out vec4 pixel;

void main() {
    pixel = texture(picture, uv);
}
