//! What the almanac holds: a page for each rule, creature, cell and goal, and the feats.

mod deeds;
mod feats;
mod pages;
mod topics;

pub use deeds::{Deeds, Visit};
pub use feats::{award, feats};
pub use pages::{Page, Picture, meet};
pub use topics::Chapter;
