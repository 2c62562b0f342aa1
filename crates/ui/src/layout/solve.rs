//! Runs taffy over a tree.

use skiffwick_render::{Images, Rect, TextStyle};
use taffy::prelude::length;
use taffy::{AvailableSpace, NodeId, Size, Style, TaffyTree};

use super::metrics::Metrics;

/// A word that is wider than this, in units, is broken rather than push its box out of the window.
const WIDEST_WORD: f32 = 250.0;

/// All that decides where one node falls. In a list of them, parents come before their children.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub parent: Option<usize>,
    pub style: Style,
    pub text: Option<Measured>,
}

/// Words, and their em in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Measured {
    pub words: String,
    pub size: i32,
}

impl Measured {
    /// In pixels.
    pub fn height_in(&self, width: i32, images: &Images) -> i32 {
        images.wrap(&self.words, self.size, width).len() as i32
            * TextStyle::line_height_of(self.size)
    }

    fn size_in(&self, room: AvailableSpace, unit: f32, images: &Images) -> Size<f32> {
        // The edges of a box are rounded to pixels, which may cost it one.
        const SLACK: f32 = 1.5;
        let widths = self.words.lines().map(|line| images.text_width(line, self.size));
        let most = widths.max().unwrap_or(0) as f32 + SLACK;
        let least =
            || (images.word_width(&self.words, self.size) as f32 + SLACK).min(WIDEST_WORD * unit);
        let width = match room {
            AvailableSpace::MaxContent => most,
            AvailableSpace::MinContent => least(),
            AvailableSpace::Definite(room) => most.min(room * unit),
        };
        let height = self.height_in((width - 1.0) as i32, images);
        Size { width: width / unit, height: height as f32 / unit }
    }
}

/// Where a node lies before anything is scrolled, in pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frame {
    pub area: Rect,
    /// How far its contents can scroll, across and down.
    pub overflow: [i32; 2],
}

/// A frame for each item. The first fills the window.
pub(super) fn solve(items: &[Item], metrics: &Metrics, images: &Images) -> Vec<Frame> {
    const SOUND: &str = "every node is of this tree";
    let (unit, mut tree) = (metrics.unit(), TaffyTree::<&Measured>::with_capacity(items.len()));
    tree.disable_rounding();

    let mut ids: Vec<NodeId> = Vec::with_capacity(items.len());
    for item in items {
        let mut style = item.style.clone();
        if item.parent.is_none() {
            style.size = Size { width: length(metrics.width()), height: length(metrics.height()) };
        }
        let id = tree.new_leaf(style).expect(SOUND);
        tree.set_node_context(id, item.text.as_ref()).expect(SOUND);
        item.parent.iter().for_each(|&parent| tree.add_child(ids[parent], id).expect(SOUND));
        ids.push(id);
    }

    let unlimited = Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent };
    tree.compute_layout_with_measure(ids[0], unlimited, |inputs, _, text, style| {
        let measure = |known: Size<Option<f32>>, room: Size<AvailableSpace>| {
            let room = known.width.map_or(room.width, AvailableSpace::Definite);
            text.map_or(Size::ZERO, |text| text.size_in(room, unit, images))
        };
        taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
    })
    .expect(SOUND);

    let px = |units: f32| (units * unit).round() as i32;
    let mut corners: Vec<taffy::Point<f32>> = Vec::with_capacity(items.len());
    let frame = |(item, &id): (&Item, &NodeId)| {
        let layout = tree.layout(id).expect(SOUND);
        let at = item.parent.map_or(layout.location, |parent| corners[parent] + layout.location);
        corners.push(at);
        let (right, bottom) = (at.x + layout.size.width, at.y + layout.size.height);
        Frame {
            area: Rect::from_edges(px(at.x), px(at.y), px(right), px(bottom)),
            overflow: [px(layout.scroll_width()), px(layout.scroll_height())],
        }
    };
    items.iter().zip(&ids).map(frame).collect()
}
