//! A canvas measured in cells, with the frame's time, the accessibility settings and wrap-around.

use std::fmt::Display;
use std::ops::Range;

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Direction};
use skiffwick_render::{Align, Canvas, Colour, Rect, Size, Sprite, TextStyle};

use super::space::{Vector, up, xy};
use super::sprite::SpriteInstance;
use super::sprites;
use super::time::{FrameTime, ease_out, mix};
use skiffwick_render::theme::{Accessibility, INK};

/// Where a sprite that crosses one edge of the world is drawn again at the opposite one.
#[derive(Clone, Copy)]
pub enum Wrap<'a> {
    Nowhere,
    Culverts(&'a Chart),
    Everywhere,
}

/// The size, colour and alignment of text on a [`WorldCanvas`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldTextStyle {
    /// In cells.
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
}

impl WorldTextStyle {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, align: Align::Left }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

/// Draws in world coordinates, where one unit is a cell.
pub struct WorldCanvas<'a, 'b> {
    pub time: FrameTime,
    pub accessibility: Accessibility,
    canvas: &'a mut Canvas<'b>,
    clip: Rect,
    /// The pixels of the whole maze or lagoon, much of which may be out of view.
    world_rect: Rect,
    /// Pixels to a cell.
    cell_size: f32,
    wrap: Wrap<'a>,
}

impl<'a, 'b> WorldCanvas<'a, 'b> {
    pub fn new(
        canvas: &'a mut Canvas<'b>,
        clip: Rect,
        time: FrameTime,
        accessibility: Accessibility,
    ) -> Self {
        Self {
            time,
            accessibility,
            canvas,
            clip,
            world_rect: clip,
            cell_size: 1.0,
            wrap: Wrap::Nowhere,
        }
    }

    /// Measures from the corner of `world_rect`, with `cell_size` pixels to a cell.
    pub fn over(self, world_rect: Rect, cell_size: i32) -> Self {
        Self { world_rect, cell_size: cell_size.max(1) as f32, ..self }
    }

    /// Clips what `draw` draws to the world, and wraps it round the edges.
    pub fn with_wrap(&mut self, wrap: Wrap<'a>, draw: impl FnOnce(&mut Self)) {
        let outer = (self.clip, self.wrap);
        (self.clip, self.wrap) = (self.clip.intersection(self.world_rect), wrap);
        draw(self);
        (self.clip, self.wrap) = outer;
    }

    /// The top left and bottom right corners of what is in view.
    pub fn view(&self) -> (Vector, Vector) {
        let view = self.clip.shifted(-self.world_rect.x, -self.world_rect.y);
        let corner = |x, y| xy(self.cells(x), self.cells(y));
        (corner(view.x, view.y), corner(view.right(), view.bottom()))
    }

    /// Returns `amount` of a decorative movement, or 0 with reduced motion.
    pub fn motion(&self, amount: f32) -> f32 {
        if self.accessibility.reduced_motion { 0.0 } else { amount }
    }

    /// Whether something that spreads `reach` cells from `at` may show, here or wrapped round.
    pub fn may_show(&self, at: Vector, reach: f32) -> bool {
        let ((x, y), reach) = (self.to_pixels(at), self.pixels(reach));
        self.clip.inset(-reach).contains(x, y) || !self.world_rect.inset(reach).contains(x, y)
    }

    pub fn draw(&mut self, instance: SpriteInstance) {
        if instance.opacity <= 0.0 {
            return;
        }
        let SpriteInstance { at, offset, .. } = instance;
        let (sprite, size) = self.sprite_of(instance);
        let (x, y) = self.to_pixels(at);
        let (x, y) = (x + self.pixels(offset.x), y + self.pixels(offset.y));
        let (across, down) = self.wrap_offsets(at, Rect::centred(x, y, size, size));
        self.canvas.clipped(self.clip, |canvas| {
            for x in [x].into_iter().chain(across.map(|offset| x + offset)) {
                for y in [y].into_iter().chain(down.map(|offset| y + offset)) {
                    canvas.sprite(sprite, x, y, size);
                }
            }
        });
    }

