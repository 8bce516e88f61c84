uniform sampler2D picture;

in vec2 uv;
flat in float dimming;
out vec4 colour;

void main() { colour = texture(picture, uv) * vec4(vec3(dimming), 1.0); }
