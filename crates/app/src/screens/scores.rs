//! The top ten of each mode, beside the player's lifetime figures.

use skiffwick_assets::voyage;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_render::Canvas;

use super::stamps::Stamp;
use crate::calendar;
use crate::context::Context;
use crate::input::{Action, Input};
use crate::saves::{Progress, Score, TABLE_LENGTH, Table};
use crate::screen::{Screen, Transition};
use crate::ui::{Choice, Footer, Item, Menu, Sheet, page};
use skiffwick_render::theme::{GOLD, MUTED, NIGHT, PARCHMENT, TEAL};
use skiffwick_view::scene::{Grouped, Minutes};

pub struct Scores {
    table: usize,
    chooser: Menu<()>,
    footer: Footer,
}

impl Default for Scores {
    fn default() -> Self {
        Self { table: 0, chooser: Menu::new(chooser(0)), footer: Footer::default() }
    }
}

fn chooser(table: usize) -> [Item<()>; 1] {
    [Item::new((), "Top ten").adjustable(Table::ALL[table].title())]
}

fn draw_table(canvas: &mut Canvas, sheet: Sheet, scores: &[Score]) {
    for place in 0..TABLE_LENGTH {
        let top = 190 + place as i32 * 43;
        let y = sheet.y(top + 21);
        if place % 2 == 0 {
            canvas.panel(sheet.rect(86, top, 780, 43), sheet.px(8), NIGHT.opacity(0.35));
        }
        canvas.text(place + 1, sheet.x(124), y, sheet.text(21, MUTED).right());
        let Some(score) = scores.get(place) else { continue };
        canvas.text(&score.name, sheet.x(144), y, sheet.text(23, PARCHMENT).within(sheet.px(170)));
        canvas.text(Grouped(score.points), sheet.x(410), y, sheet.text(23, GOLD).right());
        if score.assisted {
            canvas.text("assisted", sheet.x(422), y, sheet.text(17, TEAL));
        }
        canvas.text(&score.reached, sheet.x(500), y, sheet.text(19, MUTED).within(sheet.px(230)));
        canvas.text(
            calendar::date(score.played_at),
            sheet.x(852),
            y,
            sheet.text(19, MUTED).right(),
        );
    }
}

fn draw_lifetime(canvas: &mut Canvas, sheet: Sheet, progress: &Progress) {
    let (tally, mut y) = (progress.lifetime, 168);
    canvas.text("All your nights", sheet.x(910), sheet.y(152), sheet.text(26, GOLD));
    let mut line = |label: &str, value: &dyn std::fmt::Display| {
        y += 43;
        canvas.text(label, sheet.x(910), sheet.y(y), sheet.text(21, MUTED));
        canvas.text(value, sheet.x(1192), sheet.y(y), sheet.text(22, PARCHMENT).right());
    };
    let earned = |&record| Stamp::ALL.into_iter().filter(|stamp| stamp.is_in(Some(record))).count();
    let stamps: usize = progress.districts.values().map(earned).sum();
    line("Stamps", &format_args!("{stamps} of {}", voyage::COUNT * Stamp::ALL.len()));
    line("Runs", &Grouped(progress.runs));
    line("Lanterns", &Grouped(tally.lanterns));
    line("Best streak", &Grouped(tally.best_streak));
    line("Blocks woken", &Grouped(tally.blocks));
    line("Hunters shooed", &Grouped(tally.shooed));
    line("Flotsam", &Grouped(tally.flotsam));
    line("Capsizes", &Grouped(tally.capsizes));
    line("Time seen", &Minutes(tally.ticks_seen / TICKS_PER_SECOND));
    line("Time afloat", &Minutes(tally.ticks / TICKS_PER_SECOND));
}

impl Screen for Scores {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(Choice::Adjusted((), step)) = self.chooser.input(input, context) {
            self.table = (self.table as i32 + step).rem_euclid(Table::ALL.len() as i32) as usize;
            self.chooser.set_items(chooser(self.table));
        }
        if self.footer.asks_for(Action::Back, input, context) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _between: f32) {
        let (sheet, _) = page(canvas, context, "Scores", 1180);
        self.chooser.draw(canvas, sheet.rect(86, 128, 780, 48), sheet.px(48));
        draw_table(canvas, sheet, context.saves.progress().table(Table::ALL[self.table]));
        draw_lifetime(canvas, sheet, context.saves.progress());
        self.footer.draw(canvas, context, &[(Action::Back, "Back")]);
    }

    fn name(&self) -> &'static str {
        "scores"
    }
}
