//! The player's own districts, as cards to play, practise, edit or delete.

mod cards;
mod entry;
mod state;

pub use state::DistrictList;
