//! The map's screen: a strip of six wards that scrolls, and a card about the chosen district.

use std::rc::Rc;

use skiffwick_assets::voyage::{DistrictId, Route};
use skiffwick_assets::wording::{district_hint, district_name};
use skiffwick_audio::MenuSound;
use skiffwick_core::district::District;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_render::theme::{EMBER, GOLD, NIGHT, PARCHMENT, TEAL};
use skiffwick_render::{Canvas, Rect};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Action, Input, Nav};
use skiffwick_ui::widgets::{
    column, icon, label, note, picture, primary_button, prompt, row, scrolling_list, spacer,
};
use skiffwick_ui::{Layout, Metrics, Node, Skin, TextSize};
use skiffwick_view::cutscene::{self, MAP_SIZE};
use skiffwick_view::scene::Minutes;
use skiffwick_view::town::{Thumbnail, ward_name};

use super::marker::Marker;
use crate::clock::seconds;
use crate::context::Context;
use crate::progress::{first_dark, furthest_open, is_cleared, is_open, record_of, stamp_count};
use crate::saves::Edition;
use crate::screen::{Screen, Transition, View};
use crate::screens::almanac::{AlmanacScreen, almanac_button};
use crate::screens::play::{Mode, play};
use crate::stamps::{self, Stamp};

/// On a smaller map the markers would touch, so it scrolls up and down as well.
const SMALLEST_SCALE: f32 = 0.46;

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
    PointAt(DistrictId),
    /// Chooses the district, or sets off if it is the chosen one.
    Press(DistrictId),
    SetOff,
    Difficulty,
    Almanac,
    Back,
}

/// The screen that chooses one of the voyage's districts.
pub struct TownMap {
    purpose: MapPurpose,
    chosen: DistrictId,
    /// What the map has scrolled to. It stays put under a mouse, which would otherwise chase it.
    centred: DistrictId,
    /// Where the voyage goes on. The choice follows it when a run has moved it.
    suggested: DistrictId,
    district: Rc<District>,
    thumbnail: Rc<Thumbnail>,
    /// Where the layout has put the map.
    area: Rect,
    ticks: u32,
}

impl TownMap {
    pub fn new(purpose: MapPurpose, context: &Context) -> Self {
        Self::at(purpose, Self::suggested(context))
    }

    fn at(purpose: MapPurpose, chosen: DistrictId) -> Self {
        let district = Rc::new(chosen.district());
        let thumbnail = Rc::new(Thumbnail::new(&district));
        Self {
            purpose,
            chosen,
            centred: chosen,
            suggested: chosen,
            district,
            thumbnail,
            area: Rect::default(),
            ticks: 0,
        }
    }

    fn suggested(context: &Context) -> DistrictId {
        first_dark(context.saves.progress()).unwrap_or(DistrictId::LAST)
    }

    /// Districts are locked only in the voyage.
    fn is_open(&self, district: DistrictId, context: &Context) -> bool {
        !matches!(self.purpose, MapPurpose::Voyage(_))
            || is_open(context.saves.progress(), district)
    }

    /// A side canal that has been reached can be looked at, to see what would open it.
    fn can_choose(&self, district: DistrictId, context: &Context) -> bool {
        self.is_open(district, context) || district <= furthest_open(context.saves.progress())
    }

    fn choose(&mut self, district: DistrictId) {
        *self = Self {
            ticks: self.ticks,
            area: self.area,
            suggested: self.suggested,
            ..Self::at(self.purpose, district)
        };
    }

