//! The whole of a scrolling maze, small, in a corner of the view.

use skiffwick_core::chart::Chart;
use skiffwick_core::geometry::CELL;
use skiffwick_core::maze::{Direction, Extent};
use skiffwick_core::snapshot::{EntityView, HunterState, Pose, Snapshot};
use skiffwick_render::{Canvas, Rect};

use super::boat_sprites::BoatSprites;
use super::district_frame::DistrictFrame;
use super::goals::Need;
use super::lantern_index::LanternIndex;
use super::space::{Vector, xy};
use super::sprites;
use super::time::ramp;
use super::world_canvas::WorldCanvas;
use crate::town::{Camera, Thumbnail};
use skiffwick_render::theme::{DANGER, FOAM, GOLD, INK, MUTED, NIGHT, PARCHMENT};

/// Hunters further than this from every skiff would only be clutter.
const HUNTERS_WITHIN: i32 = 40 * CELL;
/// With more dark lanterns than this they are everywhere, and marking them says nothing.
const MAX_LANTERNS_MARKED: u32 = 2000;
const FEW_LANTERNS: u32 = 40;
/// More icons than this would cover the map.
const MAX_ICONS: usize = 5;

/// A thumbnail of the maze, with marks for skiffs, nearby hunters and goals.
pub struct Minimap {
    thumbnail: Thumbnail,
}

impl Minimap {
    pub fn new(chart: &Chart) -> Self {
        Self { thumbnail: Thumbnail::new(chart.district()) }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: DistrictFrame, lantern_index: &LanternIndex) {
        let DistrictFrame { chart, camera, params, .. } = frame;
        let (area, extent) = (camera.area(), chart.extent());
        let side = camera.cell_size() * 9 / 2;
        let longest = i32::from(extent.width.max(extent.height));
        let scaled = |cells: u16| (side * i32::from(cells) / longest).max(1);
        let (width, height, margin) = (scaled(extent.width), scaled(extent.height), side / 14);
        let rect = Rect::new(area.right() - margin - width, area.y + margin, width, height);
        canvas.faded(opacity(rect, camera, params.now), |canvas| {
            let border = (side / 50).max(1);
            canvas.panel(rect.inset(-border), 2 * border, NIGHT);
            canvas.outline(rect.inset(-border - 1), 2 * border, 1, MUTED);
            let map = self.thumbnail.draw(canvas, rect);
            canvas.fill(map, NIGHT.opacity(0.45));
            // Marks keep their size whatever the maze's, so the canvas's unit is a fraction of the map.
            let unit = (side / 14).max(1);
            let scale = map.width as f32 / f32::from(extent.width) / unit as f32;
            let mut canvas =
                WorldCanvas::new(canvas, area, params.time(), params.accessibility).over(map, unit);
            match Need::of_any(frame) {
                Need::DarkLantern => {
                    draw_lanterns(&mut canvas, chart, lantern_index, params.now, scale)
                }
                need => draw_places(&mut canvas, frame, need, scale),
            }
            for entity in params.now.entities.iter().rev() {
                draw_entity(&mut canvas, entity, params.now, scale);
            }
        });
    }
}

/// The map fades as a skiff nears it, so that it never hides what is coming.
fn opacity(rect: Rect, camera: &Camera, now: &Snapshot) -> f32 {
    let gaps = now.skiffs().map(|(skiff, _)| {
        let (x, y) = camera.to_pixels(skiff.at);
        (rect.x - x).max(y - rect.bottom()) as f32 / camera.cell_size() as f32
    });
    gaps.map(|cells| ramp(cells, 2.0, 5.0)).fold(1.0, f32::min)
}

/// Where there are too many for icons, each is a square, since hunters are round.
fn draw_places(canvas: &mut WorldCanvas, frame: DistrictFrame, need: Need, scale: f32) {
    let are_many = need.places(frame).count() > MAX_ICONS;
    for at in need.places(frame).map(|at| at * scale) {
        if are_many {
            for (radius, colour) in [(0.23, INK), (0.15, GOLD)] {
                canvas.fill(at - xy(radius, radius), at + xy(radius, radius), colour);
            }
        } else {
            need.draw_icon(canvas, at);
        }
    }
}

fn draw_lanterns(
    canvas: &mut WorldCanvas,
    chart: &Chart,
    lantern_index: &LanternIndex,
    now: &Snapshot,
    scale: f32,
) {
    let radius = match now.status.lanterns_left {
        1..FEW_LANTERNS => 0.17,
        FEW_LANTERNS..MAX_LANTERNS_MARKED => 0.09,
        _ => return,
    };
    let Extent { width, height } = chart.extent();
    let middle = |low: u16, size: u16| {
        (f32::from(low) + f32::from(lantern_index.side()) / 2.0).min(size.into())
    };
    for corner in lantern_index.dark_patches() {
        let at = xy(middle(corner.x, width), middle(corner.y, height)) * scale;
        canvas.fill(at - xy(radius, radius), at + xy(radius, radius), FOAM);
    }
}

fn draw_entity(canvas: &mut WorldCanvas, entity: &EntityView, now: &Snapshot, scale: f32) {
    let at = Vector::from(entity.at) * scale;
    let is_near =
        || now.skiffs().any(|(skiff, _)| (skiff.at - entity.at).is_shorter_than(HUNTERS_WITHIN));
    match entity.pose {
        Pose::Skiff(skiff) => {
            canvas.draw(BoatSprites::of(skiff.player).head(Direction::Down).at(at).scaled(2.4))
        }
        Pose::Hunter(hunter) if hunter.state.is_flighty() => {
            canvas.draw(sprites::SPARK.at(at).tinted(PARCHMENT).scaled(0.9));
        }
        Pose::Queen(_) => {
            canvas.draw(sprites::DROP.at(at).tinted(INK).scaled(1.5));
            canvas.draw(sprites::DROP.at(at).tinted(DANGER).scaled(1.2));
        }
        Pose::Hunter(hunter)
            if !matches!(hunter.state, HunterState::Home | HunterState::Diving) && is_near() =>
        {
            canvas.draw(sprites::DROP.at(at).tinted(INK).scaled(0.8));
            canvas.draw(sprites::DROP.at(at).tinted(DANGER).scaled(0.55));
        }
        _ => {}
    }
}
