#version 100
precision highp float;

varying vec3 texel;
varying vec4 tint;
varying vec4 fade;

uniform sampler2D Texture;

void main() {
    // Images are uploaded as they lie in memory, blue first.
    vec4 pixel = mix(vec4(1.0), texture2D(Texture, texel.xy).bgra, texel.z);
    // A triangle interpolates only planes, so a bilinear opacity comes as a plane and a twist.
    gl_FragColor = pixel * tint * (fade.z + fade.w * fade.x * fade.y);
}
