//! How scores and times are written.

use std::fmt;

/// A number with commas between its thousands.
pub struct Grouped(pub u32);

impl fmt::Display for Grouped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(formatter, "{small}"),
            large => write!(formatter, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// Seconds, shown as minutes and seconds.
pub struct Minutes(pub u32);

impl fmt::Display for Minutes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}
