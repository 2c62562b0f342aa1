//! The words of the status line. They are kept between frames, because translating allocates.

use skiffwick_core::snapshot::Snapshot;
use skiffwick_text::{Language, Text, Translator, text};

use super::goal_words::GoalWords;
use super::minutes::Minutes;
use super::targets::Targets;

/// All that the status line can say, in one language.
#[derive(Default)]
pub struct Words {
    language: Option<Language>,
    points: u32,
    pub score: String,
    pub goal: GoalWords,
    pub dark: String,
    pub to_find: String,
    pub all_lit: String,
    pub gate: String,
    pub time_left: String,
    pub par: String,
    pub over_par: String,
    pub streak: String,
    pub seen: String,
    pub shaded: String,
    pub hidden: String,
    pub any_boats: String,
}

impl Words {
    pub fn update(&mut self, translator: &Translator, targets: &Targets, now: &Snapshot) {
        let (par_seconds, points) = (targets.par_seconds, now.status.score);
        let say = |text: Text| translator.translate(&text).into_owned();
        let language = Some(translator.language());
        if self.language != language {
            *self = Self {
                language,
                points,
                score: say(Text::Number(points)),
                goal: GoalWords::default(),
                dark: say(text!("status-dark")),
                to_find: say(text!("status-to-find")),
                all_lit: say(text!("status-all-lit")),
                gate: say(text!("status-gate")),
                time_left: say(text!("status-time-left")),
                par: say(text!("status-par", time = Minutes(par_seconds.unwrap_or(0)).to_string())),
                over_par: say(text!("status-over-par")),
                streak: say(text!("status-streak")),
                seen: say(text!("status-seen")),
                shaded: say(text!("status-shaded")),
                hidden: say(text!("status-hidden")),
                any_boats: say(text!("status-any-boats")),
            };
        } else if self.points != points {
            (self.points, self.score) = (points, say(Text::Number(points)));
        }
        if let Some((goal, status)) = targets.goal.zip(now.goal) {
            self.goal.update(translator, goal, status);
        }
    }
}
