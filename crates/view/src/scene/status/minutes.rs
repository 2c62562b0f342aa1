//! How times are written.

use std::fmt;

/// Seconds, shown as minutes and seconds.
pub struct Minutes(pub u32);

impl fmt::Display for Minutes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}
