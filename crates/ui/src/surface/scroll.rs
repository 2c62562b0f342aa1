//! How far each list has scrolled.

use super::state::{Drag, Surface};

/// The part of its speed that a gliding list keeps each tick.
const GLIDE_FRICTION: f32 = 0.95;
/// In pixels a tick.
const SLOWEST_GLIDE: f32 = 0.4;
/// In units: how much shows beyond a control that is scrolled to, as a sign that there is more.
const REVEAL_MARGIN: f32 = 26.0;

impl<M: Clone> Surface<M> {
    pub(super) fn find_scrollers(&mut self) {
        self.scrollers.clear();
        for (number, layer) in self.layers.iter_mut().enumerate() {
            let scrollers: Vec<usize> =
                layer.nodes.clone().filter(|&it| self.nodes[it].scrolls()).collect();
            layer.offsets.resize(scrollers.len(), [0.0; 2]);
            for (place, index) in scrollers.into_iter().enumerate() {
                layer.offsets[place] = clamped(layer.offsets[place], self.layout.overflow(index));
                self.scrollers.insert(index, (number, place));
            }
        }
    }

    pub(super) fn offset(&self, index: usize) -> Option<[f32; 2]> {
        self.scrollers.get(&index).map(|&(layer, place)| self.layers[layer].offsets[place])
    }

    pub(super) fn place(&mut self) {
        let mut layout = std::mem::take(&mut self.layout);
        layout.place(|index| {
            (self.nodes[index].name, self.offset(index).map(|it| it.map(|it| it.round() as i32)))
        });
        self.layout = layout;
    }

    /// Those of the top layer that have something out of view.
    fn overflowing(&self) -> impl DoubleEndedIterator<Item = usize> {
        let scrollers = self.scrollers.range(self.top().nodes.clone()).map(|(&index, _)| index);
        scrollers.filter(|&index| self.layout.overflow(index) != [0, 0])
    }

    pub(super) fn scroller_at(&self, (x, y): (i32, i32)) -> Option<usize> {
        self.overflowing().rfind(|&index| self.layout.visible_area(index).contains(x, y))
    }

    /// The one that holds the focus, or else the first.
    pub(super) fn main_scroller(&self) -> Option<usize> {
        let holds_focus =
            |&it: &usize| self.focused().is_some_and(|at| self.layout.subtree(it).contains(&at));
        self.overflowing().find(holds_focus).or(self.overflowing().next())
    }

    /// Returns whether it moved.
    pub(super) fn scroll(&mut self, index: usize, [across, down]: [f32; 2]) -> bool {
        let (layer, place) = self.scrollers[&index];
        let before = self.layers[layer].offsets[place];
        let after = clamped([before[0] + across, before[1] + down], self.layout.overflow(index));
        self.layers[layer].offsets[place] = after;
        self.place();
        after != before
    }

    /// By this much of its height.
    pub(super) fn scroll_page(&mut self, part: f32) -> bool {
        let Some(index) = self.main_scroller() else { return false };
        self.scroll(index, [0.0, part * self.layout.area(index).height as f32])
    }

    pub(super) fn reveal(&mut self, index: usize) {
        let margin = self.layout.metrics().px(REVEAL_MARGIN);
        let scrollers: Vec<usize> = self
            .layout
            .lineage(index)
            .skip(1)
            .filter(|it| self.scrollers.contains_key(it))
            .collect();
        for scroller in scrollers {
            let (view, area) = (self.layout.area(scroller), self.layout.area(index));
            let shift = |start: i32, length: i32, view_start: i32, view_length: i32| {
                let margin = margin.min((view_length - length) / 2).max(0);
                (start + length + margin - view_start - view_length)
                    .max(0)
                    .min(start - margin - view_start) as f32
            };
            let across = shift(area.x, area.width, view.x, view.width);
            self.scroll(scroller, [across, shift(area.y, area.height, view.y, view.height)]);
        }
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.speed.iter().chain(&self.glide.dragged).any(|speed| speed.abs() > SLOWEST_GLIDE)
    }

    /// Call once a tick.
    pub fn tick(&mut self) {
        if !self.is_gliding() {
            return;
        }
        let (dragged, speed) = (std::mem::take(&mut self.glide.dragged), self.glide.speed);
        if dragged != [0.0; 2] || self.grabs.iter().any(|grab| grab.drag == Drag::Scrolling) {
            // Smoothed, since a finger does not report at every tick.
            self.glide.speed = [0, 1].map(|axis| 0.6 * speed[axis] + 0.4 * dragged[axis]);
        } else {
            let has_moved =
                self.scroller_at(self.glide.at).is_some_and(|it| self.scroll(it, speed));
            self.glide.speed =
                speed.map(|speed| if has_moved { speed * GLIDE_FRICTION } else { 0.0 });
        }
    }
}

fn clamped(offset: [f32; 2], overflow: [i32; 2]) -> [f32; 2] {
    [0, 1].map(|axis| offset[axis].clamp(0.0, overflow[axis].max(0) as f32))
}
