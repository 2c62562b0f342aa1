//! Messages that appear over any screen for a while.

use std::collections::VecDeque;
use std::time::Duration;

use skiffwick_render::theme::PARCHMENT;
use skiffwick_render::{Canvas, Rect};

use super::page::card;
use super::scale::UiScale;

const READING_TIME: Duration = Duration::from_secs(7);
const FLASH_TIME: Duration = Duration::from_millis(1200);

/// A queue of messages, shown one at a time at the top of the window.
#[derive(Debug, Default)]
pub struct Banner {
    /// The first is showing. Each has the time that it has left.
    messages: VecDeque<(String, Duration)>,
}

impl Banner {
    pub fn update(&mut self, notices: &mut Vec<String>, elapsed: Duration) {
        if let Some((_, left)) = self.messages.front_mut() {
            *left = left.saturating_sub(elapsed.min(FLASH_TIME));
        }
        self.messages.pop_front_if(|(_, left)| left.is_zero());
        for notice in notices.drain(..) {
            if self.messages.iter().all(|(waiting, _)| *waiting != notice) {
                self.messages.push_back((notice, READING_TIME));
            }
        }
    }

    /// Shows a short message at once, replacing any other short one.
    pub fn flash(&mut self, message: &str) {
        self.messages.pop_front_if(|(_, left)| *left <= FLASH_TIME);
        self.messages.push_front((message.to_owned(), FLASH_TIME));
    }

    pub fn message(&self) -> Option<&str> {
        self.messages.front().map(|(message, _)| message.as_str())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(message) = self.message() else { return };
        let scale = UiScale::fit_width(canvas, 900);
        let (style, pad) = (scale.text(21, PARCHMENT).centred(), scale.px(22));
        let width = (canvas.text_width(message, style.size) + 2).min(scale.px(800));
        let height = canvas.paragraph_height(message, width, style);
        let text = Rect::new((canvas.size().width - width) / 2, scale.px(64) + pad, width, height);
        card(canvas, text.inset(-pad), scale);
        canvas.paragraph(message, text, style);
    }
}
