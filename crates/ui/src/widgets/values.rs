//! Rows that hold a value: steppers, sliders and switches.

use skiffwick_render::theme::{GOLD, INK, MUTED, NIGHT, PARCHMENT, TEAL};
use skiffwick_render::{Rect, Sprite};
use skiffwick_text::{Text, text};

use super::basic::{column, icon, label, note, picture, row};
use crate::context::UiContext;
use crate::layout::{Node, Skin};
use crate::widget::{KNOB, Role};

/// The width of a value between its arrows, and of a slider's track, in units.
const VALUE_WIDTH: f32 = 124.0;

/// A name and, under it, any more that there is to say. The value moves down if it has no room.
fn value_row<M>(ui: &UiContext, name: Text, about: Option<Text>, value: Node<M>) -> Node<M> {
    let line =
        row([label(name).lit(GOLD).grow_from(72.0), value]).wrapping().packed_end().gaps(8.0, 0.0);
    let about = about.map(|about| column([note(about)]).padding(0.0, 2.0));
    column([line.min_height(ui.metrics.target())]).and(about).padding(10.0, 0.0).skin(Skin::Row)
}

/// A value between two arrows. `width` is the least that it gets, in units.
pub fn arrows<M: Clone>(
    ui: &UiContext,
    value: Node<M>,
    width: f32,
    [down, up]: &[M; 2],
) -> Node<M> {
    let arrow = |message: &M, is_mirrored| {
        let arrow = icon(Sprite::named("ui/arrow").mirrored(is_mirrored).tint(GOLD), 16.0);
        let target = row([arrow]).packed_centre().square(ui.metrics.target());
        target.skin(Skin::Row).on_press(message.clone()).unfocusable()
    };
    // An empty box gives the width, so that a longer value can still ask for more.
    let value = column([Node::default().width(width), value.centred()]).grow();
    row([arrow(down, true), value, arrow(up, false)])
}

/// `message` takes -1 or 1.
pub fn stepper<M: Clone>(
    ui: &UiContext,
    name: Text,
    about: Option<Text>,
    value: Text,
    message: impl Fn(i32) -> M,
) -> Node<M> {
    let arrows = arrows(ui, label(value).lit(GOLD), VALUE_WIDTH, &[message(-1), message(1)]);
    value_row(ui, name, about, arrows)
        .role(Role::Stepper)
        .on_press(message(1))
        .on_step(message(-1), message(1))
}

/// A bar with a knob, which follows a drag. `along` and `message` are from 0 to 1.
pub fn track<M>(ui: &UiContext, along: f32, message: impl Fn(f32) -> M + 'static) -> Node<M> {
    let (knob, thickness) = (ui.metrics.px(KNOB), ui.metrics.px(5.0));
    let track = picture(move |canvas, area, is_lit| {
        let bar = Rect::centred(area.centre_x(), area.centre_y(), area.width - knob, thickness);
        let filled = Rect { width: (bar.width as f32 * along.clamp(0.0, 1.0)) as i32, ..bar };
        canvas.panel(bar, thickness, MUTED.opacity(0.3));
        canvas.panel(filled, thickness, GOLD);
        let disc = Rect::centred(filled.right(), bar.centre_y(), knob, knob);
        canvas.panel(disc.inset(-knob / 9), knob, INK);
        canvas.panel(disc, knob, if is_lit { GOLD } else { PARCHMENT });
    });
    let track = track.min_height(ui.metrics.target()).role(Role::Slider).unfocusable();
    track.with_control(|it| it.slide = Some(Box::new(message)))
}

/// A percentage from `lowest` to 100, in tens. `message` takes the new one.
pub fn slider<M: 'static>(
    ui: &UiContext,
    name: Text,
    about: Option<Text>,
    percent: u8,
    lowest: u8,
    message: fn(u8) -> M,
) -> Node<M> {
    let (percent, span) = (percent.clamp(lowest, 100), f32::from(100 - lowest));
    let at = move |along: f32| message(lowest + (along * span / 10.0).round() as u8 * 10);
    let track = track(ui, f32::from(percent - lowest) / span, at)
        .width(VALUE_WIDTH + 2.0 * ui.metrics.target() - 54.0);
    let value = label(text!("percent", percent = percent))
        .lit(GOLD)
        .right()
        .min_width(ui.metrics.for_text(54.0));
    let [down, up] = [percent.saturating_sub(10).max(lowest), (percent + 10).min(100)].map(message);
    value_row(ui, name, about, row([track, value])).role(Role::Slider).on_step(down, up)
}

pub fn switch<M: Clone>(
    ui: &UiContext,
    name: Text,
    about: Option<Text>,
    is_on: bool,
    message: M,
) -> Node<M> {
    let lever = picture(move |canvas, area, _| {
        let (side, radius) = (area.height, area.height / 2);
        canvas.panel(area, radius, if is_on { TEAL } else { NIGHT });
        canvas.outline(area, radius, (side / 20).max(1), if is_on { TEAL } else { MUTED });
        let knob =
            Rect { x: if is_on { area.right() - side } else { area.x }, width: side, ..area };
        canvas.panel(knob.inset(side / 6), radius, if is_on { INK } else { MUTED });
    });
    let state = note(if is_on { text!("switch-on") } else { text!("switch-off") }).decoration();
    let value = row([state, lever.width(42.0).height(22.0)]).gap(8.0);
    let row = value_row(ui, name, about, value).role(Role::Switch { is_on });
    row.on_step(message.clone(), message.clone()).on_press(message)
}
