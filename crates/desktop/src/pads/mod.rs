//! Game pads, which may come and go at any time.

#[cfg(any(feature = "pads", not(target_os = "linux")))]
mod device;

use skiffwick_app::input::{InputEvent, InputSource};

/// Adds the pads' events to a window's.
pub struct Pads {
    /// `None` if this build or this system has no way to read them.
    devices: Option<Box<dyn InputSource>>,
    window_has_focus: bool,
}

impl Pads {
    pub fn open() -> Self {
        let devices = cfg_select! {
            any(feature = "pads", not(target_os = "linux")) => {
                device::Devices::open().map(|devices| Box::new(devices) as _)
            }
            _ => { None }
        };
        Self { devices, window_has_focus: true }
    }

    /// The window's events, and then those of the pads.
    pub fn after<'a>(&'a mut self, window: &'a mut dyn InputSource) -> impl InputSource + 'a {
        Merged { window, pads: self }
    }
}

struct Merged<'a> {
    window: &'a mut dyn InputSource,
    pads: &'a mut Pads,
}

impl InputSource for Merged<'_> {
    fn next_event(&mut self) -> Option<InputEvent> {
        let Pads { devices, window_has_focus } = self.pads;
        if let Some(event) = self.window.next_event() {
            if matches!(event, InputEvent::FocusGained | InputEvent::FocusLost) {
                *window_has_focus = event == InputEvent::FocusGained;
            }
            return Some(event);
        }
        // Unlike keys, pads reach every program. A press meant for another must not end our pause.
        std::iter::from_fn(|| devices.as_mut()?.next_event())
            .find(|event| *window_has_focus || !matches!(event, InputEvent::PadDown(..)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use InputEvent::{FocusGained, FocusLost, PadConnected, PadDown};
    use skiffwick_app::input::{PadButton, PadId};

    use super::*;

    const FROM_PAD: [InputEvent; 2] = [PadConnected(PadId(0)), PadDown(PadId(0), PadButton::Start)];

    fn merged(from_window: &[InputEvent]) -> Vec<InputEvent> {
        let mut window = VecDeque::from(from_window.to_vec());
        let mut pads =
            Pads { devices: Some(Box::new(VecDeque::from(FROM_PAD))), window_has_focus: true };
        let mut both = pads.after(&mut window);
        std::iter::from_fn(|| both.next_event()).collect()
    }

    #[test]
    fn presses_count_only_while_the_window_has_the_focus() {
        assert_eq!(merged(&[]), FROM_PAD);
        assert_eq!(merged(&[FocusLost]), [FocusLost, FROM_PAD[0]]);
        assert_eq!(merged(&[FocusLost, FocusGained])[2..], FROM_PAD);
    }
}
