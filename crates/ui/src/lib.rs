//! Input, layout and widgets: everything that a screen is made of, and no rule of the game.
//!
//! A screen describes itself as a tree of [`Node`]s, made with the functions of [`widgets`]. A
//! [`Surface`] lays the tree out for the window, draws it, and turns input into the tree's messages.

mod context;
pub mod input;
mod layout;
mod surface;
mod widget;
pub mod widgets;

pub use context::{UiContext, UiSound};
pub use layout::{Layout, Metrics, Node, Skin, TextSize};
pub use surface::{Response, Surface};
pub use widget::{Role, Widget};