    fn set_off(&self, context: &mut Context) -> Transition {
        match self.purpose {
            _ if !self.is_open(self.chosen, context) => {
                context.sound(MenuSound::Refuse);
                Transition::Stay
            }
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
        let count = Text::Number(stamp_count(context.saves.progress()) as u32);
        let count = row([icon("ui/stamp-cleared", 24.0), label(count)]).gap(4.0).padding(12.0, 4.0);
        let pill = Skin::Pill(NIGHT.opacity(0.85));
        let heading = (!context.ui.metrics.is_narrow()).then(|| heading.skin(pill));
        row([back])
            .and(heading)
            .and([count.skin(pill), almanac_button(&context.ui, Message::Almanac).unfocusable()])
            .items_stretched()
            .gap(6.0)
            .padding(8.0, 6.0)
    }

    /// `height` is about what there is for it, in units.
    fn map(&self, height: f32, context: &Context) -> Node<Message> {
        let scale = (height / MAP_SIZE.height as f32).max(SMALLEST_SCALE);
        let place = |district: DistrictId| {
            let (x, y) = cutscene::map_place(district.ward(), district.slot());
            (x * scale, y * scale)
        };
        let side = context.ui.metrics.target().max(84.0 * scale);
        let (width, reach) = (MAP_SIZE.width as f32 * scale, context.ui.metrics.width() / 4.0);
        let markers = DistrictId::all().flat_map(|district| {
            let (x, y) = place(district);
            // Bringing this much into view shows the district's neighbours too.
            let surroundings = (district == self.centred).then(|| {
                let left = (x - reach).max(0.0);
                Node::default()
                    .width((x + reach).min(width) - left)
                    .height(side)
                    .at(left, y - side / 2.0)
                    .revealed(true)
            });
            surroundings.into_iter().chain([self
                .marker(district, context)
                .square(side)
                .at(x - side / 2.0, y - side / 2.0)])
        });
        let map = column(markers).width(width).height(MAP_SIZE.height as f32 * scale);
        column([map.named("map")]).packed_centre().grow_from(0.0).scrolling().named("lagoon")
    }

    fn marker(&self, district: DistrictId, context: &Context) -> Node<Message> {
        let record = record_of(context.saves.progress(), context.difficulty().into(), district);
        let marker = Marker {
            district,
            is_open: self.is_open(district, context),
            is_chosen: district == self.chosen,
            record,
        };
        picture(move |canvas, area, _| marker.draw(canvas, area))
            .described(district.name())
            .on_focus(Message::PointAt(district))
            .on_press(Message::Press(district))
            .unfocusable()
    }

    fn about(&self, context: &Context) -> Node<Message> {
        let (district, progress) = (&self.district, context.saves.progress());
        let record = record_of(progress, context.difficulty().into(), self.chosen);
        let best = record
            .and_then(|it| it.best_ticks)
            .map(|it| text!("map-best", time = Minutes(it / TICKS_PER_SECOND).to_string()));
        let route = match self.chosen.route() {
            Route::Main => None,
            Route::Side => Some(text!("map-side-canal")),
            Route::SetPiece => Some(text!("map-set-piece")),
        };
        let par = text!("map-par", time = Minutes(district.par_seconds).to_string());
        column([
            label(district_name(&district.name)).size(TextSize::Large).colour(GOLD).as_heading(),
            note(Text::facts(
                [ward_name(district.ward)].into_iter().chain(route).chain([par]).chain(best),
            )),
            match self.is_open(self.chosen, context) {
                true => note(district_hint(&district.hint)).colour(PARCHMENT),
                false => note(text!(
                    "map-needs-stamps",
                    needed = self.chosen.stamps_needed(),
                    held = stamp_count(progress)
                ))
                .colour(EMBER),
            },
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
        let set_off = primary_button(&context.ui, text!("set-off"), Message::SetOff)
            .enabled(self.is_open(self.chosen, context));
        [
            difficulty.described(text!("difficulty")),
            set_off.shortcut(Action::Confirm).unfocusable().grow(),
        ]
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
            Message::Press(district) if district == self.chosen => return self.set_off(context),
            Message::Press(district) if !self.can_choose(district, context) => {
                context.sound(MenuSound::Refuse)
            }
            Message::PointAt(district) | Message::Press(district) => {
                if district != self.chosen && self.can_choose(district, context) {
                    let centred = self.centred;
                    self.choose(district);
                    self.centred = centred;
                    context.sound(MenuSound::Move);
                }
            }
            Message::Almanac => return Transition::push(AlmanacScreen::new(None, context)),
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
        let index =
            self.chosen.index().checked_add_signed((direction.dx() + direction.dy()) as isize);
        let Some(next) = index.and_then(|index| DistrictId::all().nth(index)) else {
            return Transition::Stay;
        };
        // A held key stops quietly at the end.
        let transition = self.act(
            if input.pressed.is_some() { Message::Press(next) } else { Message::PointAt(next) },
            context,
        );
        self.centred = self.chosen;
        transition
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
        let is_lit = |ward, slot| is_cleared(context.saves.progress(), DistrictId::at(ward, slot));
        cutscene::town_map(canvas, self.area, seconds, context.accessibility(), &is_lit);
    }

    fn resumed(&mut self, context: &mut Context) {
        let suggested = Self::suggested(context);
        if std::mem::replace(&mut self.suggested, suggested) != suggested {
            self.choose(suggested);
        }
    }

    fn is_still(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        "map"
    }
}
