//! The surface's state, and how it follows a tree that is built again and again.

use std::collections::BTreeMap;
use std::ops::Range;

use skiffwick_render::Images;

use crate::context::{UiContext, UiSound};
use crate::input::Action;
use crate::layout::{Content, Control, Item, Layout, Measured, Node};

/// What one input did to a surface.
#[derive(Debug)]
pub struct Response<M> {
    pub messages: Vec<M>,
    /// If not, the input is for the screen itself.
    pub is_taken: bool,
}

/// The screen itself, or a dialog over it. Nodes have no ids, so the focus and the scroll positions
/// go by order.
#[derive(Debug, Default)]
pub(super) struct Layer {
    pub name: Option<&'static str>,
    pub nodes: Range<usize>,
    /// Counts the layer's controls that take the focus.
    pub focus: usize,
    /// Across and down, in pixels, for each of its nodes that scrolls.
    pub offsets: Vec<[f32; 2]>,
    pub revealed: Option<usize>,
}

/// A finger, or the mouse's button, that went down on the surface.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grab {
    /// `None` is the mouse.
    pub finger: Option<u64>,
    /// Counts the top layer's controls.
    pub control: Option<usize>,
    pub start: (i32, i32),
    pub last: (i32, i32),
    pub drag: Drag,
}

/// What moving a grab does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drag {
    /// It is still a press.
    Undecided,
    Sliding,
    Scrolling,
}

/// A list that glides on after a finger has flicked it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Glide {
    /// Where the finger landed, which says what scrolls.
    pub at: (i32, i32),
    /// In pixels a tick.
    pub speed: [f32; 2],
    /// How far the finger has dragged since the last tick.
    pub dragged: [f32; 2],
}

/// Lays out a screen's tree, draws it, and turns input into its messages.
pub struct Surface<M> {
    /// In reading order, without their children.
    pub(super) nodes: Vec<Node<M>>,
    pub(super) layout: Layout,
    /// The last takes the input.
    pub(super) layers: Vec<Layer>,
    /// For each node that scrolls: its layer, and its place in the layer's offsets.
    pub(super) scrollers: BTreeMap<usize, (usize, usize)>,
    pub(super) grabs: Vec<Grab>,
    pub(super) glide: Glide,
    /// The node under the mouse, if it is a control.
    pub(super) hovered: Option<usize>,
    pub(super) messages: Vec<M>,
}

impl<M> Default for Surface<M> {
    fn default() -> Self {
        let (nodes, layout, layers, scrollers, grabs, glide, hovered, messages) =
            Default::default();
        Self { nodes, layout, layers, scrollers, grabs, glide, hovered, messages }
    }
}

impl<M: Clone> Surface<M> {
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Takes the screen's tree as it is now. Call it before anything else.
    pub fn show(&mut self, tree: Node<M>, ui: &mut UiContext, images: &Images) {
        let (mut items, before) = (Vec::with_capacity(self.nodes.len()), *self.layout.metrics());
        self.nodes.clear();
        self.flatten(tree, None, &mut items, ui);
        if self.layout.update(items, &ui.metrics, images) {
            self.hovered = self.hovered.filter(|&index| index < self.nodes.len());
        }

        let has_opened = self.follow_layers(ui);
        self.find_scrollers();
        self.place();
        if has_opened {
            self.top_mut().focus = self.first_focus();
        }
        let revealed = self.top().nodes.clone().find(|&index| self.nodes[index].is_revealed);
        let is_resized =
            before.window != ui.metrics.window || before.text_scale != ui.metrics.text_scale;
        if std::mem::replace(&mut self.top_mut().revealed, revealed) != revealed
            || has_opened
            || is_resized
        {
            revealed.or(self.focused()).into_iter().for_each(|index| self.reveal(index));
        }
    }

    fn flatten(
        &mut self,
        mut node: Node<M>,
        parent: Option<usize>,
        items: &mut Vec<Item>,
        ui: &UiContext,
    ) {
        let text = match &node.content {
            Content::Label(label) => Some(Measured {
                words: ui.translator.translate(&label.text).into_owned(),
                size: ui.metrics.text_px(label.size),
            }),
            _ => None,
        };
        items.push(Item { parent, style: node.style.clone(), text });
        let (index, children) = (self.nodes.len(), std::mem::take(&mut node.children));
        self.nodes.push(node);
        children.into_iter().for_each(|child| self.flatten(child, Some(index), items, ui));
    }

    /// A layer keeps its state for as long as it keeps its name. Returns whether the top one is new.
    fn follow_layers(&mut self, ui: &mut UiContext) -> bool {
        let count = self.nodes.len();
        let roots: Vec<usize> =
            (0..count).filter(|&it| it == 0 || self.nodes[it].is_modal).collect();
        let pairs = self.layers.iter().zip(&roots);
        let kept = pairs.take_while(|&(layer, &root)| layer.name == self.nodes[root].name).count();
        if kept < self.layers.len().max(roots.len()) {
            self.let_go();
            ui.tracker.start_afresh();
        }
        self.layers.truncate(kept);
        self.layers.resize_with(roots.len(), Layer::default);
        for (number, (layer, &root)) in self.layers.iter_mut().zip(&roots).enumerate() {
            layer.name = self.nodes[root].name;
            layer.nodes = root..roots.get(number + 1).copied().unwrap_or(count);
        }
        kept < roots.len()
    }

    /// Forgets every finger and button, as when another screen will get their release.
    pub fn let_go(&mut self) {
        self.grabs.clear();
        (self.glide, self.hovered) = (Glide::default(), None);
    }

    pub(super) fn top(&self) -> &Layer {
        self.layers.last().expect("a tree has been shown")
    }

    pub(super) fn top_mut(&mut self) -> &mut Layer {
        self.layers.last_mut().expect("a tree has been shown")
    }

    /// Those of the top layer, with their nodes' numbers.
    pub(super) fn controls(&self) -> impl DoubleEndedIterator<Item = (usize, &Control<M>)> {
        self.top().nodes.clone().filter_map(|index| Some((index, self.control(index)?)))
    }

    pub(super) fn control(&self, index: usize) -> Option<&Control<M>> {
        self.nodes[index].control.as_ref()
    }

    pub(super) fn press(&mut self, index: usize, ui: &mut UiContext) {
        let Some(control) = self.control(index).filter(|it| it.press.is_some()) else { return };
        match control {
            Control { is_enabled: false, .. } => return ui.sound(UiSound::Refuse),
            Control { is_instant: true, .. } => {}
            Control { shortcut: Some(Action::Back), .. } => ui.sound(UiSound::Back),
            Control { step: Some(_), .. } | Control { takes_focus: false, .. } => {
                ui.sound(UiSound::Move)
            }
            _ => ui.sound(UiSound::Confirm),
        }
        self.messages.extend(control.press.clone());
    }

    /// Follows the press of a control that is held.
    pub(super) fn release(&mut self, index: usize) {
        self.messages.extend(self.control(index).and_then(|it| it.release.clone()));
    }
}
