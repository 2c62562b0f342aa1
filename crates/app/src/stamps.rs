//! The four stamps that a district awards.

use skiffwick_render::Sprite;
use skiffwick_text::{Text, text};

use crate::saves::DistrictRecord;

/// An award for one district.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    Cleared,
    NeverCapsized,
    UnderPar,
    /// For rousing nobody before the last lantern.
    Unseen,
}

impl Stamp {
    pub const ALL: [Self; 4] = [Self::Cleared, Self::NeverCapsized, Self::UnderPar, Self::Unseen];

    pub fn label(self) -> Text {
        match self {
            Self::Cleared => text!("stamp-cleared"),
            Self::NeverCapsized => text!("stamp-never-capsized"),
            Self::UnderPar => text!("stamp-under-par"),
            Self::Unseen => text!("stamp-unseen"),
        }
    }

    pub fn is_in(self, record: Option<DistrictRecord>) -> bool {
        record.is_some_and(|record| match self {
            Self::Cleared => true,
            Self::NeverCapsized => record.never_capsized,
            Self::UnderPar => record.under_par,
            Self::Unseen => record.unseen,
        })
    }
}

pub fn sprite(stamp: Stamp, is_earned: bool) -> Sprite<'static> {
    let name = match stamp {
        _ if !is_earned => "ui/stamp-empty",
        Stamp::Cleared => "ui/stamp-cleared",
        Stamp::NeverCapsized => "ui/stamp-dry",
        Stamp::UnderPar => "ui/stamp-swift",
        Stamp::Unseen => "ui/stamp-unseen",
    };
    Sprite::named(name)
}
