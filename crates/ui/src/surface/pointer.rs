//! The mouse and fingers: pressing, sliding, and dragging lists.

use super::state::{Drag, Glide, Grab, Surface};
use crate::context::UiContext;
use crate::input::{Input, InputEvent, PointerButton, TouchPhase, WHEEL_NOTCH};
use crate::widget::Role;

/// A press that moves further than this, in units, is a drag.
const SLOP: f32 = 9.0;
const UNITS_A_NOTCH: f32 = 70.0;

impl<M: Clone> Surface<M> {
    /// Returns whether the surface took the input, or `None` if it is not of a pointer.
    pub(super) fn pointer(&mut self, input: &Input, ui: &mut UiContext) -> Option<bool> {
        let (finger, phase) = match input.event {
            InputEvent::Touch { finger, phase, .. } => (Some(finger), phase),
            InputEvent::PointerDown(PointerButton::Primary) => (None, TouchPhase::Began),
            InputEvent::PointerMoved { .. } => (None, TouchPhase::Moved),
            InputEvent::PointerUp(PointerButton::Primary) => (None, TouchPhase::Ended),
            InputEvent::Wheel(distance) => return Some(self.wheel(distance, input.pointer, ui)),
            InputEvent::FocusLost => {
                std::mem::take(&mut self.grabs)
                    .into_iter()
                    .for_each(|grab| self.lift(grab, false, ui));
                return Some(false);
            }
            _ => return None,
        };
        let at = input.pointer;
        let grab = self.grabs.extract_if(.., |grab| grab.finger == finger).last();
        Some(match (phase, grab) {
            (TouchPhase::Began, _) => self.land(finger, at, ui),
            (TouchPhase::Moved, Some(grab)) => {
                self.drag(grab, at, ui);
                true
            }
            (TouchPhase::Moved, None) if finger.is_none() => {
                self.hover(at, ui);
                false
            }
            (_, Some(grab)) => {
                self.lift(Grab { last: at, ..grab }, phase == TouchPhase::Ended, ui);
                true
            }
            (_, None) => false,
        })
    }

    /// The innermost control there, and its place among the controls.
    fn control_at(&self, (x, y): (i32, i32)) -> Option<(usize, usize)> {
        let numbered = self.controls().map(|(index, _)| index).enumerate();
        numbered.filter(|&(_, index)| self.layout.visible_area(index).contains(x, y)).last()
    }

    fn is_canvas(&self, index: usize) -> bool {
        self.control(index).is_some_and(|it| it.role == Role::Canvas)
    }

    pub(super) fn grabbed(&self, grab: &Grab) -> Option<usize> {
        self.controls().nth(grab.control?).map(|(index, _)| index)
    }

    fn hover(&mut self, at: (i32, i32), ui: &mut UiContext) {
        let hovered = self.control_at(at).map(|(_, index)| index);
        let has_changed = std::mem::replace(&mut self.hovered, hovered) != hovered;
        hovered.filter(|_| has_changed).into_iter().for_each(|index| self.come_to(index, ui));
    }

    fn wheel(&mut self, distance: i32, at: (i32, i32), ui: &UiContext) -> bool {
        if self.control_at(at).is_some_and(|(_, index)| self.is_canvas(index)) {
            return false;
        }
        let pixels = -(distance as f32) / WHEEL_NOTCH as f32 * UNITS_A_NOTCH * ui.metrics.unit();
        let Some(scroller) = self.scroller_at(at).or(self.main_scroller()) else { return false };
        let is_sideways = self.layout.overflow(scroller)[1] == 0;
        self.scroll(scroller, if is_sideways { [pixels, 0.0] } else { [0.0, pixels] });
        true
    }

    fn land(&mut self, finger: Option<u64>, at: (i32, i32), ui: &mut UiContext) -> bool {
        // A finger that stops a gliding list presses nothing.
        let was_gliding = self.is_gliding()
            && self.glide.speed.iter().any(|it| it.abs() > 2.0 * ui.metrics.unit());
        self.glide = Glide { at, ..Glide::default() };
        let found = self.control_at(at).filter(|_| !was_gliding);
        let control = found.map(|(place, _)| place);
        let mut grab = Grab { finger, control, start: at, last: at, drag: Drag::Undecided };
        match found.and_then(|(_, index)| Some((index, self.control(index)?))) {
            Some((index, control)) if control.role == Role::Canvas => {
                self.focus(index);
                return false;
            }
            Some((index, control)) if control.is_instant => self.press(index, ui),
            Some((index, control)) if control.slide.is_some() && finger.is_none() => {
                grab.drag = Drag::Sliding;
                self.slide(index, at);
            }
            None if self.scroller_at(at).is_none() => return false,
            _ => {}
        }
        self.grabs.push(grab);
        true
    }

    fn drag(&mut self, mut grab: Grab, at: (i32, i32), ui: &UiContext) {
        let (index, scroller) = (self.grabbed(&grab), self.scroller_at(grab.start));
        let control = index.and_then(|index| self.control(index));
        let (across, down) = ((at.0 - grab.start.0).abs(), (at.1 - grab.start.1).abs());
        if grab.drag == Drag::Undecided && across.max(down) > ui.metrics.px(SLOP) {
            grab.drag = match control {
                Some(it) if it.slide.is_some() && (across > down || scroller.is_none()) => {
                    Drag::Sliding
                }
                Some(it) if it.is_instant => Drag::Undecided,
                _ if scroller.is_some() && (grab.finger.is_some() || control.is_none()) => {
                    Drag::Scrolling
                }
                _ => Drag::Undecided,
            };
        }
        match (grab.drag, index, scroller) {
            (Drag::Sliding, Some(index), _) => self.slide(index, at),
            (Drag::Scrolling, _, Some(scroller)) => {
                let by = [(grab.last.0 - at.0) as f32, (grab.last.1 - at.1) as f32];
                self.scroll(scroller, by);
                self.glide.dragged = [0, 1].map(|axis| self.glide.dragged[axis] + by[axis]);
            }
            // The list catches up with the finger once this turns out to be a drag.
            _ => return self.grabs.push(grab),
        }
        self.grabs.push(Grab { last: at, ..grab });
    }

    fn lift(&mut self, grab: Grab, is_meant: bool, ui: &mut UiContext) {
        let Some(index) = self.grabbed(&grab) else { return };
        let Some(control) = self.control(index) else { return };
        let is_still_on_it = self.layout.visible_area(index).contains(grab.last.0, grab.last.1);
        if control.is_instant {
            self.release(index);
        } else if is_meant && is_still_on_it && grab.drag == Drag::Undecided {
            // A tap on a stepper's name, which is not one of its arrows, only chooses the row.
            let is_name = matches!(control.role, Role::Stepper | Role::Slider | Role::TextField);
            self.focus(index);
            self.slide(index, grab.last);
            if !is_name {
                self.press(index, ui);
            }
        }
    }

    fn slide(&mut self, index: usize, (x, _): (i32, i32)) {
        let track =
            self.layout.area(index).inset(self.layout.metrics().px(crate::widget::KNOB / 2.0));
        let along = ((x - track.x) as f32 / track.width.max(1) as f32).clamp(0.0, 1.0);
        self.messages
            .extend(self.control(index).and_then(|it| it.slide.as_ref()).map(|slide| slide(along)));
    }
}
