//! Pads as gilrs reports them, translated into the game's events.

use std::collections::{BTreeMap, VecDeque};

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use skiffwick_app::input::{InputEvent, InputSource, PadButton, PadId, PadMotion, PadSteering};

/// The connected pads, as gilrs reports them.
pub struct Devices {
    gilrs: Gilrs,
    translator: Translator,
}

impl Devices {
    pub fn open() -> Option<Self> {
        // Force feedback would keep a thread waking for nothing.
        let gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        let mut translator = Translator::default();
        for (id, _) in gilrs.gamepads() {
            translator.take(PadId(id.into()), EventType::Connected);
        }
        Some(Self { gilrs, translator })
    }
}

impl InputSource for Devices {
    fn next_event(&mut self) -> Option<InputEvent> {
        while self.translator.events.is_empty() {
            let report = self.gilrs.next_event()?;
            self.translator.take(PadId(report.id.into()), report.event);
        }
        self.translator.events.pop_front()
    }
}

#[derive(Default)]
struct Translator {
    connected: BTreeMap<usize, PadSteering>,
    events: VecDeque<InputEvent>,
}

impl Translator {
    fn take(&mut self, pad: PadId, report: EventType) {
        if report == EventType::Disconnected {
            self.connected.remove(&pad.0);
            self.events.push_back(InputEvent::PadDisconnected(pad));
            return;
        }
        // Some systems announce the pads that were there at the start, and some do not.
        let steering = self.connected.entry(pad.0).or_insert_with(|| {
            self.events.push_back(InputEvent::PadConnected(pad));
            PadSteering::default()
        });
        if let Some(motion) = motion(report) {
            steering.apply(pad, motion, &mut self.events);
        }
    }
}

fn motion(report: EventType) -> Option<PadMotion> {
    let of_button = |which, down| button(which).map(|button| PadMotion::Button { button, down });
    match report {
        EventType::ButtonPressed(which, _) => of_button(which, true),
        EventType::ButtonReleased(which, _) => of_button(which, false),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => Some(PadMotion::StickX(x)),
        EventType::AxisChanged(Axis::LeftStickY, y, _) => Some(PadMotion::StickY(y)),
        _ => None,
    }
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use EventType::{AxisChanged, ButtonPressed, ButtonReleased, Connected, Disconnected};
    use InputEvent::{PadConnected, PadDisconnected, PadDown, PadUp};

    use super::*;

    const ONE: PadId = PadId(0);
    const OTHER: PadId = PadId(1);

    fn translate(reports: &[(PadId, EventType)]) -> Vec<InputEvent> {
        let mut translator = Translator::default();
        reports.iter().for_each(|&(pad, report)| translator.take(pad, report));
        translator.events.into()
    }

    /// The system's own number for a control, which the translation ignores.
    fn code() -> gilrs::ev::Code {
        Button::South.to_nec().unwrap()
    }

    #[test]
    fn buttons_and_the_left_stick_are_translated_and_the_rest_ignored() {
        let reports = [
            Connected,
            ButtonPressed(Button::LeftTrigger, code()),
            ButtonPressed(Button::Mode, code()),
            AxisChanged(Axis::RightStickX, 1.0, code()),
            AxisChanged(Axis::LeftStickY, 1.0, code()),
            ButtonReleased(Button::LeftTrigger, code()),
        ];
        let expected = [
            PadConnected(ONE),
            PadDown(ONE, PadButton::LeftShoulder),
            PadDown(ONE, PadButton::Up),
            PadUp(ONE, PadButton::LeftShoulder),
        ];
        assert_eq!(translate(&reports.map(|report| (ONE, report))), expected);
    }

    #[test]
    fn pads_are_announced_once_kept_apart_and_come_back_centred() {
        let right = AxisChanged(Axis::LeftStickX, 1.0, code());
        let reports = [
            (ONE, right),
            (ONE, Connected),
            (OTHER, right),
            (ONE, Disconnected),
            (ONE, Connected),
            (ONE, right),
        ];
        let arrives = |pad| [PadConnected(pad), PadDown(pad, PadButton::Right)];
        let expected = [&arrives(ONE)[..], &arrives(OTHER), &[PadDisconnected(ONE)], &arrives(ONE)];
        assert_eq!(translate(&reports), expected.concat());
    }
}
