//! The one line at the foot of play that says what to do next.

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::setup::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::StageKind;
use skiffwick_render::Canvas;

use super::outing::Outing;
use super::plan::Mode;
use crate::context::Context;
use crate::input::{Action, Device};
use crate::ui::Lines;
use skiffwick_render::theme::{GOLD, PARCHMENT, TEAL};

/// For how long the bell's key is named, once the first bell of a run is aboard.
const BELL_PROMPT_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Lines up from the foot of the window, where prompts go when the skiff waits down there.
const CLEAR_OF_THE_SKIFF: i32 = 8;

#[derive(Debug, Default)]
pub struct Prompts {
    ticks_with_a_bell: u32,
}

impl Prompts {
    pub fn tick(&mut self, outing: &Outing) {
        let stage = outing.run.stage();
        let counts = stage.phase() == Phase::UnderWay && stage.purse().bells[0] > 0;
        self.ticks_with_a_bell = self.ticks_with_a_bell.saturating_add(counts.into());
    }

    pub fn draw(&self, canvas: &mut Canvas, outing: &Outing, context: &Context) {
        let (stage, is_touch) = (outing.run.stage(), context.controls.device() == Device::Touch);
        let key = |action| context.prompt(action);
        let now = outing.theatre.now();
        let is_skiff_low = now.skiffs().any(|(skiff, _)| skiff.at.y > now.world.y / 5 * 3);
        let from_bottom = match stage.phase() {
            Phase::Waiting if is_skiff_low => CLEAR_OF_THE_SKIFF,
            _ => i32::from(outing.practice.is_some()),
        };
        let mut lines = Lines { canvas, from_bottom };
        if outing.bot.is_some() {
            return;
        }
        if stage.phase() != Phase::Waiting {
            if (1..BELL_PROMPT_TICKS).contains(&self.ticks_with_a_bell)
                && stage.purse().bells[0] > 0
            {
                match (outing.run.venue(), is_touch) {
                    (StageKind::Crossing, _) => {}
                    (_, true) => {
                        lines.add("Tap to ring your bell, then bump the dazed hunters", TEAL)
                    }
                    _ => lines.add(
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
        match (outing.run.venue(), outing.plan.party) {
            (StageKind::Crossing, _) if is_touch => {
                lines.add("Drag sideways to swing, up to steam ahead, down to go astern", GOLD)
            }
            (StageKind::Crossing, _) => lines.add(
                format_args!(
                    "{left} and {right} swing the bow · {up} steams ahead · {down} goes astern"
                ),
                GOLD,
            ),
            _ if is_touch => lines.add("Swipe to set off · tap the top line to pause", GOLD),
            (_, Party::Pair) => lines.add(
                format_args!(
                    "Player two steers with {second} and rings with {}",
                    key(Action::SecondRing)
                ),
                GOLD,
            ),
            (_, Party::Rivals) => {
                lines.add(format_args!("Player two steers the otter with {second}"), GOLD)
            }
            _ if matches!(outing.plan.mode, Mode::Test(_)) => {
                lines.add("Steer to set off · T goes back to the workshop", GOLD)
            }
            _ if outing.run.tally().ticks == 0 => {
                lines.add(format_args!("Steer to set off: {up}, {left}, {down} or {right}"), GOLD)
            }
            _ => {}
        }
        match outing.run.venue() {
            StageKind::Crossing => {
                let (bell, boat) = (context.tuning.crossing_bell, context.tuning.crossing_lanterns);
                lines.add(
                    format_args!(
                        "Gather {bell} lanterns for a bell, or all {boat} for a boat as well."
                    ),
                    PARCHMENT,
                );
            }
            StageKind::District(chart)
                if stage.tally().ticks == 0 && !chart.district().hint.is_empty() =>
            {
                lines.add(&chart.district().hint, PARCHMENT);
            }
            StageKind::District(_) => {}
        }
    }
}
