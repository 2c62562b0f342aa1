//! The synthesiser: music and effects from scores, as samples.
