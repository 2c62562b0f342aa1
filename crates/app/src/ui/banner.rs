//! Messages that appear over any screen for a while.

use std::collections::VecDeque;
use std::time::Duration;

use skiffwick_render::{Canvas, Rect};

use super::{Sheet, card};
use skiffwick_render::theme::PARCHMENT;

const READING_TIME: Duration = Duration::from_secs(7);
const GLANCE: Duration = Duration::from_millis(1200);

#[derive(Debug, Default)]
pub struct Banner {
    /// The first is showing. Each has the time that it has left.
    messages: VecDeque<(String, Duration)>,
}

impl Banner {
    pub fn update(&mut self, notices: &mut Vec<String>, elapsed: Duration) {
        if let Some((_, left)) = self.messages.front_mut() {
            *left = left.saturating_sub(elapsed.min(GLANCE));
        }
        self.messages.pop_front_if(|(_, left)| left.is_zero());
        for notice in notices.drain(..) {
            if self.messages.iter().all(|(waiting, _)| *waiting != notice) {
                self.messages.push_back((notice, READING_TIME));
            }
        }
    }

    /// Shows a word or two at once, in place of any other as brief.
    pub fn flash(&mut self, message: &str) {
        self.messages.pop_front_if(|(_, left)| *left <= GLANCE);
        self.messages.push_front((message.to_owned(), GLANCE));
    }

    pub fn message(&self) -> Option<&str> {
        self.messages.front().map(|(message, _)| message.as_str())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(message) = self.message() else { return };
        let sheet = Sheet::showing(canvas, 900);
        let (style, pad) = (sheet.text(21, PARCHMENT).centred(), sheet.px(22));
        let width = (canvas.text_width(message, style.size) + 2).min(sheet.px(800));
        let height = canvas.paragraph_height(message, width, style);
        let text = Rect::new((canvas.size().width - width) / 2, sheet.px(64) + pad, width, height);
        card(canvas, text.inset(-pad), sheet);
        canvas.paragraph(message, text, style);
    }
}
