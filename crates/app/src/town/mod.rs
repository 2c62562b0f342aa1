//! Draws any maze as a town at night, and the light that spreads through it.
