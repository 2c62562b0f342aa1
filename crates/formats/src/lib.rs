//! What Skiffwick stores, and the boundary to wherever it is kept.

pub mod storage;
