//! The lines that teach the rules in the first two districts, each at the moment that it matters.

use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::event::Event;
use skiffwick_core::game::Game;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::snapshot::{Mood, Pose, Snapshot};
use skiffwick_text::{Text, text};
use skiffwick_ui::UiContext;
use skiffwick_ui::input::{Action, Device};

const READING_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A line stays at least this long before another takes its place.
const SHORTEST_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The shade is taught when lit water lies this many cells ahead.
const CELLS_OF_NOTICE: usize = 4;

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lesson {
    GateRun,
    BreakSight,
    ShadeRanOut,
    Shade,
    Candle,
    Bell,
    LostYou,
    Seen,
}

/// Which lessons a run has had, and the one that is showing.
#[derive(Debug, Default)]
pub struct Lessons {
    given: Vec<Lesson>,
    /// With its age in ticks.
    showing: Option<(Lesson, u32)>,
}

impl Lessons {
    pub fn tick(&mut self, game: &Game, now: &Snapshot, district: Option<DistrictId>) {
        self.showing =
            self.showing.map(|(it, age)| (it, age + 1)).filter(|it| it.1 < READING_TICKS);
        let Some((_, skiff)) = now.skiffs().next() else { return };
        let any_hunter = |is: fn(Mood) -> bool| {
            now.entities.iter().any(|it| matches!(it.pose, Pose::Hunter(hunter) if is(hunter.mood)))
        };
        let is_chased =
            skiff.seen && any_hunter(|mood| matches!(mood, Mood::Startled { .. } | Mood::Roused));
        let (is_first, is_second) =
            (district == Some(DistrictId::FIRST), district == DistrictId::FIRST.next());
        let is_light_ahead = || {
            let lane = game
                .canals()
                .straight(game.skiff_cell(skiff.player), game.skiff_heading(skiff.player));
            lane.take(CELLS_OF_NOTICE).any(|cell| game.is_lit_in(cell, 0))
        };
        // The most urgent come first.
        let due = [
            (Lesson::GateRun, is_first && now.status.gate_bonus.is_some()),
            (Lesson::BreakSight, is_first && is_chased),
            (
                Lesson::ShadeRanOut,
                game.events().contains(&Event::ShadeRanOut { player: skiff.player }),
            ),
            (Lesson::Shade, is_second && is_light_ahead()),
            (Lesson::Candle, is_second && is_chased && skiff.candles > 0),
            (Lesson::Bell, skiff.bells > 0),
            (Lesson::LostYou, is_first && any_hunter(|mood| mood == Mood::Searching)),
            (Lesson::Seen, is_first && skiff.seen),
        ];
        let next = due.into_iter().find(|(lesson, is_due)| *is_due && !self.given.contains(lesson));
        let Some((lesson, _)) = next else { return };
        let cannot_wait = matches!(lesson, Lesson::GateRun | Lesson::BreakSight | Lesson::Shade);
        if cannot_wait || self.showing.is_none_or(|(_, age)| age >= SHORTEST_TICKS) {
            self.given.push(lesson);
            self.showing = Some((lesson, 0));
        }
    }

    pub fn hide(&mut self) {
        self.showing = None;
    }

    pub fn line(&self, ui: &UiContext) -> Option<Text> {
        Some(match (self.showing?.0, ui.device()) {
            (Lesson::Seen, _) => text!("lesson-seen"),
            (Lesson::BreakSight, _) => text!("lesson-break-sight"),
            (Lesson::LostYou, _) => text!("lesson-lost-you"),
            (Lesson::GateRun, _) => text!("lesson-gate"),
            (Lesson::ShadeRanOut, _) => text!("lesson-shade-ran-out"),
            (Lesson::Shade, Device::Touch) => text!("lesson-shade-touch"),
            (Lesson::Shade, _) => text!("lesson-shade", key = ui.button_name(Action::Shade)),
            (Lesson::Candle, Device::Touch) => text!("lesson-candle-touch"),
            (Lesson::Candle, _) => text!("lesson-candle", key = ui.button_name(Action::Candle)),
            (Lesson::Bell, Device::Touch) => text!("lesson-bell-touch"),
            (Lesson::Bell, _) => text!("lesson-bell", key = ui.button_name(Action::Ring)),
        })
    }
}
