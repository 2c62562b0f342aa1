//! The town map, on which a district is chosen.

use std::rc::Rc;

use skiffwick_assets::voyage;
use skiffwick_core::district::District;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::maze::Direction;
use skiffwick_core::setup::Party;
use skiffwick_render::{Canvas, Rect, TextStyle};

use super::stamps::{self, Stamp};
use super::{Mode, play, seconds};
use crate::context::Context;
use crate::input::{Action, Input, InputEvent, Nav};
use crate::screen::{Screen, Transition};
use crate::ui::{Footer, Sheet, card};
use skiffwick_audio::MenuSound;
use skiffwick_render::theme::{GOLD, INK, MUTED, NIGHT, PANEL, PARCHMENT, TEAL};
use skiffwick_view::cutscene;
use skiffwick_view::scene::Minutes;
use skiffwick_view::town::Thumbnail;

/// What the district is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Voyage(Party),
    Practice,
    Rivals,
}

pub struct TownMap {
    errand: Errand,
    chosen: usize,
    district: Rc<District>,
    thumbnail: Thumbnail,
    /// As last drawn.
    markers: [Rect; voyage::COUNT],
    footer: Footer,
    ticks: u32,
}

impl TownMap {
    pub fn new(errand: Errand, context: &Context) -> Self {
        let chosen = context.saves.progress().furthest();
        let district = Rc::new(voyage::district(chosen));
        let thumbnail = Thumbnail::new(&district);
        Self {
            errand,
            chosen,
            district,
            thumbnail,
            markers: Default::default(),
            footer: Footer::default(),
            ticks: 0,
        }
    }

    /// Only the voyage has to be earned.
    fn last_open(&self, context: &Context) -> usize {
        if matches!(self.errand, Errand::Voyage(_)) {
            context.saves.progress().furthest()
        } else {
            voyage::COUNT - 1
        }
    }

    fn choose(&mut self, place: usize) {
        self.chosen = place;
        self.district = Rc::new(voyage::district(place));
        self.thumbnail = Thumbnail::new(&self.district);
    }

    fn set_off(&self, context: &mut Context) -> Transition {
        context.sound(MenuSound::Confirm);
        match self.errand {
            Errand::Voyage(party) => play(Mode::Voyage(self.chosen), party, context),
            Errand::Practice => play(Mode::Practice(self.district.clone()), Party::Solo, context),
            Errand::Rivals => play(Mode::Single(self.district.clone()), Party::Rivals, context),
        }
    }

    fn draw_marker(&self, canvas: &mut Canvas, place: usize, context: &Context) {
        let (marker, is_chosen) = (self.markers[place], place == self.chosen);
        let (x, y, size) = (marker.centre_x(), marker.centre_y(), marker.width);
        let disc = if is_chosen { marker.inset(-size / 8) } else { marker };
        canvas.panel(disc.inset(-size / 14), size, INK.opacity(0.8));
        canvas.panel(disc, size, if is_chosen { GOLD } else { PANEL });
        if place > self.last_open(context) {
            return canvas.sprite("ui/lock", x, y, size * 3 / 5);
        }
        canvas.outline(disc, size, (size / 18).max(1), if is_chosen { PARCHMENT } else { GOLD });
        canvas.text(
            place + 1,
            x,
            y,
            TextStyle::new(disc.width * 11 / 20, if is_chosen { INK } else { PARCHMENT }).centred(),
        );
        let record = context.saves.progress().districts.get(&place).copied();
        for (slot, stamp) in (-1..).zip(Stamp::ALL).filter(|(_, stamp)| stamp.is_in(record)) {
            stamps::draw(
                canvas,
                stamp,
                true,
                (x + slot * size * 9 / 20, disc.bottom() + size / 6),
                size / 2,
            );
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, context: &Context) {
        let (sheet, district) = (Sheet::on(canvas), &self.district);
        card(canvas, sheet.rect(120, 556, 1040, 108), sheet);
        self.thumbnail.draw(canvas, sheet.rect(142, 572, 130, 76));
        let record = context.saves.progress().districts.get(&self.chosen).copied();
        let name_width =
            canvas.text(&district.name, sheet.x(292), sheet.y(592), sheet.text(30, GOLD));
        let best = std::fmt::from_fn(|out| {
            record.map_or(Ok(()), |record| {
                write!(out, " · best {}", Minutes(record.best_ticks / TICKS_PER_SECOND))
            })
        });
        let facts =
            format_args!("{} · par {}{best}", district.ward.title(), Minutes(district.par_seconds));
        canvas.text(facts, sheet.x(310) + name_width, sheet.y(595), sheet.text(19, MUTED));
        canvas.text(
            &district.hint,
            sheet.x(292),
            sheet.y(630),
            sheet.text(19, PARCHMENT).within(sheet.px(660)),
        );
        for (slot, stamp) in (0..).zip(Stamp::ALL) {
            stamps::draw(
                canvas,
                stamp,
                stamp.is_in(record),
                (sheet.x(990 + slot * 60), sheet.y(610)),
                sheet.px(56),
            );
        }

        let heading = match self.errand {
            Errand::Voyage(Party::Solo) => "The voyage",
            Errand::Voyage(_) => "The voyage, together",
            Errand::Practice => "Practice",
            Errand::Rivals => "Skiff and otter",
        };
        let style = sheet.text(26, TEAL);
        let plate = Rect::new(
            sheet.px(16),
            sheet.px(16),
            canvas.text_width(heading, style.size) + sheet.px(40),
            sheet.px(46),
        );
        canvas.panel(plate, sheet.px(23), NIGHT.opacity(0.85));
        canvas.text(heading, plate.centre_x(), plate.centre_y(), style.centred());
    }
}

impl Screen for TownMap {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (x, y) = input.pointer;
        let pointed_at =
            self.markers.iter().position(|marker| marker.inset(-marker.width / 4).contains(x, y));
        let wanted = match (input.nav, input.event) {
            _ if self.footer.asks_for(Action::Back, input, context) => return Transition::Pop,
            _ if self.footer.asks_for(Action::Confirm, input, context) => {
                return self.set_off(context);
            }
            _ if input.click().is_some() && pointed_at == Some(self.chosen) => {
                return self.set_off(context);
            }
            (Some(Nav::Move(Direction::Right | Direction::Down)), _) => Some(self.chosen + 1),
            (Some(Nav::Move(_)), _) => self.chosen.checked_sub(1),
            (_, InputEvent::PointerMoved { .. } | InputEvent::PointerDown(_)) => pointed_at,
            _ => None,
        };
        match wanted.filter(|&place| place != self.chosen) {
            Some(place) if place <= self.last_open(context) => {
                self.choose(place);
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

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, between: f32) {
        let layout = cutscene::town_map(
            canvas,
            seconds(self.ticks, between),
            context.look(),
            self.last_open(context),
        );
        self.markers =
            layout.places.map(|(x, y)| Rect::centred(x, y, layout.marker_size, layout.marker_size));
        (0..voyage::COUNT).for_each(|place| self.draw_marker(canvas, place, context));
        self.draw_details(canvas, context);
        self.footer.draw(canvas, context, &[(Action::Confirm, "Set off"), (Action::Back, "Back")]);
    }

    fn resumed(&mut self, context: &mut Context) {
        if matches!(self.errand, Errand::Voyage(_)) {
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
