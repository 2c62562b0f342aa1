//! The line that shows while a stage waits for its first direction.

use skiffwick_assets::voyage::DistrictId;
use skiffwick_assets::wording::district_hint;
use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::night::Weather;
use skiffwick_core::party::{Party, Role};
use skiffwick_core::stage::StageKind;
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Action, Device};

use super::plan::Mode;
use super::session::PlaySession;
use crate::almanac::Page;
use crate::context::Context;

/// What the stage is about and how to steer take turns, for this long each.
const TURN_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub fn waiting_line(session: &PlaySession, context: &Context) -> Option<Text> {
    let stage = session.run.stage();
    let lines: Vec<Text> = twist(session)
        .into_iter()
        .chain(about(session, context))
        .chain(controls(session, context))
        .collect();
    let turn = (stage.now() / TURN_TICKS) as usize % lines.len().max(1);
    lines.into_iter().nth(turn)
}

/// What sets this night or this crossing apart.
fn twist(session: &PlaySession) -> Option<Text> {
    if let Some(weather) = session.night().map(|night| night.canal.weather) {
        let is_news = weather != Weather::Clear && session.run.stage().tally().ticks == 0;
        return is_news.then(|| Page::Weather(weather).hint());
    }
    let StageKind::Crossing(kind) = session.run.stage_kind() else { return None };
    Some(match kind {
        CrossingKind::Drift => return None,
        CrossingKind::Fog => text!("help-crossing-fog"),
        CrossingKind::Tailrace => text!("help-crossing-tailrace"),
        CrossingKind::Beam => text!("help-crossing-beam"),
        CrossingKind::Convoy => text!("help-crossing-convoy"),
        CrossingKind::Floes => text!("help-crossing-floes"),
    })
}

fn about(session: &PlaySession, context: &Context) -> Option<Text> {
    let (bell, boat) = (context.tuning.crossing_bell, context.tuning.crossing_lanterns);
    match session.run.stage_kind() {
        StageKind::Crossing(_) => Some(text!("help-crossing-goal", bell = bell, boat = boat)),
        StageKind::District(_) if session.run.stage().tally().ticks > 0 => None,
        StageKind::District(chart) => {
            let hint = Some(district_hint(&chart.district().hint)).filter(|it| !it.is_empty());
            let is_told = |page: &Page| matches!(page, Page::Weather(_));
            hint.or_else(|| session.new_page.filter(|it| !is_told(it)).map(Page::hint))
        }
    }
}

fn controls(session: &PlaySession, context: &Context) -> Option<Text> {
    use Action::*;
    let (is_touch, party) = (context.ui.device() == Device::Touch, session.plan.party);
    let key = |action| context.ui.button_name(action);
    let [up, left, down, right] = [Up, Left, Down, Right].map(key);
    let second = Text::joined([SecondUp, SecondLeft, SecondDown, SecondRight].map(key), " ");
    Some(match session.run.stage_kind() {
        StageKind::Crossing(_) if is_touch => text!("help-crossing-touch"),
        StageKind::Crossing(_) => {
            text!("help-crossing", left = left, right = right, up = up, down = down)
        }
        _ if is_touch => text!("help-touch"),
        _ if party.has(Role::Otter) => text!("help-otter", keys = second),
        _ if party != Party::SOLO => text!(
            "help-second",
            keys = second,
            shade = key(SecondShade),
            candle = key(SecondCandle),
            bell = key(SecondRing)
        ),
        _ if matches!(session.plan.mode, Mode::Test(_))
            && context.ui.device() == Device::Keyboard =>
        {
            text!("help-test")
        }
        _ if session.run.stage().tally().ticks > 0 && context.ui.prompt(Retry).is_some() => {
            text!("help-retry", key = key(Retry))
        }
        _ if session.district == Some(DistrictId::FIRST) => {
            text!("help-first", up = up, left = left, down = down, right = right)
        }
        _ => text!("help-keys", shade = key(Shade), candle = key(Candle), bell = key(Ring)),
    })
}
