//! The town map, on which a district is chosen.

use std::rc::Rc;

use skiffwick_assets::voyage;
use skiffwick_assets::wording::{district_hint, district_name};
use skiffwick_audio::MenuSound;
use skiffwick_core::district::{District, Ward};
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_render::theme::{GOLD, INK, NIGHT, PANEL, PARCHMENT, TEAL};
use skiffwick_render::{Canvas, Rect, TextStyle};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Action, Input, Nav};
use skiffwick_ui::widgets::{
    column, icon, label, note, picture, primary_button, prompt, row, scrolling_list, spacer,
};
use skiffwick_ui::{Layout, Metrics, Node, Skin, TextSize};
use skiffwick_view::cutscene::{self, MAP_SIZE};
use skiffwick_view::scene::Minutes;
use skiffwick_view::town::{Thumbnail, ward_name};

use super::play::{Mode, play};
use super::stamps::{self, Stamp};
use crate::clock::seconds;
use crate::context::Context;
use crate::progress::{furthest_open, record_of};
use crate::saves::{DistrictRecord, Edition};
use crate::screen::{Screen, Transition, View};

/// In layout units. On a narrower map the markers would touch, so it scrolls instead.
const NARROWEST_MAP: f32 = 640.0;

/// What the district is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapPurpose {
    Voyage(Party),
    Practice,
    Rivals,
}

/// What the player has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    PointAt(usize),
    /// Chooses the district, or sets off if it is the chosen one.
    Press(usize),
    SetOff,
    Difficulty,
    Back,
}

/// The screen that chooses one of the voyage's districts.
pub struct TownMap {
    purpose: MapPurpose,
    chosen: usize,
    district: Rc<District>,
    thumbnail: Rc<Thumbnail>,
    /// Where the layout has put the map.
    area: Rect,
    ticks: u32,
}

impl TownMap {
    pub fn new(purpose: MapPurpose, context: &Context) -> Self {
        Self::at(purpose, furthest_open(context.saves.progress()))
    }

    fn at(purpose: MapPurpose, chosen: usize) -> Self {
        let district = Rc::new(voyage::district(chosen));
        let thumbnail = Rc::new(Thumbnail::new(&district));
        Self { purpose, chosen, district, thumbnail, area: Rect::default(), ticks: 0 }
    }

    /// Districts are locked only in the voyage.
    fn last_open(&self, context: &Context) -> usize {
        match self.purpose {
            MapPurpose::Voyage(_) => furthest_open(context.saves.progress()),
            _ => voyage::COUNT - 1,
        }
    }

    fn choose(&mut self, index: usize) {
        *self = Self { ticks: self.ticks, ..Self::at(self.purpose, index) };
    }

    fn set_off(&self, context: &mut Context) -> Transition {
        match self.purpose {
            MapPurpose::Voyage(party) => play(Mode::Voyage(self.chosen), party, context),
            MapPurpose::Practice => {
                play(Mode::Practice(self.district.clone()), Party::SOLO, context)
            }
            MapPurpose::Rivals => play(Mode::Single(self.district.clone()), Party::RIVALS, context),
        }
    }

    fn header(&self, context: &Context) -> Node<Message> {
        let heading = match self.purpose {
            MapPurpose::Voyage(Party::SOLO) => text!("map-voyage"),
            MapPurpose::Voyage(_) => text!("map-together"),
            MapPurpose::Practice => text!("mode-practice"),
            MapPurpose::Rivals => text!("map-rivals"),
        };
        let heading = row([label(heading).colour(TEAL).as_heading().centred()]).padding(16.0, 4.0);
        let back = prompt(&context.ui, Action::Back, text!("back"), Message::Back);
        row([back, heading.skin(Skin::Pill(NIGHT.opacity(0.85)))])
            .items_stretched()
            .gap(6.0)
            .padding(8.0, 6.0)
    }

