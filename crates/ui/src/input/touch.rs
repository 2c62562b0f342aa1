//! Reads a finger as swipes and taps.

use super::direction::NavDirection;
use super::event::TouchPhase;

/// A swipe or a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The direction is held until the finger lifts or swipes another way.
    Swipe {
        from: Option<NavDirection>,
        to: Option<NavDirection>,
    },
    Tap,
}

/// Turns one finger's movements into gestures.
#[derive(Clone, Copy, Debug, Default)]
pub struct SwipeDetector {
    anchor: (i32, i32),
    swiping: Option<NavDirection>,
}

impl SwipeDetector {
    /// `threshold` is how many pixels make a swipe. The anchor follows, so one stroke can turn corners.
    pub fn update(&mut self, phase: TouchPhase, x: i32, y: i32, threshold: i32) -> Option<Gesture> {
        let (right, down) = (x.saturating_sub(self.anchor.0), y.saturating_sub(self.anchor.1));
        let direction = match phase {
            TouchPhase::Ended if self.swiping.is_none() => return Some(Gesture::Tap),
            TouchPhase::Moved if right.abs().max(down.abs()) < threshold => return None,
            TouchPhase::Moved if right.abs() > down.abs() => {
                Some(if right > 0 { NavDirection::Right } else { NavDirection::Left })
            }
            TouchPhase::Moved => Some(if down > 0 { NavDirection::Down } else { NavDirection::Up }),
            _ => None,
        };
        self.anchor = (x, y);
        let from = std::mem::replace(&mut self.swiping, direction);
        (from != direction).then_some(Gesture::Swipe { from, to: direction })
    }
}
