//! What can be done with a replay, from the list or from the viewer.

use skiffwick_formats::replay::Replay;
use skiffwick_formats::storage::{Folder, describe, file_stem};
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{Dialog, DialogMessage};

use crate::calendar;
use crate::config::{Effect, Opening};
use crate::context::Context;
use crate::screen::Transition;
use crate::titles::replay_title;

/// An answer to the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    Watch,
    Race,
    Share,
    AskToDelete,
    Delete,
}

/// The dialog about one replay.
pub struct ReplayMenu {
    pub dialog: Dialog<ReplayAction>,
    /// `None` if its file cannot be read.
    replay: Option<Replay>,
    /// `None` if it is not from the replays folder.
    file: Option<String>,
}

/// What came of an answer.
pub enum Outcome {
    StillOpen(Box<ReplayMenu>),
    Closed(Transition),
    Watch(Box<Replay>, Option<String>),
    Deleted,
}

impl ReplayMenu {
    /// For a file that cannot be read, `replay` says why.
    pub fn new(replay: Result<Replay, Text>, file: Option<String>, can_watch: bool) -> Self {
        let choices = [
            (replay.is_ok() && can_watch).then(|| (ReplayAction::Watch, text!("replay-watch"))),
            replay.is_ok().then(|| (ReplayAction::Race, text!("replay-race"))),
            replay.is_ok().then(|| (ReplayAction::Share, text!("replay-share"))),
            file.is_some().then(|| (ReplayAction::AskToDelete, text!("delete"))),
        ];
        let (heading, message) = match &replay {
            Ok(replay) => (
                replay_title(replay),
                text!(
                    "replay-points",
                    points = Text::Number(replay.label().score),
                    count = replay.label().score
                ),
            ),
            Err(cause) => (text!("replay-unreadable"), cause.clone()),
        };
        Self {
            dialog: Dialog::new(heading, message, choices.into_iter().flatten()),
            replay: replay.ok(),
            file,
        }
    }

    pub fn act(mut self, message: DialogMessage<ReplayAction>, context: &mut Context) -> Outcome {
        let DialogMessage::Chosen(action) = message else {
            return Outcome::Closed(Transition::Stay);
        };
        match (action, self.replay.clone(), self.file.clone()) {
            (ReplayAction::Watch, Some(replay), file) => {
                return Outcome::Watch(replay.into(), file);
            }
            (ReplayAction::Race, Some(replay), _) => return Outcome::Closed(race(replay)),
            (ReplayAction::Share, Some(replay), _) => share(&replay, context),
            (ReplayAction::AskToDelete, replay, Some(file)) => {
                let name = replay.as_ref().map_or(file.into(), replay_title);
                let message = text!("gone-for-good", name = name);
                self.dialog = Dialog::warning(
                    text!("delete-question"),
                    message,
                    (ReplayAction::Delete, text!("delete")),
                );
                return Outcome::StillOpen(self.into());
            }
            (ReplayAction::Delete, _, Some(file)) => match context
                .storage()
                .remove(Folder::Replays, &file)
            {
                Ok(()) => return Outcome::Deleted,
                Err(cause) => {
                    context.notify(text!("delete-failed", name = file, cause = describe(&cause)))
                }
            },
            _ => {}
        }
        Outcome::Closed(Transition::Stay)
    }
}

pub fn race(replay: Replay) -> Transition {
    Transition::Open(Opening::Echo(replay).into())
}

fn share(replay: &Replay, context: &mut Context) {
    let label = replay.label();
    let stem = format!(
        "{}-{}-{}",
        file_stem(&label.title),
        label.score,
        calendar::iso_date(label.played_at)
    );
    match replay.to_bytes() {
        Ok(bytes) => context.emit(Effect::Share { stem, bytes }),
        Err(cause) => context.notify(text!("share-failed", cause = Text::from(&cause))),
    }
}
