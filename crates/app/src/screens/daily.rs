//! The card that opens the daily run: the date's boat and twist, the streak, and the day's best scores.

use skiffwick_core::night::Night;
use skiffwick_core::party::Party;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::Node;
use skiffwick_ui::widgets::{
    button, column, grid, icon, label, note, page, primary_button, row, scrolling_list, section,
};
use skiffwick_view::scene::Info;

use super::night_parts::{RunResult, daily_facts, described};
use super::page::backdrop;
use super::play::{Mode, play};
use super::scores::score_row;
use crate::almanac::Picture;
use crate::calendar;
use crate::context::Context;
use crate::saves::{Score, Table};
use crate::screen::{Screen, Transition, View};
use crate::titles::stage_title;

const SCORES_SHOWN: usize = 3;
/// In layout units.
const PICTURE: f32 = 60.0;

/// What the player has pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    SetOff,
    Copy,
    Back,
}

/// The daily run's opening card.
pub struct DailyScreen;

fn todays_scores(context: &Context) -> impl Iterator<Item = &Score> {
    let records = context.saves.progress().records(context.difficulty().into());
    records.table(Table::Daily, context.now.as_secs())
}

impl View for DailyScreen {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let (ui, now) = (&context.ui, context.now.as_secs());
        let night = Night::daily(calendar::day(now));
        let twist = night.twist.map(Info::from).map(|it| described(icon(it.sprite, PICTURE), it));
        let rules = [described(Picture::Boat(night.boat).view(PICTURE), night.boat.into())];
        let streak =
            Some(context.saves.progress().daily_streak(now)).filter(|&it| it > 0).map(|count| {
                let words = label(text!("daily-streak", count = count)).colour(GOLD);
                row([icon("ui/streak", 30.0), words]).packed_centre().gap(8.0)
            });
        let scores = todays_scores(context).take(SCORES_SHOWN).enumerate();
        let scores = Vec::from_iter(scores.map(|(place, score)| score_row(place, score, context)));
        let copy =
            (!scores.is_empty()).then(|| button(ui, text!("copy-result"), Message::Copy).grow());
        let table =
            copy.as_ref().map(|_| column([section(text!("daily-best"))]).and(scores).gap(4.0));
        let body = scrolling_list([
            note(text!("daily-about")).colour(PARCHMENT).centred(),
            grid(if ui.metrics.is_narrow() { 1 } else { 2 }, 6.0, rules.into_iter().chain(twist)),
        ]);
        let buttons = row([primary_button(ui, text!("set-off"), Message::SetOff).grow()]).and(copy);
        let contents = [
            body.and(streak).and(table).gap(6.0),
            buttons.items_stretched().wrapping().gap(6.0).padding(6.0, 0.0),
        ];
        let title = Text::joined([text!("mode-daily"), calendar::date(now)], ", ");
        page(ui, title, Message::Back, 720.0, contents)
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::SetOff => return play(Mode::Daily, Party::SOLO, context),
            Message::Copy => {
                let best = todays_scores(context).next().map(|best| RunResult {
                    run: daily_facts(best.played_at, context),
                    reached: stage_title(&best.reached),
                    points: best.points,
                    difficulty: context.difficulty(),
                    is_assisted: best.assisted,
                });
                best.into_iter().for_each(|result| result.copy(context));
            }
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for DailyScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn name(&self) -> &'static str {
        "daily"
    }
}
