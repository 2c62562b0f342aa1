//! The few widgets that screens are made of.

mod banner;
mod captions;
mod dialog;
mod footer;
mod menu;
mod page;
mod scale;
mod text_field;

pub use banner::Banner;
pub use captions::Captions;
pub use dialog::{Dialog, DialogOutcome};
pub use footer::Footer;
pub use menu::{Choice, Menu, MenuItem};
pub use page::{card, page};
pub use scale::UiScale;
pub use text_field::TextField;
