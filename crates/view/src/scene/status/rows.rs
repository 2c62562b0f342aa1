//! Where each part of the status line goes. The rows and their height follow from the icons and
//! figures alone, so they are the same in every language.

use skiffwick_core::snapshot::Snapshot;
use skiffwick_render::{Rect, Size};

use crate::players::MAX_PLAYERS;

/// The size of a figure, in units. A row is never so shallow that this is below the smallest text.
pub const FIGURE_SIZE: f32 = 0.5;
const MAX_PARTS: usize = 5 + MAX_PLAYERS;
/// At each end of a row, in units.
const MARGIN: f32 = 0.4;
const TIGHT_MARGIN: f32 = 0.2;
/// Beyond this, a single row is centred and not stretched.
const WIDEST_GAP: f32 = 0.6;

/// The rows of the caption, the lanterns, the clock, the score and the boats, and then of each
/// player. The first that fits is used.
const ARRANGEMENTS: [([u8; 5], [u8; MAX_PLAYERS]); 6] = [
    ([0, 0, 0, 0, 0], [0, 0, 0, 0]),
    ([0, 0, 0, 1, 1], [1, 1, 1, 1]),
    ([0, 0, 0, 0, 0], [1, 1, 1, 1]),
    ([0, 0, 0, 0, 0], [1, 1, 2, 2]),
    ([0, 1, 1, 0, 1], [2, 2, 2, 2]),
    ([0, 1, 1, 0, 1], [2, 2, 3, 3]),
];

/// Something in the status line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Caption,
    /// Or the goal, where that is something else.
    Lanterns,
    Clock,
    Score,
    Streak,
    Sight,
    Cargo,
    /// The streak, sight and cargo of one of several players.
    Skiff(usize),
    Boats,
    Prizes,
}

impl Part {
    /// From left to right.
    fn all_of(now: &Snapshot) -> impl Iterator<Item = Self> {
        use Part::*;
        let is_crossing = now.status.time_limit.is_some();
        let players = now.skiffs().count().min(MAX_PLAYERS);
        let crew = match players {
            _ if is_crossing => &[Prizes][..],
            0 | 1 => &[Streak, Sight, Cargo],
            _ => &[Skiff(0), Skiff(1), Skiff(2), Skiff(3)][..players],
        };
        let parts = [Caption, Lanterns, Clock, Score].into_iter().chain(crew.iter().copied());
        parts.chain((!is_crossing).then_some(Boats))
    }

    /// With no words, in units.
    fn least_width(self, is_crossing: bool) -> f32 {
        match self {
            // Only a district's name may be cut short.
            Self::Caption if is_crossing => 4.6,
            Self::Caption | Self::Clock | Self::Score => 2.5,
            Self::Lanterns => 2.95,
            Self::Streak => 0.95,
            Self::Sight => 0.75,
            Self::Cargo | Self::Boats => 1.85,
            Self::Skiff(_) => 4.0,
            Self::Prizes => 5.2,
        }
    }

    /// With words of a usual length, in units.
    pub fn usual_width(self) -> f32 {
        match self {
            Self::Caption => 4.6,
            Self::Lanterns => 3.0,
            Self::Clock => 3.4,
            Self::Score => 3.1,
            Self::Streak => 2.0,
            Self::Sight => 2.6,
            Self::Cargo => 2.4,
            Self::Skiff(_) => 4.1,
            Self::Boats => 2.9,
            Self::Prizes => 9.0,
        }
    }

    fn row(self, arrangement: usize) -> u8 {
        let (shared, players) = ARRANGEMENTS[arrangement];
        match self {
            Self::Caption => shared[0],
            Self::Lanterns => shared[1],
            Self::Clock => shared[2],
            Self::Score => shared[3],
            Self::Boats => shared[4],
            Self::Streak | Self::Sight | Self::Cargo | Self::Prizes => players[0],
            Self::Skiff(player) => players[player],
        }
    }
}

