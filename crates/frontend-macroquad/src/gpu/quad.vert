#version 100

attribute vec3 position; // z is 1 for an image and 0 for a fill
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

varying highp vec3 texel;
varying highp vec4 tint;
varying highp vec4 fade;

void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    texel = vec3(texcoord, position.z);
    tint = color0 / 255.0;
    fade = normal;
}
