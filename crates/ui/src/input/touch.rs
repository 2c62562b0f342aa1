//! Reads fingers as swipes and taps.

use super::direction::NavDirection;
use super::event::{InputEvent, TouchPhase};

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

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    anchor: (i32, i32),
    swiping: Option<NavDirection>,
}

/// Turns the movements of any number of fingers into gestures.
#[derive(Clone, Debug, Default)]
pub struct SwipeDetector {
    fingers: Vec<Finger>,
}

impl SwipeDetector {
    pub fn has_fingers(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// `threshold` is how many pixels make a swipe. The anchor follows, so one stroke can turn corners.
    pub fn update(&mut self, event: InputEvent, threshold: i32) -> Option<Gesture> {
        let InputEvent::Touch { finger: id, phase, x, y } = event else { return None };
        let known = self.fingers.extract_if(.., |finger| finger.id == id).last();
        let Finger { mut anchor, swiping: from, .. } = match phase {
            TouchPhase::Began => known.map_or(Finger { id, anchor: (x, y), swiping: None }, |it| {
                Finger { anchor: (x, y), ..it }
            }),
            _ => known?,
        };
        let (right, down) = (x.saturating_sub(anchor.0), y.saturating_sub(anchor.1));
        let to = match phase {
            TouchPhase::Ended if from.is_none() => return Some(Gesture::Tap),
            TouchPhase::Moved if right.abs().max(down.abs()) < threshold => from,
            TouchPhase::Moved => {
                anchor = (x, y);
                Some(match right.abs() > down.abs() {
                    true if right > 0 => NavDirection::Right,
                    true => NavDirection::Left,
                    false if down > 0 => NavDirection::Down,
                    false => NavDirection::Up,
                })
            }
            _ => None,
        };
        if matches!(phase, TouchPhase::Began | TouchPhase::Moved) {
            self.fingers.push(Finger { id, anchor, swiping: to });
        }
        (from != to).then_some(Gesture::Swipe { from, to })
    }
}
