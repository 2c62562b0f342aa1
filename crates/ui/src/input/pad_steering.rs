//! One pad's cross and left stick, merged into four direction buttons.

use super::event::{InputEvent, PadButton, PadId};

const DIRECTIONS: [PadButton; 4] =
    [PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right];

/// How far the stick must lean to press a direction. It lets go only well inside that, so a
/// trembling thumb does not chatter.
const PRESS_AT: f32 = 0.5;
const RELEASE_AT: f32 = 0.3;
/// The same near a diagonal: how much further it must lean the new way than the held way.
const TURN_MARGIN: f32 = 0.15;

/// A change in the pad. Axes run from -1 to 1, rightwards and upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadMotion {
    Button {
        button: PadButton,
        down: bool,
    },
    StickX(f32),
    StickY(f32),
    /// Both axes at once, so that the stick points no third way in between.
    Stick {
        x: f32,
        y: f32,
    },
}

/// Turns a pad's stick and d-pad into presses of four directions.
#[derive(Debug, Default)]
pub struct PadSteering {
    x: f32,
    y: f32,
    stick: Option<PadButton>,
    /// In the order of `DIRECTIONS`.
    cross: [bool; 4],
}

impl PadSteering {
    pub fn apply(&mut self, pad: PadId, motion: PadMotion, events: &mut impl Extend<InputEvent>) {
        let event = |button, down| {
            if down { InputEvent::PadDown(pad, button) } else { InputEvent::PadUp(pad, button) }
        };
        let before = self.held();
        match motion {
            PadMotion::StickX(x) => self.x = x,
            PadMotion::StickY(y) => self.y = y,
            PadMotion::Stick { x, y } => (self.x, self.y) = (x, y),
            PadMotion::Button { button, down } => {
                match DIRECTIONS.iter().position(|&d| d == button) {
                    Some(arm) => self.cross[arm] = down,
                    None => events.extend([event(button, down)]),
                }
            }
        }
        self.stick = self.stick_direction();
        let after = self.held();
        // Releases go first, so that the stick never seems to point two ways.
        for down in [false, true] {
            let changed = (0..4).filter(|&arm| before[arm] != down && after[arm] == down);
            events.extend(changed.map(|arm| event(DIRECTIONS[arm], down)));
        }
    }

    fn held(&self) -> [bool; 4] {
        std::array::from_fn(|arm| self.cross[arm] || self.stick == Some(DIRECTIONS[arm]))
    }

    fn stick_direction(&self) -> Option<PadButton> {
        let lean = |direction| match direction {
            PadButton::Up => self.y,
            PadButton::Down => -self.y,
            PadButton::Left => -self.x,
            _ => self.x,
        };
        let strongest = DIRECTIONS.into_iter().max_by(|&a, &b| lean(a).total_cmp(&lean(b)));
        let pressed = strongest.filter(|&direction| lean(direction) >= PRESS_AT);
        let held = self.stick.filter(|&direction| lean(direction) > RELEASE_AT);
        match (pressed, held) {
            (Some(new), Some(old)) if lean(new) > lean(old) + TURN_MARGIN => pressed,
            _ => held.or(pressed),
        }
    }
}

#[cfg(test)]
mod tests {
    use InputEvent::{PadDown, PadUp};
    use PadButton::{Down, Left, Right, South, Up};
    use PadMotion::{StickX, StickY};

    use super::*;

    const PAD: PadId = PadId(3);

    fn events(motions: &[PadMotion]) -> Vec<InputEvent> {
        let (mut steering, mut events) = (PadSteering::default(), Vec::new());
        motions.iter().for_each(|&motion| steering.apply(PAD, motion, &mut events));
        events
    }

    #[test]
    fn each_lean_is_its_direction_and_drift_is_none() {
        let leans = [StickY(1.0), StickY(-1.0), StickX(-1.0), StickX(1.0)];
        for (lean, direction) in leans.into_iter().zip([Up, Down, Left, Right]) {
            assert_eq!(events(&[lean]), [PadDown(PAD, direction)]);
        }
        assert_eq!(events(&[StickX(0.4), StickY(-0.45)]), []);
    }

    #[test]
    fn trembling_at_the_threshold_is_one_press() {
        let trembling = [0.52, 0.45, 0.55, 0.35, 0.6, 0.2, 0.4].map(StickX);
        assert_eq!(events(&trembling), [PadDown(PAD, Right), PadUp(PAD, Right)]);
    }

    #[test]
    fn trembling_on_a_diagonal_is_one_turn() {
        let rolling = [StickX(0.7), StickY(0.75), StickY(0.65), StickY(0.9), StickY(0.65)];
        assert_eq!(events(&rolling), [PadDown(PAD, Right), PadUp(PAD, Right), PadDown(PAD, Up)]);
    }

    #[test]
    fn a_slanting_push_read_at_once_is_one_press() {
        let push = [PadMotion::Stick { x: 0.6, y: 0.8 }, PadMotion::Stick { x: 0.0, y: 0.0 }];
        assert_eq!(events(&push), [PadDown(PAD, Up), PadUp(PAD, Up)]);
    }

    #[test]
    fn a_direction_is_held_while_the_cross_or_the_stick_holds_it() {
        let cross = |down| PadMotion::Button { button: Left, down };
        let both = [cross(true), StickX(-1.0), cross(false), StickX(0.0)];
        assert_eq!(events(&both[..3]), [PadDown(PAD, Left)]);
        assert_eq!(events(&both), [PadDown(PAD, Left), PadUp(PAD, Left)]);
    }

    #[test]
    fn other_buttons_pass_through() {
        let tap = [true, false].map(|down| PadMotion::Button { button: South, down });
        assert_eq!(events(&tap), [PadDown(PAD, South), PadUp(PAD, South)]);
    }
}
