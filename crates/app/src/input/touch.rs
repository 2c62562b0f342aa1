//! Reads a finger as swipes and taps.

use skiffwick_core::maze::Direction;

use super::TouchPhase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The direction is held until the finger lifts or swipes another way.
    Swipe {
        from: Option<Direction>,
        to: Option<Direction>,
    },
    Tap,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Finger {
    anchor: (i32, i32),
    swiping: Option<Direction>,
}

impl Finger {
    /// `reach` is how many pixels make a swipe. The anchor follows, so one stroke can turn corners.
    pub fn follow(&mut self, phase: TouchPhase, x: i32, y: i32, reach: i32) -> Option<Gesture> {
        let (right, down) = (x.saturating_sub(self.anchor.0), y.saturating_sub(self.anchor.1));
        let way = match phase {
            TouchPhase::Ended if self.swiping.is_none() => return Some(Gesture::Tap),
            TouchPhase::Moved if right.abs().max(down.abs()) < reach => return None,
            TouchPhase::Moved if right.abs() > down.abs() => {
                Some(if right > 0 { Direction::Right } else { Direction::Left })
            }
            TouchPhase::Moved => Some(if down > 0 { Direction::Down } else { Direction::Up }),
            TouchPhase::Began | TouchPhase::Ended => None,
        };
        self.anchor = (x, y);
        let from = std::mem::replace(&mut self.swiping, way);
        (from != way).then_some(Gesture::Swipe { from, to: way })
    }
}
