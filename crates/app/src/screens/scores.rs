//! The top ten of each mode, beside the player's lifetime statistics.

use std::collections::{BTreeMap, BTreeSet};

use skiffwick_assets::voyage;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_render::theme::{GOLD, INK, MUTED, PARCHMENT};
use skiffwick_render::{Canvas, Colour};
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{
    column, grid, label, note, page, row, scrolling_list, section, stepper,
};
use skiffwick_ui::{Node, Skin, TextSize};
use skiffwick_view::scene::Minutes;

use super::page::{Figure, WELL, backdrop};
use crate::calendar;
use crate::context::Context;
use crate::progress::{edition_name, open_difficulties};
use crate::saves::{Edition, Progress, Records, Score, Table};
use crate::screen::{Screen, Transition, View};
use crate::stamps::Stamp;
use crate::titles::stage_title;

/// Gold, silver and bronze.
const MEDALS: [Colour; 3] = [GOLD, Colour::hex(0xcfdde4), Colour::hex(0xd9955b)];

/// One table, and for the daily one a time on its date.
type Page = (Table, u64);

/// A step of -1 or 1 through the tables or the rules, or the way out.
#[derive(Clone, Copy)]
pub enum Message {
    Page(i32),
    Edition(i32),
    Back,
}

/// The screen of high scores and lifetime statistics.
pub struct ScoresScreen {
    page: usize,
    edition: Edition,
}

impl ScoresScreen {
    pub fn new(context: &Context) -> Self {
        // An empty table would look as if the scores made under other rules were lost.
        let (progress, chosen) = (context.saves.progress(), context.difficulty().into());
        let has_scores = |&it: &Edition| !progress.records(it).tables.is_empty();
        let mut editions = [chosen].into_iter().chain(progress.records.keys().copied());
        let edition = editions.find(has_scores).unwrap_or(chosen);
        Self { page: 0, edition }
    }

    fn records<'a>(&self, context: &'a Context) -> &'a Records {
        context.saves.progress().records(self.edition)
    }

    /// Today's tables, the endless mode's if it has a score, and then the daily one of each earlier date that has a score.
    fn pages(&self, context: &Context) -> Vec<Page> {
        use Table::*;
        let now = context.now.as_secs();
        let dailies = self.records(context).tables.get(&Daily).into_iter().flatten();
        let mut dates: BTreeMap<u64, u64> =
            dailies.map(|score| (calendar::day(score.played_at), score.played_at)).collect();
        dates.remove(&calendar::day(now));
        let endless = self.records(context).tables.contains_key(&Endless).then_some(Endless);
        let current =
            [Voyage, LongNight, Daily, Together, Crossing, Own].into_iter().chain(endless);
        current
            .map(|table| (table, now))
            .chain(dates.into_values().rev().map(|time| (Daily, time)))
            .collect()
    }

    fn shown(&self, context: &Context) -> Page {
        let pages = self.pages(context);
        pages[self.page % pages.len()]
    }

    fn editions(context: &Context) -> Vec<Edition> {
        let progress = context.saves.progress();
        let open = open_difficulties(progress).iter().map(|&it| it.into());
        Vec::from_iter(BTreeSet::from_iter(open.chain(progress.records.keys().copied())))
    }

    fn table(&self, context: &Context) -> Node<Message> {
        let (table, time) = self.shown(context);
        let title = match table {
            Table::Voyage => text!("mode-voyage"),
            Table::LongNight => text!("mode-long-night"),
            Table::Endless => text!("mode-endless"),
            Table::Daily => Text::joined([text!("mode-daily"), calendar::date(time)], ", "),
            Table::Together => text!("table-together"),
            Table::Crossing => text!("mode-crossing"),
            Table::Own => text!("your-districts"),
        };
        let scores = self.records(context).table(table, time).enumerate();
        let rows: Vec<_> = scores.map(|(place, score)| score_row(place, score, context)).collect();
        let empty = rows
            .is_empty()
            .then(|| column([note(text!("table-empty")).centred()]).padding(8.0, 24.0));
        column([
            stepper(&context.ui, text!("top-ten"), None, title, Message::Page),
            stepper(
                &context.ui,
                text!("played-on"),
                None,
                edition_name(self.edition),
                Message::Edition,
            ),
            column(rows).and(empty).gap(4.0).padding(0.0, 6.0),
        ])
    }
}

