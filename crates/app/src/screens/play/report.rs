//! The card of figures that ends a stage or a run.

use skiffwick_core::crossing::Prize;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::setup::{Party, Tally};
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_render::{Canvas, Rect};

use super::outing::Outing;
use super::plan::Mode;
use crate::context::Context;
use crate::saves::DistrictRecord;
use crate::screens::stamps::{self, Stamp};
use crate::ui::{Sheet, card};
use skiffwick_audio::MenuSound;
use skiffwick_render::theme::{GOLD, MUTED, PARCHMENT, TEAL};
use skiffwick_view::scene::{Grouped, Minutes};

const WIDTH: i32 = 660;
const TICKS_BETWEEN_STAMPS: u32 = 24;
const MIDDLE: i32 = Sheet::WIDTH / 2;

pub struct Report {
    heading: String,
    remark: String,
    stamps: Option<DistrictRecord>,
    score: u32,
    figures: Vec<(&'static str, String)>,
    age: u32,
}

fn time(ticks: u32) -> String {
    Minutes(ticks / TICKS_PER_SECOND).to_string()
}

fn figures(tally: Tally) -> Vec<(&'static str, String)> {
    vec![
        ("Lanterns", Grouped(tally.lanterns).to_string()),
        ("Best streak", format!("{} in a row", tally.best_streak)),
        ("Time seen", time(tally.ticks_seen)),
        ("Hunters shooed", tally.shooed.to_string()),
        ("Flotsam", tally.flotsam.to_string()),
        ("Time", time(tally.ticks)),
    ]
}

impl Report {
    /// Of a stage that has been won.
    pub fn of_stage(outing: &Outing) -> Self {
        let stage = outing.run.stage();
        let (tally, score) = (stage.tally(), stage.purse().score);
        let mut report = Self {
            heading: String::new(),
            remark: String::new(),
            stamps: outing.stamps(),
            score,
            figures: figures(tally),
            age: 0,
        };
        if let StageKind::District(chart) = outing.run.venue() {
            report.heading = format!("{} is lit", chart.district().name);
            report.remark = format!("Par is {}", Minutes(chart.district().par_seconds));
        }
        if let Stage::Crossing(crossing) = stage {
            report.heading = "Across the lagoon".to_owned();
            report.figures =
                vec![("Lanterns", tally.lanterns.to_string()), ("Time", time(tally.ticks))];
            report.remark = match crossing.prize() {
                Some(Prize::BellAndBoat) => "Every lantern: a bell and a boat are yours",
                Some(Prize::Bell) => "A good crossing: a bell is yours",
                None => "No prize this time, and no harm done",
            }
            .to_owned();
        } else if let Some(echo) = &outing.echo {
            report.remark = race_remark(tally.ticks, echo.winning_ticks);
        }
        report
    }

    pub fn of_run(outing: &Outing) -> Self {
        let stage = outing.run.stage();
        let mut report = Self::of_stage(outing);
        if outing.stages_done > 0 || stage.phase() != Phase::Won {
            (report.figures, report.stamps) = (figures(outing.run.tally()), None);
            report.heading = match stage.phase() {
                Phase::Lost => "The last boat is down",
                Phase::Won if matches!(outing.plan.mode, Mode::Voyage(_)) => {
                    "The whole town is lit"
                }
                _ => "Oars in for the night",
            }
            .to_owned();
            if stage.phase() != Phase::Won || outing.echo.is_none() {
                report.remark = outing.theatre.caption().to_owned();
            }
        }
        match (outing.plan.party, stage.phase()) {
            (Party::Rivals, Phase::Won) => report.heading = "The skiff wins".to_owned(),
            (Party::Rivals, Phase::Lost) => report.heading = "The otter wins".to_owned(),
            _ => {}
        }
        if outing.is_assisted {
            report.remark += " · assisted";
        }
        report
    }

    /// Ticks since it appeared.
    pub fn age(&self) -> u32 {
        self.age
    }

    pub fn is_settled(&self) -> bool {
        self.age > TICKS_BETWEEN_STAMPS * Stamp::ALL.len() as u32
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.age = self.age.saturating_add(1);
        let falling =
            (1..).zip(Stamp::ALL).find(|(place, _)| self.age == place * TICKS_BETWEEN_STAMPS);
        if falling.is_some_and(|(_, stamp)| stamp.is_in(self.stamps)) {
            context.sound(MenuSound::Stamp);
        }
    }

    /// Returns the room, this tall on the sheet, that is left at the foot of the card.
    pub fn draw(&self, canvas: &mut Canvas, foot: i32) -> (Sheet, Rect) {
        let sheet = Sheet::showing(canvas, WIDTH + 40);
        let stamp_room = if self.stamps.is_some() { 140 } else { 0 };
        let figure_room = 36 * self.figures.len().div_ceil(2) as i32;
        let height = 196 + stamp_room + figure_room + foot;
        let (left, top) = (MIDDLE - WIDTH / 2, (Sheet::HEIGHT + 30 - height) / 2);
        card(canvas, sheet.rect(left, top, WIDTH, height), sheet);

        let centred =
            |size, colour| sheet.text(size, colour).centred().within(sheet.px(WIDTH - 60));
        canvas.text(&self.heading, sheet.x(MIDDLE), sheet.y(top + 50), centred(38, PARCHMENT));
        canvas.text(&self.remark, sheet.x(MIDDLE), sheet.y(top + 88), centred(21, TEAL));
        if self.stamps.is_some() {
            for (place, stamp) in (0..).zip(Stamp::ALL) {
                let is_down = stamp.is_in(self.stamps)
                    && self.age >= (place as u32 + 1) * TICKS_BETWEEN_STAMPS;
                let x = sheet.x(MIDDLE + (place - 1) * 180);
                stamps::draw(canvas, stamp, is_down, (x, sheet.y(top + 156)), sheet.px(88));
                canvas.text(
                    stamp.label(),
                    x,
                    sheet.y(top + 216),
                    centred(19, if is_down { GOLD } else { MUTED }),
                );
            }
        }

        let y = top + stamp_room + 134;
        canvas.text(Grouped(self.score), sheet.x(MIDDLE), sheet.y(y), centred(48, GOLD));
        let rows = self.figures.len().div_ceil(2) as i32;
        for (place, (label, value)) in (0..).zip(&self.figures) {
            let (x, y) = (left + 48 + place / rows * 304, sheet.y(y + 52 + place % rows * 36));
            canvas.text(label, sheet.x(x), y, sheet.text(21, MUTED));
            canvas.text(value, sheet.x(x + 260), y, sheet.text(22, PARCHMENT).right());
        }
        (sheet, sheet.rect(left + 150, top + height - foot - 20, WIDTH - 300, foot))
    }
}

fn race_remark(ticks: u32, echo_ticks: Option<u32>) -> String {
    let Some(echo_ticks) = echo_ticks else { return "You got further than the echo".to_owned() };
    let seconds = ticks.abs_diff(echo_ticks) as f32 / TICKS_PER_SECOND as f32;
    match ticks.cmp(&echo_ticks) {
        std::cmp::Ordering::Less => format!("You beat the echo by {seconds:.1} s"),
        std::cmp::Ordering::Equal => "A dead heat with the echo".to_owned(),
        std::cmp::Ordering::Greater => format!("The echo won by {seconds:.1} s"),
    }
}
