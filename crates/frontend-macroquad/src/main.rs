//! Skiffwick in a GPU window or a browser.

fn main() {}
