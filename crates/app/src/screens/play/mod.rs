//! Playing a run, in every mode.

mod echo;
mod ending;
mod lessons;
mod message;
mod onward;
mod pause;
mod plan;
mod practice;
mod prompts;
mod report;
mod results;
mod screen;
mod session;
mod strip;

pub use plan::Mode;
pub use screen::play;
