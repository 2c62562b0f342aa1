//! The town map, on which a district is chosen.

use std::rc::Rc;

use skiffwick_assets::voyage;
use skiffwick_audio::MenuSound;
use skiffwick_core::district::District;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_render::theme::{GOLD, INK, MUTED, NIGHT, PANEL, PARCHMENT, TEAL};
use skiffwick_render::{Canvas, Rect, TextStyle};
use skiffwick_ui::input::{Action, Input, InputEvent, Nav, NavDirection};
use skiffwick_ui::widgets::{Footer, UiScale, card};
use skiffwick_view::cutscene;
use skiffwick_view::scene::Minutes;
use skiffwick_view::town::{Thumbnail, ward_name};

use super::play::{Mode, play};
use super::stamps::{self, Stamp};
use crate::clock::seconds;
use crate::context::Context;
use crate::progress::{furthest_open, record_of};
use crate::saves::Edition;
use crate::screen::{Screen, Transition};

/// What the district is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapPurpose {
    Voyage(Party),
    Practice,
    Rivals,
}

/// The screen that chooses one of the voyage's districts.
pub struct TownMap {
    purpose: MapPurpose,
    chosen: usize,
    district: Rc<District>,
    thumbnail: Thumbnail,
    /// As last drawn.
    markers: [Rect; voyage::COUNT],
    footer: Footer,
    ticks: u32,
}

impl TownMap {
    pub fn new(purpose: MapPurpose, context: &Context) -> Self {
        let chosen = furthest_open(context.saves.progress());
        let district = Rc::new(voyage::district(chosen));
        let thumbnail = Thumbnail::new(&district);
        Self {
            purpose,
            chosen,
            district,
            thumbnail,
            markers: Default::default(),
            footer: Footer::default(),
            ticks: 0,
        }
    }

    /// Districts are locked only in the voyage.
    fn last_open(&self, context: &Context) -> usize {
        if matches!(self.purpose, MapPurpose::Voyage(_)) {
            furthest_open(context.saves.progress())
        } else {
            voyage::COUNT - 1
        }
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.district = Rc::new(voyage::district(index));
        self.thumbnail = Thumbnail::new(&self.district);
    }

    fn start_run(&self, context: &mut Context) -> Transition {
        context.sound(MenuSound::Confirm);
        match self.purpose {
            MapPurpose::Voyage(party) => play(Mode::Voyage(self.chosen), party, context),
            MapPurpose::Practice => {
                play(Mode::Practice(self.district.clone()), Party::SOLO, context)
            }
            MapPurpose::Rivals => play(Mode::Single(self.district.clone()), Party::RIVALS, context),
        }
    }

