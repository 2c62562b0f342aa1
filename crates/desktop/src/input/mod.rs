//! What the window libraries leave out of the keyboard and the mouse, on each system.

mod learning;
#[cfg(any(target_os = "linux", windows))]
mod places;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub use learning::learn_legend;
#[cfg(windows)]
pub(crate) use windows::WindowsInput;
#[cfg(target_os = "linux")]
pub use x11::{X11Input, X11Window};

/// Whether a character that a window library reports is text. macOS reports the arrows and the
/// function keys as characters of its own.
pub fn is_text(character: char) -> bool {
    !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character)
}
