//! Skiffwick in a software framebuffer.

fn main() {}
