//! The four stamps that a district awards.

use skiffwick_render::{Canvas, Sprite};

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

    pub fn label(self) -> &'static str {
        match self {
            Self::Cleared => "Cleared",
            Self::NeverCapsized => "Never capsized",
            Self::UnderPar => "Under par",
            Self::Unseen => "Unseen",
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

pub fn draw(canvas: &mut Canvas, stamp: Stamp, is_earned: bool, (x, y): (i32, i32), size: i32) {
    let name = match stamp {
        _ if !is_earned => "ui/stamp-empty",
        Stamp::Cleared => "ui/stamp-cleared",
        Stamp::NeverCapsized => "ui/stamp-dry",
        Stamp::UnderPar => "ui/stamp-swift",
        Stamp::Unseen => "ui/stamp-unseen",
    };
    canvas.sprite(Sprite::named(name), x, y, size);
}