    fn draw_marker(&self, canvas: &mut Canvas, index: usize, context: &Context) {
        let (marker, is_chosen) = (self.markers[index], index == self.chosen);
        let (x, y, size) = (marker.centre_x(), marker.centre_y(), marker.width);
        let disc = if is_chosen { marker.inset(-size / 8) } else { marker };
        canvas.panel(disc.inset(-size / 14), size, INK.opacity(0.8));
        canvas.panel(disc, size, if is_chosen { GOLD } else { PANEL });
        if index > self.last_open(context) {
            return canvas.sprite("ui/lock", x, y, size * 3 / 5);
        }
        canvas.outline(disc, size, (size / 18).max(1), if is_chosen { PARCHMENT } else { GOLD });
        canvas.text(
            index + 1,
            x,
            y,
            TextStyle::new(disc.width * 11 / 20, if is_chosen { INK } else { PARCHMENT }).centred(),
        );
        let record = record_of(context.saves.progress(), context.difficulty().into(), index);
        for (slot, stamp) in
            (-3..).step_by(2).zip(Stamp::ALL).filter(|(_, stamp)| stamp.is_in(record))
        {
            stamps::draw(
                canvas,
                stamp,
                true,
                (x + slot * size / 5, disc.bottom() + size / 6),
                size / 2,
            );
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, context: &Context) {
        let (scale, district) = (UiScale::fit(canvas), &self.district);
        card(canvas, scale.rect(120, 556, 1040, 108), scale);
        self.thumbnail.draw(canvas, scale.rect(142, 572, 130, 76));
        let record = record_of(context.saves.progress(), context.difficulty().into(), self.chosen);
        let name_width =
            canvas.text(&district.name, scale.x(292), scale.y(592), scale.text(30, GOLD));
        let best = std::fmt::from_fn(|out| {
            record.and_then(|record| record.best_ticks).map_or(Ok(()), |ticks| {
                write!(out, " · best {}", Minutes(ticks / TICKS_PER_SECOND))
            })
        });
        let facts = format_args!(
            "{} · par {}{best}",
            ward_name(district.ward),
            Minutes(district.par_seconds)
        );
        canvas.text(facts, scale.x(310) + name_width, scale.y(595), scale.text(19, MUTED));
        canvas.text(
            &district.hint,
            scale.x(292),
            scale.y(630),
            scale.text(19, PARCHMENT).within(scale.px(630)),
        );
        for (slot, stamp) in (0..).zip(Stamp::ALL) {
            stamps::draw(
                canvas,
                stamp,
                stamp.is_in(record),
                (scale.x(962 + slot * 54), scale.y(598)),
                scale.px(50),
            );
        }
        let earlier = record_of(context.saves.progress(), Edition::Earlier, self.chosen);
        if earlier.is_some() {
            canvas.text("In 0.1.0", scale.x(1030), scale.y(642), scale.text(17, MUTED).right());
        }
        for (slot, stamp) in (0..).zip(Stamp::ALL.into_iter().filter(|stamp| stamp.is_in(earlier)))
        {
            stamps::draw(
                canvas,
                stamp,
                true,
                (scale.x(1054 + slot * 30), scale.y(642)),
                scale.px(28),
            );
        }

        let heading = match self.purpose {
            MapPurpose::Voyage(Party::SOLO) => "The voyage",
            MapPurpose::Voyage(_) => "The voyage, together",
            MapPurpose::Practice => "Practice",
            MapPurpose::Rivals => "Skiff and otter",
        };
        let heading = format_args!("{heading} · {}", context.difficulty_name());
        let style = scale.text(26, TEAL);
        let plate = Rect::new(
            scale.px(16),
            scale.px(16),
            canvas.text_width(heading, style.size) + scale.px(40),
            scale.px(46),
        );
        canvas.panel(plate, scale.px(23), NIGHT.opacity(0.85));
        canvas.text(heading, plate.centre_x(), plate.centre_y(), style.centred());
    }
}

impl Screen for TownMap {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (x, y) = input.pointer;
        let pointed_at =
            self.markers.iter().position(|marker| marker.inset(-marker.width / 4).contains(x, y));
        let wanted = match (input.nav, input.event) {
            _ if self.footer.is_triggered(Action::Back, input, &context.ui) => {
                return Transition::Pop;
            }
            _ if self.footer.is_triggered(Action::Confirm, input, &context.ui) => {
                return self.start_run(context);
            }
            _ if self.footer.is_triggered(Action::Candle, input, &context.ui) => {
                context.step_difficulty(1);
                context.sound(MenuSound::Move);
                None
            }
            _ if input.click().is_some() && pointed_at == Some(self.chosen) => {
                return self.start_run(context);
            }
            (Some(Nav::Move(NavDirection::Right | NavDirection::Down)), _) => Some(self.chosen + 1),
            (Some(Nav::Move(_)), _) => self.chosen.checked_sub(1),
            (_, InputEvent::PointerMoved { .. } | InputEvent::PointerDown(_)) => pointed_at,
            _ => None,
        };
        match wanted.filter(|&index| index != self.chosen) {
            Some(index) if index <= self.last_open(context) => {
                self.choose(index);
                context.sound(MenuSound::Move);
            }
            Some(_) if input.pressed.is_some() || input.click().is_some() => {
                context.sound(MenuSound::Refuse)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        self.ticks = self.ticks.wrapping_add(1);
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        let layout = cutscene::town_map(
            canvas,
            seconds(self.ticks, interpolation),
            context.accessibility(),
            self.last_open(context),
        );
        self.markers =
            layout.places.map(|(x, y)| Rect::centred(x, y, layout.marker_size, layout.marker_size));
        (0..voyage::COUNT).for_each(|index| self.draw_marker(canvas, index, context));
        self.draw_details(canvas, context);
        self.footer.draw(
            canvas,
            &context.ui,
            &[(Action::Confirm, "Set off"), (Action::Candle, "Difficulty"), (Action::Back, "Back")],
        );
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