    /// `height` is about what there is for it, in units.
    fn map(&self, height: f32, context: &Context) -> Node<Message> {
        let metrics = &context.ui.metrics;
        let to_fit = height * MAP_SIZE.width as f32 / MAP_SIZE.height as f32;
        let width = if metrics.is_narrow() { to_fit } else { to_fit.min(metrics.width()) };
        let scale = width.max(NARROWEST_MAP) / MAP_SIZE.width as f32;
        let markers = (0..voyage::COUNT).map(|index| self.marker(index, scale, context));
        let map = column(markers)
            .width(MAP_SIZE.width as f32 * scale)
            .height(MAP_SIZE.height as f32 * scale);
        column([map.named("map")])
            .items_centred()
            .packed_centre()
            .grow_from(0.0)
            .scrolling()
            .named("lagoon")
    }

    fn marker(&self, index: usize, scale: f32, context: &Context) -> Node<Message> {
        let (is_chosen, is_open) = (index == self.chosen, index <= self.last_open(context));
        let record = record_of(context.saves.progress(), context.difficulty().into(), index);
        let marker = picture(move |canvas, area, _| {
            draw_marker(canvas, area, is_open.then_some(index + 1), is_chosen, record)
        });
        let ((x, y), side) = (
            cutscene::map_place(Ward::ALL[index / 8], index % 8),
            context.ui.metrics.target().max(64.0 * scale),
        );
        let name = text!("map-district", number = index + 1);
        let marker = marker
            .square(side)
            .at(x * scale - side / 2.0, y * scale - side / 2.0)
            .revealed(is_chosen);
        marker
            .described(name)
            .on_focus(Message::PointAt(index))
            .on_press(Message::Press(index))
            .unfocusable()
    }

    fn about(&self, context: &Context) -> Node<Message> {
        let (district, progress) = (&self.district, context.saves.progress());
        let record = record_of(progress, context.difficulty().into(), self.chosen);
        let best = record
            .and_then(|it| it.best_ticks)
            .map(|it| text!("map-best", time = Minutes(it / TICKS_PER_SECOND).to_string()));
        let par = text!("map-par", time = Minutes(district.par_seconds).to_string());
        column([
            label(district_name(&district.name)).size(TextSize::Large).colour(GOLD).as_heading(),
            note(Text::facts([ward_name(district.ward), par].into_iter().chain(best))),
            note(district_hint(&district.hint)).colour(PARCHMENT),
        ])
    }

    fn stamps(&self, context: &Context) -> Node<Message> {
        let record = |edition| record_of(context.saves.progress(), edition, self.chosen);
        let (now, earlier) = (record(context.difficulty().into()), record(Edition::Earlier));
        let old = Stamp::ALL.into_iter().filter(|stamp| stamp.is_in(earlier));
        let old = row([note(text!("map-earlier"))])
            .and(old.map(|stamp| icon(stamps::sprite(stamp, true), 22.0)));
        let stamps =
            row(Stamp::ALL.map(|stamp| icon(stamps::sprite(stamp, stamp.is_in(now)), 38.0)));
        column([stamps.gap(2.0)]).and(earlier.map(|_| old.gap(2.0))).items_centred()
    }

    fn buttons(&self, context: &Context) -> [Node<Message>; 2] {
        let difficulty =
            prompt(&context.ui, Action::Candle, context.difficulty_name(), Message::Difficulty);
        let set_off = primary_button(&context.ui, text!("set-off"), Message::SetOff);
        [
            difficulty.described(text!("difficulty")),
            set_off.shortcut(Action::Confirm).unfocusable().grow(),
        ]
    }
}

/// A district that is locked has no number.
fn draw_marker(
    canvas: &mut Canvas,
    area: Rect,
    number: Option<usize>,
    is_chosen: bool,
    record: Option<DistrictRecord>,
) {
    let (x, y, size) = (area.centre_x(), area.centre_y(), area.width * 9 / 10);
    let disc = Rect::centred(x, y, size, size).inset(if is_chosen { -size / 8 } else { 0 });
    canvas.panel(disc.inset(-size / 14), size, INK.opacity(0.8));
    canvas.panel(disc, size, if is_chosen { GOLD } else { PANEL });
    let Some(number) = number else { return canvas.sprite("ui/lock", x, y, size * 3 / 5) };
    canvas.outline(disc, size, (size / 18).max(1), if is_chosen { PARCHMENT } else { GOLD });
    canvas.text(
        number,
        x,
        y,
        TextStyle::new(disc.width * 11 / 20, if is_chosen { INK } else { PARCHMENT }).centred(),
    );
    for (slot, stamp) in (-3..).step_by(2).zip(Stamp::ALL).filter(|(_, stamp)| stamp.is_in(record))
    {
        canvas.sprite(
            stamps::sprite(stamp, true),
            x + slot * size / 5,
            disc.bottom() + size / 6,
            size / 2,
        );
    }
}

