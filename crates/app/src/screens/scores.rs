//! The top ten of each mode, beside the player's lifetime statistics.

use std::collections::{BTreeMap, BTreeSet};

use skiffwick_assets::voyage;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, MUTED, NIGHT, PARCHMENT, TEAL};
use skiffwick_text::Text;
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Choice, Footer, Menu, MenuItem, UiScale};
use skiffwick_view::scene::Minutes;

use super::page::menu_page;
use super::stamps::Stamp;
use crate::calendar;
use crate::context::Context;
use crate::progress::{edition_name, open_difficulties};
use crate::saves::{Edition, Progress, Records, Score, TABLE_LENGTH, Table};
use crate::screen::{Screen, Transition};

/// One table, and for the daily one a time on its date.
type Page = (Table, u64);

#[derive(Clone, Copy)]
enum Row {
    Page,
    Edition,
}

/// The screen of high scores and lifetime statistics.
pub struct ScoresScreen {
    page: usize,
    edition: Edition,
    chooser: Menu<Row>,
    footer: Footer,
}

impl ScoresScreen {
    pub fn new(context: &Context) -> Self {
        // An empty table would look as if the scores made under other rules were lost.
        let (progress, chosen) = (context.saves.progress(), context.difficulty().into());
        let has_scores = |&it: &Edition| !progress.records(it).tables.is_empty();
        let mut editions = [chosen].into_iter().chain(progress.records.keys().copied());
        let edition = editions.find(has_scores).unwrap_or(chosen);
        let mut screen =
            Self { page: 0, edition, chooser: Menu::new([]), footer: Footer::default() };
        screen.step(Row::Page, 0, context);
        screen
    }

    fn records<'a>(&self, context: &'a Context) -> &'a Records {
        context.saves.progress().records(self.edition)
    }

    /// Today's tables, and then the daily one of each earlier date that has a score.
    fn pages(&self, context: &Context) -> Vec<Page> {
        use Table::*;
        let now = context.now.as_secs();
        let dailies = self.records(context).tables.get(&Daily).into_iter().flatten();
        let mut dates: BTreeMap<u64, u64> =
            dailies.map(|score| (calendar::day(score.played_at), score.played_at)).collect();
        dates.remove(&calendar::day(now));
        let current = [Voyage, Endless, Daily, Together, Crossing, Own].map(|table| (table, now));
        current.into_iter().chain(dates.into_values().rev().map(|time| (Daily, time))).collect()
    }

    fn shown(&self, context: &Context) -> Page {
        let pages = self.pages(context);
        pages[self.page % pages.len()]
    }

    fn step(&mut self, row: Row, step: i32, context: &Context) {
        let stepped =
            |place: usize, count: usize| (place as i32 + step).rem_euclid(count as i32) as usize;
        match row {
            Row::Page => self.page = stepped(self.page, self.pages(context).len()),
            Row::Edition => {
                let progress = context.saves.progress();
                let open = open_difficulties(progress).iter().map(|&it| it.into());
                let editions = Vec::from_iter(BTreeSet::from_iter(
                    open.chain(progress.records.keys().copied()),
                ));
                self.edition = editions
                    [stepped(editions.partition_point(|&it| it < self.edition), editions.len())];
            }
        }
        let title = match self.shown(context) {
            (Table::Voyage, _) => "Voyage",
            (Table::Endless, _) => "Endless",
            (Table::Daily, time) => &format!("Daily, {}", calendar::date(time)),
            (Table::Together, _) => "Together",
            (Table::Crossing, _) => "Crossing",
            (Table::Own, _) => "Your districts",
        };
        self.chooser.set_items([
            MenuItem::new(Row::Page, "Top ten").adjustable(title),
            MenuItem::new(Row::Edition, "Played on").adjustable(edition_name(self.edition)),
        ]);
    }
}

fn draw_table<'a>(
    canvas: &mut Canvas,
    scale: UiScale,
    mut scores: impl Iterator<Item = &'a Score>,
) {
    for index in 0..TABLE_LENGTH {
        let top = 218 + index as i32 * 40;
        let y = scale.y(top + 20);
        if index % 2 == 0 {
            canvas.panel(scale.rect(86, top, 780, 40), scale.px(8), NIGHT.opacity(0.35));
        }
        canvas.text(index + 1, scale.x(124), y, scale.text(21, MUTED).right());
        let Some(score) = scores.next() else { continue };
        canvas.text(&score.name, scale.x(144), y, scale.text(23, PARCHMENT).within(scale.px(170)));
        canvas.text(Text::Number(score.points), scale.x(410), y, scale.text(23, GOLD).right());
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

fn draw_lifetime(canvas: &mut Canvas, scale: UiScale, progress: &Progress, edition: Edition) {
    let (tally, mut y) = (progress.lifetime(), 168);
    canvas.text("All your nights", scale.x(910), scale.y(152), scale.text(26, GOLD));
    let mut line = |label: &str, value: &dyn std::fmt::Display| {
        y += 43;
        canvas.text(label, scale.x(910), scale.y(y), scale.text(21, MUTED));
        canvas.text(value, scale.x(1192), scale.y(y), scale.text(22, PARCHMENT).right());
    };
    let earned = |&record| Stamp::ALL.into_iter().filter(|stamp| stamp.is_in(Some(record))).count();
    let stamps: usize = progress.records(edition).districts.values().map(earned).sum();
    let kinds =
        Stamp::ALL.into_iter().filter(|&it| it != Stamp::Unseen || edition != Edition::Earlier);
    line("Stamps", &format_args!("{stamps} of {}", voyage::COUNT * kinds.count()));
    line("Runs", &Text::Number(tally.runs));
    line("Lanterns", &Text::Number(tally.lanterns));
    line("Best streak", &Text::Number(tally.best_streak));
    line("Blocks woken", &Text::Number(tally.blocks));
    line("Hunters shooed", &Text::Number(tally.shooed));
    line("Flotsam", &Text::Number(tally.flotsam));
    line("Capsizes", &Text::Number(tally.capsizes));
    line("Time seen", &Minutes(tally.ticks_seen / TICKS_PER_SECOND));
    line("Time afloat", &Minutes(tally.ticks / TICKS_PER_SECOND));
}

impl Screen for ScoresScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(Choice::Adjusted(row, step)) = self.chooser.input(input, &mut context.ui) {
            self.step(row, step, context);
        }
        if self.footer.is_triggered(Action::Back, input, &context.ui) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        let (scale, _) = menu_page(canvas, context, "Scores", 1180);
        self.chooser.draw(canvas, scale.rect(86, 126, 780, 84), scale.px(42));
        let (table, time) = self.shown(context);
        draw_table(canvas, scale, self.records(context).table(table, time));
        draw_lifetime(canvas, scale, context.saves.progress(), self.edition);
        self.footer.draw(canvas, &context.ui, &[(Action::Back, "Back")]);
    }

    fn name(&self) -> &'static str {
        "scores"
    }
}
