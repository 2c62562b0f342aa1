//! End-to-end tests of Skiffwick, and the rig that they share with the benchmark.

mod picture;
mod program;
mod screen;
mod support;
mod window;

pub use picture::Picture;
pub use program::{Profile, Program};
pub use screen::Screen;
pub use support::{Running, has_tools, wait_for};
pub use window::Window;

#[cfg(test)]
mod architecture;
#[cfg(test)]
mod command_line;
#[cfg(test)]
mod docs;
#[cfg(test)]
mod saving;
#[cfg(test)]
mod text;
#[cfg(test)]
mod windows;
