//! What the menu screens share: their backdrop, and tiles of figures.

use skiffwick_render::theme::{Accessibility, MUTED, NIGHT};
use skiffwick_render::{Canvas, Colour, Rect, Size, Sprite};
use skiffwick_text::Text;
use skiffwick_ui::widgets::{column, icon, label, note, row};
use skiffwick_ui::{Node, Skin};
use skiffwick_view::cutscene::{self, MAP_SIZE};

use crate::context::Context;
use crate::progress::is_cleared;
use skiffwick_assets::voyage::DistrictId;

/// A hollow in a card, for one row or figure.
pub const WELL: Colour = NIGHT.opacity(0.45);

/// Fills the window with the town, dimmed and still.
pub fn backdrop(canvas: &mut Canvas, context: &Context) {
    let Size { height, .. } = canvas.size();
    let area = Rect::new(0, 0, height * MAP_SIZE.width / MAP_SIZE.height, height);
    let still = Accessibility { reduced_motion: true, ..context.accessibility() };
    let is_lit = |ward, slot| is_cleared(context.saves.progress(), DistrictId::at(ward, slot));
    cutscene::town_map(canvas, area, 0.0, still, &is_lit);
    canvas.fill(canvas.area(), NIGHT.opacity(0.62));
}

/// One statistic, with its picture.
#[derive(Clone, Debug)]
pub struct Figure {
    pub sprite: &'static str,
    pub name: Text,
    pub value: Text,
}

impl Figure {
    pub fn new(sprite: &'static str, name: Text, value: Text) -> Self {
        Self { sprite, name, value }
    }

    pub fn tile<M>(&self) -> Node<M> {
        // The marks are drawn in white, to be tinted.
        let is_white = self.sprite == "mark/clock";
        let sprite = Sprite::named(self.sprite).tint(if is_white { MUTED } else { Colour::WHITE });
        let words = column([note(self.name.clone()), label(self.value.clone())]).grow_from(0.0);
        row([icon(sprite, 28.0), words]).gap(8.0).padding(8.0, 3.0).skin(Skin::Plate(WELL))
    }
}
