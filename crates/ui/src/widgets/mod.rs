//! The functions that a screen builds its tree with.

mod banner;
mod basic;
mod buttons;
mod dialog;
mod page;
mod text_field;
mod values;

pub use crate::layout::TextEdit;
pub use banner::Banner;
pub use basic::{column, grid, icon, label, note, picture, row, spacer};
pub use buttons::{button, icon_button, key_hint, menu_item, primary_button, prompt};
pub use dialog::{Dialog, DialogMessage, dialog};
pub use page::{card, heading, page, rule, scrolling_list, section};
pub use text_field::TextField;
pub use values::{arrows, slider, stepper, switch, track};
