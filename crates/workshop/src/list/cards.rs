//! Draws the list of districts.

use std::fmt::Display;

use skiffwick_assets::mazes::Place;
use skiffwick_render::theme::{DANGER, GOLD, MUTED, NIGHT, PARCHMENT};
use skiffwick_render::{Canvas, Rect};
use skiffwick_ui::UiContext;
use skiffwick_ui::input::Action;
use skiffwick_ui::widgets::{UiScale, page};

use super::entry::Entry;
use super::state::{CARDS_SHOWN, COLUMNS, DistrictList};

const CARD_HEIGHT: i32 = 226;
const GAP: i32 = 12;
const PADDING: i32 = 12;
/// Under the picture: the name and a line of details.
const CAPTION_HEIGHT: i32 = 58;

impl DistrictList {
    /// Draws over whatever backdrop is on the canvas.
    pub fn draw(&mut self, canvas: &mut Canvas, ui: &UiContext) {
        if let Some(view) = &mut self.legend_view {
            return view.draw(canvas, ui);
        }
        self.draw_cards(canvas);
        match &mut self.dialog {
            Some(dialog) => dialog.draw(canvas),
            None => {
                self.footer.draw(canvas, ui, &[(Action::Confirm, "Choose"), (Action::Back, "Back")])
            }
        }
    }

    fn draw_cards(&mut self, canvas: &mut Canvas) {
        let (scale, body) = page(canvas, "Your districts", 1180);
        let (across, down) =
            ((body.width + scale.px(GAP)) / COLUMNS as i32, scale.px(CARD_HEIGHT + GAP));
        let first = Rect::new(body.x, body.y, across - scale.px(GAP), scale.px(CARD_HEIGHT));
        self.cards = std::array::from_fn(|card| {
            first.shifted((card % COLUMNS) as i32 * across, (card / COLUMNS) as i32 * down)
        });
        for (slot, &rect) in (self.first_shown..=self.entries.len()).zip(&self.cards) {
            canvas.panel(rect, scale.px(10), NIGHT);
            if slot == self.selected {
                canvas.outline(rect.inset(-scale.px(3)), scale.px(13), scale.px(3), GOLD);
            }
            let area = CardArea { scale, rect: rect.inset(scale.px(PADDING)) };
            match slot.checked_sub(1) {
                Some(index) => area.draw_entry(canvas, &self.entries[index]),
                None => area.draw_workshop(canvas),
            }
        }

        let (style, y) = (scale.text(18, MUTED), body.bottom() - scale.px(12));
        let mut room = body.width;
        if self.entries.len() >= CARDS_SHOWN {
            let (slot, count) = (self.selected.max(1), self.entries.len());
            room -= canvas.text(
                format_args!("   ↑ ↓  {slot} of {count}"),
                body.right(),
                y,
                style.right(),
            );
        }
        canvas.text(
            format_args!("Put maze files in {}", self.location),
            body.x,
            y,
            style.within(room),
        );
    }
}

/// The inside of one card.
struct CardArea {
    scale: UiScale,
    rect: Rect,
}

impl CardArea {
    fn picture(&self) -> Rect {
        Rect { height: self.rect.height - self.scale.px(CAPTION_HEIGHT), ..self.rect }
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
        let (picture, px) = (self.picture(), |length| self.scale.px(length));
        if let Some(preview) = entry.preview() {
            let opacity = if entry.error().is_some() { 0.15 } else { 1.0 };
            canvas.faded(opacity, |canvas| preview.thumbnail.draw(canvas, picture));
        }
        if let Some(error) = entry.error() {
            canvas.sprite("workshop/error", picture.centre_x(), picture.y + px(18), px(32));
            let message =
                Rect::from_edges(picture.x, picture.y + px(42), picture.right(), picture.bottom());
            let style = self.scale.text(18, DANGER.mix(PARCHMENT, 0.5)).centred();
            let whole_lines = Rect {
                height: message.height / style.line_height().max(1) * style.line_height(),
                ..message
            };
            canvas.clipped(whole_lines, |canvas| {
                canvas.paragraph(&error.cause.to_string(), message, style)
            });
        }
        match (entry.preview(), entry.error().and_then(|error| error.place.as_ref())) {
            (Some(preview), _) if preview.is_guessed => {
                self.draw_caption(canvas, &preview.name, format_args!("guessed: {}", entry.file));
            }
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
        let (scale, rect) = (self.scale, self.rect);
        let style = |size, colour| scale.text(size, colour).centred().within(rect.width);
        canvas.text(name, rect.centre_x(), rect.bottom() - scale.px(36), style(23, PARCHMENT));
        canvas.text(detail, rect.centre_x(), rect.bottom() - scale.px(9), style(18, MUTED));
    }
}
