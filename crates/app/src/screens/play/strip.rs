//! The strip under the town, which holds a line of help and the touch buttons so that neither
//! covers a canal.

use std::cmp::Ordering;

use skiffwick_core::night::MOST_HOOKS;
use skiffwick_core::snapshot::SkiffPose;
use skiffwick_render::theme::{EMBER, GOLD, NIGHT, PANEL, PARCHMENT, TEAL};
use skiffwick_render::{Colour, TextStyle};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::Device;
use skiffwick_ui::widgets::{column, icon, icon_button, label, row, spacer};
use skiffwick_ui::{Metrics, Node, Skin, TextSize, UiContext};
use skiffwick_view::scene::Info;

use super::echo::Echo;
use super::message::Message;
use super::session::PlaySession;
use crate::controls::TouchButton;
use crate::screens::night_parts::hooks;

/// The strip has room for a line that is this many ems long.
const LONGEST_LINE: f32 = 42.0;
/// In layout units.
const CHARM: f32 = 26.0;

/// Its height does not depend on the line, or the town would change its size with each.
pub fn strip(session: &PlaySession, line: Option<(Text, Colour)>, ui: &UiContext) -> Node<Message> {
    let (metrics, is_touch) = (&ui.metrics, ui.device() == Device::Touch);
    let line = line.or_else(|| session.echo.as_ref().map(echo_line));
    let pause = is_touch
        .then(|| icon_button(ui, "ui/pause", text!("action-pause"), Message::Pause).unfocusable());
    let skiff = session.stage_view.now().skiffs().next().filter(|_| is_touch);
    let side = if metrics.is_short() { 52.0 } else { 64.0 };
    let buttons = skiff.map(|(_, skiff)| touch_buttons(skiff, side));

    // Where there is no room for them, they are in the pause menu.
    let aboard = session
        .night()
        .filter(|_| !is_touch && metrics.width() >= metrics.for_text(780.0))
        .map(|night| {
            row([
                icon(Info::from(night.canal.weather).sprite, CHARM),
                hooks(&night, night.hooks, CHARM),
            ])
            .gap(CHARM / 2.0)
        });
    let beside = match (is_touch, &aboard) {
        (true, _) => 3.0 * side + 80.0,
        (_, Some(_)) => f32::from(MOST_HOOKS + 2) * CHARM * 1.1,
        _ => 0.0,
    };
    let rows = if !metrics.is_short() && metrics.width() - beside < metrics.for_text(300.0) {
        column([help(line, metrics.width(), metrics), row(pause).and([spacer()]).and(buttons)])
            .gap(2.0)
    } else {
        row(pause)
            .and(aboard)
            .and([help(line, metrics.width() - beside, metrics).grow_from(0.0)])
            .and(buttons)
            .gap(8.0)
    };
    let practice = session.practice.as_ref().map(|practice| practice.buttons(ui));
    column([rows]).and(practice).gap(3.0).padding(6.0, 3.0).named("strip")
}

/// A line that is longer than it has room for rises over the town.
fn help(line: Option<(Text, Colour)>, width: f32, metrics: &Metrics) -> Node<Message> {
    let size = if width < metrics.for_text(800.0) { TextSize::Small } else { TextSize::Body };
    let em = metrics.text_px(size);
    let lines = (LONGEST_LINE * em as f32 / metrics.px(width) as f32).ceil();
    let height = lines * (TextStyle::line_height_of(em) + 1) as f32 / metrics.unit() + 4.0;
    let words = line.map(|(line, colour)| label(line).size(size).colour(colour).centred());
    let words = column(words).packed_centre().min_height(height).skin(Skin::Fill(NIGHT));
    column([words]).rising_from(height)
}

fn echo_line(echo: &Echo) -> (Text, Colour) {
    match echo.gap() {
        (Ordering::Less, words) => (words, TEAL),
        (Ordering::Equal, words) => (words, PARCHMENT),
        (Ordering::Greater, words) => (words, EMBER),
    }
}

/// The shade is nearest the thumb, since it is the one that is held.
fn touch_buttons(skiff: &SkiffPose, side: f32) -> Node<Message> {
    let button = |sprite: &'static str, name, button, colour| {
        let face =
            row([icon(sprite, side * 0.68)]).packed_centre().square(side).skin(Skin::Plate(colour));
        face.described(name).on_press(Message::Touch(button)).instant().unfocusable()
    };
    let dim = |count: u8| if count > 0 { 1.0 } else { 0.4 };
    let shade = button(
        "ui/shade",
        text!("action-shade"),
        TouchButton::ShadeDown,
        if skiff.shaded { GOLD } else { PANEL },
    );
    row([
        button("ui/candle", text!("action-candle"), TouchButton::Candle, PANEL)
            .opacity(dim(skiff.candles)),
        button("bell/bell", text!("action-ring"), TouchButton::Bell, PANEL)
            .opacity(dim(skiff.bells)),
        shade.on_release(Message::Touch(TouchButton::ShadeUp)),
    ])
    .gap(6.0)
}
