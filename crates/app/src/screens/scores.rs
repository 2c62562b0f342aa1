//! The top ten of each mode, beside the player's lifetime statistics.

use std::collections::BTreeMap;

use skiffwick_assets::voyage;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, MUTED, NIGHT, PARCHMENT, TEAL};
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Choice, Footer, Menu, MenuItem, UiScale};
use skiffwick_view::scene::{Grouped, Minutes};

use super::page::menu_page;
use super::stamps::Stamp;
use crate::calendar;
use crate::context::Context;
use crate::saves::{Progress, Score, TABLE_LENGTH, Table};
use crate::screen::{Screen, Transition};

/// One table, and for the daily one a time on its date.
type Page = (Table, u64);

/// The screen of high scores and lifetime statistics.
pub struct ScoresScreen {
    pages: Vec<Page>,
    shown: usize,
    chooser: Menu<()>,
    footer: Footer,
}

impl ScoresScreen {
    pub fn new(context: &Context) -> Self {
        use Table::*;
        let now = context.now.as_secs();
        let dailies = context.saves.progress().tables.get(&Daily).into_iter().flatten();
        let mut dates: BTreeMap<u64, u64> =
            dailies.map(|score| (calendar::day(score.played_at), score.played_at)).collect();
        dates.remove(&calendar::day(now));
        let current = [Voyage, Endless, Daily, Together, Crossing, Own].map(|table| (table, now));
        let earlier = dates.into_values().rev().map(|time| (Daily, time));
        let pages: Vec<Page> = current.into_iter().chain(earlier).collect();
        Self { chooser: Menu::new(chooser(pages[0])), pages, shown: 0, footer: Footer::default() }
    }
}

fn chooser((table, time): Page) -> [MenuItem<()>; 1] {
    let title = match table {
        Table::Voyage => "Voyage",
        Table::Endless => "Endless",
        Table::Daily => &format!("Daily, {}", calendar::date(time)),
        Table::Together => "Together",
        Table::Crossing => "Crossing",
        Table::Own => "Your districts",
    };
    [MenuItem::new((), "Top ten").adjustable(title)]
}

fn draw_table<'a>(
    canvas: &mut Canvas,
    scale: UiScale,
    mut scores: impl Iterator<Item = &'a Score>,
) {
    for index in 0..TABLE_LENGTH {
        let top = 190 + index as i32 * 43;
        let y = scale.y(top + 21);
        if index % 2 == 0 {
            canvas.panel(scale.rect(86, top, 780, 43), scale.px(8), NIGHT.opacity(0.35));
        }
        canvas.text(index + 1, scale.x(124), y, scale.text(21, MUTED).right());
        let Some(score) = scores.next() else { continue };
        canvas.text(&score.name, scale.x(144), y, scale.text(23, PARCHMENT).within(scale.px(170)));
        canvas.text(Grouped(score.points), scale.x(410), y, scale.text(23, GOLD).right());
        if score.assisted {
            canvas.text("assisted", scale.x(422), y, scale.text(17, TEAL));
        }
        canvas.text(&score.reached, scale.x(500), y, scale.text(19, MUTED).within(scale.px(230)));
        canvas.text(
            calendar::date(score.played_at),
            scale.x(852),
            y,
            scale.text(19, MUTED).right(),
        );
    }
}

fn draw_lifetime(canvas: &mut Canvas, scale: UiScale, progress: &Progress) {
    let (tally, mut y) = (progress.lifetime(), 168);
    canvas.text("All your nights", scale.x(910), scale.y(152), scale.text(26, GOLD));
    let mut line = |label: &str, value: &dyn std::fmt::Display| {
        y += 43;
        canvas.text(label, scale.x(910), scale.y(y), scale.text(21, MUTED));
        canvas.text(value, scale.x(1192), scale.y(y), scale.text(22, PARCHMENT).right());
    };
    let earned = |&record| Stamp::ALL.into_iter().filter(|stamp| stamp.is_in(Some(record))).count();
    let stamps: usize = progress.districts.values().map(earned).sum();
    line("Stamps", &format_args!("{stamps} of {}", voyage::COUNT * Stamp::ALL.len()));
    line("Runs", &Grouped(tally.runs));
    line("Lanterns", &Grouped(tally.lanterns));
    line("Best streak", &Grouped(tally.best_streak));
    line("Blocks woken", &Grouped(tally.blocks));
    line("Hunters shooed", &Grouped(tally.shooed));
    line("Flotsam", &Grouped(tally.flotsam));
    line("Capsizes", &Grouped(tally.capsizes));
    line("Time seen", &Minutes(tally.ticks_seen / TICKS_PER_SECOND));
    line("Time afloat", &Minutes(tally.ticks / TICKS_PER_SECOND));
}

impl Screen for ScoresScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(Choice::Adjusted((), step)) = self.chooser.input(input, &mut context.ui) {
            self.shown = (self.shown as i32 + step).rem_euclid(self.pages.len() as i32) as usize;
            self.chooser.set_items(chooser(self.pages[self.shown]));
        }
        if self.footer.is_triggered(Action::Back, input, &context.ui) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        let (scale, _) = menu_page(canvas, context, "Scores", 1180);
        self.chooser.draw(canvas, scale.rect(86, 128, 780, 48), scale.px(48));
        let (table, time) = self.pages[self.shown];
        draw_table(canvas, scale, context.saves.progress().table(table, time));
        draw_lifetime(canvas, scale, context.saves.progress());
        self.footer.draw(canvas, &context.ui, &[(Action::Back, "Back")]);
    }

    fn name(&self) -> &'static str {
        "scores"
    }
}
