//! The modes that the title has no room for.

use skiffwick_core::party::Party;
use skiffwick_render::theme::TEAL;
use skiffwick_render::{Canvas, Rect};
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Choice, Footer, Menu};

use super::map::{MapPurpose, TownMap};
use super::page::menu_page;
use super::play::{Mode, play};
use super::replays::{ReplayList, ReplayPurpose};
use super::workshop::open_district_list;
use crate::context::Context;
use crate::screen::{Screen, Transition};

struct Entry {
    label: &'static str,
    about: &'static str,
    open: fn(&mut Context) -> Transition,
}

const ENTRIES: &[Entry] = &[
    Entry {
        label: "Practice",
        about: "Any district, with rewind, other speeds and the hunters' intents.",
        open: |context| Transition::push(TownMap::new(MapPurpose::Practice, context)),
    },
    Entry {
        label: "Echo",
        about: "Race the boat of your best run, or of a friend's replay.",
        open: |context| Transition::push(ReplayList::new(ReplayPurpose::Race, context)),
    },
    Entry {
        label: "Crossing",
        about: "Take the steam launch over the open lagoon.",
        open: |context| play(Mode::Crossing, Party::SOLO, context),
    },
    Entry {
        label: "Together: the voyage",
        about: "Two skiffs share the work, the score and the boats.",
        open: |context| Transition::push(TownMap::new(MapPurpose::Voyage(Party::PAIR), context)),
    },
    Entry {
        label: "Together: endless",
        about: "Two skiffs, and a new district every night.",
        open: |context| play(Mode::Endless, Party::PAIR, context),
    },
    Entry {
        label: "Together: skiff and otter",
        about: "One lights the lanterns. The other steers the otter.",
        open: |context| Transition::push(TownMap::new(MapPurpose::Rivals, context)),
    },
    Entry {
        label: "Your districts",
        about: "Those that you made in the workshop, and any maze file.",
        open: open_district_list,
    },
    Entry {
        label: "Replays",
        about: "Watch your best and latest runs, or a friend's.",
        open: |context| Transition::push(ReplayList::new(ReplayPurpose::Watch, context)),
    },
];

/// The menu of further modes.
pub struct ModesScreen {
    menu: Menu<usize>,
    footer: Footer,
}

impl ModesScreen {
    pub fn new() -> Self {
        Self {
            menu: Menu::of(ENTRIES.iter().map(|entry| entry.label).enumerate()),
            footer: Footer::default(),
        }
    }
}

impl Screen for ModesScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.input(input, &mut context.ui) {
            Some(Choice::Chosen(index)) => (ENTRIES[index].open)(context),
            _ if self.footer.is_triggered(Action::Back, input, &context.ui) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        let (scale, body) = menu_page(canvas, context, "More ways to play", 720);
        self.menu.draw(canvas, Rect { height: body.height - scale.px(60), ..body }, scale.px(54));
        let about = self.menu.selected().map_or("", |index| ENTRIES[index].about);
        canvas.text(
            about,
            body.centre_x(),
            body.bottom() - scale.px(26),
            scale.text(21, TEAL).centred(),
        );
        self.footer.draw(canvas, &context.ui, &[(Action::Back, "Back")]);
    }

    fn name(&self) -> &'static str {
        "modes"
    }
}
