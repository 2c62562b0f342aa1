//! The three difficulties, as changes to the tuning.

use std::sync::Arc;

use crate::tuning::Tuning;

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
    pub fn apply(self, usual: &Arc<Tuning>) -> Arc<Tuning> {
        let [pace, chase, warning, range, shade] = match self {
            Self::Gentle => [80, 82, 160, 75, 150],
            Self::Usual => return usual.clone(),
            Self::Hard => [110, 105, 85, 117, 75],
        };
        let scaled = |number: u32, percent: u32| (number * percent / 100).max(1);
        Arc::new(Tuning {
            hunter_pace: scaled(usual.hunter_pace, pace),
            roused_slowest: scaled(usual.roused_slowest, chase),
            roused_fastest: scaled(usual.roused_fastest, chase),
            rouse_warning: scaled(usual.rouse_warning, warning),
            alert_range: scaled(usual.alert_range, range),
            shade_time: scaled(usual.shade_time, shade),
            ..Tuning::clone(usual)
        })
    }
}
