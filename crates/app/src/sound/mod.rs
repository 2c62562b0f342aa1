//! The synthesiser: music and effects from scores, as samples.

mod command;

pub use command::{MenuSound, Mood, SoundCommand};
