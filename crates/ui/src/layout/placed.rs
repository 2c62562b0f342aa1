//! Where each node of a tree is in the window.

use std::iter;

use skiffwick_render::{Images, Rect};

use super::metrics::Metrics;
use super::solve::{Frame, Item, Measured, solve};

/// A node's place after scrolling.
#[derive(Clone, Copy, Debug)]
struct Place {
    area: Rect,
    /// Nothing of it shows outside this.
    clip: Rect,
    name: Option<&'static str>,
}

/// The areas of a tree's nodes, in pixels. Nodes are numbered in reading order.
#[derive(Debug, Default)]
pub struct Layout {
    items: Vec<Item>,
    metrics: Metrics,
    frames: Vec<Frame>,
    places: Vec<Place>,
}

impl Layout {
    /// Of the first node with this name. It is empty if there is none.
    pub fn area_of(&self, name: &str) -> Rect {
        self.places.iter().find(|it| it.name == Some(name)).map_or(Rect::default(), |it| it.area)
    }

    /// For each node with this name, whether any of it is in view.
    pub fn in_view(&self, name: &str) -> impl Iterator<Item = bool> {
        let named = self.places.iter().filter(move |it| it.name == Some(name));
        named.map(|it| it.area.overlaps(it.clip))
    }

    pub(crate) fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    /// Does nothing, and says so, if all is as it was. That is so in most frames.
    pub(crate) fn update(&mut self, items: Vec<Item>, metrics: &Metrics, images: &Images) -> bool {
        let has_changed = items != self.items || *metrics != self.metrics;
        if has_changed {
            self.frames = solve(&items, metrics, images);
            (self.items, self.metrics) = (items, *metrics);
        }
        has_changed
    }

    /// Takes each node's name and, if it scrolls, how far it has.
    pub(crate) fn place(
        &mut self,
        node: impl Fn(usize) -> (Option<&'static str>, Option<[i32; 2]>),
    ) {
        self.places.clear();
        for (index, (item, frame)) in self.items.iter().zip(&self.frames).enumerate() {
            let name = node(index).0;
            let Some(parent) = item.parent else {
                self.places.push(Place { area: frame.area, clip: frame.area, name });
                continue;
            };
            let (Place { area: outer, mut clip, .. }, unscrolled) =
                (self.places[parent], self.frames[parent].area);
            let mut area = frame.area.shifted(outer.x - unscrolled.x, outer.y - unscrolled.y);
            if let Some([across, down]) = node(parent).1 {
                (area, clip) = (area.shifted(-across, -down), clip.intersection(outer));
            }
            self.places.push(Place { area, clip, name });
        }
    }

    pub(crate) fn area(&self, index: usize) -> Rect {
        self.places[index].area
    }

    pub(crate) fn clip(&self, index: usize) -> Rect {
        self.places[index].clip
    }

    pub(crate) fn visible_area(&self, index: usize) -> Rect {
        self.area(index).intersection(self.clip(index))
    }

    pub(crate) fn unscrolled_area(&self, index: usize) -> Rect {
        self.frames[index].area
    }

    pub(crate) fn overflow(&self, index: usize) -> [i32; 2] {
        self.frames[index].overflow
    }

    pub(crate) fn text(&self, index: usize) -> Option<&Measured> {
        self.items[index].text.as_ref()
    }

    /// The node, its parent, and so on up to the root.
    pub(crate) fn lineage(&self, index: usize) -> impl Iterator<Item = usize> + use<'_> {
        iter::successors(Some(index), |&index| self.items[index].parent)
    }

    /// The node and all that is in it.
    pub(crate) fn subtree(&self, index: usize) -> std::ops::Range<usize> {
        let is_inside = |item: &&Item| item.parent >= Some(index);
        index..index + 1 + self.items[index + 1..].iter().take_while(is_inside).count()
    }
}
