//! The end of a run: its statistics, a name for the table, and what to do next.

use skiffwick_audio::MenuSound;
use skiffwick_core::snapshot::Phase;
use skiffwick_render::theme::GOLD;
use skiffwick_render::{Canvas, Rect};
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Choice, Footer, Menu, TextField};

use super::report::Report;
use super::session::PlaySession;
use crate::context::Context;

const MAX_NAME_CHARS: usize = 14;
const ROW_HEIGHT: i32 = 42;

/// What the player chooses to do after a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndChoice {
    Again,
    Watch,
    Leave,
}

struct NameEntry {
    /// From 0.
    rank: usize,
    name: TextField,
    footer: Footer,
}

/// The card that ends a run: its report, name entry, and a menu.
pub struct Ending {
    report: Report,
    /// The run's place in its table, from 0.
    rank: Option<usize>,
    name_entry: Option<NameEntry>,
    /// `None` opens the name entry.
    menu: Menu<Option<EndChoice>>,
}

impl Ending {
    pub fn new(session: &PlaySession, context: &Context) -> Self {
        let rank = session.plan.table().and_then(|table| {
            let records = context.saves.progress().records(session.easiest.into());
            records.table(table, session.plan.started_at).position(|score| score.run == session.id)
        });
        // After a loss, nothing stands between the player and another try.
        let is_lost = session.run.stage().phase() == Phase::Lost;
        let choices = [
            (Some(EndChoice::Again), "Row again"),
            (Some(EndChoice::Watch), "Watch the replay"),
            (None, "Sign the table"),
            (Some(EndChoice::Leave), "Leave"),
        ];
        let choices =
            choices.into_iter().filter(|it| it.0.is_some() || (is_lost && rank.is_some()));
        let report = Report::of_run(session, context);
        let mut ending = Self { report, rank, name_entry: None, menu: Menu::of(choices) };
        if !is_lost {
            ending.ask_name(session, context);
        }
        ending
    }

    fn ask_name(&mut self, session: &PlaySession, context: &Context) {
        let name = TextField::new(session.default_name(context), MAX_NAME_CHARS);
        self.name_entry = self.rank.map(|rank| NameEntry { rank, name, footer: Footer::default() });
    }

    pub fn is_entering_name(&self) -> bool {
        self.name_entry.is_some()
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn is_still(&self) -> bool {
        self.report.is_settled()
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.report.tick(context);
    }

    pub fn input(
        &mut self,
        input: &Input,
        session: &PlaySession,
        context: &mut Context,
    ) -> Option<EndChoice> {
        if !self.report.accepts_input() {
            return None;
        }
        if let Some(name_entry) = &mut self.name_entry {
            name_entry.name.input(input);
            if [Action::Confirm, Action::Back]
                .into_iter()
                .any(|it| name_entry.footer.is_triggered(it, input, &context.ui))
            {
                self.save_name(session, context);
                self.name_entry = None;
                context.sound(MenuSound::Confirm);
            }
            return None;
        }
        match self.menu.input(input, &mut context.ui)? {
            Choice::Chosen(Some(next)) => Some(next),
            Choice::Chosen(None) => {
                self.ask_name(session, context);
                None
            }
            Choice::Back => Some(EndChoice::Leave),
            Choice::Adjusted(..) => None,
        }
    }

    /// The score is in the table already; this only changes the name beside it.
    pub fn save_name(&self, session: &PlaySession, context: &mut Context) {
        if let Some(name_entry) = &self.name_entry {
            session.submit_name(name_entry.name.text(), context);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (scale, menu_area) = self.report.draw(canvas, ROW_HEIGHT * self.menu.row_count() + 4);
        let Some(name_entry) = &mut self.name_entry else {
            return self.menu.draw(canvas, menu_area, scale.px(ROW_HEIGHT));
        };
        let prompt = format_args!("Number {} in the table. Your name?", name_entry.rank + 1);
        canvas.text(
            prompt,
            menu_area.centre_x(),
            menu_area.y + scale.px(28),
            scale.text(23, GOLD).centred(),
        );
        name_entry.name.draw(
            canvas,
            Rect { y: menu_area.y + scale.px(58), height: scale.px(50), ..menu_area },
        );
        name_entry.footer.draw(canvas, &context.ui, &[(Action::Confirm, "Sign")]);
    }
}
