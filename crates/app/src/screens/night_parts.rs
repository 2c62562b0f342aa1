//! What the long night's screens share: a thing with its words, a row of charms, and a result to copy.

use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::night::Night;
use skiffwick_render::theme::{GOLD, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{column, icon, label, note, row};
use skiffwick_ui::{Node, Skin};
use skiffwick_view::scene::Info;

use super::page::WELL;
use crate::config::Effect;
use crate::context::Context;
use crate::progress::edition_name;

/// A picture, with a name and a line beside it.
pub fn described<M>(picture: Node<M>, Info { name, about, .. }: Info) -> Node<M> {
    let words = column([label(name).colour(GOLD), note(about).colour(PARCHMENT)]).grow_from(0.0);
    row([picture, words]).gap(10.0).padding(10.0, 6.0).skin(Skin::Plate(WELL))
}

/// Each charm that is aboard, and then each empty hook.
pub fn hooks<M>(night: &Night, hooks: u8, side: f32) -> Node<M> {
    let charms = night.charms.iter().map(|charm| icon(Info::from(charm).sprite, side));
    let empty = (night.charms.count()..hooks.into()).map(|_| icon("ui/hook", side).opacity(0.35));
    row(charms.chain(empty)).gap(side / 10.0)
}

pub fn charm_names(night: &Night) -> Text {
    Text::joined(night.charms.iter().map(|charm| Info::from(charm).name), ", ")
}

/// How a run went, in a line for a friend.
pub struct RunResult {
    /// Which run it was, so that the friend can row it too.
    pub run: Vec<Text>,
    pub reached: Text,
    pub points: u32,
    pub difficulty: Difficulty,
    pub is_assisted: bool,
}

impl RunResult {
    pub fn copy(self, context: &mut Context) {
        let difficulty = Some(self.difficulty).filter(|&it| it != Difficulty::Usual);
        let facts = ([Text::verbatim("Skiffwick")].into_iter())
            .chain(self.run)
            .chain([self.reached, text!("result-points", points = self.points)])
            .chain(difficulty.map(|it| edition_name(it.into())))
            .chain(self.is_assisted.then(|| text!("assisted")));
        let line = context.ui.translator.translate(&Text::facts(facts)).into_owned();
        context.emit(Effect::Copy(line));
    }
}

/// The date of a daily run, and the streak if it is one.
pub fn daily_facts(unix_time: u64, context: &Context) -> Vec<Text> {
    let streak = context.saves.progress().daily_streak(unix_time);
    let date = Text::joined([text!("mode-daily"), crate::calendar::date(unix_time)], ", ");
    [date].into_iter().chain((streak > 1).then(|| text!("daily-streak", count = streak))).collect()
}
