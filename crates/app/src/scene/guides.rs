//! Help in finding the way: the pointer, the minimap, and the hunters' intents in practice.

use skiffwick_core::chart::Chart;
use skiffwick_core::district::HunterKind;
use skiffwick_core::maze::{Cell, Direction};
use skiffwick_core::tableau::{Doing, Intent, Pose, Tableau};
use skiffwick_render::{Canvas, Colour, Rect};

use super::View;
use super::census::Census;
use super::easel::Easel;
use super::space::{Heading, Vector, xy};
use super::sprites::{self, Livery};
use crate::look::{DANGER, FOAM, GOLD, INK, MUTED, NIGHT};
use crate::town::Thumbnail;

/// A dark lantern nearer than this is plain to see, and needs no pointer.
const IN_PLAIN_SIGHT: f32 = 4.5;

pub struct Guides {
    pub census: Census,
    thumbnail: Thumbnail,
}

impl Guides {
    pub fn new(chart: &Chart) -> Self {
        Self { census: Census::new(chart), thumbnail: Thumbnail::new(chart.district()) }
    }

    /// An arrow that circles the skiff: to the open gate, or in a large maze to a dark lantern.
    pub fn draw_pointer(
        &self,
        easel: &mut Easel,
        chart: &Chart,
        now: &Tableau,
        skiff: Vector,
        scrolls: bool,
    ) {
        let gap = |cell: Cell| Vector::from(cell) - skiff;
        let (goal, colour, nearest) = if now.status.lanterns_left == 0 {
            let gates = chart.gates().iter().copied();
            (gates.min_by_key(|&gate| gap(gate).length() as u32), GOLD, 2.0)
        } else if scrolls {
            (self.census.nearest_dark(chart, &now.spent, skiff.cell()), FOAM, IN_PLAIN_SIGHT)
        } else {
            return;
        };
        if let Some(gap) = goal.map(gap) {
            let reach = 1.35 + 0.08 * easel.sway(easel.now.wave(40));
            let arrow = sprites::MARK_ARROW.at(skiff).shifted(gap.heading().ahead(reach));
            easel.put(arrow.facing(gap.heading()).tinted(colour).faded(gap.length() - nearest));
        }
    }

    pub fn draw_minimap(&self, canvas: &mut Canvas, area: Rect, chart: &Chart, view: &View) {
        let side = area.width.min(area.height) / 4;
        let margin = side / 14;
        let extent = chart.extent();
        let longest = i32::from(extent.width.max(extent.height));
        let [width, height] =
            [extent.width, extent.height].map(|cells| (side * i32::from(cells) / longest).max(1));
        let place = Rect::new(area.right() - margin - width, area.y + margin, width, height);
        let border = (side / 50).max(1);
        canvas.panel(place.inset(-border - 1), 2 * border, MUTED);
        canvas.panel(place.inset(-border), 2 * border, NIGHT);
        let map = self.thumbnail.draw(canvas, place);

        // Marks keep their size whatever the maze's, so the easel's cell is a share of the map.
        let unit = (side / 12).max(1);
        let scale = map.width as f32 / f32::from(extent.width) / unit as f32;
        let mut easel = Easel::new(canvas, area, view.moment(), view.look).over(map, unit);
        let half_patch = f32::from(self.census.side()) / 2.0;
        for corner in self.census.dark_patches() {
            let middle = |low: u16, size: u16| (f32::from(low) + half_patch).min(size.into());
            let at = xy(middle(corner.x, extent.width), middle(corner.y, extent.height)) * scale;
            let radius = if view.now.status.lanterns_left > 40 { 0.07 } else { 0.14 };
            easel.fill(at - xy(radius, radius), at + xy(radius, radius), FOAM);
        }
        if view.now.status.lanterns_left == 0 {
            for &gate in chart.gates() {
                easel.put(sprites::BEACON_1.at(Vector::from(gate) * scale).scaled(1.8));
            }
        }
        for figure in view.now.figures.iter().rev() {
            let at = Vector::from(figure.at) * scale;
            match figure.pose {
                Pose::Skiff(skiff) => {
                    easel.put(Livery::of(skiff.player).head(Direction::Down).at(at).scaled(2.2));
                }
                Pose::Hunter(hunter) if !matches!(hunter.doing, Doing::Home | Doing::Diving) => {
                    easel.put(sprites::DROP.at(at).tinted(INK).scaled(0.65));
                    easel.put(sprites::DROP.at(at).tinted(DANGER).scaled(0.45));
                }
                _ => {}
            }
        }
    }
}

/// A line of chevrons from the hunter, in its own colour and in its own lane of the canal.
pub fn draw_intent(easel: &mut Easel, chart: &Chart, intent: &Intent, now: &Tableau) {
    let Some(figure) = now.figures.get(intent.figure) else { return };
    let Pose::Hunter(hunter) = figure.pose else { return };
    let colour = colour_of(hunter.kind);
    let lane = (intent.figure % 3) as f32 * 0.22 - 0.22;
    let mut from = Vector::from(figure.at).cell();
    for &cell in &intent.path {
        if let Some(way) =
            Direction::ALL.into_iter().find(|&way| chart.neighbour(from, way) == cell)
        {
            let behind = Heading::from(way).ahead(-0.5) + Heading::from(way).abeam(lane);
            easel.put(
                sprites::CHEVRON.at(cell).shifted(behind).facing(way).tinted(colour).scaled(0.4),
            );
        }
        from = cell;
    }
    if let Some(&goal) = intent.path.last() {
        easel.put(sprites::RING.at(goal).tinted(colour).scaled(0.85));
    }
}

fn colour_of(kind: HunterKind) -> Colour {
    Colour::hex(match kind {
        HunterKind::Carp => 0xffb066,
        HunterKind::Pike => 0xc6ec5c,
        HunterKind::Eel => 0xc9a6ff,
        HunterKind::Crab => 0xff7a6b,
        HunterKind::Otter => 0xe8c08c,
        HunterKind::Heron => 0xa9c4e6,
    })
}
