//! Shows how a foreign maze was read, and lets the player correct the meaning of each mark.

use skiffwick_assets::mazes::{self, Legend, MarkMeaning, Reading};
use skiffwick_assets::wording;
use skiffwick_core::check::Severity;
use skiffwick_core::maze::{Direction, Tile};
use skiffwick_formats::storage::{Folder, file_stem, locked, numbered, store_new};
use skiffwick_render::theme::{DANGER, GOLD, MUTED, NIGHT, PARCHMENT};
use skiffwick_render::{Canvas, Rect};
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Choice, Footer, Menu, MenuItem, page};
use skiffwick_ui::{UiContext, UiSound};
use skiffwick_view::town::Thumbnail;

use super::source::MazeSource;
use crate::context::WorkshopContext;

const MENU_WIDTH: i32 = 560;
const ROW: i32 = 48;
const GAP: i32 = 28;
/// Under the picture: its size, and what is wrong.
const CAPTION_HEIGHT: i32 = 96;

/// How the view was left.
pub enum LegendOutcome {
    Cancelled,
    /// With the name of the new file.
    Saved(String),
}

/// The picture of a guess, beside a row for each mark.
pub struct LegendView {
    source: MazeSource,
    marks: Vec<MarkMeaning>,
    reading: Reading,
    thumbnail: Thumbnail,
    menu: Menu<usize>,
    footer: Footer,
}

impl LegendView {
    pub fn new(source: MazeSource, reading: Reading) -> Self {
        let (marks, thumbnail) = (reading.marks.clone(), Thumbnail::new(&reading.district));
        let menu = Menu::new(rows(&marks));
        Self { source, marks, reading, thumbnail, menu, footer: Footer::default() }
    }

    pub fn input(&mut self, input: &Input, context: &mut WorkshopContext) -> Option<LegendOutcome> {
        if self.footer.is_triggered(Action::Confirm, input, context.ui) {
            context.ui.sound(UiSound::Confirm);
            return self.save(context);
        }
        if let Some(Choice::Adjusted(index, by)) = self.menu.input(input, context.ui) {
            self.step(index, by, context);
        }
        self.footer
            .is_triggered(Action::Back, input, context.ui)
            .then_some(LegendOutcome::Cancelled)
    }

    /// Every mark is given, so that changing one never changes the guess at another.
    fn step(&mut self, index: usize, by: i32, context: &mut WorkshopContext) {
        let mut marks = self.marks.clone();
        let now = Tile::ALL.iter().position(|&tile| tile == marks[index].tile).unwrap_or(0);
        marks[index].tile =
            Tile::ALL[(now as i32 + by).rem_euclid(Tile::ALL.len() as i32) as usize];
        let mut legend = Legend::default();
        marks.iter().for_each(|mark| legend.set(&mark.name, mark.tile));
        match self.source.read_with(&legend) {
            Ok(reading) => {
                self.menu.set_items(rows(&marks));
                self.thumbnail = Thumbnail::new(&reading.district);
                (self.marks, self.reading) = (marks, reading);
            }
            Err(error) => context.notify(error.to_string()),
        }
    }

    fn save(&self, context: &mut WorkshopContext) -> Option<LegendOutcome> {
        let (storage, file) = (context.storage, &self.source.file);
        let stem = file_stem(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        let json = mazes::to_json(&self.reading.district);
        let stored = locked(storage, || {
            store_new(storage, Folder::Districts, numbered(&stem, "json"), json.as_bytes())
        });
        context.notify(match &stored {
            Ok(name) => format!("Saved as {name}."),
            Err(cause) => format!("Cannot save the district: {cause}."),
        });
        stored.ok().map(LegendOutcome::Saved)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, ui: &UiContext) {
        let (scale, body) = page(canvas, "What do the marks mean?", 1180);
        let left = Rect { width: body.width - scale.px(MENU_WIDTH + GAP), ..body };
        let picture = Rect { height: left.height - scale.px(CAPTION_HEIGHT), ..left };
        canvas.panel(picture, scale.px(10), NIGHT);
        self.thumbnail.draw(canvas, picture.inset(scale.px(14)));

        let extent = self.reading.district.maze.extent();
        let caption = format_args!("{}, {} by {}", self.source.file, extent.width, extent.height);
        let style = scale.text(21, PARCHMENT).centred().within(left.width);
        canvas.text(caption, left.centre_x(), picture.bottom() + scale.px(22), style);
        let worst =
            self.reading.diagnostics.first().filter(|found| found.severity > Severity::Note);
        let (verdict, colour) = match worst {
            Some(found) if found.severity == Severity::Error => {
                (found.cause.to_string(), DANGER.mix(PARCHMENT, 0.5))
            }
            Some(found) => (found.without_advice().to_string(), GOLD),
            None => ("It can be played. Saving leaves the original as it is.".into(), MUTED),
        };
        let verdict = verdict.replace('`', "'");
        let below =
            Rect::from_edges(left.x, picture.bottom() + scale.px(42), left.right(), left.bottom());
        canvas.clipped(below, |canvas| {
            canvas.paragraph(&verdict, below, scale.text(19, colour).centred())
        });

        let menu =
            Rect::from_edges(left.right() + scale.px(GAP), body.y, body.right(), body.bottom());
        self.menu.draw(canvas, menu, scale.px(ROW));
        self.footer.draw(
            canvas,
            ui,
            &[(Action::Confirm, "Save as a district"), (Action::Back, "Back")],
        );
    }
}

fn rows(marks: &[MarkMeaning]) -> impl Iterator<Item = MenuItem<usize>> {
    marks.iter().enumerate().map(|(index, mark)| {
        let label = format!("{}  ({} cells)", shown(&mark.name), mark.count);
        MenuItem::new(index, label).adjustable(meaning(mark.tile))
    })
}

/// The font has no blocks, lines or emoji, and a dot is easy to miss, so these go by a description.
fn shown(name: &str) -> String {
    match name.parse::<char>() {
        Ok('\u{2580}'..='\u{2590}' | '■') => "block".to_owned(),
        Ok('.') => "dot".to_owned(),
        Ok('░') => "light".to_owned(),
        Ok('▒' | '▓') => "dark".to_owned(),
        Ok(symbol @ '\u{2000}'..) => format!("U+{:04X}", u32::from(symbol)),
        _ => name.to_owned(),
    }
}

fn meaning(tile: Tile) -> &'static str {
    match tile {
        Tile::Current(Direction::Left) => "current ←",
        Tile::Current(Direction::Right) => "current →",
        Tile::Current(Direction::Up) => "current ↑",
        Tile::Current(Direction::Down) => "current ↓",
        _ => wording::tile(tile),
    }
}
