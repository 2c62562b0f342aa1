//! Puts a surface into words.

use super::state::Surface;
use crate::context::UiContext;
use crate::layout::{Content, Label};
use crate::widget::{Role, Widget};

impl<M: Clone> Surface<M> {
    /// Those of the top layer, in reading order.
    pub fn widgets(&self, ui: &UiContext) -> Vec<Widget> {
        if self.layers.is_empty() {
            return Vec::new();
        }
        let focused = self.focused();
        let widget = |index: usize| {
            let control = self.control(index);
            let own_label =
                control.and_then(|it| it.label.as_ref()).map(|it| ui.translator.translate(it));
            let inside = self.layout.subtree(index).filter(|&it| self.spoken_label(it).is_some());
            let words = inside.filter_map(|it| Some(self.layout.text(it)?.words.as_str()));
            let mut words = own_label.as_deref().into_iter().chain(words);
            let is_heading = self.spoken_label(index).is_some_and(|it| it.is_heading);
            Widget {
                role: control
                    .map_or(if is_heading { Role::Heading } else { Role::Label }, |it| it.role),
                label: words.next().unwrap_or_default().to_owned(),
                value: words.collect::<Vec<_>>().join(", "),
                area: self.layout.visible_area(index),
                is_focused: focused == Some(index),
                is_enabled: control.is_none_or(|it| it.is_enabled),
            }
        };
        self.widget_nodes().map(widget).collect()
    }

    /// Whatever is inside a control is a part of it, and no widget of its own.
    pub(super) fn widget_nodes(&self) -> impl Iterator<Item = usize> {
        self.top().nodes.clone().filter(|&index| {
            let is_part = self.layout.lineage(index).skip(1).any(|it| self.control(it).is_some());
            !is_part && (self.control(index).is_some() || self.spoken_label(index).is_some())
        })
    }

    fn spoken_label(&self, index: usize) -> Option<&Label> {
        match &self.nodes[index].content {
            Content::Label(label) if !label.is_decoration && !label.text.is_empty() => Some(label),
            _ => None,
        }
    }
}
