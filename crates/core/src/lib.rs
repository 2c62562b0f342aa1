//! The deterministic simulation of Skiffwick.
//!
//! Nothing here knows of files, clocks, floats, pixels or hash order, so the same seed and commands
//! give the same game on every machine. State derives `Serialize` only so that it can be
//! checksummed: what is stored has types of its own, in `skiffwick-formats`.

#![deny(clippy::float_arithmetic)]

pub mod bots;
pub mod chart;
pub mod check;
pub mod command;
pub mod crossing;
pub mod difficulty;
pub mod district;
pub mod event;
pub mod finish;
pub mod flotsam;
pub mod game;
pub mod generate;
pub mod geography;
pub mod geometry;
pub mod goal;
pub mod hunters;
pub mod lights;
pub mod limits;
pub mod maze;
pub mod movement;
mod named;
pub mod night;
pub mod party;
mod recent;
pub mod rng;
pub mod run;
pub mod setup;
mod shade;
mod skiff;
pub mod sky;
pub mod snapshot;
pub mod stage;
pub mod tuning;
mod world;
