//! The card of statistics that ends a stage or a run.

use skiffwick_assets::wording::district_name;
use skiffwick_audio::MenuSound;
use skiffwick_core::crossing::Prize;
use skiffwick_core::finish::FinishBonus;
use skiffwick_core::game::Game;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::goal::Goal;
use skiffwick_core::party::Role;
use skiffwick_core::setup::Tally;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_render::theme::{GOLD, MUTED, PARCHMENT, TEAL};
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{
    button, column, dialog, grid, heading, icon, label, note, row, scrolling_list,
};
use skiffwick_ui::{Node, Skin, TextSize, UiContext};
use skiffwick_view::scene::Minutes;

use super::message::Message;
use super::night_story::{NightStory, run_facts};
use super::session::PlaySession;
use crate::context::Context;
use crate::saves::DistrictRecord;
use crate::screens::page::{Figure, WELL};
use crate::stamps::{self, Stamp};
use crate::story::{self, Remark};
use crate::titles::stage_title;

/// Input is ignored at first, so that keys meant for the skiff do not dismiss the card.
const INPUT_GUARD_TICKS: u32 = TICKS_PER_SECOND / 2;
const TICKS_BETWEEN_BONUSES: u32 = 18;
const BONUS_LINES: usize = 4;
const TICKS_BETWEEN_STAMPS: u32 = 24;

/// The statistics and stamps of a stage or a run.
pub struct Report {
    heading: Text,
    note: Text,
    /// What one of the townsfolk has to say of it.
    remark: Option<Remark>,
    feats: Vec<Text>,
    /// Takes the place of the statistics, at the end of a long night.
    story: Option<NightStory>,
    stamps: Option<DistrictRecord>,
    score: u32,
    stats: Vec<Figure>,
    /// What the finish paid, line by line. These are counted into the score one after another.
    bonuses: Vec<(Text, u32)>,
    age: u32,
}

fn lanterns(tally: Tally) -> Figure {
    Figure::new("lantern/sky", text!("figure-lanterns"), Text::Number(tally.lanterns))
}

fn time(tally: Tally) -> Figure {
    Figure::new(
        "mark/clock",
        text!("figure-time"),
        Text::verbatim(Minutes(tally.ticks / TICKS_PER_SECOND)),
    )
}

fn stats(tally: Tally) -> Vec<Figure> {
    vec![
        lanterns(tally),
        Figure::new("mark/star", text!("figure-streak"), Text::Number(tally.best_streak)),
        Figure::new("mark/startled", text!("figure-near-misses"), Text::Number(tally.near_misses)),
        time(tally),
        Figure::new(
            "mark/eyes",
            text!("figure-time-seen"),
            Text::verbatim(Minutes(tally.ticks_seen / TICKS_PER_SECOND)),
        ),
        Figure::new("bell/bell", text!("figure-shooed"), Text::Number(tally.shooed)),
    ]
}

fn bonuses(game: &Game, bonus: FinishBonus) -> Vec<(Text, u32)> {
    let tally = game.tally();
    let unseen = 100 - u64::from(tally.ticks_seen) * 100 / u64::from(tally.ticks.max(1));
    let boats = game
        .purse()
        .boats
        .map_or(text!("unlimited-boats"), |boats| text!("bonus-boats", boats = boats));
    let lines = [
        (text!("bonus-time", seconds = bonus.seconds_under_par), bonus.time),
        (text!("bonus-unseen", percent = unseen), bonus.unseen),
        (boats, bonus.boats),
    ];
    lines.into_iter().chain(bonus.gate.map(|gate| (text!("bonus-gate"), gate))).collect()
}

