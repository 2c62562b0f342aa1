//! Players' own districts: the workshop that makes them, and the list that plays them.

mod dialog;
mod editor;
mod list;
mod model;
mod screen;
#[cfg(test)]
mod tests;

pub use list::DistrictList;
pub use screen::Workshop;
