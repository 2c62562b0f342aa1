//! The embedded sprites and font.
