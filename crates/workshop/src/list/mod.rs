//! The player's own districts, as cards to play, practise, edit or delete.

mod cards;
mod entry;
mod legend_view;
mod source;
mod state;

pub use source::MazeSource;
pub use state::DistrictList;
