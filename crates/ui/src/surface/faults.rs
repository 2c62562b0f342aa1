//! Checks a layout, for the tests that walk every screen at every size and in every language.

use skiffwick_render::{Images, Rect};

use super::state::Surface;
use crate::layout::{Content, Skin};

/// On touch screens, in CSS pixels.
const SMALLEST_TEXT: f32 = 14.0;
const SMALLEST_TARGET: f32 = 44.0;
/// A list must show at least this much of itself, in units.
const SMALLEST_VIEW: f32 = 44.0;

impl<M: Clone> Surface<M> {
    /// A line for everything in the top layer that overlaps, is cut off or is too small.
    pub fn faults(&self, images: &Images) -> Vec<String> {
        let mut faults = Vec::new();
        let is_seen = |&index: &usize| {
            let node = &self.nodes[index];
            node.control.is_some()
                || node.skin != Skin::None
                || node.scrolls()
                || !matches!(node.content, Content::None)
        };
        let seen: Vec<usize> = self.top().nodes.clone().filter(is_seen).collect();
        for (place, &index) in seen.iter().enumerate() {
            let found = self.faults_of(index, images).into_iter().flatten();
            faults.extend(found.map(|fault| format!("{} {fault}", self.title(index))));
            let overlapped = seen[..place].iter().filter(|&&other| self.overlap(other, index));
            faults.extend(
                overlapped
                    .map(|&other| format!("{} overlaps {}", self.title(index), self.title(other))),
            );
        }
        faults
    }

    fn faults_of(&self, index: usize, images: &Images) -> [Option<&'static str>; 7] {
        let (area, metrics) = (self.layout.unscrolled_area(index), self.layout.metrics());
        let is_under = |length: i32, least: f32| {
            metrics.is_touch && (length as f32) < least * metrics.pixel_ratio
        };
        let (text, overflow) = (self.layout.text(index), self.layout.overflow(index));
        let scrolls = self.nodes[index].scrolls();
        [
            (!self.is_contained(index), "sticks out of what holds it"),
            (
                text.is_some_and(|it| it.height_in(area.width, images) > area.height + 1),
                "is cut off",
            ),
            (
                text.is_some_and(|it| images.word_width(&it.words, it.size) > area.width),
                "has a broken word",
            ),
            (text.is_some_and(|it| is_under(it.size, SMALLEST_TEXT)), "is too small to read"),
            (
                self.control(index).is_some_and(|it| it.role.is_interactive())
                    && is_under(area.width.min(area.height), SMALLEST_TARGET),
                "is too small to touch",
            ),
            (scrolls && overflow[1] > 0 && area.height < metrics.px(SMALLEST_VIEW), "has no room"),
            (scrolls && overflow[0] > 1 && self.nodes[index].name.is_none(), "scrolls sideways"),
        ]
        .map(|(is_so, fault)| is_so.then_some(fault))
    }

    /// In each of its ancestors, up to one that scrolls.
    fn is_contained(&self, index: usize) -> bool {
        let area = self.layout.unscrolled_area(index).inset(1);
        let mut ancestors =
            self.layout.lineage(index).skip(1).take_while(|&it| !self.nodes[it].scrolls());
        area.is_empty()
            || ancestors.all(|it| self.layout.unscrolled_area(it).intersection(area) == area)
    }

    fn overlap(&self, earlier: usize, later: usize) -> bool {
        // Two things in one list may meet out of view.
        let scroller =
            |index| self.layout.lineage(index).skip(1).find(|&it| self.nodes[it].scrolls());
        let area: fn(&Self, usize) -> Rect = match scroller(earlier) == scroller(later) {
            true => |surface, index| surface.layout.area(index),
            false => |surface, index| surface.layout.visible_area(index),
        };
        area(self, earlier).inset(1).overlaps(area(self, later).inset(1))
            && !self.layout.lineage(later).any(|it| it == earlier)
    }

    /// Its first words, or else its name and place.
    fn title(&self, index: usize) -> String {
        match self.layout.subtree(index).find_map(|it| self.layout.text(it)) {
            Some(text) => format!("{:?}", text.words),
            None => format!(
                "{} at {:?}",
                self.nodes[index].name.unwrap_or("a box"),
                self.layout.area(index)
            ),
        }
    }
}
