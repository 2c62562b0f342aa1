//! The player's own districts, as cards to play, practise, edit or delete.

mod cards;
mod entry;
mod legend_view;
mod message;
mod source;
mod state;

pub use message::ListMessage;
pub use source::MazeSource;
pub use state::DistrictList;
