//! The list's state, and what input does to it.

use skiffwick_assets::mazes::Legend;
use skiffwick_formats::storage::{Folder, describe};
use skiffwick_text::{Text, text};
use skiffwick_ui::Layout;
use skiffwick_ui::widgets::{Dialog, DialogMessage};

use super::entry::{self, Entry, list_entries};
use super::legend_view::LegendView;
use super::message::{FileAction, ListMessage, Message};
use super::source::MazeSource;
use crate::context::{Request, WorkshopContext};

/// The name of each file's node.
pub const CARD: &str = "card";

/// The list of the player's districts. The first card opens the workshop.
#[derive(Default)]
pub struct DistrictList {
    pub(super) entries: Vec<Entry>,
    /// The file that has the focus when the cards appear.
    pub(super) first_focus: usize,
    /// The files that are in view and have not been read.
    unread: Vec<usize>,
    pub(super) location: Text,
    pub(super) dialog: Option<Dialog<FileAction>>,
    /// The file that the dialog is about. Its place in the list may change while the dialog shows.
    dialog_file: String,
    /// While it is open, it takes the place of the cards.
    pub(super) legend_view: Option<LegendView>,
}

impl DistrictList {
    pub fn open(context: &mut WorkshopContext) -> Self {
        let mut list =
            Self { location: context.storage.location(Folder::Districts), ..Self::default() };
        list.refresh(context);
        list
    }

    /// Opens the list behind the picture of how a foreign maze was guessed.
    pub fn open_at_guess(source: MazeSource, context: &mut WorkshopContext) -> Self {
        let reading = source.read_with(&Legend::default()).ok();
        Self {
            legend_view: reading.map(|reading| LegendView::new(source, reading)),
            ..Self::open(context)
        }
    }

    fn choose(&mut self, index: usize, context: &mut WorkshopContext) {
        let entry = &mut self.entries[index];
        self.dialog_file.clone_from(&entry.file);
        let is_understood = entry.open(context.storage).is_some();
        let is_guessed = entry.preview().is_some_and(|preview| preview.is_guessed);
        let choices = [
            (FileAction::Play, text!("file-play")),
            (FileAction::Practise, text!("file-practise")),
            (FileAction::CheckLegend, text!("file-legend")),
            (FileAction::Edit, text!("file-edit")),
            (FileAction::AskToDelete, text!("delete")),
        ];
        let error = entry.error().map(|it| {
            Text::joined([it.whereabouts(&entry.file), it.without_advice().clone()], ": ")
        });
        let is_possible = |(action, _): &(FileAction, Text)| match action {
            FileAction::Play | FileAction::Practise => error.is_none(),
            FileAction::CheckLegend => is_guessed,
            FileAction::Edit => is_understood,
            FileAction::AskToDelete | FileAction::Delete => true,
        };
        let choices: Vec<_> = choices.into_iter().filter(is_possible).collect();
        let name = if is_guessed {
            text!("file-guessed", file = &entry.file)
        } else {
            entry.file.clone().into()
        };
        self.dialog =
            Some(Dialog::new(entry.title().to_owned().into(), error.unwrap_or(name), choices));
    }

    fn run(&mut self, action: FileAction, context: &mut WorkshopContext) -> Option<Request> {
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.file == self.dialog_file)
        else {
            context.notify(text!("file-gone", file = &self.dialog_file));
            return None;
        };
        // If the file has gone bad since it was chosen, its card now says why.
        match action {
            FileAction::Play => entry.open(context.storage)?.playable().ok().map(Request::Play),
            FileAction::Practise => {
                entry.open(context.storage)?.playable().ok().map(Request::Practise)
            }
            FileAction::CheckLegend => {
                match entry::read(&entry.file, context.storage) {
                    Ok((source, reading)) => {
                        self.legend_view = Some(LegendView::new(source, reading))
                    }
                    Err(error) => context.notify(Text::from(&error.without_advice())),
                }
                None
            }
            FileAction::Edit => {
                let district = entry.open(context.storage)?.into_editable();
                Some(Request::Edit { file: entry.file.clone(), district })
            }
            FileAction::AskToDelete => {
                let message = text!("gone-for-good", name = &entry.file);
                self.dialog = Some(Dialog::warning(
                    text!("delete-question"),
                    message,
                    (FileAction::Delete, text!("delete")),
                ));
                None
            }
            FileAction::Delete => {
                if let Err(cause) = context.storage.remove(Folder::Districts, &entry.file) {
                    context.notify(text!(
                        "delete-failed",
                        name = &entry.file,
                        cause = describe(&cause)
                    ));
                }
                self.refresh(context);
                None
            }
        }
    }

    pub fn act(
        &mut self,
        ListMessage(message): ListMessage,
        context: &mut WorkshopContext,
    ) -> Option<Request> {
        self.dialog = None;
        match message {
            Message::Workshop => return Some(Request::OpenWorkshop),
            Message::Choose(index) => {
                self.first_focus = index;
                self.choose(index, context);
            }
            Message::Dialog(DialogMessage::Chosen(action)) => return self.run(action, context),
            Message::Dialog(_) => {}
            Message::Back => return Some(Request::Leave),
            Message::Mark(index, by) => self.legend_view.as_mut()?.step(index, by, context),
            Message::OfferEveryCell => self.legend_view.as_mut()?.offers_every_cell ^= true,
            Message::SaveLegend => {
                let file = self.legend_view.as_ref()?.save(context)?;
                self.legend_view = None;
                self.refresh(context);
                self.first_focus = self.entries.iter().position(|entry| entry.file == file)?;
            }
            Message::LeaveLegend => self.legend_view = None,
        }
        None
    }

    pub fn laid_out(&mut self, layout: &Layout) {
        let cards = layout.in_view(CARD).zip(&self.entries).enumerate();
        self.unread = cards
            .filter(|(_, (is_in_view, it))| *is_in_view && it.card.is_none())
            .map(|it| it.0)
            .collect();
    }

    pub fn tick(&mut self, context: &mut WorkshopContext) {
        if !self.unread.is_empty() {
            self.entries[self.unread.remove(0)].open(context.storage);
        }
    }

    /// Lists the files again.
    pub fn refresh(&mut self, context: &mut WorkshopContext) {
        self.entries = list_entries(context.storage).unwrap_or_else(|cause| {
            context.notify(text!("districts-failed", cause = describe(&cause)));
            Vec::new()
        });
        self.unread.clear();
    }

    /// Whether every card in view has been read.
    pub fn is_still(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn shows_legend(&self) -> bool {
        self.legend_view.is_some()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}
