//! Messages that appear over any screen for a while.

use std::collections::VecDeque;
use std::time::Duration;

use skiffwick_text::Text;

use super::basic::{column, label, row};
use crate::context::UiContext;
use crate::layout::{Node, Skin};

const READING_TIME: Duration = Duration::from_secs(7);
const FLASH_TIME: Duration = Duration::from_millis(1200);

/// A queue of messages, shown one at a time at the top of the window.
#[derive(Debug, Default)]
pub struct Banner {
    /// The first is showing. Each has the time that it has left.
    messages: VecDeque<(Text, Duration)>,
}

impl Banner {
    pub fn update(&mut self, notices: &mut Vec<Text>, elapsed: Duration) {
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
    pub fn flash(&mut self, message: Text) {
        self.messages.pop_front_if(|(_, left)| *left <= FLASH_TIME);
        self.messages.push_front((message, FLASH_TIME));
    }

    pub fn message(&self) -> Option<&Text> {
        self.messages.front().map(|(message, _)| message)
    }

    /// It takes no input, so whatever is under it can still be used.
    pub fn view(&self, ui: &UiContext) -> Option<Node<()>> {
        let card =
            column([label(self.message()?.clone()).centred()]).padding(20.0, 14.0).skin(Skin::Card);
        let line = row([card]).packed_centre().up_to(ui.metrics.for_text(680.0));
        Some(
            column([line])
                .items_centred()
                .padding(8.0, if ui.metrics.is_short() { 8.0 } else { 56.0 }),
        )
    }
}
