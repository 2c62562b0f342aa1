//! The cards between two nights: a charm, perhaps one to let go for it, and a canal.

use std::rc::Rc;

use skiffwick_assets::long_night;
use skiffwick_assets::wording::district_name;
use skiffwick_core::district::District;
use skiffwick_core::goal::Goal;
use skiffwick_core::night::{Canal, Charm, Charms, Night, Offer, Pick, Reward, Side};
use skiffwick_render::theme::{GOLD, PARCHMENT, TEAL};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::Action;
use skiffwick_ui::widgets::{
    button, column, dialog, grid, heading, icon, label, note, picture, row, scrolling_list,
};
use skiffwick_ui::{Node, Skin, UiContext};
use skiffwick_view::scene::Info;
use skiffwick_view::town::Thumbnail;

use super::message::{Choice, Message};
use crate::almanac::{Chapter, Page};
use crate::context::Context;
use crate::screens::night_parts::{described, hooks};
use crate::screens::page::WELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Charm,
    LetGo,
    Canal,
}

/// What lies down one of the canals.
struct Ahead {
    canal: Canal,
    name: Text,
    /// `None` where it is to light every lantern.
    goal: Option<Text>,
    map: Rc<Thumbnail>,
}

impl Ahead {
    fn new(canal: Canal, district: &District) -> Self {
        let goal = match Goal::of(&district.maze) {
            Goal::SetPiece(_) => Some(text!("canal-set-piece")),
            _ => Page::of(district)
                .find(|it| it.chapter() == Chapter::Goals)
                .map(|it| it.words()[0].clone()),
        };
        Self {
            canal,
            name: district_name(&district.name),
            goal,
            map: Thumbnail::new(district).into(),
        }
    }
}

/// Where a press on one of the cards leads.
pub enum Outcome {
    Choosing,
    /// Back from the first card.
    Undecided,
    Chosen(Night),
}

/// The choices after one night, as far as they have been made.
pub struct Chooser {
    night: Night,
    offer: Offer,
    ahead: Vec<Ahead>,
    pick: Pick,
    step: Step,
}

impl Chooser {
    pub fn new(night: Night) -> Self {
        let nights = Side::ALL.map(|side| night.following(Pick { side, ..Pick::default() }));
        let ahead =
            nights.iter().flatten().map(|it| Ahead::new(it.canal, &long_night::district(it)));
        Self {
            night,
            offer: night.offer(),
            ahead: ahead.collect(),
            pick: Pick::default(),
            step: Step::Charm,
        }
    }

    /// The almanac's pages for all that is on offer.
    pub fn pages(&self) -> Vec<Page> {
        let weather = self.offer.canals.map(|canal| Page::Weather(canal.weather));
        self.offer.charms.map(Page::Charm).into_iter().chain(weather).collect()
    }

    pub fn name(&self) -> &'static str {
        match self.step {
            Step::Charm => "choosing-charm",
            Step::LetGo => "letting-go",
            Step::Canal => "choosing-canal",
        }
    }

    pub fn choose(&mut self, choice: Choice) -> Outcome {
        match choice {
            Choice::Charm(charm) => {
                self.pick = Pick { charm, ..Pick::default() };
                let needs_room = charm.is_some() && self.night.is_full();
                self.step = if needs_room { Step::LetGo } else { Step::Canal };
            }
            Choice::LetGo(charm) => (self.pick.let_go, self.step) = (Some(charm), Step::Canal),
            Choice::Canal(side) => {
                let next = self.night.following(Pick { side, ..self.pick });
                return next.map_or(Outcome::Choosing, Outcome::Chosen);
            }
            Choice::Back if self.step == Step::Charm => return Outcome::Undecided,
            Choice::Back => (self.pick, self.step) = (Pick::default(), Step::Charm),
        }
        Outcome::Choosing
    }

    pub fn view(&self, context: &Context) -> Node<Message> {
        let (ui, metrics) = (&context.ui, &context.ui.metrics);
        let press = |choice| Message::Choose(choice);
        // The hooks show the choice so far.
        let shown = self.night.following(self.pick).unwrap_or(self.night);
        let (used, all) = (shown.charms.count(), self.night.hooks_after());
        let mut status = text!("hooks-used", used = used, all = all);
        let is_upright = metrics.width() < metrics.for_text(600.0);
        let (title, cards) = match self.step {
            Step::Charm => {
                let card = |charm| {
                    charm_card(charm, self.night.charms, is_upright, ui)
                        .on_press(press(Choice::Charm(Some(charm))))
                };
                let columns = if is_upright { 1 } else { 3 };
                (text!("choose-charm"), grid(columns, 8.0, self.offer.charms.map(card)))
            }
            Step::LetGo => {
                let new = self.pick.charm.map(|it| Info::from(it).name).unwrap_or_default();
                status = text!("let-go-about", charm = new);
                let card = |charm| {
                    let info = Info::from(charm);
                    described(icon(info.sprite, 40.0), info).on_press(press(Choice::LetGo(charm)))
                };
                let columns = if is_upright { 1 } else { 2 };
                (text!("choose-let-go"), grid(columns, 6.0, self.night.charms.iter().map(card)))
            }
            Step::Canal => {
                let card = |ahead: &Ahead| {
                    canal_card(ahead, context).on_press(press(Choice::Canal(ahead.canal.side)))
                };
                let columns = if is_upright { 1 } else { 2 };
                (text!("choose-canal"), grid(columns, 8.0, self.ahead.iter().map(card)))
            }
        };
        let none = (self.step == Step::Charm)
            .then(|| button(ui, text!("take-no-charm"), press(Choice::Charm(None))));
        let back = button(ui, text!("back"), press(Choice::Back)).shortcut(Action::Back);
        let aboard = row([hooks(&shown, all, 28.0)]).packed_centre().grow();
        let buttons = row(none).and([back]).items_stretched().wrapping().packed_centre().gap(6.0);
        let foot = row([aboard, buttons]).wrapping().packed_centre().gap(6.0);
        let head = column([heading(title), note(status).colour(TEAL).centred()]);
        let body = scrolling_list([head, cards.padding(0.0, 3.0)]).gap(4.0);
        dialog(ui, self.name(), 780.0, [body, foot.padding(6.0, 0.0)])
    }
}

