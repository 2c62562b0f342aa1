//! Draws play: a tableau of a district or a crossing, with its effects and status line.
