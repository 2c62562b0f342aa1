//! Every screen of Skiffwick, its input and its synthesiser.
//!
//! This crate knows no file, device or window library. A front end feeds it events, and gets back
//! frames to present and effects to carry out.

mod app;
mod calendar;
mod clock;
pub mod context;
pub mod input;
mod launch;
pub mod look;
pub mod offered;
pub mod pageant;
pub mod saves;
pub mod scene;
pub mod screen;
pub mod screens;
pub mod sound;
pub mod storage;
#[cfg(test)]
mod tests;
mod theatre;
pub mod town;
pub mod ui;
pub mod workshop;

pub use app::App;
pub use launch::{Abilities, Effect, Launch, Opening};
pub use skiffwick_assets::art::ICON;
