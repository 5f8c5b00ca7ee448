#version 330 core
// The rush wash: red ink soaks into the desk from its edges. What lies on the desk stays clear.

uniform sampler2D picture;
uniform float wash;

in vec2 uv;

out vec4 pixel;

void main() {
    vec3 desk = texture(picture, uv).rgb;
    vec2 away = uv - 0.5;
    float reach = clamp(0.3 + 3.2 * dot(away, away), 0.0, 1.0);
    float grain = dot(desk, vec3(0.5, 0.4, 0.1));
    vec3 soaked = vec3(0.2, 0.02, 0.03) + grain * vec3(0.82, 0.22, 0.17);
    pixel = vec4(mix(desk, soaked, wash * reach), 1.0);
}
