//! Draws the editor's buttons and its lines of status.

use std::fmt::Display;

use skiffwick_core::check;
use skiffwick_render::theme::{FOAM, GOLD, INK, MUTED, PANEL, PARCHMENT, TEAL};
use skiffwick_render::{Canvas, Colour, Rect, Sprite, TextStyle};
use skiffwick_view::scene::{Minutes, hunter_portrait};
use skiffwick_view::town::ward_name;

use super::control::{Control, PAINTS};
use super::icons;
use super::layout::PanelButton;
use super::map::severity_icon;
use super::state::{Editor, Focus};
use crate::model::{Rating, Setting, Symmetry};

const RADIUS: i32 = 7;
const PADDING: i32 = 10;
const TEXT_SIZE: i32 = 20;
const SMALL_TEXT_SIZE: i32 = 18;

const MOUSE_HELP: &str = "Drag on the map to paint, and with the right button to erase. The keyboard works too: try the arrows.";
const KEYBOARD_HELP: &str =
    "Arrows move. Hold Space to paint, or Delete to erase. Tab goes to the panels.";

impl Editor {
    pub(super) fn draw_panels(&self, canvas: &mut Canvas) {
        for &(heading, rect) in &self.layout.headings {
            canvas.text(
                heading,
                rect.x + self.layout.px(2),
                rect.centre_y() + self.layout.px(2),
                self.style(SMALL_TEXT_SIZE, MUTED),
            );
        }
        for button in &self.layout.buttons {
            let opacity = if self.is_enabled(button.control) { 1.0 } else { 0.45 };
            canvas.faded(opacity, |canvas| self.draw_button(canvas, button));
        }
        self.draw_rating(canvas);

        let (message, colour) = match (&self.notice, self.focus) {
            (Some(notice), _) => (notice.as_str(), GOLD),
            (None, Focus::Control(control)) => (control.hint(), PARCHMENT),
            _ if self.input_state.prefers_keys => (KEYBOARD_HELP, MUTED),
            _ => (MOUSE_HELP, MUTED),
        };
        let rect = self.layout.hint;
        let style = self.style(TEXT_SIZE, colour).centred().within(rect.width);
        canvas.text(message, rect.centre_x(), rect.centre_y() + self.layout.px(3), style);
    }