impl Report {
    /// Of a stage that has been won.
    pub fn of_stage(session: &PlaySession) -> Self {
        let stage = session.run.stage();
        let (tally, score) = (stage.tally(), stage.purse().score);
        let mut report = Self {
            heading: Text::default(),
            note: Text::default(),
            remark: session
                .district
                .map(story::after_district)
                .or(session.leaves.map(story::after_crossing)),
            feats: session.feats.clone(),
            story: None,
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
            let district = district_name(&chart.district().name);
            report.heading = match chart.goal() {
                Goal::LightEveryLantern => text!("district-lit", district = district),
                _ => text!("district-won", district = district),
            };
            report.note = text!("par-is", time = Minutes(chart.district().par_seconds).to_string());
        }
        if let Stage::Crossing(crossing) = stage {
            report.heading = text!("crossed");
            report.stats = vec![lanterns(tally), time(tally)];
            report.note = match crossing.prize() {
                Some(Prize::BellAndBoat) => text!("prize-both"),
                Some(Prize::Bell) => text!("prize-bell"),
                None => text!("prize-none"),
            };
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
            report.remark = None;
            report.heading = match stage.phase() {
                Phase::Lost => text!("run-lost"),
                _ if session.has_lit_the_town(context) => text!("run-won"),
                _ => text!("run-ended"),
            };
            report.note = stage_title(session.stage_view.caption());
        }
        report.story = NightStory::of(session);
        if let Some(night) = session.night().filter(|_| report.story.is_some()) {
            let is_furthest = night.number > 1 && session.log.is_furthest;
            let facts = [stage_title(session.stage_view.caption())]
                .into_iter()
                .chain(is_furthest.then(|| text!("furthest-yet")));
            report.note = Text::facts(facts.chain(run_facts(session, context)));
            report.feats.clear();
            report.bonuses.clear();
        }
        if let Some(echo) = &session.echo {
            report.note = echo.verdict();
        }
        match (session.plan.party.has(Role::Otter), stage.phase()) {
            (true, Phase::Won) => report.heading = text!("skiff-wins"),
            (true, Phase::Lost) => report.heading = text!("otter-wins"),
            _ => {}
        }
        if session.is_assisted {
            report.note = Text::facts([report.note, text!("assisted")]);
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
    pub fn summary(&self) -> Text {
        let stamps =
            Stamp::ALL.into_iter().filter(|stamp| stamp.is_in(self.stamps)).map(Stamp::label);
        Text::joined(
            [self.heading.clone(), self.note.clone()]
                .into_iter()
                .chain(stamps)
                .chain(self.feats.iter().cloned()),
            ". ",
        )
    }

    pub fn is_settled(&self) -> bool {
        self.age > TICKS_BETWEEN_STAMPS * Stamp::ALL.len() as u32
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.age = self.age.saturating_add(1);
        let falling =
            (1..).zip(Stamp::ALL).find(|(index, _)| self.age == index * TICKS_BETWEEN_STAMPS);
        if self.age == 1 && !self.feats.is_empty() {
            context.sound(MenuSound::Feat);
        } else if falling.is_some_and(|(_, stamp)| stamp.is_in(self.stamps)) {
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

    /// The card, with `buttons` at its foot. `name` is that of its dialog.
    pub fn view(
        &self,
        ui: &UiContext,
        name: &'static str,
        buttons: Node<Message>,
    ) -> Node<Message> {
        let metrics = &ui.metrics;
        let uncounted = self.bonuses.iter().skip(self.bonuses_counted()).map(|bonus| bonus.1);
        let score = label(Text::Number(uncounted.fold(self.score, u32::saturating_sub)));
        let title =
            column([heading(self.heading.clone()), note(self.note.clone()).colour(TEAL).centred()]);
        let prize = column([score.size(TextSize::Huge).colour(GOLD).centred()])
            .and(self.stamps.map(|_| self.stamp_row(ui)))
            .and((!self.feats.is_empty()).then(|| self.feat_row()));

        let is_cramped = metrics.width() < metrics.for_text(350.0);
        let columns = if is_cramped || (metrics.is_short() && metrics.is_narrow()) { 1 } else { 2 };
        let bonuses = (!self.bonuses.is_empty()).then(|| self.bonus_lines());
        let remark = self.remark.as_ref().map(|it| it.view(ui));
        let stats = |columns| grid(columns, 4.0, self.stats.iter().map(Figure::tile));
        let body = if let Some(story) = &self.story {
            // While a name is typed, that has all the focus.
            let copy =
                (name == "ending").then(|| button(ui, text!("copy-result"), Message::CopyResult));
            let head =
                column([title, row([prize]).and(copy).packed_centre().wrapping().gaps(20.0, 2.0)]);
            match metrics.is_short() && !metrics.is_narrow() {
                true => {
                    row([head.grow_from(0.0), story.view(ui).grow_from(120.0)]).items_at_start()
                }
                false => column([head, story.view(ui)]),
            }
        } else if metrics.is_narrow() {
            column([title, prize]).and(remark).and(bonuses).and([stats(columns)])
        } else if metrics.is_short() {
            let figures = column(remark).and(bonuses).and([stats(columns)]).gap(4.0);
            row([column([title, prize]).grow_from(0.0), figures.grow_from(0.0)]).items_at_start()
        } else {
            let stats = stats(if bonuses.is_some() { 2 } else { 3 });
            let figures = row([stats.grow_from(0.0)]).and(bonuses.map(|it| it.grow_from(0.0)));
            column([title, prize, figures.gap(12.0)]).and(remark)
        };
        dialog(
            ui,
            name,
            680.0,
            [scrolling_list([body.gap(8.0)]), column([buttons]).padding(6.0, 0.0)],
        )
    }

    fn stamp_row<M>(&self, ui: &UiContext) -> Node<M> {
        let side = if ui.metrics.is_short() || ui.metrics.is_narrow() { 46.0 } else { 68.0 };
        let stamp = |(place, stamp): (u32, Stamp)| {
            let is_down = stamp.is_in(self.stamps) && self.age >= place * TICKS_BETWEEN_STAMPS;
            let name =
                note(stamp.label()).centred().when(!stamp.is_in(self.stamps), Node::decoration);
            let picture = row([icon(stamps::sprite(stamp, is_down), side)]).packed_centre();
            column([picture, name.colour(if is_down { GOLD } else { MUTED })]).grow_from(0.0)
        };
        row((1..).zip(Stamp::ALL).map(stamp)).items_at_start().wrapping().gap(4.0)
    }

    fn feat_row<M>(&self) -> Node<M> {
        let chip = |feat: &Text| {
            row([icon("ui/feat", 20.0), note(feat.clone()).colour(GOLD)])
                .gap(4.0)
                .padding(10.0, 2.0)
                .skin(Skin::Plate(GOLD.opacity(0.16)))
        };
        row(self.feats.iter().map(chip)).wrapping().packed_centre().gap(4.0).padding(0.0, 4.0)
    }

    fn bonus_lines<M>(&self) -> Node<M> {
        let line = |(index, (name, points)): (usize, &(Text, u32))| {
            let is_counted = index < self.bonuses_counted();
            let is_paid = is_counted && *points > 0;
            let name = note(name.clone())
                .colour(if is_counted { PARCHMENT } else { MUTED })
                .grow_from(0.0);
            let points = note(Text::joined(["+".into(), Text::Number(*points)], ""))
                .colour(if is_paid { GOLD } else { MUTED });
            let line =
                row([name, points.opacity(f32::from(is_counted))]).gap(8.0).padding(12.0, 1.5);
            line.skin(Skin::Pill(if is_paid { GOLD.opacity(0.16) } else { WELL }))
        };
        column(self.bonuses.iter().enumerate().map(line)).gap(3.0)
    }
}