/// Room for the longest description, so that the map stays put from one district to the next.
fn details_height(metrics: &Metrics) -> f32 {
    metrics.for_text(if metrics.is_narrow() { 112.0 } else { 88.0 })
}

impl View for TownMap {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let metrics = &context.ui.metrics;
        let (about, stamps, buttons) =
            (self.about(context), self.stamps(context), self.buttons(context));
        let (height, header) = (details_height(metrics), self.header(context));
        if metrics.is_short() {
            let card =
                column([scrolling_list([about, stamps]).gap(6.0).grow()])
                    .and([row(buttons).wrapping().gap(6.0)]);
            let card = card.gap(6.0).padding(10.0, 12.0).grow().skin(Skin::Card);
            let map = column([header, self.map(metrics.height() - 60.0, context)])
                .grow_from(0.0)
                .min_width(0.0);
            return row([
                map,
                column([card]).width(metrics.for_text(110.0) + 150.0).padding(4.0, 4.0),
            ])
            .items_stretched();
        }
        let (card, card_height) = if metrics.width() < metrics.for_text(760.0) {
            let about = scrolling_list([about]).height(height);
            (
                column([about, row([stamps]).and(buttons).wrapping().packed_centre().gap(6.0)])
                    .gap(4.0),
                height + 162.0,
            )
        } else {
            let thumbnail = self.thumbnail.clone();
            let thumbnail = picture(move |canvas, area, _| _ = thumbnail.draw(canvas, area))
                .width(110.0)
                .height(72.0);
            let about = scrolling_list([about]).packed_centre().height(height).grow_from(0.0);
            (
                row([thumbnail, about, stamps, column(buttons).gap(6.0).min_width(140.0)])
                    .gap(12.0),
                height + 44.0,
            )
        };
        let card = card.padding(14.0, 12.0).up_to(metrics.for_text(900.0)).skin(Skin::Card);
        let map = self.map(metrics.height() - card_height - metrics.target() - 16.0, context);
        column([row([header, spacer()]), map, column([card]).items_centred().padding(6.0, 8.0)])
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Press(index) if index == self.chosen => return self.set_off(context),
            Message::Press(index) if index > self.last_open(context) => {
                context.sound(MenuSound::Refuse)
            }
            Message::PointAt(index) | Message::Press(index) => {
                if index != self.chosen && index <= self.last_open(context) {
                    self.choose(index);
                    context.sound(MenuSound::Move);
                }
            }
            Message::SetOff => return self.set_off(context),
            Message::Difficulty => context.step_difficulty(1),
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for TownMap {
    /// The arrows go along the voyage, whichever way it winds.
    fn intercepts(&mut self, input: &Input) -> bool {
        matches!(input.nav, Some(Nav::Move(_)))
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let Some(Nav::Move(direction)) = input.nav else { return Transition::Stay };
        match self.chosen.checked_add_signed((direction.dx() + direction.dy()) as isize) {
            Some(next) if input.pressed.is_some() => self.act(Message::Press(next), context),
            Some(next) => self.act(Message::PointAt(next), context),
            None => Transition::Stay,
        }
    }

    fn laid_out(&mut self, layout: &Layout) {
        self.area = layout.area_of("map");
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        self.ticks = self.ticks.wrapping_add(1);
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        let seconds = seconds(self.ticks, interpolation);
        cutscene::town_map(canvas, self.area, seconds, context.accessibility(), &|ward, slot| {
            ward as usize * 8 + slot < self.last_open(context)
        });
    }

    fn resumed(&mut self, context: &mut Context) {
        if matches!(self.purpose, MapPurpose::Voyage(_)) {
            self.choose(self.last_open(context));
        }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        "map"
    }
}
