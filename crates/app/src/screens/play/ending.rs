//! The end of a run: its figures, a name for the table, and what to do next.

use skiffwick_render::{Canvas, Rect};

use super::outing::Outing;
use super::plan::Mode;
use super::report::Report;
use super::{INPUT_GUARD_TICKS, play};
use crate::context::Context;
use crate::input::{Action, Input};
use crate::screen::Transition;
use crate::screens::Viewer;
use crate::ui::{Choice, Footer, Menu, TextField};
use skiffwick_audio::MenuSound;
use skiffwick_render::theme::GOLD;

const LONGEST_NAME: usize = 14;
const ROW_HEIGHT: i32 = 42;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Again,
    Watch,
    Leave,
}

struct Signing {
    /// From 0.
    rank: usize,
    name: TextField,
    footer: Footer,
}

pub struct Ending {
    report: Report,
    signing: Option<Signing>,
    menu: Menu<Next>,
}

impl Ending {
    pub fn new(outing: &Outing, context: &Context) -> Self {
        let rank =
            outing.plan.table().and_then(|table| context.saves.progress().rank(table, outing.id));
        let name = TextField::new(outing.usual_name(context), LONGEST_NAME);
        Self {
            report: Report::of_run(outing),
            signing: rank.map(|rank| Signing { rank, name, footer: Footer::default() }),
            menu: Menu::of([
                (Next::Again, "Row again"),
                (Next::Watch, "Watch the replay"),
                (Next::Leave, "Leave"),
            ]),
        }
    }

    pub fn is_signing(&self) -> bool {
        self.signing.is_some()
    }

    pub fn is_still(&self) -> bool {
        self.report.is_settled()
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.report.tick(context);
    }

    pub fn input(&mut self, input: &Input, outing: &Outing, context: &mut Context) -> Transition {
        if self.report.age() < INPUT_GUARD_TICKS {
            return Transition::Stay;
        }
        if let Some(signing) = &mut self.signing {
            signing.name.input(input);
            if [Action::Confirm, Action::Back]
                .into_iter()
                .any(|it| signing.footer.asks_for(it, input, context))
            {
                self.sign(outing, context);
                context.sound(MenuSound::Confirm);
            }
            return Transition::Stay;
        }
        match self.menu.input(input, context) {
            Some(Choice::Chosen(Next::Again)) => {
                match play(mode_again(outing), outing.plan.party, context) {
                    Transition::Push(screen) => Transition::Replace(screen),
                    other => other,
                }
            }
            Some(Choice::Chosen(Next::Watch)) => {
                Viewer::open(outing.run.replay(outing.label(outing.plan.title())), context)
            }
            Some(Choice::Chosen(Next::Leave) | Choice::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    /// The score is in the table already; this only changes the name beside it.
    pub fn sign(&mut self, outing: &Outing, context: &mut Context) {
        if let Some(signing) = self.signing.take() {
            outing.sign(signing.name.text(), context);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (sheet, foot) = self.report.draw(canvas, ROW_HEIGHT * self.menu.row_count() + 4);
        let Some(signing) = &mut self.signing else {
            return self.menu.draw(canvas, foot, sheet.px(ROW_HEIGHT));
        };
        let prompt = format_args!("Number {} in the table. Your name?", signing.rank + 1);
        canvas.text(prompt, foot.centre_x(), foot.y + sheet.px(28), sheet.text(23, GOLD).centred());
        signing.name.draw(canvas, Rect { y: foot.y + sheet.px(58), height: sheet.px(50), ..foot });
        signing.footer.draw(canvas, context, &[(Action::Confirm, "Sign")]);
    }
}

/// A voyage that was cut short starts again from the furthest district that it reached.
fn mode_again(outing: &Outing) -> Mode {
    let beyond_the_crossing = || outing.plan.stop(outing.stages_done + 1)?.ok()?.district;
    match &outing.plan.mode {
        Mode::Voyage(_) if outing.has_finished_the_voyage() => Mode::Voyage(0),
        Mode::Voyage(from) => {
            Mode::Voyage(outing.district.or_else(beyond_the_crossing).unwrap_or(*from))
        }
        mode => mode.clone(),
    }
}
