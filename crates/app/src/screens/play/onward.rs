//! Where a run can go from a stage: on to the next, or back to try again.

use skiffwick_ui::widgets::MenuItem;

use super::plan::Mode;
use super::session::PlaySession;
use crate::context::Context;

/// A row of the menu between stages.
#[derive(Clone, Copy)]
pub enum Onward {
    RowOn,
    EndRun,
    Difficulty,
}

pub fn onward_items(
    session: &PlaySession,
    has_next: bool,
    context: &Context,
) -> Vec<MenuItem<Onward>> {
    if !has_next {
        return vec![MenuItem::new(Onward::RowOn, "Row home")];
    }
    let mut items =
        vec![MenuItem::new(Onward::RowOn, "Row on"), MenuItem::new(Onward::EndRun, "End the run")];
    if session.echo.is_none() {
        items.push(MenuItem::new(Onward::Difficulty, "Next").adjustable(context.difficulty_name()));
    }
    items
}

/// A voyage that was cut short starts again from the furthest district that it reached.
pub fn retry_mode(session: &PlaySession) -> Mode {
    let beyond_the_crossing = || session.plan.stage(session.stages_done + 1)?.ok()?.district;
    match &session.plan.mode {
        Mode::Voyage(_) if session.has_finished_the_voyage() => Mode::Voyage(0),
        Mode::Voyage(from) => {
            Mode::Voyage(session.district.or_else(beyond_the_crossing).unwrap_or(*from))
        }
        mode => mode.clone(),
    }
}
