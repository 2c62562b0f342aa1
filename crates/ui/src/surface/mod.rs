//! A screen's tree as it stands in the window, with all that the tree itself does not hold: the
//! focus, how far lists have scrolled, and what is being pressed.

mod describe;
mod faults;
mod focus;
mod keys;
mod paint;
mod pointer;
mod scroll;
mod state;

pub use state::{Response, Surface};
