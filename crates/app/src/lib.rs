//! Every screen of Skiffwick, its input and its synthesiser.
//!
//! This crate knows no file, device or window library. A front end feeds it events, and gets back
//! frames to present and effects to carry out.

pub mod input;
pub mod look;
pub mod pageant;
pub mod scene;
pub mod sound;
pub mod storage;
pub mod town;
pub mod workshop;

pub use skiffwick_assets::art::ICON;
