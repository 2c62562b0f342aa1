//! End-to-end tests of Skiffwick.

#[cfg(test)]
mod architecture;
