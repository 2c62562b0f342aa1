//! The player's own districts, as cards to play, practise, edit or delete.

mod cards;
mod catalogue;

use std::rc::Rc;

use skiffwick_assets::mazes::Reading;
use skiffwick_core::setup::Party;
use skiffwick_render::{Canvas, Rect};

use super::Workshop;
use super::dialog::{Dialog, Reply};
use crate::context::Context;
use crate::input::{Action, Input, InputEvent, Nav};
use crate::screen::{Screen, Transition};
use crate::screens::{Mode, play};
use crate::storage::Folder;
use crate::ui::Footer;
use catalogue::Entry;
use skiffwick_audio::MenuSound;

const COLUMNS: usize = 4;
const CARDS_SHOWN: usize = COLUMNS * 2;

#[derive(Clone, Copy)]
enum Errand {
    Play,
    Practise,
    Edit,
    AskToDelete,
    Delete,
}

/// Place 0 is the way to the workshop, and the files follow it.
#[derive(Default)]
pub struct DistrictList {
    entries: Vec<Entry>,
    selected: usize,
    first_shown: usize,
    /// As last drawn.
    cards: [Rect; CARDS_SHOWN],
    whereabouts: String,
    dialog: Option<Dialog<Errand>>,
    footer: Footer,
}

impl DistrictList {
    pub fn open(context: &mut Context) -> Transition {
        let mut list = Self {
            whereabouts: context.storage().whereabouts(Folder::Districts),
            ..Self::default()
        };
        list.resumed(context);
        list.select(1);
        Transition::push(list)
    }

    fn select(&mut self, place: usize) {
        self.selected = place.min(self.entries.len());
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

    fn choose(&mut self, context: &mut Context) -> Transition {
        context.sound(MenuSound::Confirm);
        let Some(index) = self.selected.checked_sub(1) else { return Workshop::open(context) };
        let entry = &mut self.entries[index];
        let is_understood = entry.open(context.storage()).is_some();
        let choices = [
            (Errand::Play, "Play"),
            (Errand::Practise, "Practise"),
            (Errand::Edit, "Edit"),
            (Errand::AskToDelete, "Delete"),
        ];
        let fault = entry
            .fault()
            .map(|fault| format!("{}: {}", fault.whereabouts(&entry.file), fault.cause));
        let is_possible = |(errand, _): &(Errand, &str)| match errand {
            Errand::Play | Errand::Practise => fault.is_none(),
            Errand::Edit => is_understood,
            Errand::AskToDelete | Errand::Delete => true,
        };
        let choices: Vec<_> = choices.into_iter().filter(is_possible).collect();
        self.dialog =
            Some(Dialog::new(entry.title(), fault.as_ref().unwrap_or(&entry.file), &choices));
        Transition::Stay
    }

    fn run(&mut self, errand: Errand, context: &mut Context) -> Transition {
        let entry = &mut self.entries[self.selected - 1];
        let mode = match errand {
            Errand::Play => Mode::Single,
            Errand::Practise => Mode::Practice,
            Errand::Edit => {
                let Some(reading) = entry.open(context.storage()) else { return Transition::Stay };
                return Workshop::edit(&entry.file, reading.district, context);
            }
            Errand::AskToDelete => {
                let words = format!("{} will be gone for good.", entry.file);
                self.dialog =
                    Some(Dialog::warning("Delete it?", words, (Errand::Delete, "Delete")));
                return Transition::Stay;
            }
            Errand::Delete => {
                if let Err(cause) = context.storage().remove(Folder::Districts, &entry.file) {
                    context.notify(format!("Cannot delete {}: {cause}.", entry.file));
                }
                self.resumed(context);
                return Transition::Stay;
            }
        };
        // If the file has gone bad since it was chosen, its card now says why.
        match entry.open(context.storage()).map(Reading::playable) {
            Some(Ok(district)) => play(mode(Rc::new(district)), Party::Solo, context),
            _ => Transition::Stay,
        }
    }
}

impl Screen for DistrictList {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(mut dialog) = self.dialog.take() {
            match dialog.input(input, context) {
                Reply::Waiting => self.dialog = Some(dialog),
                Reply::Cancelled => {}
                Reply::Chosen(errand) => return self.run(errand, context),
            }
            return Transition::Stay;
        }
        let (x, y) = input.pointer;
        let pointed_at = self.cards.iter().position(|card| card.contains(x, y));
        let pointed_at = pointed_at
            .map(|card| self.first_shown + card)
            .filter(|&place| place <= self.entries.len());
        let before = self.selected;
        let moved = |by: i32| before.checked_add_signed(by as isize).unwrap_or(before);
        match (input.nav, input.event) {
            (Some(Nav::Move(way)), _) => {
                self.select(moved(way.step().x + way.step().y * COLUMNS as i32))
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
            context.sound(MenuSound::Move);
        }
        if self.footer.asks_for(Action::Back, input, context) {
            Transition::Pop
        } else if self.footer.asks_for(Action::Confirm, input, context)
            || input.click().and(pointed_at).is_some()
        {
            self.choose(context)
        } else {
            Transition::Stay
        }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if let Some(index) = self.unread() {
            self.entries[index].open(context.storage());
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _between: f32) {
        self.draw_cards(canvas, context);
        match &mut self.dialog {
            Some(dialog) => dialog.draw(canvas),
            None => self.footer.draw(
                canvas,
                context,
                &[(Action::Confirm, "Choose"), (Action::Back, "Back")],
            ),
        }
    }

    fn resumed(&mut self, context: &mut Context) {
        self.entries = catalogue::entries(context.storage()).unwrap_or_else(|cause| {
            context.notify(format!("Cannot list your districts: {cause}."));
            Vec::new()
        });
        self.select(self.selected);
    }

    fn is_still(&self) -> bool {
        self.unread().is_none()
    }

    fn name(&self) -> &'static str {
        if self.dialog.is_some() { "districts dialog" } else { "districts" }
    }
}
