//! A canvas measured in cells, which knows the time, the player's look and where the water wraps.

use std::fmt::Display;
use std::ops::Range;

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Direction};
use skiffwick_render::{Align, Canvas, Colour, Rect, Size, Sprite, TextStyle};

use super::moment::{Moment, ease_out, mix};
use super::space::{Vector, nearest_whole, up, xy};
use super::sprites;
use super::stamp::Stamp;
use skiffwick_render::theme::{Accessibility, INK};

/// Where something that pokes over one edge of the water shows again at the opposite one.
#[derive(Clone, Copy)]
pub enum Seams<'a> {
    Nowhere,
    Culverts(&'a Chart),
    Everywhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    /// In cells.
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
}

impl Lettering {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, align: Align::Left }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

pub struct Easel<'a, 'b> {
    pub now: Moment,
    pub look: Accessibility,
    canvas: &'a mut Canvas<'b>,
    clip: Rect,
    /// The pixels of the whole maze or lagoon, much of which may be out of view.
    ground: Rect,
    /// Pixels to a cell.
    cell: f32,
    seams: Seams<'a>,
}

impl<'a, 'b> Easel<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, clip: Rect, now: Moment, look: Accessibility) -> Self {
        Self { now, look, canvas, clip, ground: clip, cell: 1.0, seams: Seams::Nowhere }
    }

    /// Measures from the corner of `ground`, with `cell` pixels to a cell.
    pub fn over(self, ground: Rect, cell: i32) -> Self {
        Self { ground, cell: cell.max(1) as f32, ..self }
    }

    /// What `draw` draws is on the water: it slides out of sight at an edge, and in at the other.
    pub fn afloat(&mut self, seams: Seams<'a>, draw: impl FnOnce(&mut Self)) {
        let outer = (self.clip, self.seams);
        (self.clip, self.seams) = (self.clip.intersection(self.ground), seams);
        draw(self);
        (self.clip, self.seams) = outer;
    }

    /// Passes on a movement that is only for show, unless the player has asked for none.
    pub fn sway(&self, amount: f32) -> f32 {
        if self.look.reduced_motion { 0.0 } else { amount }
    }

    /// Whether something that spreads `reach` cells from `at` may show, here or through a seam.
    pub fn may_show(&self, at: Vector, reach: f32) -> bool {
        let ((x, y), reach) = (self.to_pixels(at), self.pixels(reach));
        self.clip.inset(-reach).contains(x, y) || !self.ground.inset(reach).contains(x, y)
    }

    pub fn put(&mut self, stamp: Stamp) {
        if stamp.opacity <= 0.0 {
            return;
        }
        let Stamp { at, offset, .. } = stamp;
        let (sprite, size) = self.sprite_of(stamp);
        let (x, y) = self.to_pixels(at);
        let (x, y) = (x + self.pixels(offset.x), y + self.pixels(offset.y));
        let (across, down) = self.leaps(at, Rect::centred(x, y, size, size));
        self.canvas.clipped(self.clip, |canvas| {
            for x in [x].into_iter().chain(across.map(|leap| x + leap)) {
                for y in [y].into_iter().chain(down.map(|leap| y + leap)) {
                    canvas.sprite(sprite, x, y, size);
                }
            }
        });
    }

    /// Rasterises a stamp without drawing it.
    pub fn prepare(&mut self, stamp: Stamp) {
        let (sprite, size) = self.sprite_of(stamp);
        self.canvas.preload(sprite, Size::new(size, size));
    }

    fn sprite_of(&self, stamp: Stamp) -> (Sprite<'static>, i32) {
        let art = stamp.art;
        let mut sprite = Sprite::named(art.name).tint(stamp.tint.opacity(stamp.opacity));
        if art.angles > 1 {
            sprite =
                sprite.turned(f32::from(stamp.heading.step(art.angles)) / f32::from(art.angles));
        }
        if stamp.glows {
            sprite = sprite.additive();
        }
        // An even size keeps the centre of every part on the same corner of a pixel.
        (sprite, 2 * self.pixels(art.span * stamp.scale / 2.0).max(1))
    }

    /// The pixels across and down to the other sides of any seams that `covered` lies over.
    fn leaps(&self, at: Vector, covered: Rect) -> (Option<i32>, Option<i32>) {
        let ground = self.ground;
        let is_seam = |edge: Direction| match self.seams {
            Seams::Nowhere => false,
            Seams::Everywhere => true,
            Seams::Culverts(chart) => {
                let (last_x, last_y) = (chart.extent().width - 1, chart.extent().height - 1);
                let Cell { x, y } = at.cell();
                let mouth = match edge {
                    Direction::Left => Cell::new(0, y.min(last_y)),
                    Direction::Right => Cell::new(last_x, y.min(last_y)),
                    Direction::Up => Cell::new(x.min(last_x), 0),
                    Direction::Down => Cell::new(x.min(last_x), last_y),
                };
                chart.exits(mouth).contains(edge)
            }
        };
        let leap = |is_over: bool, edge, leap: i32| (is_over && is_seam(edge)).then_some(leap);
        let across = leap(covered.x < ground.x, Direction::Left, ground.width).or(leap(
            covered.right() > ground.right(),
            Direction::Right,
            -ground.width,
        ));
        let down = leap(covered.y < ground.y, Direction::Up, ground.height).or(leap(
            covered.bottom() > ground.bottom(),
            Direction::Down,
            -ground.height,
        ));
        (across, down)
    }

    /// A ring that swells through `widths` and fades, once in each `period` of ticks.
    pub fn pulse(&mut self, at: Vector, colour: Colour, widths: Range<f32>, period: u32) {
        let age = if self.look.reduced_motion { 0.15 } else { self.now.cycle(period) };
        let ring = sprites::RING.at(at).tinted(colour).faded(1.0 - age);
        self.put(ring.grown(mix(widths.start, widths.end, ease_out(age))));
    }

    /// In high contrast, sets a boat or a hunter on a black disc with a white rim.
    pub fn halo(&mut self, at: Vector) {
        if self.look.high_contrast {
            self.put(sprites::DROP.at(at).tinted(Colour::BLACK).scaled(1.35));
            self.put(sprites::RING.at(at).scaled(1.3));
        }
    }

    /// A player's number on a pin.
    pub fn tag(&mut self, at: Vector, number: u8, colour: Colour) {
        self.put(sprites::MARK_TAG.at(at).tinted(colour));
        self.write(at + up(0.05), Lettering::new(0.5, INK).aligned(Align::Centre), number);
    }

    /// The offset to a mark above `at`, lowered where the top of the view would cut it off.
    pub fn overhead(&self, at: Vector, height: f32) -> Vector {
        let headroom = (self.to_pixels(at).1 - self.clip.y) as f32 / self.cell;
        up(if headroom < 0.0 { height } else { height.min(headroom - 0.25) })
    }

    /// Nudges a place that is just out of view to `margin` cells inside it.
    pub fn kept_in_view(&self, at: Vector, margin: f32) -> Vector {
        let nudged = |place: f32, low: i32, high: i32| {
            let inside =
                place.max(low as f32 / self.cell + margin).min(high as f32 / self.cell - margin);
            if (inside - place).abs() < 3.0 { inside } else { place }
        };
        let view = self.clip.shifted(-self.ground.x, -self.ground.y);
        xy(nudged(at.x, view.x, view.right()), nudged(at.y, view.y, view.bottom()))
    }

    pub fn fill(&mut self, from: Vector, to: Vector, colour: Colour) {
        self.canvas.fill(self.rect(from, to).intersection(self.clip), colour);
    }

    pub fn pill(&mut self, from: Vector, to: Vector, colour: Colour) {
        let area = self.rect(from, to);
        self.canvas.clipped(self.clip, |canvas| canvas.panel(area, area.height / 2, colour));
    }

    /// Returns the width of the words.
    pub fn write(&mut self, at: Vector, lettering: Lettering, words: impl Display) -> f32 {
        self.write_within(at, f32::INFINITY, lettering, words)
    }

    /// Longer words are set smaller, and then cut short.
    pub fn write_within(
        &mut self,
        at: Vector,
        width: f32,
        lettering: Lettering,
        words: impl Display,
    ) -> f32 {
        let (full_size, room) = (self.pixels(lettering.size), self.pixels(width));
        let fits =
            |&size: &i32| width.is_infinite() || self.canvas.text_width(&words, size) <= room;
        let smallest = full_size * 3 / 4;
        let size = (smallest..=full_size).rev().find(fits).unwrap_or(smallest);
        let style = TextStyle { align: lettering.align, ..TextStyle::new(size, lettering.colour) };
        let (x, y) = self.to_pixels(at);
        self.canvas.clipped(self.clip, |canvas| canvas.text(words, x, y, style.within(room))) as f32
            / self.cell
    }

    /// Centred words on a dark lozenge, which can be read over anything.
    pub fn shout(&mut self, at: Vector, size: f32, colour: Colour, words: impl Display) {
        let width = self.canvas.text_width(&words, self.pixels(size)) as f32 / self.cell;
        let reach = xy(width / 2.0 + size * 0.35, size * 0.55);
        self.pill(at - reach, at + reach, Colour { alpha: colour.alpha, ..INK }.opacity(0.85));
        self.write(at, Lettering::new(size, colour).aligned(Align::Centre), words);
    }

    fn rect(&self, from: Vector, to: Vector) -> Rect {
        let ((left, top), (right, bottom)) = (self.to_pixels(from), self.to_pixels(to));
        Rect::from_edges(left, top, right, bottom)
    }

    fn to_pixels(&self, at: Vector) -> (i32, i32) {
        (self.ground.x + self.pixels(at.x), self.ground.y + self.pixels(at.y))
    }

    fn pixels(&self, cells: f32) -> i32 {
        nearest_whole(cells * self.cell)
    }
}
