//! The card that opens a long night: a boat to choose, and perhaps a friend's seed.

use skiffwick_core::night::{Boat, RunSeed};
use skiffwick_core::party::Party;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, MUTED, PARCHMENT, TEAL};
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{
    Dialog, DialogMessage, TextField, button, column, icon, label, note, page, primary_button, row,
    scrolling_list, section,
};
use skiffwick_ui::{Node, Skin};
use skiffwick_view::scene::Info;

use super::page::{WELL, backdrop};
use super::play::{Mode, play};
use crate::almanac::Picture;
use crate::context::Context;
use crate::progress::stamp_count;
use crate::screen::{Screen, Transition, View};

/// In layout units.
const LOCK: f32 = 18.0;

/// What the player has pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Boat(Boat),
    SetOff,
    AskSeed,
    Seed(DialogMessage<()>),
    Back,
}

impl From<DialogMessage<()>> for Message {
    fn from(message: DialogMessage<()>) -> Self {
        Self::Seed(message)
    }
}

/// The long night's opening card.
pub struct LongNightScreen {
    /// It may be one that is not open yet, which is then only looked at.
    boat: Boat,
    stamps: usize,
    seed_dialog: Option<Dialog<()>>,
}

impl LongNightScreen {
    pub fn new(context: &Context) -> Self {
        let progress = context.saves.progress();
        let stamps = stamp_count(progress);
        let last = Boat::ALL
            .into_iter()
            .find(|it| it.id() == progress.boat && it.stamps_needed() <= stamps);
        Self { boat: last.unwrap_or_default(), stamps, seed_dialog: None }
    }

    fn stamps_lacking(&self, boat: Boat) -> usize {
        boat.stamps_needed().saturating_sub(self.stamps)
    }

    fn berth(&self, boat: Boat, side: f32) -> Node<Message> {
        let (is_open, is_chosen) = (self.stamps_lacking(boat) == 0, boat == self.boat);
        let picture = Picture::Boat(boat).view(side).opacity(if is_open { 1.0 } else { 0.3 });
        let lock = row((!is_open).then(|| icon("ui/lock", LOCK))).packed_centre().height(LOCK);
        // The bar says which is chosen without the help of colour.
        let bar = Node::default().height(4.0).skin(Skin::Pill(GOLD.opacity(f32::from(is_chosen))));
        column([row([picture]).packed_centre(), lock, bar])
            .padding(4.0, 4.0)
            .skin(Skin::Plate(if is_chosen { GOLD.opacity(0.16) } else { WELL }))
            .described(Info::from(boat).name)
            .on_press(Message::Boat(boat))
            .grow_from(0.0)
    }

    fn set_off(&self, seed: Option<RunSeed>, context: &mut Context) -> Transition {
        let boat = self.boat;
        if context.saves.progress().boat != boat.id() {
            context.saves.change_progress(move |progress| progress.boat = boat.id().to_owned());
        }
        play(Mode::LongNight { boat, seed }, Party::SOLO, context).replacing()
    }

    fn answer_seed(&mut self, message: DialogMessage<()>, context: &mut Context) -> Transition {
        let Some(dialog) = &mut self.seed_dialog else { return Transition::Stay };
        match message {
            DialogMessage::Typed(edit) => dialog.field.iter_mut().for_each(|it| it.edit(edit)),
            DialogMessage::Cancelled => self.seed_dialog = None,
            DialogMessage::Chosen(()) => match dialog.typed().map(str::parse) {
                Some(Ok(seed)) => return self.set_off(Some(seed), context),
                _ => context.notify(text!("seed-wrong")),
            },
        }
        Transition::Stay
    }
}

impl View for LongNightScreen {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let (ui, metrics) = (&context.ui, &context.ui.metrics);
        let side =
            ((metrics.width() - 100.0) / 5.0).min(if metrics.is_short() { 60.0 } else { 104.0 });
        let (Info { name, about, .. }, lacking) =
            (self.boat.into(), self.stamps_lacking(self.boat));
        let locked = (lacking > 0).then(|| text!("boat-locked", count = lacking));
        let deepest = Some(context.saves.progress().deepest_night).filter(|&it| it > 0);
        let status = locked.or(deepest.map(|it| text!("deepest-night", number = it)));
        let words = column([
            label(name).colour(if lacking > 0 { MUTED } else { GOLD }).centred(),
            note(about).colour(PARCHMENT).centred(),
        ]);
        let body = scrolling_list([
            note(text!("about-long-night")).colour(PARCHMENT).centred(),
            section(text!("your-boat")),
            row(Boat::ALL.map(|boat| self.berth(boat, side))).items_stretched().gap(4.0),
            // Room for the longest, so that the buttons stay where they are.
            words
                .and(status.map(|it| note(it).colour(TEAL).centred()))
                .min_height(metrics.for_text(70.0)),
        ]);
        let buttons = [
            primary_button(ui, text!("set-off"), Message::SetOff).first_focus(true),
            button(ui, text!("enter-seed"), Message::AskSeed),
        ];
        let buttons = row(buttons.map(|it| it.enabled(lacking == 0).grow())).items_stretched();
        let contents = [body.gap(4.0), buttons.wrapping().gap(6.0).padding(6.0, 0.0)];
        page(ui, text!("mode-long-night"), Message::Back, 680.0, contents)
            .and(self.seed_dialog.as_ref().map(|dialog| dialog.view(ui)))
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Boat(boat) => self.boat = boat,
            Message::SetOff => return self.set_off(None, context),
            Message::AskSeed => {
                let choice: [((), Text); 1] = [((), text!("set-off"))];
                let dialog = Dialog::new(text!("enter-seed"), text!("seed-question"), choice);
                self.seed_dialog = Some(dialog.with_field(TextField::of_digits(RunSeed::DIGITS)));
            }
            Message::Seed(message) => return self.answer_seed(message, context),
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for LongNightScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn name(&self) -> &'static str {
        if self.seed_dialog.is_some() { "seed" } else { "long-night" }
    }
}
