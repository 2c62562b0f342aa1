//! Every screen of Skiffwick, its input and its synthesiser.
//!
//! This crate knows no file, device or window library. A front end feeds it events, and gets back
//! frames to present and effects to carry out.

mod app;
mod calendar;
mod clock;
mod config;
pub mod context;
pub mod import;
pub mod input;
pub mod saves;
pub mod screen;
pub mod screens;

#[cfg(test)]
mod tests;
mod theatre;
pub mod ui;
pub mod workshop;

pub use app::App;
pub use config::{Abilities, AppConfig, Effect, Opening};
pub use skiffwick_assets::art::ICON;
pub use skiffwick_formats::storage;
