//! The hint at the bottom of the play screen that says what to do next.

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::StageKind;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, PARCHMENT, TEAL};
use skiffwick_ui::input::{Action, Device};
use skiffwick_ui::widgets::Captions;

use super::plan::Mode;
use super::session::PlaySession;
use crate::context::Context;

/// For how long the bell's key is named, once the first bell of a run is aboard.
const BELL_PROMPT_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Prompts are raised by this many lines when they would cover the waiting skiff.
const RAISED_LINE: i32 = 8;

/// Decides which hint is shown during play.
#[derive(Debug, Default)]
pub struct Prompts {
    ticks_with_a_bell: u32,
}

impl Prompts {
    pub fn tick(&mut self, session: &PlaySession) {
        let stage = session.run.stage();
        let counts = stage.phase() == Phase::UnderWay && stage.purse().bells[0] > 0;
        self.ticks_with_a_bell = self.ticks_with_a_bell.saturating_add(counts.into());
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &PlaySession, context: &Context) {
        let (stage, is_touch) = (session.run.stage(), context.ui.device() == Device::Touch);
        let key = |action| context.ui.prompt(action);
        let now = session.stage_view.now();
        let is_skiff_low = now.skiffs().any(|(skiff, _)| skiff.at.y > now.world.y / 5 * 3);
        let from_bottom = match stage.phase() {
            Phase::Waiting if is_skiff_low => RAISED_LINE,
            _ => i32::from(session.practice.is_some()),
        };
        let mut captions = Captions { canvas, from_bottom };
        if session.bot.is_some() {
            return;
        }
        if stage.phase() != Phase::Waiting {
            if (1..BELL_PROMPT_TICKS).contains(&self.ticks_with_a_bell)
                && stage.purse().bells[0] > 0
            {
                match (session.run.stage_kind(), is_touch) {
                    (StageKind::Crossing, _) => {}
                    (_, true) => {
                        captions.add("Tap to ring your bell, then bump the dazed hunters", TEAL)
                    }
                    _ => captions.add(
                        format_args!(
                            "{} rings your bell; then bump the dazed hunters",
                            key(Action::Ring)
                        ),
                        TEAL,
                    ),
                }
            }
            return;
        }

        let [up, left, down, right] =
            [Action::Up, Action::Left, Action::Down, Action::Right].map(key);
        let second =
            [Action::SecondUp, Action::SecondLeft, Action::SecondDown, Action::SecondRight]
                .map(key);
        let second = format_args!("{} {} {} {}", second[0], second[1], second[2], second[3]);
        match (session.run.stage_kind(), session.plan.party) {
            (StageKind::Crossing, _) if is_touch => {
                captions.add("Drag sideways to swing, up to steam ahead, down to go astern", GOLD)
            }
            (StageKind::Crossing, _) => captions.add(
                format_args!(
                    "{left} and {right} swing the bow · {up} steams ahead · {down} goes astern"
                ),
                GOLD,
            ),
            _ if is_touch => captions.add("Swipe to set off · tap the top line to pause", GOLD),
            (_, Party::PAIR) => captions.add(
                format_args!(
                    "Player two steers with {second} and rings with {}",
                    key(Action::SecondRing)
                ),
                GOLD,
            ),
            (_, Party::RIVALS) => {
                captions.add(format_args!("Player two steers the otter with {second}"), GOLD)
            }
            _ if matches!(session.plan.mode, Mode::Test(_)) => {
                captions.add("Steer to set off · T goes back to the workshop", GOLD)
            }
            _ if session.run.tally().ticks == 0 => captions
                .add(format_args!("Steer to set off: {up}, {left}, {down} or {right}"), GOLD),
            _ => {}
        }
        match session.run.stage_kind() {
            StageKind::Crossing => {
                let (bell, boat) = (context.tuning.crossing_bell, context.tuning.crossing_lanterns);
                captions.add(
                    format_args!(
                        "Gather {bell} lanterns for a bell, or all {boat} for a boat as well."
                    ),
                    PARCHMENT,
                );
            }
            StageKind::District(chart)
                if stage.tally().ticks == 0 && !chart.district().hint.is_empty() =>
            {
                captions.add(&chart.district().hint, PARCHMENT);
            }
            StageKind::District(_) => {}
        }
    }
}
