//! The colours that every screen shares, and the player's choices about how things are shown.

use crate::Colour;

/// Behind everything.
pub const NIGHT: Colour = Colour::hex(0x0b141b);
/// A surface raised from the night.
pub const PANEL: Colour = Colour::hex(0x172c37);
/// Outlines, and words on a bright surface.
pub const INK: Colour = Colour::hex(0x121a24);
/// Ordinary words.
pub const PARCHMENT: Colour = Colour::hex(0xf6ebd0);
/// Labels, and what is not in use.
pub const MUTED: Colour = Colour::hex(0x93a9b4);
/// Scores, goals and whatever is chosen.
pub const GOLD: Colour = Colour::hex(0xffd66b);
/// Streaks, and being seen.
pub const EMBER: Colour = Colour::hex(0xffa042);
/// Safety: being hidden, and bells.
pub const TEAL: Colour = Colour::hex(0x6fdccb);
/// Warnings and errors.
pub const DANGER: Colour = Colour::hex(0xff6a4d);
/// Moonlight on the water.
pub const FOAM: Colour = Colour::hex(0xd6f3ff);
/// The glow round a flame.
pub const LAMPLIGHT: Colour = Colour::hex(0xffb554);
/// A bell's sound.
pub const CHIME: Colour = Colour::hex(0xb9ffe9);

/// The player's choices about how things are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Accessibility {
    pub high_contrast: bool,
    /// Leaves out shakes, sweeps and all motion that tells the player nothing.
    pub reduced_motion: bool,
}