    fn is_enabled(&self, control: Control) -> bool {
        match control {
            Control::Undo => self.document.can_undo(),
            Control::Redo => self.document.can_redo(),
            Control::TestPlay => check::is_playable(self.document.problems()),
            _ => true,
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, button: &PanelButton) {
        let (control, rect) = (button.control, button.rect);
        let is_chosen = match control {
            Control::Paint(index) => index == self.paint,
            Control::Tool(tool) => tool == self.tool,
            Control::Mirror => self.symmetry != Symmetry::default(),
            _ => false,
        };
        let (surface, ink) = match control {
            Control::TestPlay => (TEAL, INK),
            _ if is_chosen => (GOLD, INK),
            _ => (PANEL, PARCHMENT),
        };
        canvas.panel(rect, self.layout.px(RADIUS), surface);
        if self.focus == Focus::Control(control) {
            let thickness = self.layout.px(2);
            canvas.outline(rect.inset(-thickness), self.layout.px(RADIUS + 2), thickness, FOAM);
        }
        match control {
            Control::Paint(index) => self.draw_paint(canvas, index, rect, ink),
            Control::Setting(setting) => self.draw_setting(canvas, setting, button),
            Control::Problems => self.draw_problems(canvas, rect),
            Control::Mirror => self.draw_label(canvas, button, mirror_label(self.symmetry), ink),
            Control::Rename => {
                let state = if self.has_unsaved_work { "  ·  not saved" } else { "" };
                self.draw_label(
                    canvas,
                    button,
                    format_args!("{}{state}", self.document.district().name),
                    ink,
                );
            }
            _ => self.draw_label(canvas, button, control.label(), ink),
        }
    }

    /// The words at the left, and the key at the right.
    fn draw_label(
        &self,
        canvas: &mut Canvas,
        button: &PanelButton,
        label: impl Display,
        ink: Colour,
    ) {
        let inner = button.rect.inset(self.layout.px(PADDING));
        let key_style = self.style(SMALL_TEXT_SIZE, ink.opacity(0.75)).right();
        let key_width = match button.control.key() {
            Some(key) => canvas.text(key, inner.right(), inner.centre_y(), key_style),
            None => canvas.text("Esc", inner.right(), inner.centre_y(), key_style),
        };
        canvas.text(
            label,
            inner.x,
            inner.centre_y(),
            self.style(TEXT_SIZE, ink).within(inner.width - key_width),
        );
    }

    fn draw_paint(&self, canvas: &mut Canvas, index: usize, rect: Rect, ink: Colour) {
        let (control, px) = (Control::Paint(index), |measure| self.layout.px(measure));
        let brush = if index == self.paint { self.brush() } else { PAINTS[index].brush };
        icons::brush(
            canvas,
            brush,
            Rect::centred(rect.centre_x(), rect.y + px(24), px(38), px(38)),
        );
        let style = self.style(SMALL_TEXT_SIZE, ink).centred();
        canvas.text(control.label(), rect.centre_x(), rect.bottom() - px(13), style);
        if let Some(key) = control.key() {
            canvas.text(
                key,
                rect.right() - px(13),
                rect.y + px(14),
                TextStyle { colour: ink.opacity(0.75), ..style },
            );
        }
    }

    fn draw_setting(&self, canvas: &mut Canvas, setting: Setting, button: &PanelButton) {
        let (district, rect) = (self.document.district(), button.rect);
        let [less, more] = self.layout.arrows(button);
        for (arrow, is_mirrored) in [(less, true), (more, false)] {
            let sprite = Sprite::named("ui/arrow").mirrored(is_mirrored).tint(GOLD);
            canvas.sprite(sprite, arrow.centre_x(), arrow.centre_y(), arrow.height * 4 / 9);
        }
        let style = self.style(TEXT_SIZE, PARCHMENT);
        let mut value = |value: &dyn Display| {
            canvas.text(value, (less.right() + more.x) / 2, rect.centre_y(), style.centred());
        };
        let mut x = rect.x + self.layout.px(PADDING);
        match setting {
            Setting::Ward => return value(&ward_name(district.ward)),
            Setting::Width => value(&district.maze.extent().width),
            Setting::Height => value(&district.maze.extent().height),
            Setting::Par => value(&Minutes(district.par_seconds)),
            Setting::Hunters(kind) => {
                value(&district.hunters.iter().filter(|hunter| hunter.kind == kind).count());
                let frame =
                    Rect { x: rect.x + self.layout.px(4), width: self.layout.px(46), ..rect };
                canvas.clipped(rect, |canvas| hunter_portrait(canvas, kind, frame, 0));
                x = frame.right() + self.layout.px(4);
            }
        }
        canvas.text(button.control.label(), x, rect.centre_y(), style);
    }

    fn draw_problems(&self, canvas: &mut Canvas, rect: Rect) {
        let problems = self.document.problems();
        let icon = problems
            .first()
            .map_or("workshop/ready".into(), |first| severity_icon(first.severity()).0);
        canvas.sprite(icon, rect.x + rect.height / 2, rect.centre_y(), rect.height * 3 / 5);
        let style = self.style(TEXT_SIZE, PARCHMENT).within(rect.width - rect.height * 3 / 2);
        canvas.text(&self.derived.summary, rect.x + rect.height, rect.centre_y(), style);
    }

    fn draw_rating(&self, canvas: &mut Canvas) {
        let px = |measure| self.layout.px(measure);
        let (rect, small) = (self.layout.rating, self.style(SMALL_TEXT_SIZE, MUTED));
        canvas.panel(rect, px(RADIUS), PANEL);
        let inner = rect.inset(px(PADDING));
        let Some(result) = self.derived.rating.result() else {
            let waiting = match check::is_playable(self.document.problems()) {
                _ if !Rating::can_rate(self.document.district()) => {
                    "This is too large for the bot to rate."
                }
                true => "The bot is trying it out…",
                false => "The bot will try it out once it can be played.",
            };
            canvas.paragraph(waiting, inner, small);
            return;
        };
        let line = |index: i32| inner.y + px(12 + 27 * index);
        canvas.text(result.difficulty(), inner.x, line(0), self.style(24, GOLD));
        let (cleared, games) = (result.cleared, result.games);
        canvas.text(format_args!("The bot won {cleared} of {games}"), inner.x, line(1), small);
        if let Some(seconds) = result.mean_seconds() {
            canvas.text(format_args!("in about {}", Minutes(seconds)), inner.x, line(2), small);
        }
        if !self.derived.rating.capsizes().is_empty() {
            canvas.sprite("workshop/capsize", inner.x + px(11), line(3), px(24));
            canvas.text("where it capsized", inner.x + px(28), line(3), small);
        }
    }

    fn style(&self, size: i32, colour: Colour) -> TextStyle {
        TextStyle::new(self.layout.px(size), colour)
    }
}

fn mirror_label(symmetry: Symmetry) -> &'static str {
    match (symmetry.left_right, symmetry.top_bottom) {
        (false, false) => "Mirror: off",
        (true, false) => "Mirror: across",
        (false, true) => "Mirror: down",
        (true, true) => "Mirror: both",
    }
}
