//! Draws frames with the processor alone, repainting only what changed.

mod blit;
mod damage;
mod lanes;
mod renderer;
mod strip;

pub(crate) use blit::paint;
pub use renderer::SoftwareRenderer;
pub use strip::StripRenderer;
