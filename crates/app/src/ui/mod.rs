//! The few widgets that screens are made of.

mod banner;
mod footer;
mod lines;
mod menu;
mod page;
mod sheet;
mod text_field;

pub(crate) use banner::Banner;
pub use footer::Footer;
pub use lines::Lines;
pub use menu::{Choice, Item, Menu};
pub use page::{card, page};
pub use sheet::Sheet;
pub use text_field::TextField;
