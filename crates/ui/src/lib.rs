//! Input and widgets: everything that a screen is made of, and no rule of the game.

mod context;
pub mod input;
mod widget;
pub mod widgets;

pub use context::{UiContext, UiSound};
pub use widget::{Role, Widget};
