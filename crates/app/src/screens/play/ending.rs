//! The end of a run: its statistics, a name for the table, and what to do next.

use skiffwick_core::snapshot::Phase;
use skiffwick_render::theme::GOLD;
use skiffwick_text::text;
use skiffwick_ui::input::Action;
use skiffwick_ui::widgets::{TextEdit, TextField, button, column, label, primary_button, row};
use skiffwick_ui::{Node, UiContext};

use super::message::Message;
use super::report::Report;
use super::results::default_name;
use super::session::PlaySession;
use crate::context::Context;
use crate::screens::almanac::almanac_button;

const MAX_NAME_CHARS: usize = 14;

struct NameEntry {
    field: TextField,
    /// What the score was under before.
    original: String,
}

/// The card that ends a run: its report, name entry, and buttons.
pub struct Ending {
    pub report: Report,
    /// The run's place in its table, from 0.
    rank: Option<usize>,
    name_entry: Option<NameEntry>,
}

impl Ending {
    pub fn new(session: &PlaySession, context: &Context) -> Self {
        let rank = session.plan.table().and_then(|table| {
            let records = context.saves.progress().records(session.easiest.into());
            records.table(table, session.plan.started_at).position(|score| score.run == session.id)
        });
        let mut ending = Self { report: Report::of_run(session, context), rank, name_entry: None };
        // After a loss, nothing stands between the player and another try.
        if session.run.stage().phase() != Phase::Lost {
            ending.ask_name(context);
        }
        ending
    }

    pub fn ask_name(&mut self, context: &Context) {
        let original = default_name(context);
        self.name_entry = self
            .rank
            .map(|_| NameEntry { field: TextField::new(&original, MAX_NAME_CHARS), original });
    }

    pub fn is_entering_name(&self) -> bool {
        self.name_entry.is_some()
    }

    pub fn edit_name(&mut self, edit: TextEdit) {
        self.name_entry.iter_mut().for_each(|entry| entry.field.edit(edit));
    }

    /// The score is in the table already; this only changes the name beside it.
    pub fn save_name(&self, session: &PlaySession, context: &mut Context) {
        if let Some(entry) = &self.name_entry {
            session.submit_name(entry.field.text(), context);
        }
    }

    /// If it is not signed, what was typed is dropped, even if it has been saved in the meantime.
    pub fn finish_name(&mut self, is_signed: bool, session: &PlaySession, context: &mut Context) {
        if let Some(entry) = self.name_entry.take() {
            session
                .submit_name(if is_signed { entry.field.text() } else { &entry.original }, context);
        }
    }

    pub fn view(&self, ui: &UiContext) -> Node<Message> {
        if let Some((entry, rank)) = self.name_entry.as_ref().zip(self.rank) {
            let question = text!("name-question", rank = rank + 1);
            let field = entry
                .field
                .view(ui, text!("your-name"), Message::Type, Message::Sign)
                .grow_from(200.0);
            let sign = primary_button(ui, text!("sign"), Message::Sign);
            let line = row([field, sign]).items_at_start().wrapping().packed_end().gap(6.0);
            return self.report.view(
                ui,
                "signing",
                column([label(question).colour(GOLD).centred(), line]).gap(4.0),
            );
        }
        let buttons = row([
            primary_button(ui, text!("row-again"), Message::Again)
                .shortcut(Action::Retry)
                .first_focus(true)
                .grow(),
            button(ui, text!("watch-replay"), Message::Watch).grow(),
        ])
        .and(self.rank.map(|_| button(ui, text!("sign-table"), Message::AskName).grow()))
        .and([
            button(ui, text!("leave"), Message::Leave).shortcut(Action::Back).grow(),
            almanac_button(ui, Message::Almanac),
        ]);
        self.report.view(ui, "ending", buttons.items_stretched().wrapping().gap(6.0))
    }
}