/// It says so if it would pair with a charm that is aboard.
fn charm_card(charm: Charm, aboard: Charms, is_flat: bool, ui: &UiContext) -> Node<Message> {
    let Info { sprite, name, about } = charm.into();
    let together: Charms = aboard.iter().chain([charm]).collect();
    let pairings = together.pairings().filter(|it| it.charms().contains(&charm)).map(|pairing| {
        let partner = pairing.charms().into_iter().find(|&it| it != charm).unwrap_or(charm);
        let with = text!("pairs-with", charm = Info::from(partner).name);
        let words = note(Text::joined([with, Info::from(pairing).about], " ")).colour(GOLD);
        row([icon("ui/pairing", 22.0), words.grow_from(0.0)])
            .gap(6.0)
            .padding(6.0, 3.0)
            .skin(Skin::Plate(GOLD.opacity(0.14)))
    });
    let lines = [label(name).colour(GOLD), note(about).colour(PARCHMENT)];
    let words = column(lines.map(|it| it.when(!is_flat, Node::centred))).and(pairings).gap(3.0);
    let card = match is_flat {
        true => row([icon(sprite, 56.0), words.grow_from(0.0)]).gap(10.0),
        false => {
            let side = if ui.metrics.is_short() { 52.0 } else { 104.0 };
            column([row([icon(sprite, side)]).packed_centre(), words]).gap(6.0)
        }
    };
    card.padding(10.0, 10.0).skin(Skin::Plate(WELL))
}

fn canal_card(Ahead { canal, name, goal, map }: &Ahead, context: &Context) -> Node<Message> {
    let (metrics, map, weather) = (&context.ui.metrics, map.clone(), Info::from(canal.weather));
    let map = picture(move |canvas, area, _| _ = map.draw(canvas, area));
    let map =
        (!metrics.is_short()).then(|| map.height(if metrics.is_narrow() { 76.0 } else { 130.0 }));
    let title =
        label(Text::facts([name.clone()].into_iter().chain(goal.clone()))).lit(GOLD).centred();
    let words = column([label(weather.name).colour(GOLD), note(weather.about).colour(PARCHMENT)]);
    let weather = row([icon(weather.sprite, 48.0), words.grow_from(0.0)]).gap(10.0);
    let reward = canal.reward.map(|reward| {
        let (sprite, words) = match reward {
            Reward::Points => {
                ("ui/coins", text!("reward-points", points = context.tuning.reward_points))
            }
            Reward::Bells => ("bell/bell", text!("reward-bells")),
            Reward::SpareBoat => ("skiff/badge", text!("reward-spare-boat")),
            Reward::Hook => ("ui/hook", text!("reward-hook")),
        };
        let line = row([icon(sprite, 28.0), note(words).colour(GOLD).grow_from(0.0)]).gap(8.0);
        line.padding(10.0, 3.0).skin(Skin::Plate(GOLD.opacity(0.14)))
    });
    column([title])
        .and(map)
        .and([weather.grow()])
        .and(reward)
        .gap(5.0)
        .padding(10.0, 8.0)
        .skin(Skin::Plate(WELL))
}
