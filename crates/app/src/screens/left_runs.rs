//! The list of unfinished runs, for when there is more than one to continue.

use skiffwick_render::Canvas;
use skiffwick_render::theme::GOLD;
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{column, icon, label, note, page, row, scrolling_list};
use skiffwick_ui::{Node, Skin, TextSize};
use skiffwick_view::scene::Info;

use super::page::{WELL, backdrop};
use super::play::continue_run;
use crate::context::Context;
use crate::saves::LeftRun;
use crate::screen::{Screen, Transition, View};
use crate::titles::{mode_title, stage_title};

/// Goes straight into the unfinished run if there is only one.
pub fn open_left_runs(context: &mut Context) -> Transition {
    let runs = context.saves.left_runs();
    context.sync_saves();
    match &runs[..] {
        [] => Transition::Stay,
        [only] => continue_run(only, context),
        _ => Transition::push(LeftRunsScreen(runs)),
    }
}

struct LeftRunsScreen(Vec<LeftRun>);

fn entry(LeftRun { saved, replay }: &LeftRun, context: &Context) -> Node<Option<usize>> {
    let night = replay.stages().last().and_then(|stage| stage.setup().night);
    let sprite = night.map_or("lantern/sky", |night| Info::from(night.canal.weather).sprite);
    let facts = Text::facts([stage_title(&saved.reached), context.local_date(saved.saved_at)]);
    let points = label(Text::Number(saved.bookmark.score())).size(TextSize::Large).colour(GOLD);
    let line = row([label(mode_title(replay)).lit(GOLD).grow(), points]).wrapping().gaps(8.0, 0.0);
    row([icon(sprite, 40.0), column([line, note(facts)]).grow_from(0.0)])
        .gap(10.0)
        .padding(10.0, 5.0)
        .skin(Skin::Plate(WELL))
}

impl View for LeftRunsScreen {
    /// A run's place in the list, or `None` for the way back.
    type Message = Option<usize>;

    fn view(&self, context: &Context) -> Node<Option<usize>> {
        let runs = self.0.iter().enumerate();
        let entries = runs.map(|(place, run)| entry(run, context).on_press(Some(place)));
        page(&context.ui, text!("continue"), None, 620.0, [scrolling_list(entries).gap(6.0)])
    }

    fn act(&mut self, place: Option<usize>, context: &mut Context) -> Transition {
        place.map_or(Transition::Pop, |place| continue_run(&self.0[place], context).replacing())
    }
}

impl Screen for LeftRunsScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn name(&self) -> &'static str {
        "left-runs"
    }
}
