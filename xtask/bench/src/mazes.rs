//! A grid of canals of any size, in every format.

use serde_json::json;
use skiffwick_assets::mazes;
use skiffwick_core::district::{District, HunterKind};

/// Canals run round blocks of two cells by two. `side` is a multiple of three.
#[derive(Clone, Copy)]
pub struct Grid {
    pub side: usize,
}

impl Grid {
    pub const SMALL: Self = Self { side: 30 };
    /// The largest within the limit of 1024.
    pub const LARGEST: Self = Self { side: 1023 };

    fn is_water(self, x: usize, y: usize) -> bool {
        let is_inside = |place| (1..self.side - 1).contains(&place);
        is_inside(x) && is_inside(y) && (x % 3 == 1 || y % 3 == 1)
    }

    fn cells<T: Copy>(self, water: T, quay: T) -> Vec<T> {
        let cell =
            |index| if self.is_water(index % self.side, index / self.side) { water } else { quay };
        (0..self.side * self.side).map(cell).collect()
    }

    fn rows(self, water: char, quay: char) -> String {
        self.cells(water, quay)
            .chunks(self.side)
            .flat_map(|row| row.iter().chain(&['\n']))
            .collect()
    }

    pub fn text(self) -> String {
        self.rows('.', '#')
    }

    /// With as many of each kind of hunter as of any other.
    pub fn district(self, hunters: usize) -> District {
        let reading = mazes::read("grid.txt", self.text().as_bytes(), &mazes::no_siblings);
        let district = reading.and_then(mazes::Reading::playable).expect("the grid is playable");
        let hunters = HunterKind::ALL.into_iter().cycle().take(hunters).map(Into::into).collect();
        District { hunters, ..district }
    }

    pub fn in_every_format(self) -> [(&'static str, String); 7] {
        let side = self.side;
        let tiles = self.cells(2, 1);
        let csv = serde_json::to_string(&tiles).expect("numbers serialise").replace(['[', ']'], "");
        let tmx = format!(
            r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="canals"><tile id="0" type="quay"/><tile id="1" type="lantern"/></tileset>
            <layer name="maze" width="{side}" height="{side}"><data encoding="csv">{csv}</data></layer></map>"#
        );
        let tmj = json!({
            "orientation": "orthogonal", "width": side, "height": side, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{ "firstgid": 1, "tiles": [{ "id": 0, "type": "quay" }, { "id": 1, "type": "lantern" }] }],
            "layers": [{ "type": "tilelayer", "name": "maze", "width": side, "height": side, "data": tiles }],
        });
        [
            ("Native JSON", mazes::to_json(&self.district(6))),
            ("Text grid", self.text()),
            ("Thin-wall text", self.thin_walls()),
            ("Wall bits", json!({ "width": side, "cells": self.cells(16, 15) }).to_string()),
            (
                "Moving AI",
                format!("type octile\nheight {side}\nwidth {side}\nmap\n{}", self.rows('.', '@')),
            ),
            ("Tiled TMX", tmx),
            ("Tiled TMJ", tmj.to_string()),
        ]
    }

    /// Every cell of quay is walled in.
    fn thin_walls(self) -> String {
        let mut text = String::new();
        for y in 0..=self.side {
            let is_open = |x: usize, left: usize, up: usize| {
                self.is_water(x, y) && self.is_water(x.wrapping_sub(left), y.wrapping_sub(up))
            };
            text.extend((0..self.side).map(|x| if is_open(x, 0, 1) { "+  " } else { "+--" }));
            text += "+\n";
            if y < self.side {
                text.extend((0..self.side).map(|x| if is_open(x, 1, 0) { "   " } else { "|  " }));
                text += "|\n";
            }
        }
        text
    }
}

impl std::fmt::Display for Grid {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{0}x{0}", self.side)
    }
}
