//! Playing a run, in every mode.

mod choosing;
mod echo;
mod ending;
mod flow;
mod keeping;
mod lessons;
mod message;
mod night_story;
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

pub use flow::{continue_run, play};
pub use plan::Mode;
