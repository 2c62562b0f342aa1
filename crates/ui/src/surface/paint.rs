//! Draws a surface.

use skiffwick_render::theme::{FOAM, GOLD, INK, MUTED, PANEL};
use skiffwick_render::{Canvas, Rect, TextStyle};

use super::state::{Drag, Surface};
use crate::context::UiContext;
use crate::input::Device;
use crate::layout::{Content, Metrics, Skin};

impl<M: Clone> Surface<M> {
    pub fn draw(&self, canvas: &mut Canvas, ui: &UiContext) {
        // A finger needs no focus, and sees only what it is pressing.
        let pressed = self.grabs.iter().filter(|grab| grab.drag != Drag::Scrolling);
        let mut lit: Vec<usize> = pressed.filter_map(|grab| self.grabbed(grab)).collect();
        if ui.device() != Device::Touch {
            lit.extend(self.focused().into_iter().chain(self.hovered));
        }

        for index in 0..self.nodes.len() {
            if !self.layout.visible_area(index).is_empty() {
                let lineage = || self.layout.lineage(index);
                let opacity = lineage().map(|it| self.nodes[it].opacity).product();
                let is_lit = lineage().any(|it| lit.contains(&it));
                canvas.clipped(self.layout.clip(index), |canvas| {
                    canvas.faded(opacity, |canvas| {
                        self.draw_node(canvas, index, is_lit, lit.contains(&index))
                    });
                });
            }
        }
    }

    fn draw_node(&self, canvas: &mut Canvas, index: usize, is_lit: bool, is_control_lit: bool) {
        let (node, area, metrics) =
            (&self.nodes[index], self.layout.area(index), self.layout.metrics());
        draw_skin(canvas, node.skin, area, is_control_lit, metrics);
        match (&node.content, self.layout.text(index)) {
            (Content::Label(label), Some(text)) => {
                let colour = label.lit_colour.filter(|_| is_lit).unwrap_or(label.colour);
                let style = TextStyle { align: label.align, ..TextStyle::new(text.size, colour) };
                canvas.paragraph(&text.words, area, style);
            }
            (Content::Picture(draw), _) => draw(canvas, area, is_lit),
            _ => {}
        }
        if let Some([_, down]) = self.offset(index) {
            draw_scroll_bar(canvas, area, down as i32, self.layout.overflow(index)[1], metrics);
        }
    }
}

fn draw_skin(canvas: &mut Canvas, skin: Skin, area: Rect, is_lit: bool, metrics: &Metrics) {
    let px = |units| metrics.px(units);
    let (colour, radius) = match skin {
        Skin::Row if is_lit => return canvas.panel(area, px(9.0), GOLD.opacity(0.14)),
        Skin::None | Skin::Row => return,
        Skin::Fill(colour) => return canvas.fill(area, colour),
        Skin::Card => {
            canvas.panel(area.inset(-px(2.0)).shifted(0, px(3.0)), px(16.0), INK.opacity(0.55));
            canvas.panel(area, px(14.0), PANEL);
            return canvas.outline(area.inset(px(4.0)), px(10.0), px(1.0), GOLD.opacity(0.35));
        }
        Skin::Plate(colour) => (colour, px(8.0)),
        Skin::Pill(colour) => (colour, px(metrics.target() / 2.0)),
    };
    canvas.panel(area, radius, colour);
    if is_lit {
        canvas.outline(area, radius, px(2.0), if colour == GOLD { FOAM } else { GOLD });
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, view: Rect, offset: i32, overflow: i32, metrics: &Metrics) {
    if overflow > 0 {
        let width = metrics.px(3.0);
        let track = Rect { x: view.right() - width, width, ..view };
        let height = (view.height * view.height / (view.height + overflow)).max(8 * width);
        let along = i64::from(view.height - height) * i64::from(offset) / i64::from(overflow);
        canvas.panel(track, width / 2, MUTED.opacity(0.2));
        canvas.panel(
            Rect { y: view.y + along as i32, height, ..track },
            width / 2,
            GOLD.opacity(0.7),
        );
    }
}
