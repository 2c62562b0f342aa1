//! The size of the open water.

use crate::geometry::{CELL, Point};

/// Its width and height in units. Opposite edges meet.
pub const LAGOON: Point = Point::new(32 * CELL, 17 * CELL);
