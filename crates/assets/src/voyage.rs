//! The embedded districts of the voyage.
