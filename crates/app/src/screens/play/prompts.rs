//! The line that shows while a stage waits for its first direction.

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::{Party, Role};
use skiffwick_core::stage::StageKind;
use skiffwick_ui::input::{Action, Device};

use super::plan::Mode;
use super::session::PlaySession;
use crate::context::Context;

/// What the stage is about and how to steer take turns, for this long each.
const TURN_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub fn waiting_line(session: &PlaySession, context: &Context) -> Option<String> {
    let stage = session.run.stage();
    let lines: Vec<String> =
        about(session, context).into_iter().chain(controls(session, context)).collect();
    lines.into_iter().cycle().nth((stage.now() / TURN_TICKS % 2) as usize)
}

fn about(session: &PlaySession, context: &Context) -> Option<String> {
    let (bell, boat) = (context.tuning.crossing_bell, context.tuning.crossing_lanterns);
    match session.run.stage_kind() {
        StageKind::Crossing => {
            Some(format!("Gather {bell} lanterns for a bell, or all {boat} for a boat as well."))
        }
        StageKind::District(_) if session.run.stage().tally().ticks > 0 => None,
        StageKind::District(chart) => {
            Some(chart.district().hint.clone()).filter(|it| !it.is_empty())
        }
    }
}

fn controls(session: &PlaySession, context: &Context) -> Option<String> {
    use Action::*;
    let (is_touch, party) = (context.ui.device() == Device::Touch, session.plan.party);
    let key = |action| context.ui.prompt(action);
    let [up, left, down, right] = [Up, Left, Down, Right].map(key);
    let second =
        [SecondUp, SecondLeft, SecondDown, SecondRight].map(|it| key(it).to_string()).join(" ");
    Some(match session.run.stage_kind() {
        StageKind::Crossing if is_touch => {
            "Drag sideways to swing, up to steam ahead, down to go astern".to_owned()
        }
        StageKind::Crossing => {
            format!("{left} and {right} swing the bow · {up} steams ahead · {down} goes astern")
        }
        _ if is_touch => "Swipe to set off · tap the top line to pause".to_owned(),
        _ if party.has(Role::Otter) => format!("Player two steers the otter with {second}"),
        _ if party != Party::SOLO => {
            let [shade, candle, ring] = [SecondShade, SecondCandle, SecondRing].map(key);
            format!("Player two: {second} steer · {shade} shades · {candle} candle · {ring} bell")
        }
        _ if matches!(session.plan.mode, Mode::Test(_)) => {
            "Steer to set off · T goes back to the workshop".to_owned()
        }
        _ if session.run.stage().tally().ticks > 0 => {
            format!("Steer to row on · {} rows again from the start", key(Retry))
        }
        _ if session.district == Some(0) => {
            format!("Steer to set off: {up}, {left}, {down} or {right}")
        }
        _ => format!(
            "Steer to set off · {} shades · {} candle · {} bell",
            key(Shade),
            key(Candle),
            key(Ring)
        ),
    })
}
