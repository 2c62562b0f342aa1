//! End-to-end tests of Skiffwick.
