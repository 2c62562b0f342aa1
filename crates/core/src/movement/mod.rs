//! Moving along the canals: where the ways lead, and what follows them.

mod canals;
mod mover;
mod routes;
mod turn_buffer;

pub use canals::Canals;
pub(crate) use mover::{GridMover, Mark};
pub(crate) use routes::Routes;
pub(crate) use turn_buffer::TurnBuffer;
