//! The tree that a screen describes itself with, and where its nodes fall in the window.

mod control;
mod flex;
mod interaction;
mod metrics;
mod node;
mod placed;
mod solve;

pub(crate) use control::Control;
pub use control::TextEdit;
pub use metrics::{Metrics, TextSize};
pub(crate) use node::{Content, Label};
pub use node::{Node, Skin};
pub use placed::Layout;
pub(crate) use solve::{Item, Measured};