    /// Draws a sprite that does not wrap round the edges.
    pub fn draw_once(&mut self, instance: SpriteInstance) {
        let wrap = std::mem::replace(&mut self.wrap, Wrap::Nowhere);
        self.draw(instance);
        self.wrap = wrap;
    }

    /// Rasterises a sprite without drawing it.
    pub fn preload(&mut self, instance: SpriteInstance) {
        let (sprite, size) = self.sprite_of(instance);
        self.canvas.preload(sprite, Size::new(size, size));
    }

    /// See [`Images::work`](skiffwick_render::Images::work).
    pub fn work(&self) -> usize {
        self.canvas.images().work()
    }

    fn sprite_of(&self, instance: SpriteInstance) -> (Sprite<'static>, i32) {
        let spec = instance.spec;
        let mut sprite = Sprite::named(spec.name).tint(instance.tint.opacity(instance.opacity));
        if spec.angles > 1 {
            sprite = sprite
                .turned(f32::from(instance.heading.step(spec.angles)) / f32::from(spec.angles));
        }
        if instance.glows {
            sprite = sprite.additive();
        }
        // An even size keeps the centre of every part on the same corner of a pixel.
        (sprite, 2 * self.pixels(spec.span * instance.scale / 2.0).max(1))
    }

    /// The pixel offsets, across and down, at which to repeat `covered` if it crosses an edge.
    fn wrap_offsets(&self, at: Vector, covered: Rect) -> (Option<i32>, Option<i32>) {
        let world_rect = self.world_rect;
        let wraps = |edge: Direction| match self.wrap {
            Wrap::Nowhere => false,
            Wrap::Everywhere => true,
            Wrap::Culverts(chart) => {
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
        let offset = |is_over: bool, edge, offset: i32| (is_over && wraps(edge)).then_some(offset);
        let across = offset(covered.x < world_rect.x, Direction::Left, world_rect.width)
            .or(offset(covered.right() > world_rect.right(), Direction::Right, -world_rect.width));
        let down = offset(covered.y < world_rect.y, Direction::Up, world_rect.height).or(offset(
            covered.bottom() > world_rect.bottom(),
            Direction::Down,
            -world_rect.height,
        ));
        (across, down)
    }

    /// A ring that swells through `widths` and fades, once in each `period` of ticks.
    pub fn pulse(&mut self, at: Vector, colour: Colour, widths: Range<f32>, period: u32) {
        let age = if self.accessibility.reduced_motion { 0.15 } else { self.time.cycle(period) };
        let ring = sprites::RING.at(at).tinted(colour).faded(1.0 - age);
        self.draw(ring.grown(mix(widths.start, widths.end, ease_out(age))));
    }

    /// In high contrast, sets a boat or a hunter on a black disc with a white rim.
    pub fn halo(&mut self, at: Vector) {
        if self.accessibility.high_contrast {
            self.draw(sprites::DROP.at(at).tinted(Colour::BLACK).scaled(1.35));
            self.draw(sprites::RING.at(at).scaled(1.3));
        }
    }

    /// A player's number on a pin.
    pub fn tag(&mut self, at: Vector, number: u8, colour: Colour) {
        self.draw(sprites::MARK_TAG.at(at).tinted(colour));
        self.text(at + up(0.05), WorldTextStyle::new(0.5, INK).aligned(Align::Centre), number);
    }

    /// The offset to a mark above `at`, lowered where the top of the view would cut it off.
    pub fn overhead(&self, at: Vector, height: f32) -> Vector {
        let headroom = (self.to_pixels(at).1 - self.clip.y) as f32 / self.cell_size;
        up(if headroom < 0.0 { height } else { height.min(headroom - 0.25) })
    }

    /// The nearest position that is `margin` cells inside the view.
    pub fn nearest_in_view(&self, at: Vector, margin: f32) -> Vector {
        let inside = |place: f32, low: i32, high: i32| {
            place
                .max(low as f32 / self.cell_size + margin)
                .min(high as f32 / self.cell_size - margin)
        };
        let view = self.clip.shifted(-self.world_rect.x, -self.world_rect.y);
        xy(inside(at.x, view.x, view.right()), inside(at.y, view.y, view.bottom()))
    }

    /// Moves something that spreads `reach` each way so that all of it is in view.
    pub fn wholly_in_view(&self, at: Vector, reach: Vector) -> Vector {
        xy(self.nearest_in_view(at, reach.x).x, self.nearest_in_view(at, reach.y).y)
    }

    /// Like [`Self::nearest_in_view`], but a position that is far out of view stays there.
    pub fn kept_in_view(&self, at: Vector, margin: f32) -> Vector {
        let inside = self.nearest_in_view(at, margin);
        if (inside - at).length() < 3.0 { inside } else { at }
    }

    pub fn fill(&mut self, from: Vector, to: Vector, colour: Colour) {
        self.canvas.fill(self.rect(from, to).intersection(self.clip), colour);
    }

    /// Fills a shape row by row, so that it can turn or grow with nothing to rasterise.
    /// `span` gives its left and right edges at a height.
    pub fn fill_rows(
        &mut self,
        heights: Range<f32>,
        colour: Colour,
        span: impl Fn(f32) -> Range<f32>,
    ) {
        let step = (self.cell_size as i32 / 28).max(1);
        let row_at = |y| self.world_rect.y.saturating_add(self.pixels(y));
        let (top, bottom) = (row_at(heights.start), row_at(heights.end));
        for y in (top.max(self.clip.y)..bottom.min(self.clip.bottom())).step_by(step as usize) {
            let Range { start, end } = span(self.cells(2 * (y - self.world_rect.y) + step) / 2.0);
            if start < end {
                let (left, right) = (self.pixels(start), self.pixels(end));
                let row = Rect::new(self.world_rect.x + left, y, right - left, step);
                self.canvas.fill(row.intersection(self.clip), colour);
            }
        }
    }

    pub fn pill(&mut self, from: Vector, to: Vector, colour: Colour) {
        let area = self.rect(from, to);
        self.canvas.clipped(self.clip, |canvas| canvas.panel(area, area.height / 2, colour));
    }

    /// Returns the width of the text.
    pub fn text(&mut self, at: Vector, text_style: WorldTextStyle, text: impl Display) -> f32 {
        self.text_within(at, f32::INFINITY, text_style, text)
    }

    /// Text that is too wide ends in an ellipsis.
    pub fn text_within(
        &mut self,
        at: Vector,
        width: f32,
        text_style: WorldTextStyle,
        text: impl Display,
    ) -> f32 {
        let (size, max_width) = (self.pixels(text_style.size), self.pixels(width));
        let style =
            TextStyle { align: text_style.align, ..TextStyle::new(size, text_style.colour) };
        let (x, y) = self.to_pixels(at);
        self.canvas.clipped(self.clip, |canvas| canvas.text(text, x, y, style.within(max_width)))
            as f32
            / self.cell_size
    }

    pub fn text_width(&self, size: f32, text: impl Display) -> f32 {
        self.cells(self.canvas.text_width(text, self.pixels(size)))
    }

    /// How far a [`Self::label`] spreads each way from its middle.
    pub fn label_reach(&self, size: f32, text: impl Display) -> Vector {
        xy(self.text_width(size, text) / 2.0 + size * 0.35, size * 0.55)
    }

    /// Centred text on a dark pill, legible over any background.
    pub fn label(&mut self, at: Vector, size: f32, colour: Colour, text: impl Display) {
        let reach = self.label_reach(size, &text);
        self.pill(at - reach, at + reach, Colour { alpha: colour.alpha, ..INK }.opacity(0.85));
        self.text(at, WorldTextStyle::new(size, colour).aligned(Align::Centre), text);
    }

    pub fn cells(&self, pixels: i32) -> f32 {
        pixels as f32 / self.cell_size
    }

    fn rect(&self, from: Vector, to: Vector) -> Rect {
        let ((left, top), (right, bottom)) = (self.to_pixels(from), self.to_pixels(to));
        Rect::from_edges(left, top, right, bottom)
    }

    fn to_pixels(&self, at: Vector) -> (i32, i32) {
        (self.world_rect.x + self.pixels(at.x), self.world_rect.y + self.pixels(at.y))
    }

    fn pixels(&self, cells: f32) -> i32 {
        (cells * self.cell_size).round() as i32
    }
}
