//! The almanac: the rules, what has been met, the townsfolk and the feats.

use std::collections::BTreeSet;

use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::district::Ward;
use skiffwick_render::theme::{GOLD, MUTED, PARCHMENT, TEAL};
use skiffwick_render::{Canvas, Sprite};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::Action;
use skiffwick_ui::widgets::{
    column, grid, icon, icon_button, key_hint, label, menu_item, note, page, row, scrolling_list,
    stepper,
};
use skiffwick_ui::{Node, Skin, UiContext};

use super::page::{WELL, backdrop};
use crate::almanac::{Chapter, Page, feats};
use crate::context::Context;
use crate::progress::{furthest_open, is_cleared, open_boats};
use crate::screen::{Screen, Transition, View};
use crate::story::Townsperson;

/// It opens the almanac wherever there is no boat to shade, so the rules are never more than a pause
/// and one press away.
const SHORTCUT: Action = Action::Shade;
/// In layout units.
const PICTURE: f32 = 56.0;

/// A line of a menu that opens the almanac.
pub fn almanac_item<M>(ui: &UiContext, message: M) -> Node<M> {
    menu_item(ui, text!("almanac"), message)
        .and(key_hint(ui, SHORTCUT).map(|hint| row([hint]).padding(8.0, 0.0)))
        .shortcut(SHORTCUT)
}

/// A small button that opens the almanac.
pub fn almanac_button<M>(ui: &UiContext, message: M) -> Node<M> {
    icon_button(ui, "ui/book", text!("almanac"), message).shortcut(SHORTCUT)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Here,
    Pages(Chapter),
    Townsfolk,
    Feats,
}

/// A step of -1 or 1 through the chapters, or the way out.
#[derive(Clone, Copy)]
pub enum Message {
    Turn(i32),
    Back,
}

/// The almanac's screen.
pub struct AlmanacScreen {
    /// The pages of the district in play, if there is one.
    here: Vec<Page>,
    met: BTreeSet<String>,
    parts: Vec<Part>,
    open: usize,
}

impl AlmanacScreen {
    /// `here` are the pages of the stage in play.
    pub fn new(here: Option<Vec<Page>>, context: &Context) -> Self {
        let progress = context.saves.progress();
        let mut met = progress.met.clone();
        // These were cleared before there was an almanac to take note.
        for district in DistrictId::all()
            .filter(|&it| progress.opened.contains(it.id()) && is_cleared(progress, it))
        {
            met.extend(Page::of(&district.district()).map(Page::id));
        }
        met.extend(open_boats(progress).map(|boat| Page::Boat(boat).id()));
        let chapters = [
            Chapter::Rules,
            Chapter::Creatures,
            Chapter::Waters,
            Chapter::Goals,
            Chapter::Charms,
            Chapter::Weather,
            Chapter::Boats,
        ]
        .map(Part::Pages);
        let parts = here
            .as_ref()
            .map(|_| Part::Here)
            .into_iter()
            .chain(chapters)
            .chain([Part::Townsfolk, Part::Feats])
            .collect();
        Self { here: here.unwrap_or_default(), met, parts, open: 0 }
    }

    /// The entries, and a line that counts them.
    fn contents(&self, context: &Context) -> (Vec<Node<Message>>, Option<Text>) {
        let progress = context.saves.progress();
        let unmet = |count: usize| (count > 0).then(|| text!("almanac-unmet", count = count));
        let chapter = |chapter| Page::all().filter(move |page| page.chapter() == chapter);
        match self.parts[self.open] {
            Part::Here => (
                self.here.iter().copied().chain(chapter(Chapter::Rules)).map(page_entry).collect(),
                None,
            ),
            Part::Pages(which) => {
                let is_met = |page: &Page| which == Chapter::Rules || self.met.contains(&page.id());
                let (met, others): (Vec<Page>, Vec<Page>) = chapter(which).partition(is_met);
                (met.into_iter().map(page_entry).collect(), unmet(others.len()))
            }
            Part::Townsfolk => {
                let met = &Ward::ALL[..=furthest_open(progress).ward() as usize];
                let story = Text::joined([text!("opening-fleet"), text!("opening-task")], " ");
                let person = |it: Townsperson| {
                    entry(icon(it.portrait, PICTURE), label(it.name).colour(GOLD), it.about)
                };
                let story = entry(
                    icon("lantern/sky", PICTURE),
                    label(text!("mode-voyage")).colour(GOLD),
                    story,
                );
                (
                    [story]
                        .into_iter()
                        .chain(met.iter().map(|&ward| person(Townsperson::of(ward))))
                        .collect(),
                    unmet(Ward::ALL.len() - met.len()),
                )
            }
            Part::Feats => {
                let (all, mut count) = (feats(), 0_usize);
                let total = all.len();
                let entries = all.into_iter().map(|feat| {
                    let is_earned = progress.feats.contains(feat.id);
                    count += usize::from(is_earned);
                    let name = Text::facts(
                        [feat.name].into_iter().chain(is_earned.then(|| text!("almanac-earned"))),
                    );
                    let medal = Sprite::named(if is_earned { "ui/feat" } else { "ui/stamp-empty" });
                    entry(
                        icon(medal, PICTURE * 0.75),
                        label(name).colour(if is_earned { GOLD } else { MUTED }),
                        feat.about,
                    )
                });
                (entries.collect(), Some(text!("almanac-feats-earned", count = count, all = total)))
            }
        }
    }
}

fn entry(picture: Node<Message>, name: Node<Message>, about: Text) -> Node<Message> {
    let words = column([name, note(about).colour(PARCHMENT)]).grow_from(0.0);
    row([picture, words]).gap(10.0).padding(10.0, 6.0).skin(Skin::Plate(WELL))
}

fn page_entry(page: Page) -> Node<Message> {
    let [name, about] = page.words();
    entry(page.picture().view(PICTURE), label(name).colour(GOLD), about)
}

impl View for AlmanacScreen {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let (ui, metrics) = (&context.ui, &context.ui.metrics);
        let title = match self.parts[self.open] {
            Part::Here => text!("almanac-here"),
            Part::Pages(Chapter::Rules) => text!("almanac-rules"),
            Part::Pages(Chapter::Creatures) => text!("almanac-creatures"),
            Part::Pages(Chapter::Waters) => text!("almanac-waters"),
            Part::Pages(Chapter::Goals) => text!("almanac-goals"),
            Part::Pages(Chapter::Charms) => text!("charms"),
            Part::Pages(Chapter::Weather) => text!("almanac-weather"),
            Part::Pages(Chapter::Boats) => text!("almanac-boats"),
            Part::Townsfolk => text!("almanac-folk"),
            Part::Feats => text!("almanac-feats"),
        };
        let (entries, count) = self.contents(context);
        let columns = if metrics.width() < metrics.for_text(760.0) { 1 } else { 2 };
        let turner = stepper(ui, text!("almanac-chapter"), None, title, Message::Turn);
        let count = count.map(|count| note(count).colour(TEAL).centred());
        let list = scrolling_list([turner]).and(count).and([grid(columns, 6.0, entries)]).gap(6.0);
        page(ui, text!("almanac"), Message::Back, 940.0, [list.height(metrics.height())])
    }

    fn act(&mut self, message: Message, _context: &mut Context) -> Transition {
        match message {
            Message::Turn(step) => {
                self.open = (self.open as i32 + step).rem_euclid(self.parts.len() as i32) as usize
            }
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for AlmanacScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn name(&self) -> &'static str {
        "almanac"
    }
}
