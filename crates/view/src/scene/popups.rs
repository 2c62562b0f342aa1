//! Words and scores that appear where something happened. In a district they stand on the quay,
//! so that they never cover a canal.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};

use skiffwick_core::chart::Chart;
use skiffwick_core::goal::PHASES;
use skiffwick_core::maze::{Cell, Tile};
use skiffwick_render::Colour;
use skiffwick_text::{Language, Text, text};

use super::params::DrawParams;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PopupText {
    Points(u32),
    Streak(u8),
    NearMiss(u32),
    SpareBoat,
    NoShade,
    Candle,
    ShadeFull,
    Ebb,
    LeftBehind,
    ClockRuns,
    TooDark,
    Flame,
    Hush,
    /// From 0.
    Phase(u8),
}

impl PopupText {
    /// How many cells of quay it needs.
    fn width(self) -> i32 {
        match self {
            Self::Points(_) => 2,
            _ => 3,
        }
    }

    fn text(self) -> Text {
        match self {
            Self::Points(points) => format!("+{points}").into(),
            Self::Streak(streak) => text!("popup-streak", streak = streak),
            Self::NearMiss(0) => text!("popup-close"),
            Self::NearMiss(points) => text!("popup-close-points", points = points),
            Self::SpareBoat => text!("popup-spare-boat"),
            Self::NoShade => text!("popup-no-shade"),
            Self::Candle => text!("popup-candle"),
            Self::ShadeFull => text!("popup-shade-full"),
            Self::Ebb => text!("popup-ebb"),
            Self::LeftBehind => text!("popup-left-behind"),
            Self::ClockRuns => text!("popup-clock-runs"),
            Self::TooDark => text!("popup-too-dark"),
            Self::Flame => text!("popup-flame"),
            Self::Hush => text!("popup-hush"),
            Self::Phase(phase) => {
                text!("popup-phase", phase = phase.saturating_add(1), phases = PHASES)
            }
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

/// All live popups.
#[derive(Debug)]
pub struct Popups {
    /// Oldest first.
    live: VecDeque<Popup>,
    /// Kept between frames, because translating allocates.
    words: RefCell<HashMap<(PopupText, Language), String>>,
}

impl Popups {
    pub fn new() -> Self {
        Self { live: VecDeque::with_capacity(MAX_POPUPS), words: RefCell::default() }
    }

    pub fn clear(&mut self) {
        self.live.clear();
    }

    pub fn advance_to(&mut self, tick: u32) {
        self.live.retain(|popup| tick < popup.born + LIFE);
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
        if self.live.len() == MAX_POPUPS {
            self.live.pop_front();
        }
        self.live.push_back(Popup { at: on_quay.unwrap_or(near + up(1.1)), text, colour, born });
    }

    /// The middle of the nearest row of `width` cells of quay that no other popup is using.
    fn free_quay(&self, chart: &Chart, near: Vector, width: i32) -> Option<Vector> {
        // Not every solid cell will do: a popup must not hide a landmark.
        let is_quay = |cell: Cell| matches!(chart.tile(cell), Tile::Quay | Tile::Wire);
        let row_from = |right: i32, down: i32| {
            let cell = |along| chart.extent().offset(near.cell(), right + along, down);
            let middle = Vector::from(cell(0)?) + xy((width - 1) as f32 / 2.0, 0.0);
            (0..width).all(|along| cell(along).is_some_and(is_quay)).then_some(middle)
        };
        let is_free = |at: &Vector| {
            self.live.iter().all(|other| {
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

    pub fn draw(&self, canvas: &mut WorldCanvas, params: &DrawParams) {
        let size = TEXT_SIZE.max(canvas.cells(params.smallest_text));
        let mut words = self.words.borrow_mut();
        let mut drawn = [(Vector::ZERO, Vector::ZERO); MAX_POPUPS];
        let mut count = 0;
        for &Popup { at, text, colour, born } in self.live.iter().rev() {
            let words = words
                .entry((text, params.translator.language()))
                .or_insert_with(|| params.translator.translate(&text.text()).into_owned());
            let reach = canvas.label_reach(size, &words);
            let age = canvas.time.since(born) / LIFE as f32;
            let at = at + up(canvas.motion(RISE * (ease_out(age) - 0.5)));
            // One that is far out of view stays there.
            if (canvas.nearest_in_view(at, 0.0) - at).length() > SEARCH as f32 {
                continue;
            }
            let at = canvas.wholly_in_view(at, reach);
            // Long or large words outgrow their quay, and then the older gives way.
            let is_covered = drawn[..count].iter().any(|&(other, other_reach)| {
                let (apart, clearance) = (other - at, reach + other_reach);
                apart.x.abs() < clearance.x && apart.y.abs() < clearance.y
            });
            if !is_covered {
                canvas.label(at, size, colour.opacity(1.0 - ramp(age, 0.7, 1.0)), &words);
                drawn[count] = (at, reach);
                count += 1;
            }
        }
    }
}
