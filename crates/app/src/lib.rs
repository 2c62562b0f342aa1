//! The screens of Skiffwick, and what is saved when.
//!
//! This crate knows no file, device or window library. A front end feeds it events, and gets back
//! frames to present and effects to carry out.

mod almanac;
mod app;
mod calendar;
mod clock;
mod config;
mod context;
mod controls;
pub mod import;
mod music;
mod progress;
pub mod saves;
mod screen;
mod screens;
mod stage_view;
mod stamps;
mod steering;
mod story;
#[cfg(test)]
mod tests;
mod titles;

pub use app::App;
pub use config::{Abilities, AppConfig, Effect, Opening};
pub use skiffwick_assets::art::ICON;
pub use skiffwick_formats::backup::EXTENSION as BACKUP_EXTENSION;
pub use skiffwick_formats::replay::EXTENSION as REPLAY_EXTENSION;
pub use skiffwick_formats::storage;
pub use skiffwick_text::{Language, Text, Translator, text};
pub use skiffwick_ui::{Role, Widget, input};
pub use titles::file_title;
