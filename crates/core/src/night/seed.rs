//! The seed of a long night, which is short enough to read out.

use std::fmt;
use std::str::FromStr;

use crate::rng::Rng;

/// Six digits. Digits are on every keyboard, whatever its language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunSeed(u32);

impl RunSeed {
    pub const DIGITS: usize = 6;
    const COUNT: u32 = 10_u32.pow(Self::DIGITS as u32);

    /// The last six digits of any number.
    pub const fn new(number: u64) -> Self {
        Self((number % Self::COUNT as u64) as u32)
    }

    pub(super) fn of_day(day: u64) -> Self {
        Self(Rng::new(day).below(Self::COUNT))
    }

    pub const fn number(self) -> u32 {
        self.0
    }
}

impl fmt::Display for RunSeed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:0digits$}", self.0, digits = Self::DIGITS)
    }
}

/// The error for text that is not one to six digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotASeed;

impl FromStr for RunSeed {
    type Err = NotASeed;

    fn from_str(text: &str) -> Result<Self, NotASeed> {
        text.trim().parse().ok().filter(|&number| number < Self::COUNT).map(Self).ok_or(NotASeed)
    }
}
