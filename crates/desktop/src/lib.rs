//! Command line, saves, sound device and pads for both Skiffwick programs.
