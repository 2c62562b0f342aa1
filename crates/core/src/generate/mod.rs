//! Makes new districts from a seed.
