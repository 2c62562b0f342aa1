//! The brushes, the groups that they come in, and the words for each.

use skiffwick_core::maze::{Direction, Tile};
use skiffwick_text::{Text, text};

use crate::model::Brush;

/// The brushes that show at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Canals,
    Creatures,
    Works,
    Lights,
    Goals,
    SetPieces,
}

/// One of the palette's brushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub group: Group,
    index: usize,
}

/// In the order of the number keys.
const CANALS: [Brush; 10] = {
    use Tile::*;
    [
        Brush::Tile(Lantern),
        Brush::Tile(Quay),
        Brush::Tile(Water),
        Brush::Tile(Reeds),
        Brush::OnlyStart,
        Brush::Tile(Gate),
        Brush::Tile(Bell),
        Brush::Tile(Burrow),
        Brush::Tile(Current(Direction::Right)),
        Brush::Wall { is_present: true },
    ]
};

macro_rules! brushes {
    ($($tile:ident),*) => { &[$(Brush::Tile(Tile::$tile)),*] };
}

impl Group {
    pub const ALL: [Self; 6] =
        [Self::Canals, Self::Creatures, Self::Works, Self::Lights, Self::Goals, Self::SetPieces];
    /// No group has more brushes.
    pub const LARGEST: usize = CANALS.len();

    fn brushes(self) -> &'static [Brush] {
        match self {
            Self::Canals => &CANALS,
            Self::Creatures => brushes![CatfishBed, MothRoost, SwanNest, RatHole],
            Self::Works => brushes![ShutLock, OpenLock, Lever, TideFlat, Bridge, Fog, Ferry],
            Self::Lights => brushes![Lighthouse, Fuse, StringLantern, Wire],
            Self::Goals => brushes![Barge, Duckling, Key, WatchClock],
            Self::SetPieces => brushes![
                Boathouse, Willow, WheelHub, GreatLight, Sleeper, Hearth, FirstMark, SecondMark,
                ThirdMark
            ],
        }
    }

    pub fn paints(self) -> impl ExactSizeIterator<Item = Paint> {
        (0..self.brushes().len()).map(move |index| Paint { group: self, index })
    }

    pub const fn first(self) -> Paint {
        Paint { group: self, index: 0 }
    }

    pub fn stepped(self, by: isize) -> Self {
        Self::ALL[wrapped(self as usize, by, Self::ALL.len())]
    }

    /// The canals have none, since each of their brushes has its own.
    pub fn key(self) -> Option<char> {
        Some(match self {
            Self::Canals => return None,
            Self::Creatures => 'C',
            Self::Works => 'W',
            Self::Lights => 'I',
            Self::Goals => 'O',
            Self::SetPieces => 'P',
        })
    }

    /// Its name and hint.
    pub fn words(self) -> (Text, Text) {
        match self {
            Self::Canals => (text!("group-canals"), text!("hint-canals")),
            Self::Creatures => (text!("group-creatures"), text!("hint-creatures")),
            Self::Works => (text!("group-works"), text!("hint-works")),
            Self::Lights => (text!("group-lights"), text!("hint-lights")),
            Self::Goals => (text!("group-goals"), text!("hint-goals")),
            Self::SetPieces => (text!("group-set-pieces"), text!("hint-set-pieces")),
        }
    }
}

impl Paint {
    pub fn brush(self) -> Brush {
        self.group.brushes()[self.index]
    }

    /// Round and round its own group.
    pub fn stepped(self, by: isize) -> Self {
        Self { index: wrapped(self.index, by, self.group.brushes().len()), ..self }
    }

    /// What a group's button or key goes on to from here.
    pub fn next_in(self, group: Group) -> Self {
        if group == self.group { self.stepped(1) } else { group.first() }
    }

    pub fn key(self) -> Option<char> {
        char::from_digit((self.index as u32 + 1) % 10, 10).filter(|_| self.group == Group::Canals)
    }
}

fn wrapped(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}

