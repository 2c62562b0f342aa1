//! Packaging and benchmarks for Skiffwick.

fn main() {}
