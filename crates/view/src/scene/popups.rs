//! Words and scores that appear where something happened. In a district they stand on the quay,
//! so that they never cover a canal.

use std::collections::VecDeque;
use std::fmt;

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Tile};
use skiffwick_render::Colour;

use super::space::{Vector, up, xy};
use super::time::{ease_out, ramp};
use super::world_canvas::WorldCanvas;

/// When there are this many, the oldest is dropped.
const MAX_POPUPS: usize = 32;
/// In ticks.
const LIFE: u32 = 64;
/// In cells.
const TEXT_SIZE: f32 = 0.54;
const RISE: f32 = 0.2;
/// How many cells away a place on the quay may be.
const SEARCH: i32 = 4;

/// What a popup says.
#[derive(Clone, Copy, Debug)]
pub enum PopupText {
    Points(u32),
    Streak(u8),
    NearMiss(u32),
    Plain(&'static str),
}

impl PopupText {
    /// How many cells of quay it needs.
    fn width(self) -> i32 {
        match self {
            Self::Points(_) => 2,
            Self::Streak(_) | Self::NearMiss(_) | Self::Plain(_) => 3,
        }
    }
}

impl fmt::Display for PopupText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Points(points) => write!(formatter, "+{points}"),
            Self::Streak(streak) => write!(formatter, "streak ×{streak}"),
            Self::NearMiss(0) => formatter.write_str("close!"),
            Self::NearMiss(points) => write!(formatter, "close! +{points}"),
            Self::Plain(text) => formatter.write_str(text),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Popup {
    at: Vector,
    text: PopupText,
    colour: Colour,
    born: u32,
}

/// All live popups, oldest first.
#[derive(Debug)]
pub struct Popups(VecDeque<Popup>);

impl Popups {
    pub fn new() -> Self {
        Self(VecDeque::with_capacity(MAX_POPUPS))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn advance_to(&mut self, tick: u32) {
        self.0.retain(|popup| tick < popup.born + LIFE);
    }

    /// With no quay at hand, it goes just above `near`.
    pub fn add(
        &mut self,
        near: Vector,
        text: PopupText,
        colour: Colour,
        born: u32,
        chart: Option<&Chart>,
    ) {
        let on_quay = chart.and_then(|chart| self.free_quay(chart, near, text.width()));
        if self.0.len() == MAX_POPUPS {
            self.0.pop_front();
        }
        self.0.push_back(Popup { at: on_quay.unwrap_or(near + up(1.1)), text, colour, born });
    }

    /// The middle of the nearest row of `width` cells of quay that no other popup is using.
    fn free_quay(&self, chart: &Chart, near: Vector, width: i32) -> Option<Vector> {
        let is_quay = |cell: Cell| chart.tile(cell) == Tile::Quay;
        let row_from = |right: i32, down: i32| {
            let cell = |along| chart.extent().offset(near.cell(), right + along, down);
            let middle = Vector::from(cell(0)?) + xy((width - 1) as f32 / 2.0, 0.0);
            (0..width).all(|along| cell(along).is_some_and(is_quay)).then_some(middle)
        };
        let is_free = |at: &Vector| {
            self.0.iter().all(|other| {
                let clearance = (width + other.text.width()) as f32 / 2.0;
                (other.at.y - at.y).abs() > 0.9 || (other.at.x - at.x).abs() >= clearance
            })
        };
        (-SEARCH..=SEARCH)
            .flat_map(|down| (-SEARCH - width..=SEARCH).map(move |right| (right, down)))
            .filter_map(|(right, down)| row_from(right, down))
            .filter(is_free)
            .min_by(|a, b| (*a - near).length().total_cmp(&(*b - near).length()))
    }

    pub fn draw(&self, canvas: &mut WorldCanvas) {
        for &Popup { at, text, colour, born } in &self.0 {
            let age = canvas.time.since(born) / LIFE as f32;
            let lift = up(canvas.motion(RISE * (ease_out(age) - 0.5)));
            let at = canvas.kept_in_view(at + lift, 0.4);
            canvas.label(at, TEXT_SIZE, colour.opacity(1.0 - ramp(age, 0.7, 1.0)), text);
        }
    }
}
