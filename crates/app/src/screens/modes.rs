//! The modes that the title has no room for.

use skiffwick_core::setup::Party;
use skiffwick_render::{Canvas, Rect};

use super::map::{Errand, TownMap};
use super::replays::{Purpose, ReplayList};
use super::{Mode, play};
use crate::context::Context;
use crate::input::{Action, Input};
use crate::screen::{Screen, Transition};
use crate::ui::{Choice, Footer, Menu, page};
use crate::workshop::DistrictList;
use skiffwick_render::theme::TEAL;

struct Entry {
    label: &'static str,
    about: &'static str,
    open: fn(&mut Context) -> Transition,
}

const ENTRIES: &[Entry] = &[
    Entry {
        label: "Practice",
        about: "Any district, with rewind, other speeds and the hunters' intents.",
        open: |context| Transition::push(TownMap::new(Errand::Practice, context)),
    },
    Entry {
        label: "Echo",
        about: "Race the boat of your best run, or of a friend's replay.",
        open: |context| Transition::push(ReplayList::new(Purpose::Race, context)),
    },
    Entry {
        label: "Crossing",
        about: "Take the steam launch over the open lagoon.",
        open: |context| play(Mode::Crossing, Party::Solo, context),
    },
    Entry {
        label: "Together: the voyage",
        about: "Two skiffs share the work, the score and the boats.",
        open: |context| Transition::push(TownMap::new(Errand::Voyage(Party::Pair), context)),
    },
    Entry {
        label: "Together: endless",
        about: "Two skiffs, and a new district every night.",
        open: |context| play(Mode::Endless, Party::Pair, context),
    },
    Entry {
        label: "Together: skiff and otter",
        about: "One lights the lanterns. The other steers the otter.",
        open: |context| Transition::push(TownMap::new(Errand::Rivals, context)),
    },
    Entry {
        label: "Your districts",
        about: "Those that you made in the workshop, and any maze file.",
        open: DistrictList::open,
    },
    Entry {
        label: "Replays",
        about: "Watch your best and latest runs, or a friend's.",
        open: |context| Transition::push(ReplayList::new(Purpose::Watch, context)),
    },
];

pub struct Modes {
    menu: Menu<usize>,
    footer: Footer,
}

impl Modes {
    pub fn new() -> Self {
        Self {
            menu: Menu::of(ENTRIES.iter().map(|entry| entry.label).enumerate()),
            footer: Footer::default(),
        }
    }
}

impl Screen for Modes {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.input(input, context) {
            Some(Choice::Chosen(place)) => (ENTRIES[place].open)(context),
            _ if self.footer.asks_for(Action::Back, input, context) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _between: f32) {
        let (sheet, body) = page(canvas, context, "More ways to play", 720);
        self.menu.draw(canvas, Rect { height: body.height - sheet.px(60), ..body }, sheet.px(54));
        let about = self.menu.selected().map_or("", |place| ENTRIES[place].about);
        canvas.text(
            about,
            body.centre_x(),
            body.bottom() - sheet.px(26),
            sheet.text(21, TEAL).centred(),
        );
        self.footer.draw(canvas, context, &[(Action::Back, "Back")]);
    }

    fn name(&self) -> &'static str {
        "modes"
    }
}
