//! The three difficulties, as changes to the tuning.

use crate::tuning::{Tuning, scale};

/// How hard a stage is. The easiest sorts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Gentle,
    #[default]
    Usual,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Usual, Self::Hard];

    /// The lasting name by which files and the command line know it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Usual => "usual",
            Self::Hard => "hard",
        }
    }

    /// The table is for the usual difficulty. The others scale some of its numbers by a percentage.
    pub(crate) fn adjust(self, tuning: &mut Tuning) {
        let [pace, chase, warning, range, shade] = match self {
            Self::Gentle => [80, 82, 160, 75, 150],
            Self::Usual => return,
            Self::Hard => [110, 105, 85, 117, 75],
        };
        scale(&mut tuning.hunter_pace, pace);
        scale(&mut tuning.roused_slowest, chase);
        scale(&mut tuning.roused_fastest, chase);
        scale(&mut tuning.rouse_warning, warning);
        scale(&mut tuning.alert_range, range);
        scale(&mut tuning.shade_time, shade);
    }
}
