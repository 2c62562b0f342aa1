//! The strip under the town, which holds a line of help and the touch buttons so that neither
//! covers a canal.

use skiffwick_core::snapshot::SkiffPose;
use skiffwick_render::theme::{GOLD, INK, PANEL, PARCHMENT};
use skiffwick_render::{Canvas, Colour, Rect, TextStyle};
use skiffwick_ui::widgets::UiScale;

use crate::controls::TouchButtons;

const LINE_HEIGHT: i32 = 40;
/// A touch button is this fraction of the window's shorter side, which a thumb can hit on a phone.
const BUTTON_DIVISOR: i32 = 7;

/// Where the strip is.
pub struct Strip {
    pub area: Rect,
    text_size: i32,
    has_buttons: bool,
}

impl Strip {
    /// `below` is the pixels under it that something else has.
    pub fn new(canvas: &Canvas, has_buttons: bool, below: i32) -> Self {
        let (scale, window) = (UiScale::fit_width(canvas, 900), canvas.size());
        let button = if has_buttons { window.width.min(window.height) / BUTTON_DIVISOR } else { 0 };
        let height = scale.px(LINE_HEIGHT).max(button);
        let area = Rect::new(0, window.height - below - height, window.width, height);
        Self { area, text_size: scale.px(22).max(button / 4), has_buttons }
    }

    pub fn draw_line(&self, canvas: &mut Canvas, line: &str, colour: Colour) {
        let margin = if self.has_buttons { self.area.height * 5 / 4 } else { self.text_size };
        let (style, width) =
            (TextStyle::new(self.text_size, colour).centred(), self.area.width - 2 * margin);
        let height = canvas.paragraph_height(line, width, style);
        if height <= self.area.height {
            canvas.paragraph(
                line,
                Rect::centred(self.area.centre_x(), self.area.centre_y(), width, height),
                style,
            );
        } else {
            let size = (self.text_size * width / canvas.text_width(line, self.text_size).max(1))
                .max(self.text_size * 2 / 3);
            canvas.text(
                line,
                self.area.centre_x(),
                self.area.centre_y(),
                TextStyle { size, ..style }.within(width),
            );
        }
    }

    /// One in each corner. Returns where they are.
    pub fn draw_buttons(&self, canvas: &mut Canvas, skiff: &SkiffPose) -> TouchButtons {
        let shade = Rect { width: self.area.height * 5 / 4, ..self.area };
        let candle = Rect { x: self.area.right() - shade.width, ..shade };
        for (button, icon, is_on, is_usable) in [
            (shade, "ui/shade", skiff.shaded, true),
            (candle, "ui/candle", false, skiff.candles > 0),
        ] {
            let (face, side) = (button.inset(button.height / 14), button.height);
            canvas.faded(if is_usable { 1.0 } else { 0.4 }, |canvas| {
                canvas.panel(face, side / 4, if is_on { GOLD } else { PANEL });
                canvas.outline(
                    face,
                    side / 4,
                    (side / 28).max(1),
                    if is_on { INK } else { PARCHMENT },
                );
                canvas.sprite(icon, face.centre_x(), face.centre_y(), side * 2 / 3);
            });
        }
        TouchButtons { shade, candle }
    }
}
