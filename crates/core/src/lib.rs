//! The deterministic simulation of Skiffwick.
//!
//! Nothing here knows of files, clocks, floats, pixels or hash order, so the same seed and commands
//! give the same game on every machine.

#![deny(clippy::float_arithmetic)]

pub mod bots;
pub mod bounded;
pub mod chart;
pub mod check;
pub mod command;
pub mod crossing;
pub mod district;
pub mod event;
pub mod game;
pub mod generate;
pub mod geometry;
pub mod limits;
pub mod maze;
pub mod replay;
pub mod rng;
pub mod run;
pub mod setup;
pub mod snapshot;
pub mod stage;
pub mod tuning;
