//! Where a run can go from a stage: on to the next, or back to try again.

use skiffwick_assets::voyage::DistrictId;
use skiffwick_text::text;
use skiffwick_ui::Node;
use skiffwick_ui::widgets::{button, column, primary_button, row, stepper};

use super::message::Message;
use super::plan::Mode;
use super::session::PlaySession;
use crate::context::Context;
use crate::screens::almanac::almanac_button;

/// The buttons under the card between stages.
pub fn onward_buttons(session: &PlaySession, has_next: bool, context: &Context) -> Node<Message> {
    let ui = &context.ui;
    if !has_next {
        return primary_button(ui, text!("row-home"), Message::RowOn);
    }
    let buttons = [
        primary_button(ui, text!("row-on"), Message::RowOn),
        button(ui, text!("end-run"), Message::EndRun),
    ];
    let leave = session
        .can_be_left()
        .then(|| button(ui, text!("leave-for-now"), Message::LeaveForNow).grow());
    let buttons = row(buttons.map(Node::grow))
        .and(leave)
        .and([almanac_button(ui, Message::Almanac)])
        .items_stretched()
        .wrapping()
        .gap(6.0);
    let difficulty =
        stepper(ui, text!("next-difficulty"), None, context.difficulty_name(), Message::Difficulty);
    column([buttons]).and(session.echo.is_none().then_some(difficulty)).gap(4.0)
}

/// A voyage that was cut short starts again from the furthest district that it reached.
pub fn retry_mode(session: &PlaySession) -> Mode {
    let beyond_the_crossing = || session.plan.stage(session.stages_done + 1)?.ok()?.district;
    match &session.plan.mode {
        Mode::Voyage(_) if session.has_finished_the_voyage() => Mode::Voyage(DistrictId::FIRST),
        Mode::Voyage(from) => {
            Mode::Voyage(session.district.or_else(beyond_the_crossing).unwrap_or(*from))
        }
        mode => mode.clone(),
    }
}
