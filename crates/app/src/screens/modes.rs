//! The modes that the title has no room for.

use skiffwick_core::district::HunterKind;
use skiffwick_core::night::Boat;
use skiffwick_core::party::Party;
use skiffwick_render::Canvas;
use skiffwick_render::theme::GOLD;
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{column, grid, icon, label, note, page, picture, row, scrolling_list};
use skiffwick_ui::{Node, Skin};
use skiffwick_view::scene::hunter_portrait;

use super::map::{MapPurpose, TownMap};
use super::page::{WELL, backdrop};
use super::play::{Mode, play};
use super::replays::{ReplayList, ReplayPurpose};
use super::workshop::open_district_list;
use crate::context::Context;
use crate::screen::{Screen, Transition, View};

/// In layout units.
const ICON: f32 = 44.0;

/// What the player has pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Practice,
    Echo,
    Crossing,
    VoyageTogether,
    LongNightTogether,
    Rivals,
    Districts,
    Replays,
    Back,
}

/// The menu of further modes.
pub struct ModesScreen;

fn entry(message: Message, picture: Node<Message>, name: Text, about: Text) -> Node<Message> {
    let words = column([label(name).lit(GOLD), note(about)]).grow_from(0.0);
    row([picture, words]).gap(10.0).padding(10.0, 8.0).skin(Skin::Plate(WELL)).on_press(message)
}

impl View for ModesScreen {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        use Message::*;
        let has_buttons = context.ui.tracker.has_buttons();
        let for_two = |message, picture, name, about| {
            let about = if has_buttons { about } else { text!("needs-buttons") };
            entry(message, picture, name, about).enabled(has_buttons)
        };
        let entries = [
            entry(
                Practice,
                icon("flotsam/oar", ICON),
                text!("mode-practice"),
                text!("about-practice"),
            ),
            entry(Echo, icon("ui/stamp-swift", ICON), text!("mode-echo"), text!("about-echo")),
            entry(
                Crossing,
                icon("lantern/sky", ICON),
                text!("mode-crossing"),
                text!("about-crossing"),
            ),
            for_two(
                VoyageTogether,
                icon("skiff/head-1-down", ICON),
                text!("mode-voyage-together"),
                text!("about-voyage-together"),
            ),
            for_two(
                LongNightTogether,
                icon("skiff/head-2-down", ICON),
                text!("mode-endless-together"),
                text!("about-endless-together"),
            ),
            for_two(
                Rivals,
                picture(|canvas, area, _| hunter_portrait(canvas, HunterKind::Otter, area, 0))
                    .square(ICON),
                text!("mode-rivals"),
                text!("about-rivals"),
            ),
            entry(
                Districts,
                icon("flotsam/compass", ICON),
                text!("your-districts"),
                text!("about-districts"),
            ),
            entry(Replays, icon("flotsam/bottle", ICON), text!("replays"), text!("about-replays")),
        ];
        let columns = if context.ui.metrics.is_narrow() { 1 } else { 2 };
        page(
            &context.ui,
            text!("more-modes"),
            Back,
            820.0,
            [scrolling_list([grid(columns, 8.0, entries)])],
        )
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Practice => Transition::push(TownMap::new(MapPurpose::Practice, context)),
            Message::Echo => Transition::push(ReplayList::new(ReplayPurpose::Race, context)),
            Message::Crossing => play(Mode::Crossing, Party::SOLO, context),
            Message::VoyageTogether => {
                Transition::push(TownMap::new(MapPurpose::Voyage(Party::PAIR), context))
            }
            Message::LongNightTogether => {
                play(Mode::LongNight { boat: Boat::Skiff, seed: None }, Party::PAIR, context)
            }
            Message::Rivals => Transition::push(TownMap::new(MapPurpose::Rivals, context)),
            Message::Districts => open_district_list(context),
            Message::Replays => Transition::push(ReplayList::new(ReplayPurpose::Watch, context)),
            Message::Back => Transition::Pop,
        }
    }
}

impl Screen for ModesScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn name(&self) -> &'static str {
        "modes"
    }
}
