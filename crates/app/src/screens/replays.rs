//! The list of kept replays, to watch or to race.

use std::cmp::Reverse;
use std::rc::Rc;

use skiffwick_formats::replay::{Replay, StageRecord};
use skiffwick_formats::storage::{Folder, describe};
use skiffwick_render::Canvas;
use skiffwick_render::theme::GOLD;
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{
    DialogMessage, column, icon, label, note, page, picture, row, scrolling_list,
};
use skiffwick_ui::{Node, Skin};
use skiffwick_view::town::Thumbnail;

use super::page::{WELL, backdrop};
use super::replay_actions::{Outcome, ReplayAction, ReplayMenu, race};
use super::viewer::ReplayViewer;
use crate::context::Context;
use crate::saves::ReplayKind;
use crate::screen::{Screen, Transition, View};
use crate::titles::{replay_details, replay_title};

/// Only a few files are read each tick, so that a long list opens at once.
const FILES_PER_TICK: usize = 8;

/// What a replay is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayPurpose {
    Watch,
    Race,
}

/// What the player has pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Choose(usize),
    Dialog(DialogMessage<ReplayAction>),
    Back,
}

impl From<DialogMessage<ReplayAction>> for Message {
    fn from(message: DialogMessage<ReplayAction>) -> Self {
        Self::Dialog(message)
    }
}

/// All that the list keeps of a file.
#[derive(Default)]
struct Entry {
    file: String,
    title: Text,
    details: Text,
    /// With the score. `None` if the file cannot be read.
    played_at: Option<(u64, u32)>,
    thumbnail: Option<Rc<Thumbnail>>,
}

impl Entry {
    fn read(kind: ReplayKind, file: String, context: &Context) -> Self {
        match read(&file, context) {
            Ok(replay) => Self {
                file,
                title: replay_title(&replay),
                details: replay_details(kind, &replay, context.utc_offset),
                played_at: Some((replay.label().played_at, replay.label().score)),
                thumbnail: replay
                    .stages()
                    .iter()
                    .rev()
                    .find_map(StageRecord::district)
                    .map(|it| Thumbnail::new(it).into()),
            },
            Err(details) => Self { title: file.clone().into(), file, details, ..Self::default() },
        }
    }

    fn view(&self) -> Node<Message> {
        let thumbnail = match self.thumbnail.clone() {
            Some(thumbnail) => picture(move |canvas, area, _| _ = thumbnail.draw(canvas, area))
                .width(60.0)
                .height(42.0),
            None if self.played_at.is_some() => icon("lantern/sky", 42.0),
            None => icon("workshop/error", 30.0),
        };
        let score = self.played_at.map(|(_, score)| label(Text::Number(score)).colour(GOLD));
        let line = row([label(self.title.clone()).lit(GOLD).grow_from(0.0)])
            .and(score)
            .wrapping()
            .gaps(8.0, 0.0);
        let words = column([line, note(self.details.clone())]).grow_from(0.0).min_width(0.0);
        row([row([thumbnail]).width(60.0).packed_centre(), words])
            .gap(10.0)
            .padding(8.0, 5.0)
            .skin(Skin::Plate(WELL))
    }
}

fn read(file: &str, context: &Context) -> Result<Replay, Text> {
    context.saves.replays().read(file).map_err(|cause| describe(&cause))
}

/// The screen that lists stored replays, newest first.
pub struct ReplayList {
    purpose: ReplayPurpose,
    unread: Vec<(ReplayKind, String)>,
    entries: Vec<Entry>,
    menu: Option<ReplayMenu>,
}

impl ReplayList {
    pub fn new(purpose: ReplayPurpose, context: &mut Context) -> Self {
        let mut list = Self { purpose, unread: Vec::new(), entries: Vec::new(), menu: None };
        list.resumed(context);
        list
    }

    fn read_some(&mut self, context: &Context) {
        let files = self.unread.split_off(self.unread.len().saturating_sub(FILES_PER_TICK));
        self.entries.extend(files.into_iter().map(|(kind, file)| Entry::read(kind, file, context)));
        self.entries.sort_by_key(|entry| Reverse(entry.played_at));
    }
}

impl View for ReplayList {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let heading = match self.purpose {
            ReplayPurpose::Race => text!("choose-echo"),
            ReplayPurpose::Watch => text!("replays"),
        };
        let rows = self
            .entries
            .iter()
            .enumerate()
            .map(|(index, entry)| entry.view().on_press(Message::Choose(index)));
        let empty = self
            .entries
            .is_empty()
            .then(|| column([label(text!("replays-empty")).centred()]).padding(8.0, 30.0));
        let place = text!("replays-place", place = context.storage().location(Folder::Replays));
        let list = scrolling_list(rows).and(empty).and([note(place).centred()]).gap(5.0);
        page(&context.ui, heading, Message::Back, 720.0, [list])
            .and(self.menu.as_ref().map(|it| it.dialog.view(&context.ui)))
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Choose(index) => {
                let file = self.entries[index].file.clone();
                match (read(&file, context), self.purpose) {
                    (Ok(replay), ReplayPurpose::Race) => return race(replay),
                    (replay, _) => self.menu = Some(ReplayMenu::new(replay, Some(file), true)),
                }
            }
            Message::Dialog(message) => {
                match self.menu.take().map(|menu| menu.act(message, context)) {
                    Some(Outcome::StillOpen(menu)) => self.menu = Some(*menu),
                    Some(Outcome::Closed(transition)) => return transition,
                    Some(Outcome::Watch(replay, file)) => {
                        return ReplayViewer::open(*replay, file, context);
                    }
                    Some(Outcome::Deleted) | None => self.resumed(context),
                }
            }
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for ReplayList {
    fn tick(&mut self, context: &mut Context) -> Transition {
        if !self.is_still() {
            self.read_some(context);
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    /// Rows stay while their files do, so that the list does not jump.
    fn resumed(&mut self, context: &mut Context) {
        self.unread = context.saves.replays().names().unwrap_or_else(|cause| {
            context.notify(text!("replays-failed", cause = describe(&cause)));
            Vec::new()
        });
        // A best replay's file may have been rewritten.
        let is_unchanged = |entry: &Entry| {
            self.unread.iter().any(|it| it.1 == entry.file && it.0 != ReplayKind::Best)
        };
        self.entries.retain(is_unchanged);
        self.unread.retain(|(_, file)| self.entries.iter().all(|entry| entry.file != *file));
        self.read_some(context);
    }

    fn is_still(&self) -> bool {
        self.unread.is_empty()
    }

    fn name(&self) -> &'static str {
        if self.menu.is_some() { "replay dialog" } else { "replays" }
    }
}