pub fn score_row<M>(place: usize, score: &Score, context: &Context) -> Node<M> {
    let medal = MEDALS.get(place);
    let rank =
        row([note(Text::verbatim(place + 1)).colour(if medal.is_some() { INK } else { MUTED })]);
    let rank = rank
        .packed_centre()
        .square(context.ui.metrics.for_text(28.0))
        .skin(medal.map_or(Skin::None, |&it| Skin::Pill(it)));
    let facts = [stage_title(&score.reached), context.local_date(score.played_at)];
    let facts = Text::facts(facts.into_iter().chain(score.assisted.then(|| text!("assisted"))));
    let points = label(Text::Number(score.points)).size(TextSize::Large).colour(GOLD);
    let line =
        row([label(score.name.clone()).colour(PARCHMENT).grow(), points]).wrapping().gaps(8.0, 0.0);
    row([rank, column([line, note(facts)]).grow_from(0.0)])
        .gap(10.0)
        .padding(10.0, 3.0)
        .skin(Skin::Plate(WELL))
}

fn lifetime(progress: &Progress, edition: Edition, columns: usize) -> Node<Message> {
    let earned = |&record| Stamp::ALL.into_iter().filter(|stamp| stamp.is_in(Some(record))).count();
    let stamps: usize = progress.records(edition).districts.values().map(earned).sum();
    let kinds =
        Stamp::ALL.into_iter().filter(|&it| it != Stamp::Unseen || edition != Edition::Earlier);
    let (tally, time) =
        (progress.lifetime(), |ticks| Text::verbatim(Minutes(ticks / TICKS_PER_SECOND)));
    let figures = [
        Figure::new(
            "ui/stamp-cleared",
            text!("figure-stamps"),
            text!("some-of-all", some = stamps, all = voyage::COUNT * kinds.count()),
        ),
        Figure::new("skiff/badge", text!("figure-runs"), Text::Number(tally.runs)),
        Figure::new("lantern/sky", text!("figure-lanterns"), Text::Number(tally.lanterns)),
        Figure::new("mark/star", text!("figure-streak"), Text::Number(tally.best_streak)),
        Figure::new("gate/beacon-1", text!("figure-blocks"), Text::Number(tally.blocks)),
        Figure::new("bell/bell", text!("figure-shooed"), Text::Number(tally.shooed)),
        Figure::new("flotsam/teapot", text!("figure-flotsam"), Text::Number(tally.flotsam)),
        Figure::new("workshop/capsize", text!("figure-capsizes"), Text::Number(tally.capsizes)),
        Figure::new("mark/eyes", text!("figure-time-seen"), time(tally.ticks_seen)),
        Figure::new("mark/clock", text!("figure-time-afloat"), time(tally.ticks)),
    ];
    column([section(text!("lifetime")), grid(columns, 4.0, figures.iter().map(Figure::tile))])
        .gap(4.0)
}

impl View for ScoresScreen {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let metrics = &context.ui.metrics;
        let columns = if metrics.width() < metrics.for_text(350.0) { 1 } else { 2 };
        let (table, lifetime) =
            (self.table(context), lifetime(context.saves.progress(), self.edition, columns));
        let body = match metrics.width() < metrics.for_text(860.0) {
            true => column([table, lifetime]).gap(8.0),
            false => row([table.grow_from(0.0), lifetime.width(metrics.for_text(360.0))])
                .items_at_start()
                .gap(20.0),
        };
        page(
            &context.ui,
            text!("scores"),
            Message::Back,
            940.0,
            [scrolling_list([body]).height(metrics.height())],
        )
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let stepped = |place: usize, step: i32, count: usize| {
            (place as i32 + step).rem_euclid(count as i32) as usize
        };
        match message {
            Message::Page(step) => self.page = stepped(self.page, step, self.pages(context).len()),
            Message::Edition(step) => {
                let editions = Self::editions(context);
                self.edition = editions[stepped(
                    editions.partition_point(|&it| it < self.edition),
                    step,
                    editions.len(),
                )];
            }
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for ScoresScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn name(&self) -> &'static str {
        "scores"
    }
}
