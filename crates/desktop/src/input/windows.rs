//! On Windows, neither window library tells the layout, or follows a drag out of the window.

#![expect(unsafe_code, reason = "calls the Windows API")]

use std::collections::VecDeque;

use skiffwick_app::input::{InputEvent, InputSource};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetActiveWindow, GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ReleaseCapture,
    SetCapture, ToUnicodeEx,
};

use super::places;

/// Or asking about a dead key would put its accent on the next letter that is typed.
const KEEP_KEYBOARD_STATE: u32 = 1 << 2;

/// A window's events, with the legends ahead of them whenever the layout has changed.
#[derive(Default)]
pub struct WindowsInput {
    layout: Option<HKL>,
    queue: VecDeque<InputEvent>,
}

impl WindowsInput {
    /// Call it on the window's thread.
    pub fn complete(&mut self, window: &mut dyn InputSource) -> &mut dyn InputSource {
        // SAFETY: it has no preconditions.
        let layout = unsafe { GetKeyboardLayout(0) };
        if self.layout.replace(layout) != Some(layout) {
            let legends = places::all()
                .filter_map(|(code, key)| Some(InputEvent::Legend(key, legend(layout, code)?)));
            self.queue.extend(legends);
        }
        while let Some(event) = window.next_event() {
            follow_drag(event);
            self.queue.push_back(event);
        }
        &mut self.queue
    }
}

fn legend(layout: HKL, code: u8) -> Option<char> {
    let (nothing_held, mut typed) = ([0; 256], [0; 4]);
    // SAFETY: the state has the 256 bytes that are read, and the buffer's length goes with it.
    let length = unsafe {
        ToUnicodeEx(
            MapVirtualKeyExW(code.into(), MAPVK_VSC_TO_VK, layout),
            code.into(),
            nothing_held.as_ptr(),
            typed.as_mut_ptr(),
            typed.len() as i32,
            KEEP_KEYBOARD_STATE,
            layout,
        )
    };
    // A dead key gives a negative length, and its accent.
    char::from_u32(typed[0].into()).filter(|legend| length != 0 && !legend.is_control())
}

/// A window hears of a release outside it only while it has captured the mouse.
fn follow_drag(event: InputEvent) {
    // SAFETY: these have no preconditions, and the handle is of this thread's window or is null.
    unsafe {
        match event {
            InputEvent::PointerDown(_) => _ = SetCapture(GetActiveWindow()),
            InputEvent::PointerUp(_) | InputEvent::FocusLost => _ = ReleaseCapture(),
            _ => {}
        }
    }
}
