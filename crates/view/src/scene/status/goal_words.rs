//! What the status line says of a goal. It is kept between frames, because translating allocates.

use skiffwick_core::goal::{Goal, SetPiece};
use skiffwick_core::snapshot::GoalStatus;
use skiffwick_text::{Language, Text, Translator, text};

/// A goal's figure and its word, in one language.
#[derive(Default)]
pub struct GoalWords {
    made_for: Option<(Language, GoalStatus)>,
    pub figure: String,
    /// Never drawn. Room is kept for it, so that nothing shifts as the figure changes.
    pub widest_figure: String,
    pub label: String,
    /// In place of the label while a vigil's clock stands still. Empty for other goals.
    pub stopped: String,
}

impl GoalWords {
    pub fn update(&mut self, translator: &Translator, goal: Goal, status: GoalStatus) {
        let made_for = Some((translator.language(), status));
        if self.made_for == made_for {
            return;
        }
        let say = |text: Text| translator.translate(&text).into_owned();
        let longest = if goal == Goal::Vigil { 0 } else { status.total };
        let longest = say(figure(goal, GoalStatus { done: longest, ..status }));
        *self = Self {
            made_for,
            figure: say(figure(goal, status)),
            widest_figure: longest.replace(|it: char| it.is_ascii_digit(), "0"),
            label: say(label(goal)),
            stopped: match goal {
                Goal::Vigil => say(text!("status-vigil-stopped")),
                _ => String::new(),
            },
        };
    }
}

fn figure(goal: Goal, GoalStatus { done, total, .. }: GoalStatus) -> Text {
    let done = done.min(total);
    match goal {
        Goal::Escort => {
            text!("percent", percent = (u64::from(done) * 100 / u64::from(total.max(1))) as u32)
        }
        Goal::Vigil => text!("status-vigil-seconds", seconds = total - done),
        _ => format!("{done}/{total}").into(),
    }
}

fn label(goal: Goal) -> Text {
    match goal {
        Goal::LightEveryLantern => String::new().into(),
        Goal::Escort => text!("status-barge-way"),
        Goal::Ducklings => text!("status-ducklings-home"),
        Goal::SlipOut => text!("status-keys-taken"),
        Goal::Vigil => text!("status-vigil-running"),
        Goal::SetPiece(SetPiece::GrandmotherPike) => text!("status-posts-rung"),
        Goal::SetPiece(SetPiece::MothQueen) => text!("status-nets-sprung"),
        Goal::SetPiece(SetPiece::GreatWheel) => text!("status-yards-lit"),
        Goal::SetPiece(SetPiece::Storm) => text!("status-flames-carried"),
        Goal::SetPiece(SetPiece::OldWhiskers) => text!("status-vaults-lit"),
        Goal::SetPiece(SetPiece::LongFrost) => text!("status-fountains-thawed"),
    }
}
