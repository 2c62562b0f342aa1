//! Draws the list of districts.

use std::fmt::Display;

use skiffwick_assets::mazes::Place;
use skiffwick_render::{Canvas, Rect};

use super::catalogue::Entry;
use super::{CARDS_SHOWN, COLUMNS, DistrictList};
use crate::context::Context;
use crate::ui::{Sheet, page};
use skiffwick_render::theme::{DANGER, GOLD, MUTED, NIGHT, PARCHMENT};

const CARD_HEIGHT: i32 = 226;
const GAP: i32 = 12;
const PADDING: i32 = 12;
/// Under the picture: the name and a line of details.
const CAPTION_HEIGHT: i32 = 58;

impl DistrictList {
    pub(super) fn draw_cards(&mut self, canvas: &mut Canvas, context: &Context) {
        let (sheet, body) = page(canvas, context, "Your districts", 1180);
        let (across, down) =
            ((body.width + sheet.px(GAP)) / COLUMNS as i32, sheet.px(CARD_HEIGHT + GAP));
        let first = Rect::new(body.x, body.y, across - sheet.px(GAP), sheet.px(CARD_HEIGHT));
        self.cards = std::array::from_fn(|card| {
            first.shifted((card % COLUMNS) as i32 * across, (card / COLUMNS) as i32 * down)
        });
        for (place, &rect) in (self.first_shown..=self.entries.len()).zip(&self.cards) {
            canvas.panel(rect, sheet.px(10), NIGHT);
            if place == self.selected {
                canvas.outline(rect.inset(-sheet.px(3)), sheet.px(13), sheet.px(3), GOLD);
            }
            let face = Face { sheet, rect: rect.inset(sheet.px(PADDING)) };
            match place.checked_sub(1) {
                Some(index) => face.draw_entry(canvas, &self.entries[index]),
                None => face.draw_workshop(canvas),
            }
        }

        let (style, y) = (sheet.text(18, MUTED), body.bottom() - sheet.px(12));
        let mut room = body.width;
        if self.entries.len() >= CARDS_SHOWN {
            let (place, count) = (self.selected.max(1), self.entries.len());
            room -= canvas.text(
                format_args!("   ↑ ↓  {place} of {count}"),
                body.right(),
                y,
                style.right(),
            );
        }
        canvas.text(
            format_args!("Put maze files in {}", self.whereabouts),
            body.x,
            y,
            style.within(room),
        );
    }
}

/// The inside of one card.
struct Face {
    sheet: Sheet,
    rect: Rect,
}

impl Face {
    fn picture(&self) -> Rect {
        Rect { height: self.rect.height - self.sheet.px(CAPTION_HEIGHT), ..self.rect }
    }

    fn draw_workshop(&self, canvas: &mut Canvas) {
        let picture = self.picture();
        canvas.sprite(
            "workshop/new",
            picture.centre_x(),
            picture.centre_y(),
            picture.height * 3 / 4,
        );
        self.draw_caption(canvas, "Workshop", "Make a district");
    }

    fn draw_entry(&self, canvas: &mut Canvas, entry: &Entry) {
        let (picture, px) = (self.picture(), |length| self.sheet.px(length));
        if let Some(preview) = entry.preview() {
            let opacity = if entry.fault().is_some() { 0.15 } else { 1.0 };
            canvas.faded(opacity, |canvas| preview.thumbnail.draw(canvas, picture));
        }
        if let Some(fault) = entry.fault() {
            canvas.sprite("workshop/error", picture.centre_x(), picture.y + px(18), px(32));
            let words =
                Rect::from_edges(picture.x, picture.y + px(42), picture.right(), picture.bottom());
            let style = self.sheet.text(18, DANGER.mix(PARCHMENT, 0.5)).centred();
            let whole_lines = Rect {
                height: words.height / style.line_height().max(1) * style.line_height(),
                ..words
            };
            canvas.clipped(whole_lines, |canvas| canvas.paragraph(&fault.cause, words, style));
        }
        match (entry.preview(), entry.fault().and_then(|fault| fault.place.as_ref())) {
            (Some(preview), _) => self.draw_caption(canvas, &preview.name, &entry.file),
            (None, Some(Place { line, column, .. })) => {
                self.draw_caption(
                    canvas,
                    &entry.file,
                    format_args!("line {line}, column {column}"),
                );
            }
            (None, None) => self.draw_caption(canvas, &entry.file, ""),
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas, name: &str, detail: impl Display) {
        let (sheet, rect) = (self.sheet, self.rect);
        let style = |size, colour| sheet.text(size, colour).centred().within(rect.width);
        canvas.text(name, rect.centre_x(), rect.bottom() - sheet.px(36), style(23, PARCHMENT));
        canvas.text(detail, rect.centre_x(), rect.bottom() - sheet.px(9), style(18, MUTED));
    }
}
