//! The page's events, as the game's. `web/events.js` is the other end.

use std::collections::VecDeque;

use serde::Deserialize;
use skiffwick_app::input::{InputEvent, Key, PointerButton, TouchPhase, WHEEL_NOTCH};

use super::pads::{PadState, Pads};
use super::{keys, page};

/// About what a browser scrolls for one notch of a wheel, in CSS pixels.
const NOTCH_PIXELS: f32 = 100.0;

/// Positions are in the canvas's own pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    KeyDown(String),
    KeyUp(String),
    Legend(String, char),
    Text(String),
    /// All that a text field now holds.
    Field(String),
    MouseMove(i32, i32),
    MouseDown(u8),
    MouseUp(u8),
    /// Downwards, in CSS pixels.
    Wheel(f32),
    TouchStart(Finger),
    TouchMove(Finger),
    TouchEnd(Finger),
    TouchCancel(Finger),
    Pad(usize, Option<PadState>),
    FocusWidget(usize),
    PressWidget(usize),
    Focus(bool),
    Back,
    Close,
}

#[derive(Deserialize)]
struct Finger {
    /// Safari's may be negative.
    id: i64,
    x: i32,
    y: i32,
}

impl Finger {
    fn event(self, phase: TouchPhase) -> InputEvent {
        InputEvent::Touch { finger: self.id.cast_unsigned(), phase, x: self.x, y: self.y }
    }
}

/// Everything that the player does in the page, in order.
#[derive(Default)]
pub struct PageInput {
    queue: VecDeque<InputEvent>,
    pads: Pads,
    /// What is left over from a trackpad's last movement, so that slow scrolling adds up.
    wheel: f32,
}

impl PageInput {
    /// The events since the last call.
    pub fn collect(&mut self) -> &mut VecDeque<InputEvent> {
        for json in page::new_events() {
            // One that cannot be read, such as half of a surrogate pair, is no use to the game.
            if let Ok(event) = serde_json::from_str(&json) {
                self.take(event);
            }
        }
        &mut self.queue
    }

    fn take(&mut self, event: PageEvent) {
        let queue = &mut self.queue;
        match event {
            PageEvent::KeyDown(code) => {
                queue.push_back(InputEvent::KeyDown(keys::translate(&code)))
            }
            PageEvent::KeyUp(code) => queue.push_back(InputEvent::KeyUp(keys::translate(&code))),
            PageEvent::Legend(code, legend) => {
                if let key @ Key::Character(_) = keys::translate(&code) {
                    queue.push_back(InputEvent::Legend(key, legend));
                }
            }
            PageEvent::Text(text) => queue.extend(typing(&text)),
            PageEvent::Field(text) => {
                queue.push_back(InputEvent::ClearText);
                queue.extend(typing(&text));
            }
            PageEvent::MouseMove(x, y) => queue.push_back(InputEvent::PointerMoved { x, y }),
            PageEvent::MouseDown(number) => {
                queue.extend(button(number).map(InputEvent::PointerDown))
            }
            PageEvent::MouseUp(number) => queue.extend(button(number).map(InputEvent::PointerUp)),
            PageEvent::Wheel(pixels) => {
                let distance = self.wheel - pixels * WHEEL_NOTCH as f32 / NOTCH_PIXELS;
                let whole = distance.round();
                self.wheel = distance - whole;
                queue.extend((whole != 0.0).then_some(InputEvent::Wheel(whole as i32)));
            }
            PageEvent::TouchStart(finger) => queue.push_back(finger.event(TouchPhase::Began)),
            PageEvent::TouchMove(finger) => queue.push_back(finger.event(TouchPhase::Moved)),
            PageEvent::TouchEnd(finger) => queue.push_back(finger.event(TouchPhase::Ended)),
            PageEvent::TouchCancel(finger) => queue.push_back(finger.event(TouchPhase::Cancelled)),
            PageEvent::Pad(id, state) => self.pads.update(id, state, queue),
            PageEvent::FocusWidget(index) => queue.push_back(InputEvent::FocusWidget(index)),
            PageEvent::PressWidget(index) => queue.push_back(InputEvent::PressWidget(index)),
            PageEvent::Focus(true) => queue.push_back(InputEvent::FocusGained),
            PageEvent::Focus(false) => queue.push_back(InputEvent::FocusLost),
            PageEvent::Back => queue.push_back(InputEvent::Back),
            PageEvent::Close => queue.push_back(InputEvent::Close),
        }
    }
}

fn typing(text: &str) -> impl Iterator<Item = InputEvent> {
    text.chars().filter(|character| !character.is_control()).map(InputEvent::Text)
}

fn button(number: u8) -> Option<PointerButton> {
    match number {
        0 => Some(PointerButton::Primary),
        1 => Some(PointerButton::Middle),
        2 => Some(PointerButton::Secondary),
        _ => None,
    }
}
