//! The button of one district on the map.

use skiffwick_assets::voyage::{DistrictId, Route};
use skiffwick_render::theme::{GOLD, INK, NIGHT, PANEL, PARCHMENT, TEAL};
use skiffwick_render::{Canvas, Rect, TextStyle};

use crate::saves::DistrictRecord;
use crate::stamps::{self, Stamp};

/// How a district stands.
#[derive(Clone, Copy)]
pub struct Marker {
    pub district: DistrictId,
    pub is_open: bool,
    pub is_chosen: bool,
    pub record: Option<DistrictRecord>,
}

impl Marker {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let Self { district, is_open, is_chosen, record } = self;
        let (x, y, size) = (area.centre_x(), area.centre_y(), area.width * 8 / 10);
        let disc = Rect::centred(x, y, size, size).inset(if is_chosen { -size / 8 } else { 0 });
        canvas.panel(disc.inset(-size / 12), size, INK.opacity(0.85));
        canvas.panel(disc, size, if is_chosen { GOLD } else { PANEL });
        let rim = match district.route() {
            _ if is_chosen => PARCHMENT,
            Route::Side => TEAL,
            Route::Main | Route::SetPiece => GOLD,
        };
        canvas.outline(
            disc,
            size,
            (size / 18).max(1),
            rim.opacity(if is_open { 1.0 } else { 0.3 }),
        );
        match district.route() {
            _ if !is_open => canvas.sprite("ui/lock", x, y, size * 3 / 5),
            Route::Side => canvas.sprite("ui/side-canal", x, y, disc.width * 7 / 10),
            Route::SetPiece => canvas.sprite("ui/set-piece", x, y, disc.width * 8 / 10),
            Route::Main => {
                let is_counted = |it: &DistrictId| {
                    it.ward() == district.ward() && *it <= district && it.route() == Route::Main
                };
                let style =
                    TextStyle::new(disc.width * 11 / 20, if is_chosen { INK } else { PARCHMENT });
                canvas.text(DistrictId::all().filter(is_counted).count(), x, y, style.centred());
            }
        }
        if record.is_some() {
            let (pitch, below) = (size * 2 / 5, disc.bottom() + size / 5);
            canvas.panel(
                Rect::centred(x, below, pitch * 9 / 2, size / 2),
                size,
                NIGHT.opacity(0.9),
            );
            for (slot, stamp) in (-3..).step_by(2).zip(Stamp::ALL) {
                canvas.sprite(
                    stamps::sprite(stamp, stamp.is_in(record)),
                    x + slot * pitch / 2,
                    below,
                    size * 9 / 20,
                );
            }
        }
    }
}
