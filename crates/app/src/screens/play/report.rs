//! The card of statistics that ends a stage or a run.

use skiffwick_audio::MenuSound;
use skiffwick_core::crossing::Prize;
use skiffwick_core::finish::FinishBonus;
use skiffwick_core::game::Game;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Role;
use skiffwick_core::setup::Tally;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_render::theme::{GOLD, MUTED, NIGHT, PARCHMENT, TEAL};
use skiffwick_render::{Canvas, Rect};
use skiffwick_text::Text;
use skiffwick_ui::widgets::{UiScale, card};
use skiffwick_view::scene::Minutes;

use super::session::PlaySession;
use crate::context::Context;
use crate::saves::DistrictRecord;
use crate::screens::stamps::{self, Stamp};

/// Input is ignored at first, so that keys meant for the skiff do not dismiss the card.
const INPUT_GUARD_TICKS: u32 = TICKS_PER_SECOND / 2;
const WIDTH: i32 = 700;
const TICKS_BETWEEN_BONUSES: u32 = 18;
const BONUS_LINES: usize = 4;
const TICKS_BETWEEN_STAMPS: u32 = 24;
const MIDDLE: i32 = UiScale::WIDTH / 2;

/// The statistics and stamps of a stage or a run.
pub struct Report {
    heading: String,
    note: String,
    stamps: Option<DistrictRecord>,
    score: u32,
    stats: Vec<(&'static str, String)>,
    /// What the finish paid, line by line. These are counted into the score one after another.
    bonuses: Vec<(String, u32)>,
    age: u32,
}

fn time(ticks: u32) -> String {
    Minutes(ticks / TICKS_PER_SECOND).to_string()
}

fn stats(tally: Tally) -> Vec<(&'static str, String)> {
    vec![
        ("Lanterns", Text::Number(tally.lanterns).to_string()),
        ("Best streak", format!("{} in a row", tally.best_streak)),
        ("Near misses", tally.near_misses.to_string()),
        ("Time", time(tally.ticks)),
        ("Time seen", time(tally.ticks_seen)),
        ("Hunters shooed", tally.shooed.to_string()),
    ]
}

fn bonuses(game: &Game, bonus: FinishBonus) -> Vec<(String, u32)> {
    let tally = game.tally();
    let unseen = 100 - u64::from(tally.ticks_seen) * 100 / u64::from(tally.ticks.max(1));
    let boats = game.purse().boats.map_or("Unlimited boats".to_owned(), |boats| {
        format!("{boats} boat{} kept", if boats == 1 { "" } else { "s" })
    });
    let lines = [
        (format!("{} s under par", bonus.seconds_under_par), bonus.time),
        (format!("{unseen}% unseen"), bonus.unseen),
        (boats, bonus.boats),
    ];
    lines.into_iter().chain(bonus.gate.map(|gate| ("Run for the gate".to_owned(), gate))).collect()
}

impl Report {
    /// Of a stage that has been won.
    pub fn of_stage(session: &PlaySession) -> Self {
        let stage = session.run.stage();
        let (tally, score) = (stage.tally(), stage.purse().score);
        let mut report = Self {
            heading: String::new(),
            note: String::new(),
            stamps: session.stamps(),
            score,
            stats: stats(tally),
            bonuses: Vec::new(),
            age: 0,
        };
        if let Stage::District(game) = stage
            && let Some(bonus) = game.finish_bonus()
        {
            report.bonuses = bonuses(game, bonus);
            report.stats.truncate(BONUS_LINES);
        }
        if let StageKind::District(chart) = session.run.stage_kind() {
            report.heading = format!("{} is lit", chart.district().name);
            report.note = format!("Par is {}", Minutes(chart.district().par_seconds));
        }
        if let Stage::Crossing(crossing) = stage {
            report.heading = "Across the lagoon".to_owned();
            report.stats =
                vec![("Lanterns", tally.lanterns.to_string()), ("Time", time(tally.ticks))];
            report.note = match crossing.prize() {
                Some(Prize::BellAndBoat) => "Every lantern: a bell and a boat are yours",
                Some(Prize::Bell) => "A good crossing: a bell is yours",
                None => "No prize this time, and no harm done",
            }
            .to_owned();
        }
        if let Some(echo) = &session.echo {
            report.note = echo.standing();
        }
        report
    }

    pub fn of_run(session: &PlaySession, context: &Context) -> Self {
        let stage = session.run.stage();
        let mut report = Self::of_stage(session);
        if session.stages_done > 0
            || session.has_lit_the_town(context)
            || stage.phase() != Phase::Won
        {
            (report.stats, report.stamps) = (stats(session.run.tally()), None);
            report.bonuses.clear();
            report.heading = match stage.phase() {
                Phase::Lost => "The last boat is down",
                _ if session.has_lit_the_town(context) => "The whole town is lit",
                _ => "Oars in for the night",
            }
            .to_owned();
            report.note = session.stage_view.caption().to_owned();
        }
        if let Some(echo) = &session.echo {
            report.note = echo.verdict();
        }
        match (session.plan.party.has(Role::Otter), stage.phase()) {
            (true, Phase::Won) => report.heading = "The skiff wins".to_owned(),
            (true, Phase::Lost) => report.heading = "The otter wins".to_owned(),
            _ => {}
        }
        if session.is_assisted {
            report.note += " · assisted";
        }
        report
    }

