//! The list of kept replays, to watch or to race.

use std::cmp::Reverse;
use std::rc::Rc;

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::replay::StageRecord;
use skiffwick_core::setup::Party;
use skiffwick_render::{Canvas, Rect};

use super::{Mode, Viewer, play};
use crate::calendar;
use crate::context::Context;
use crate::input::{Action, Input};
use crate::saves::Kept;
use crate::screen::{Screen, Transition};
use crate::storage::Folder;
use crate::ui::{Choice, Footer, Item, Menu, page};
use skiffwick_audio::MenuSound;
use skiffwick_render::theme::{MUTED, PARCHMENT};
use skiffwick_view::scene::{Grouped, Minutes};

/// Files are read a few a tick, so that a full shelf opens at once.
const FILES_A_TICK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    Race,
}

pub struct ReplayList {
    purpose: Purpose,
    files: Vec<(Kept, String)>,
    /// One for each file that has been read so far.
    items: Vec<Item<usize>>,
    menu: Menu<usize>,
    whereabouts: String,
    footer: Footer,
}

impl ReplayList {
    pub fn new(purpose: Purpose, context: &mut Context) -> Self {
        let whereabouts =
            format!("Put a friend's replay in {}", context.storage().whereabouts(Folder::Replays));
        let mut list = Self {
            purpose,
            files: Vec::new(),
            items: Vec::new(),
            menu: Menu::new([]),
            whereabouts,
            footer: Footer::default(),
        };
        list.resumed(context);
        list
    }

    fn read_some(&mut self, context: &Context) {
        for (place, (kept, name)) in
            self.files.iter().enumerate().skip(self.items.len()).take(FILES_A_TICK)
        {
            self.items.push(match context.saves.replays().read(name) {
                Err(cause) => Item::new(place, name).showing(cause),
                Ok(replay) => {
                    let (label, length) =
                        (replay.label(), Minutes(replay.ticks() / TICKS_PER_SECOND));
                    let kind = match kept {
                        Kept::Shared => "Shared",
                        Kept::Recent => "Recent",
                        Kept::Best => "Best",
                    };
                    let (score, date) = (Grouped(label.score), calendar::date(label.played_at));
                    let assisted = if label.assisted { " assisted" } else { "" };
                    let reached = replay.stages().iter().rev().find_map(StageRecord::district);
                    let reached = reached.filter(|it| !label.title.contains(&it.name));
                    let reached = reached.map_or(String::new(), |it| format!(" · {}", it.name));
                    Item::new(place, format!("{kind}: {}{reached}", label.title))
                        .showing(format!("{score}{assisted}  ·  {length}  ·  {date}"))
                }
            });
        }
        self.menu.set_items(self.items.iter().cloned());
    }

    fn open(&self, place: usize, context: &mut Context) -> Transition {
        let name = &self.files[place].1;
        match (context.saves.replays().read(name), self.purpose) {
            (Ok(replay), Purpose::Watch) => Viewer::open(replay, context),
            (Ok(replay), Purpose::Race) => play(Mode::Echo(Rc::new(replay)), Party::Solo, context),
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
        match self.menu.input(input, context) {
            Some(Choice::Chosen(place)) => self.open(place, context),
            _ if self.footer.asks_for(Action::Back, input, context) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if !self.is_still() {
            self.read_some(context);
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _between: f32) {
        let heading =
            if self.purpose == Purpose::Race { "Choose an echo to race" } else { "Replays" };
        let (sheet, body) = page(canvas, context, heading, 1100);
        self.menu.draw(canvas, Rect { height: body.height - sheet.px(48), ..body }, sheet.px(41));
        if self.files.is_empty() {
            let line = "Nothing yet. Every run that you play is kept here.";
            canvas.text(
                line,
                body.centre_x(),
                body.centre_y() - sheet.px(30),
                sheet.text(26, PARCHMENT).centred(),
            );
        }
        let style = sheet.text(18, MUTED).centred().within(body.width);
        canvas.text(&self.whereabouts, body.centre_x(), body.bottom() - sheet.px(20), style);
        self.footer.draw(canvas, context, &[(Action::Back, "Back")]);
    }

    fn resumed(&mut self, context: &mut Context) {
        self.files = context.saves.replays().names().unwrap_or_else(|cause| {
            context.notify(format!("Cannot list the replays: {cause}."));
            Vec::new()
        });
        let put_last = if self.purpose == Purpose::Race { Kept::Recent } else { Kept::Best };
        // A recent run's name starts with its time, so this puts the newest first.
        self.files.sort_by_key(|(kept, name)| (*kept == put_last, *kept, Reverse(name.clone())));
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
