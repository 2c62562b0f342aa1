//! All that the player can press during a run.

use skiffwick_core::night::{Charm, Side};
use skiffwick_ui::widgets::TextEdit;

use crate::controls::TouchButton;

/// A button of practice mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeButton {
    Rewind {
        is_held: bool,
    },
    /// By -1 or 1.
    Speed(isize),
    Intents,
}

/// A press on one of the cards between two nights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Charm(Option<Charm>),
    LetGo(Charm),
    Canal(Side),
    Back,
}

/// A press on the strip under the town, or on one of the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Pause,
    Touch(TouchButton),
    Practice(PracticeButton),

    Resume,
    Settings,
    Almanac,
    /// From the pause menu, in the middle of a stage.
    GiveUp,
    Again,

    RowOn,
    Choose(Choice),
    /// The run is kept, to be continued.
    LeaveForNow,
    /// Between stages.
    EndRun,
    Difficulty(i32),

    AskName,
    Type(TextEdit),
    Sign,
    DoNotSign,
    Watch,
    CopyResult,
    Leave,
}
