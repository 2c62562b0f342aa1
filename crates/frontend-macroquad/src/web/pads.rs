//! Pads, of which the Gamepad API gives only the state, as presses and releases.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;
use skiffwick_app::input::{InputEvent, PadButton, PadId, PadMotion, PadSteering};

/// By their numbers in the standard mapping.
const BUTTONS: [(usize, PadButton); 14] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftShoulder),
    (5, PadButton::RightShoulder),
    (6, PadButton::LeftTrigger),
    (7, PadButton::RightTrigger),
    (8, PadButton::Select),
    (9, PadButton::Start),
    (12, PadButton::Up),
    (13, PadButton::Down),
    (14, PadButton::Left),
    (15, PadButton::Right),
];

/// One pad, as `web/pads.js` has read it.
#[derive(Deserialize)]
pub struct PadState {
    /// The numbers of the buttons that are down.
    pressed: Vec<usize>,
    /// The left stick, rightwards and downwards.
    stick: (f32, f32),
}

/// The connected pads, each with the buttons that were down when it was last read.
#[derive(Default)]
pub struct Pads(BTreeMap<usize, (PadSteering, Vec<usize>)>);

impl Pads {
    /// A pad with no state has been unplugged.
    pub fn update(
        &mut self,
        id: usize,
        state: Option<PadState>,
        events: &mut VecDeque<InputEvent>,
    ) {
        let pad = PadId(id);
        let Some(PadState { pressed, stick: (x, y) }) = state else {
            return events.extend(self.0.remove(&id).map(|_| InputEvent::PadDisconnected(pad)));
        };
        let (steering, pressed_before) = self.0.entry(id).or_insert_with(|| {
            events.push_back(InputEvent::PadConnected(pad));
            Default::default()
        });
        for (number, button) in BUTTONS {
            let down = pressed.contains(&number);
            if down != pressed_before.contains(&number) {
                steering.apply(pad, PadMotion::Button { button, down }, events);
            }
        }
        steering.apply(pad, PadMotion::Stick { x, y: -y }, events);
        *pressed_before = pressed;
    }
}
