//! The list's state, and what input does to it.

use skiffwick_assets::mazes::Legend;
use skiffwick_formats::storage::Folder;
use skiffwick_render::Rect;
use skiffwick_ui::UiSound;
use skiffwick_ui::input::{Action, Input, InputEvent, Nav};
use skiffwick_ui::widgets::{Dialog, DialogOutcome, Footer};

use super::entry::{self, Entry, list_entries};
use super::legend_view::{LegendOutcome, LegendView};
use super::source::MazeSource;
use crate::context::{Request, WorkshopContext};

pub const COLUMNS: usize = 4;
pub const CARDS_SHOWN: usize = COLUMNS * 2;

/// What the player can do with the selected file.
#[derive(Clone, Copy)]
pub enum FileAction {
    Play,
    Practise,
    CheckLegend,
    Edit,
    AskToDelete,
    Delete,
}

/// The list of the player's districts. Slot 0 opens the workshop, and the files follow it.
#[derive(Default)]
pub struct DistrictList {
    pub(super) entries: Vec<Entry>,
    pub(super) selected: usize,
    pub(super) first_shown: usize,
    /// As last drawn.
    pub(super) cards: [Rect; CARDS_SHOWN],
    pub(super) location: String,
    pub(super) dialog: Option<Dialog<FileAction>>,
    /// The file that the dialog is about. Its place in the list may change while the dialog shows.
    dialog_file: String,
    /// While it is open, it takes the place of the cards.
    pub(super) legend_view: Option<LegendView>,
    pub(super) footer: Footer,
}

impl DistrictList {
    pub fn open(context: &mut WorkshopContext) -> Self {
        let mut list = Self {
            location: context.storage.location(Folder::Districts).to_string(),
            ..Self::default()
        };
        list.refresh(context);
        list.select(1);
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

    fn select(&mut self, slot: usize) {
        self.selected = slot.min(self.entries.len());
        let row_start = self.selected / COLUMNS * COLUMNS;
        self.first_shown =
            self.first_shown.clamp((row_start + COLUMNS).saturating_sub(CARDS_SHOWN), row_start);
    }

    /// The index of a file that is in view and has not been read.
    fn unread(&self) -> Option<usize> {
        let mut shown = self.first_shown.saturating_sub(1)
            ..(self.first_shown + CARDS_SHOWN - 1).min(self.entries.len());
        shown.find(|&index| self.entries[index].card.is_none())
    }

    fn choose(&mut self, context: &mut WorkshopContext) -> Option<Request> {
        context.ui.sound(UiSound::Confirm);
        let Some(index) = self.selected.checked_sub(1) else { return Some(Request::OpenWorkshop) };
        let entry = &mut self.entries[index];
        self.dialog_file.clone_from(&entry.file);
        let is_understood = entry.open(context.storage).is_some();
        let is_guessed = entry.preview().is_some_and(|preview| preview.is_guessed);
        let choices = [
            (FileAction::Play, "Play"),
            (FileAction::Practise, "Practise"),
            (FileAction::CheckLegend, "Check the legend"),
            (FileAction::Edit, "Edit"),
            (FileAction::AskToDelete, "Delete"),
        ];
        let error = entry
            .error()
            .map(|error| format!("{}: {}", error.whereabouts(&entry.file), error.cause));
        let is_possible = |(action, _): &(FileAction, &str)| match action {
            FileAction::Play | FileAction::Practise => error.is_none(),
            FileAction::CheckLegend => is_guessed,
            FileAction::Edit => is_understood,
            FileAction::AskToDelete | FileAction::Delete => true,
        };
        let choices: Vec<_> = choices.into_iter().filter(is_possible).collect();
        let guessed = if is_guessed { ": its legend was guessed" } else { "" };
        let message = error.unwrap_or_else(|| format!("{}{guessed}", entry.file));
        self.dialog = Some(Dialog::new(entry.title(), message, &choices));
        None
    }

    fn run(&mut self, action: FileAction, context: &mut WorkshopContext) -> Option<Request> {
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.file == self.dialog_file)
        else {
            context.notify(format!("{} is no longer there.", self.dialog_file));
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
                    Err(error) => context.notify(error.to_string()),
                }
                None
            }
            FileAction::Edit => {
                let district = entry.open(context.storage)?.into_editable();
                Some(Request::Edit { file: entry.file.clone(), district })
            }
            FileAction::AskToDelete => {
                let message = format!("{} will be gone for good.", entry.file);
                self.dialog =
                    Some(Dialog::warning("Delete it?", message, (FileAction::Delete, "Delete")));
                None
            }
            FileAction::Delete => {
                if let Err(cause) = context.storage.remove(Folder::Districts, &entry.file) {
                    context.notify(format!("Cannot delete {}: {cause}.", entry.file));
                }
                self.refresh(context);
                None
            }
        }
    }

    pub fn input(&mut self, input: &Input, context: &mut WorkshopContext) -> Option<Request> {
        if let Some(view) = &mut self.legend_view {
            let outcome = view.input(input, context)?;
            self.legend_view = None;
            if let LegendOutcome::Saved(file) = outcome {
                self.refresh(context);
                let index = self.entries.iter().position(|entry| entry.file == file);
                self.select(index.map_or(self.selected, |index| index + 1));
            }
            return None;
        }
        if let Some(mut dialog) = self.dialog.take() {
            match dialog.input(input, context.ui) {
                DialogOutcome::Waiting => self.dialog = Some(dialog),
                DialogOutcome::Cancelled => {}
                DialogOutcome::Chosen(action) => return self.run(action, context),
            }
            return None;
        }
        let (x, y) = input.pointer;
        let pointed_at = self.cards.iter().position(|card| card.contains(x, y));
        let pointed_at = pointed_at
            .map(|card| self.first_shown + card)
            .filter(|&slot| slot <= self.entries.len());
        let before = self.selected;
        let moved = |by: i32| before.checked_add_signed(by as isize).unwrap_or(before);
        match (input.nav, input.event) {
            (Some(Nav::Move(direction)), _) => {
                self.select(moved(direction.dx() + direction.dy() * COLUMNS as i32))
            }
            (_, InputEvent::Wheel(notches)) => {
                self.select(moved(-notches.signum() * COLUMNS as i32))
            }
            (_, InputEvent::PointerMoved { .. } | InputEvent::PointerDown(_)) => {
                self.select(pointed_at.unwrap_or(before))
            }
            _ => {}
        }
        if self.selected != before {
            context.ui.sound(UiSound::Move);
        }
        if self.footer.is_triggered(Action::Back, input, context.ui) {
            Some(Request::Leave)
        } else if self.footer.is_triggered(Action::Confirm, input, context.ui)
            || input.click().and(pointed_at).is_some()
        {
            self.choose(context)
        } else {
            None
        }
    }

    pub fn tick(&mut self, context: &mut WorkshopContext) {
        if let Some(index) = self.unread() {
            self.entries[index].open(context.storage);
        }
    }

    /// Lists the files again.
    pub fn refresh(&mut self, context: &mut WorkshopContext) {
        self.entries = list_entries(context.storage).unwrap_or_else(|cause| {
            context.notify(format!("Cannot list your districts: {cause}."));
            Vec::new()
        });
        self.select(self.selected);
    }

    /// Whether every card in view has been read.
    pub fn is_still(&self) -> bool {
        self.unread().is_none()
    }

    pub fn shows_legend(&self) -> bool {
        self.legend_view.is_some()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}