/// A brush's label and hint.
pub fn paint_words(brush: Brush) -> (Text, Text) {
    use Tile::*;
    match brush {
        Brush::Tile(Lantern) => (text!("paint-lantern"), text!("hint-lantern")),
        Brush::Tile(Quay) => (text!("paint-quay"), text!("hint-quay")),
        Brush::Tile(Water) => (text!("paint-water"), text!("hint-water")),
        Brush::Tile(Reeds) => (text!("paint-reeds"), text!("hint-reeds")),
        Brush::OnlyStart | Brush::Tile(Start) => (text!("paint-start"), text!("hint-start")),
        Brush::Tile(Gate) => (text!("paint-gate"), text!("hint-gate")),
        Brush::Tile(Bell) => (text!("paint-bell"), text!("hint-bell")),
        Brush::Tile(Burrow) => (text!("paint-burrow"), text!("hint-burrow")),
        Brush::Tile(Current(_)) => (text!("paint-current"), text!("hint-current")),
        Brush::Wall { .. } => (text!("paint-wall"), text!("hint-wall")),
        Brush::Tile(CatfishBed) => (text!("paint-catfish"), text!("hint-catfish")),
        Brush::Tile(MothRoost) => (text!("paint-moth"), text!("hint-moth")),
        Brush::Tile(SwanNest) => (text!("paint-swan"), text!("hint-swan")),
        Brush::Tile(RatHole) => (text!("paint-rat"), text!("hint-rat")),
        Brush::Tile(ShutLock) => (text!("paint-shut-lock"), text!("hint-shut-lock")),
        Brush::Tile(OpenLock) => (text!("paint-open-lock"), text!("hint-open-lock")),
        Brush::Tile(Lever) => (text!("paint-lever"), text!("hint-lever")),
        Brush::Tile(TideFlat) => (text!("paint-tide-flat"), text!("hint-tide-flat")),
        Brush::Tile(Bridge) => (text!("paint-bridge"), text!("hint-bridge")),
        Brush::Tile(Fog) => (text!("paint-fog"), text!("hint-fog")),
        Brush::Tile(Ferry) => (text!("paint-ferry"), text!("hint-ferry")),
        Brush::Tile(Lighthouse) => (text!("paint-lighthouse"), text!("hint-lighthouse")),
        Brush::Tile(Fuse) => (text!("paint-fuse"), text!("hint-fuse")),
        Brush::Tile(StringLantern) => (text!("paint-string-lantern"), text!("hint-string-lantern")),
        Brush::Tile(Wire) => (text!("paint-wire"), text!("hint-wire")),
        Brush::Tile(Barge) => (text!("paint-barge"), text!("hint-barge")),
        Brush::Tile(Duckling) => (text!("paint-duckling"), text!("hint-duckling")),
        Brush::Tile(Key) => (text!("paint-key"), text!("hint-key")),
        Brush::Tile(WatchClock) => (text!("paint-watch-clock"), text!("hint-watch-clock")),
        Brush::Tile(Boathouse) => (text!("paint-boathouse"), text!("hint-boathouse")),
        Brush::Tile(Willow) => (text!("paint-willow"), text!("hint-willow")),
        Brush::Tile(WheelHub) => (text!("paint-wheel-hub"), text!("hint-wheel-hub")),
        Brush::Tile(GreatLight) => (text!("paint-great-light"), text!("hint-great-light")),
        Brush::Tile(Sleeper) => (text!("paint-sleeper"), text!("hint-sleeper")),
        Brush::Tile(Hearth) => (text!("paint-hearth"), text!("hint-hearth")),
        Brush::Tile(FirstMark) => (text!("paint-first-mark"), text!("hint-first-mark")),
        Brush::Tile(SecondMark) => (text!("paint-second-mark"), text!("hint-second-mark")),
        Brush::Tile(ThirdMark) => (text!("paint-third-mark"), text!("hint-third-mark")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_one_brush() {
        let brushes: Vec<Brush> =
            Group::ALL.into_iter().flat_map(Group::paints).map(Paint::brush).collect();
        for tile in Tile::ALL {
            let brush = match tile {
                Tile::Start => Brush::OnlyStart,
                Tile::Current(_) => Brush::Tile(Tile::Current(Direction::Right)),
                _ => Brush::Tile(tile),
            };
            assert_eq!(brushes.iter().filter(|&&it| it == brush).count(), 1, "{tile:?}");
        }
        assert!(Group::ALL.iter().all(|group| group.paints().len() <= Group::LARGEST));
    }
}
