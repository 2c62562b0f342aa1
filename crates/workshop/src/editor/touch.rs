//! Fingers on the map: one paints, and two pan and pinch.

use skiffwick_ui::input::TouchPhase;

use super::state::{Editor, Focus};

/// How much further apart, or nearer, two fingers go for one step of zoom.
const PINCH_STEP: f32 = 1.35;

impl Editor {
    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, (x, y): (i32, i32)) {
        let fingers = &mut self.input_state.fingers;
        let (place, before) =
            (fingers.down.iter().position(|finger| finger.0 == id), fingers.pinch());
        match (phase, place) {
            (TouchPhase::Began, None) if self.map_area.contains(x, y) => {
                fingers.down.push((id, (x, y)));
                if let Some((_, spread)) = fingers.pinch() {
                    fingers.spread = spread;
                    // The first finger was the start of a pinch, and was not meant to paint.
                    self.abandon_stroke();
                } else {
                    self.press_map(false, x, y);
                }
            }
            (TouchPhase::Moved, Some(place)) => {
                fingers.down[place].1 = (x, y);
                match before.zip(fingers.pinch()) {
                    Some(((from, _), (to, spread))) => self.pan_and_zoom(from, to, spread),
                    None if self.document.stroke().is_some() => self.point_at(x, y),
                    None => {}
                }
            }
            (TouchPhase::Ended | TouchPhase::Cancelled, Some(place)) => {
                fingers.down.remove(place);
                if phase == TouchPhase::Ended {
                    self.document.end_stroke();
                }
                self.abandon_stroke();
            }
            _ => {}
        }
    }

    fn abandon_stroke(&mut self) {
        self.document.cancel_stroke();
        self.focus = Focus::Nothing;
    }

    fn pan_and_zoom(&mut self, from: (i32, i32), to: (i32, i32), spread: f32) {
        self.viewport.drag(&self.camera(), to.0 - from.0, to.1 - from.1);
        let (camera, ratio) = (self.camera(), spread / self.input_state.fingers.spread.max(1.0));
        if !(1.0 / PINCH_STEP..=PINCH_STEP).contains(&ratio) {
            self.viewport.zoom(&camera, ratio > 1.0, camera.point_at(to.0, to.1));
            self.input_state.fingers.spread = spread;
        }
    }
}