/// The place of a part, in units.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub part: Part,
    pub row: u8,
    pub left: f32,
    pub width: f32,
}

/// The parts of the status line, in rows.
pub struct Rows {
    pub band: Rect,
    /// The height of a row, in pixels.
    pub unit: i32,
    count: u8,
    margin: f32,
    slots: [Option<Slot>; MAX_PARTS],
}

impl Rows {
    /// Each part starts at its least width.
    pub fn new(window: Size, now: &Snapshot, smallest_text: i32) -> Self {
        let least_width = |part: Part| part.least_width(now.status.time_limit.is_some());
        // The largest unit at which every row of an arrangement fits.
        let largest_unit = |arrangement: usize, width: &dyn Fn(Part) -> f32, margin: f32| {
            let mut rows = [2.0 * margin; 4];
            for part in Part::all_of(now) {
                rows[usize::from(part.row(arrangement))] += width(part);
            }
            (window.width as f32 / rows.into_iter().fold(0.0, f32::max)) as i32
        };
        let first = usize::from(window.width < window.height);
        let usual = largest_unit(first, &Part::usual_width, MARGIN).min(window.height / 14);
        let legible = (smallest_text as f32 / FIGURE_SIZE) as i32;
        let (unit, margin) = match legible > usual {
            true => (legible, TIGHT_MARGIN),
            false => (usual, MARGIN),
        };
        let last = ARRANGEMENTS.len() - 1;
        let fits = |&arrangement: &usize| largest_unit(arrangement, &least_width, margin) >= unit;
        let arrangement = (first..last).find(fits).unwrap_or(last);
        // In a window narrower than any phone, small text is better than none.
        let unit = unit.min(largest_unit(arrangement, &least_width, margin)).max(1);

        let mut slots = [None; MAX_PARTS];
        for (slot, part) in slots.iter_mut().zip(Part::all_of(now)) {
            let (row, width) = (part.row(arrangement), least_width(part));
            *slot = Some(Slot { part, row, left: 0.0, width });
        }
        let count = slots.iter().flatten().map(|slot| slot.row + 1).max().unwrap_or(1);
        let band = Rect::new(0, 0, window.width, (i32::from(count) * unit).min(window.height));
        Self { band, unit, count, margin, slots }
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.slots.iter().flatten().copied()
    }

    /// Gives a part `width` if its row has that much to spare, and otherwise nothing.
    pub fn widen(&mut self, part: Part, width: f32) {
        if self.widest(part) >= width {
            self.widen_towards(part, width);
        }
    }

    /// Gives a part as much of `width` as its row can spare.
    pub fn widen_towards(&mut self, part: Part, width: f32) {
        let width = width.min(self.widest(part));
        for slot in self.slots.iter_mut().flatten().filter(|slot| slot.part == part) {
            slot.width = slot.width.max(width);
        }
    }

    /// Places the parts, with what is left of each row between them.
    pub fn spread(&mut self) {
        for row in 0..self.count {
            let spare = self.spare(row);
            let gaps = self.slots().filter(|slot| slot.row == row).skip(1).count() as f32;
            let widest = if self.count == 1 { WIDEST_GAP } else { f32::INFINITY };
            let gap = (spare / gaps.max(1.0)).min(widest);
            let mut left = self.margin + (spare - gap * gaps) / 2.0;
            for slot in self.slots.iter_mut().flatten().filter(|slot| slot.row == row) {
                slot.left = left;
                left += slot.width + gap;
            }
        }
    }

    fn widest(&self, part: Part) -> f32 {
        let slot = self.slots().find(|slot| slot.part == part);
        slot.map_or(0.0, |slot| slot.width + self.spare(slot.row))
    }

    fn spare(&self, row: u8) -> f32 {
        let used: f32 = self.slots().filter(|slot| slot.row == row).map(|slot| slot.width).sum();
        (self.band.width as f32 / self.unit as f32 - 2.0 * self.margin - used).max(0.0)
    }
}