    /// Ticks since it appeared.
    pub fn age(&self) -> u32 {
        self.age
    }

    pub fn accepts_input(&self) -> bool {
        self.age >= INPUT_GUARD_TICKS
    }

    /// What it says, in words.
    pub fn summary(&self) -> String {
        let stamps = Stamp::ALL
            .into_iter()
            .filter(|stamp| stamp.is_in(self.stamps))
            .map(|stamp| -> &str { stamp.label() });
        [&*self.heading, &self.note].into_iter().chain(stamps).collect::<Vec<_>>().join(". ")
    }

    pub fn is_settled(&self) -> bool {
        self.age > TICKS_BETWEEN_STAMPS * Stamp::ALL.len() as u32
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.age = self.age.saturating_add(1);
        let falling =
            (1..).zip(Stamp::ALL).find(|(index, _)| self.age == index * TICKS_BETWEEN_STAMPS);
        if falling.is_some_and(|(_, stamp)| stamp.is_in(self.stamps)) {
            context.sound(MenuSound::Stamp);
        } else if self.age.is_multiple_of(TICKS_BETWEEN_BONUSES)
            && self.bonuses_counted() <= self.bonuses.len()
        {
            context.sound(MenuSound::Move);
        }
    }

    fn bonuses_counted(&self) -> usize {
        (self.age / TICKS_BETWEEN_BONUSES) as usize
    }

    /// Returns the space left for a menu at the bottom. `menu_height` is in design units.
    pub fn draw(&self, canvas: &mut Canvas, menu_height: i32) -> (UiScale, Rect) {
        let scale = UiScale::fit_width(canvas, WIDTH + 40);
        let stamps_height = if self.stamps.is_some() { 140 } else { 0 };
        let rows =
            if self.bonuses.is_empty() { self.stats.len().div_ceil(2) } else { BONUS_LINES } as i32;
        let stats_height = 36 * rows;
        let height = 196 + stamps_height + stats_height + menu_height;
        let (left, top) = (MIDDLE - WIDTH / 2, (UiScale::HEIGHT + 30 - height) / 2);
        card(canvas, scale.rect(left, top, WIDTH, height), scale);

        let centred =
            |size, colour| scale.text(size, colour).centred().within(scale.px(WIDTH - 60));
        canvas.text(&self.heading, scale.x(MIDDLE), scale.y(top + 50), centred(38, PARCHMENT));
        canvas.text(&self.note, scale.x(MIDDLE), scale.y(top + 88), centred(21, TEAL));
        if self.stamps.is_some() {
            for (index, stamp) in (0..).zip(Stamp::ALL) {
                let is_down = stamp.is_in(self.stamps)
                    && self.age >= (index as u32 + 1) * TICKS_BETWEEN_STAMPS;
                let x = scale.x(MIDDLE + (2 * index - 3) * 78);
                stamps::draw(canvas, stamp, is_down, (x, scale.y(top + 156)), scale.px(88));
                canvas.text(
                    stamp.label(),
                    x,
                    scale.y(top + 216),
                    centred(19, if is_down { GOLD } else { MUTED }),
                );
            }
        }

        let y = top + stamps_height + 134;
        let uncounted = self.bonuses.iter().skip(self.bonuses_counted()).map(|bonus| bonus.1);
        canvas.text(
            Text::Number(uncounted.fold(self.score, u32::saturating_sub)),
            scale.x(MIDDLE),
            scale.y(y),
            centred(48, GOLD),
        );
        for (index, (label, value)) in (0..).zip(&self.stats) {
            let (x, y) = (left + 48 + index / rows * 336, scale.y(y + 52 + index % rows * 36));
            canvas.text(label, scale.x(x), y, scale.text(21, MUTED));
            canvas.text(value, scale.x(x + 260), y, scale.text(22, PARCHMENT).right());
        }
        for (index, (label, points)) in (0..).zip(&self.bonuses) {
            let row = scale.rect(left + 360, y + 36 + index * 36, 304, 32);
            let is_counted = (index as usize) < self.bonuses_counted();
            canvas.panel(
                row,
                scale.px(16),
                if is_counted && *points > 0 { GOLD.opacity(0.16) } else { NIGHT.opacity(0.4) },
            );
            canvas.text(
                label,
                row.x + scale.px(16),
                row.centre_y(),
                scale.text(21, if is_counted { PARCHMENT } else { MUTED }),
            );
            if is_counted {
                let style = scale.text(22, if *points > 0 { GOLD } else { MUTED }).right();
                canvas.text(
                    format_args!("+{}", Text::Number(*points)),
                    row.right() - scale.px(16),
                    row.centre_y(),
                    style,
                );
            }
        }
        (scale, scale.rect(left + 150, top + height - menu_height - 20, WIDTH - 300, menu_height))
    }
}
