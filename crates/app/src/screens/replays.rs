//! The list of kept replays, to watch or to race.

use std::cmp::Reverse;
use std::rc::Rc;

use skiffwick_audio::MenuSound;
use skiffwick_core::party::Party;
use skiffwick_formats::storage::Folder;
use skiffwick_render::theme::{MUTED, PARCHMENT};
use skiffwick_render::{Canvas, Rect};
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Choice, Footer, Menu, MenuItem};

use super::page::menu_page;
use super::play::{Mode, play};
use super::viewer::ReplayViewer;
use crate::context::Context;
use crate::saves::ReplayKind;
use crate::screen::{Screen, Transition};
use crate::titles::{replay_details, replay_title};

/// Only a few files are read each tick, so that a long list opens at once.
const FILES_PER_TICK: usize = 8;

/// What a replay is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayPurpose {
    Watch,
    Race,
}

/// The screen that lists stored replays.
pub struct ReplayList {
    purpose: ReplayPurpose,
    files: Vec<(ReplayKind, String)>,
    /// One for each file that has been read so far.
    items: Vec<MenuItem<usize>>,
    menu: Menu<usize>,
    location: String,
    footer: Footer,
}

impl ReplayList {
    pub fn new(purpose: ReplayPurpose, context: &mut Context) -> Self {
        let location =
            format!("Put a friend's replay in {}", context.storage().location(Folder::Replays));
        let mut list = Self {
            purpose,
            files: Vec::new(),
            items: Vec::new(),
            menu: Menu::new([]),
            location,
            footer: Footer::default(),
        };
        list.resumed(context);
        list
    }

    fn read_some(&mut self, context: &Context) {
        for (index, (kind, name)) in
            self.files.iter().enumerate().skip(self.items.len()).take(FILES_PER_TICK)
        {
            self.items.push(match context.saves.replays().read(name) {
                Err(cause) => MenuItem::new(index, name).showing(cause),
                Ok(replay) => MenuItem::new(index, replay_title(*kind, &replay))
                    .showing(replay_details(&replay)),
            });
        }
        self.menu.set_items(self.items.iter().cloned());
    }

    fn open(&self, index: usize, context: &mut Context) -> Transition {
        let name = &self.files[index].1;
        match (context.saves.replays().read(name), self.purpose) {
            (Ok(replay), ReplayPurpose::Watch) => ReplayViewer::open(replay, context),
            (Ok(replay), ReplayPurpose::Race) => {
                play(Mode::Echo(Rc::new(replay)), Party::SOLO, context)
            }
            (Err(cause), _) => {
                context.sound(MenuSound::Refuse);
                context.notify(format!("Cannot open {name}: {cause}."));
                Transition::Stay
            }
        }
    }
}

impl Screen for ReplayList {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.input(input, &mut context.ui) {
            Some(Choice::Chosen(index)) => self.open(index, context),
            _ if self.footer.is_triggered(Action::Back, input, &context.ui) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if !self.is_still() {
            self.read_some(context);
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        let heading =
            if self.purpose == ReplayPurpose::Race { "Choose an echo to race" } else { "Replays" };
        let (scale, body) = menu_page(canvas, context, heading, 1100);
        self.menu.draw(canvas, Rect { height: body.height - scale.px(48), ..body }, scale.px(41));
        if self.files.is_empty() {
            let line = "Nothing yet. Every run that you play is kept here.";
            canvas.text(
                line,
                body.centre_x(),
                body.centre_y() - scale.px(30),
                scale.text(26, PARCHMENT).centred(),
            );
        }
        let style = scale.text(18, MUTED).centred().within(body.width);
        canvas.text(&self.location, body.centre_x(), body.bottom() - scale.px(20), style);
        self.footer.draw(canvas, &context.ui, &[(Action::Back, "Back")]);
    }

    fn resumed(&mut self, context: &mut Context) {
        self.files = context.saves.replays().names().unwrap_or_else(|cause| {
            context.notify(format!("Cannot list the replays: {cause}."));
            Vec::new()
        });
        let put_last =
            if self.purpose == ReplayPurpose::Race { ReplayKind::Recent } else { ReplayKind::Best };
        // A recent run's name starts with its time, so this puts the newest first.
        self.files.sort_by_key(|(kind, name)| (*kind == put_last, *kind, Reverse(name.clone())));
        self.items.clear();
        self.read_some(context);
    }

    fn is_still(&self) -> bool {
        self.items.len() == self.files.len()
    }

    fn name(&self) -> &'static str {
        "replays"
    }
}
