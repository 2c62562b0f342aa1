//! Shows how a foreign maze was read, and lets the player correct the meaning of each mark.

use skiffwick_assets::mazes::{self, Legend, MarkMeaning, Reading};
use std::rc::Rc;

use skiffwick_assets::wording::tile_name;
use skiffwick_core::check::Severity;
use skiffwick_core::maze::Tile;
use skiffwick_formats::storage::{Folder, describe, file_stem, locked, numbered, store_new};
use skiffwick_render::theme::{DANGER, GOLD, MUTED, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::Action;
use skiffwick_ui::widgets::{
    label, note, page, picture, primary_button, row, scrolling_list, stepper, switch,
};
use skiffwick_ui::{Node, UiContext};
use skiffwick_view::town::Thumbnail;

use super::message::{ListMessage, Message};
use super::source::MazeSource;
use crate::context::WorkshopContext;

/// The picture of a guess, beside a row for each mark.
pub struct LegendView {
    source: MazeSource,
    marks: Vec<MarkMeaning>,
    reading: Reading,
    thumbnail: Rc<Thumbnail>,
    /// Most mazes want only the plain cells, which forty meanings would put far apart.
    pub offers_every_cell: bool,
}

impl LegendView {
    pub fn new(source: MazeSource, reading: Reading) -> Self {
        let (marks, thumbnail) = (reading.marks.clone(), Thumbnail::new(&reading.district).into());
        Self { source, marks, reading, thumbnail, offers_every_cell: false }
    }

    /// Every mark is given, so that changing one never changes the guess at another.
    pub fn step(&mut self, index: usize, by: i32, context: &mut WorkshopContext) {
        let mut marks = self.marks.clone();
        let meant = marks[index].tile;
        let is_offered = |&tile: &Tile| self.offers_every_cell || tile.is_plain() || tile == meant;
        let offered: Vec<Tile> = Tile::ALL.into_iter().filter(is_offered).collect();
        let now = offered.iter().position(|&tile| tile == meant).unwrap_or(0);
        marks[index].tile = offered[(now as i32 + by).rem_euclid(offered.len() as i32) as usize];
        let mut legend = Legend::default();
        marks.iter().for_each(|mark| legend.set(&mark.name, mark.tile));
        match self.source.read_with(&legend) {
            Ok(reading) => {
                self.thumbnail = Thumbnail::new(&reading.district).into();
                (self.marks, self.reading) = (marks, reading);
            }
            Err(error) => context.notify(Text::from(&error.without_advice())),
        }
    }

    /// Returns the name of the new file.
    pub fn save(&self, context: &mut WorkshopContext) -> Option<String> {
        let (storage, file) = (context.storage, &self.source.file);
        let stem = file_stem(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        let json = mazes::to_json(&self.reading.district);
        let stored = locked(storage, || {
            store_new(storage, Folder::Districts, numbered(&stem, "json"), json.as_bytes())
        });
        context.notify(match &stored {
            Ok(file) => text!("saved-as", file = file),
            Err(cause) => text!("district-not-saved", cause = describe(cause)),
        });
        stored.ok()
    }

    pub fn view(&self, ui: &UiContext) -> Node<ListMessage> {
        let (thumbnail, extent) = (self.thumbnail.clone(), self.reading.district.maze.extent());
        let picture = picture(move |canvas, area, _| _ = thumbnail.draw(canvas, area));
        let caption =
            format!("{}, {}\u{a0}×\u{a0}{}", self.source.file, extent.width, extent.height);
        let (verdict, colour) =
            match self.reading.diagnostics.first().filter(|it| it.severity > Severity::Note) {
                Some(found) if found.severity == Severity::Error => {
                    (found.without_advice().clone(), DANGER.mix(PARCHMENT, 0.5))
                }
                Some(found) => (found.without_advice().clone(), GOLD),
                None => (text!("legend-fine"), MUTED),
            };
        let guess = [
            picture.height(ui.metrics.height() * 0.3),
            label(caption).centred(),
            note(verdict).colour(colour).centred(),
        ];

        let marks = self.marks.iter().enumerate().map(|(index, mark)| {
            let name = text!("legend-mark", mark = shown(&mark.name), count = mark.count);
            stepper(ui, name, None, tile_name(mark.tile), |by| Message::Mark(index, by).into())
        });
        let (name, message) = (text!("legend-every-cell"), Message::OfferEveryCell.into());
        let marks = marks.chain([switch(ui, name, None, self.offers_every_cell, message)]);
        let body = match ui.metrics.is_narrow() {
            true => scrolling_list(guess).and(marks).gap(4.0),
            false => row([
                scrolling_list(guess).gap(4.0).width(ui.metrics.width().min(900.0) * 0.36),
                scrolling_list(marks).grow_from(0.0),
            ])
            .items_stretched(),
        };
        let save = primary_button(ui, text!("legend-save"), Message::SaveLegend.into())
            .shortcut(Action::Confirm)
            .unfocusable();
        page(ui, text!("legend-heading"), Message::LeaveLegend.into(), 900.0, [body, save])
    }
}

/// The font has no blocks, lines or emoji, and a dot is easy to miss, so these go by a description.
fn shown(name: &str) -> Text {
    match name.parse::<char>() {
        Ok('\u{2580}'..='\u{2590}' | '■') => text!("mark-block"),
        Ok('.') => text!("mark-dot"),
        Ok('░') => text!("mark-light"),
        Ok('▒' | '▓') => text!("mark-dark"),
        Ok(symbol @ '\u{2000}'..) => format!("U+{:04X}", u32::from(symbol)).into(),
        _ => name.to_owned().into(),
    }
}
