//! The embedded music and sound effects, as scores.
