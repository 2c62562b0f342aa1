//! Shows a stage, live or from a track: its last two snapshots, and the scene that draws them.

use std::sync::Arc;

use skiffwick_core::district::Ward;
use skiffwick_core::event::Event;
use skiffwick_core::goal::Goal;
use skiffwick_core::night::Night;
use skiffwick_core::setup::Setup;
use skiffwick_core::snapshot::{EntityView, Intent, Snapshot};
use skiffwick_core::stage::StageKind;
use skiffwick_core::tuning::Tuning;
use skiffwick_render::Canvas;
use skiffwick_ui::Metrics;
use skiffwick_view::scene::{DrawParams, Scene};

use crate::context::Context;
use crate::titles::{stage_title, stored};

/// What may be drawn over a stage besides the stage itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overlays<'a> {
    pub echo: Option<(EntityView, EntityView)>,
    pub intents: &'a [Intent],
    /// Pixels at the bottom of the window that controls cover.
    pub bottom_margin: i32,
}

/// Draws a stage, interpolating between its last two snapshots.
pub struct StageView {
    scene: Scene,
    /// `None` in a crossing.
    ward: Option<Ward>,
    is_set_piece: bool,
    caption: String,
    before: Snapshot,
    now: Snapshot,
}

impl StageView {
    pub fn new(
        stage_kind: &StageKind,
        setup: &Setup,
        usual_tuning: &Arc<Tuning>,
        caption: String,
        show: impl FnOnce(&mut Snapshot),
    ) -> Self {
        let tuning = &setup.tuning(usual_tuning);
        let (scene, ward) = match stage_kind {
            StageKind::District(chart) => {
                (Scene::district(chart.clone(), tuning), Some(chart.district().ward))
            }
            StageKind::Crossing(kind) => (Scene::crossing(*kind, tuning), None),
        };
        let is_set_piece = matches!(stage_kind, StageKind::District(chart) if matches!(chart.goal(), Goal::SetPiece(_)));
        let mut stage_view = Self {
            scene: scene.on_night(setup.night),
            ward,
            is_set_piece,
            caption,
            before: Snapshot::default(),
            now: Snapshot::default(),
        };
        stage_view.jump(show);
        stage_view
    }

    /// As it is stored, in English.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    /// Moves on to the next tick, which `show` fills in.
    pub fn advance(&mut self, show: impl FnOnce(&mut Snapshot), events: &[Event]) {
        std::mem::swap(&mut self.before, &mut self.now);
        show(&mut self.now);
        self.scene.observe(&self.now, events);
    }

    /// Goes to a tick that does not follow the last.
    pub fn jump(&mut self, show: impl FnOnce(&mut Snapshot)) {
        show(&mut self.now);
        self.before.copy_from(&self.now);
        self.scene.jump(&self.now);
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        context: &Context,
        interpolation: f32,
        Overlays { echo, intents, bottom_margin }: Overlays,
    ) {
        let (translator, title) = (&context.ui.translator, stage_title(&self.caption));
        let params = DrawParams {
            before: &self.before,
            now: &self.now,
            between: interpolation,
            echo,
            intents,
            accessibility: context.accessibility(),
            translator,
            smallest_text: smallest_text(&context.ui.metrics),
            bottom_inset: bottom_margin,
            caption: &translator.translate(&title),
        };
        self.scene.draw(canvas, &params);
    }

    /// `None` in a crossing.
    pub fn is_set_piece(&self) -> bool {
        self.is_set_piece
    }

    pub fn ward(&self) -> Option<Ward> {
        self.ward
    }
}

/// The least em of the status line and the popups, in pixels.
pub fn smallest_text(metrics: &Metrics) -> i32 {
    let unit = if metrics.is_touch {
        metrics.pixel_ratio
    } else {
        metrics.unit().min(metrics.pixel_ratio)
    };
    (metrics.for_text(14.0) * unit).ceil() as i32
}

/// The caption for the status line, as it is stored.
pub fn stage_caption(stage_kind: &StageKind, night: Option<Night>) -> String {
    match (stage_kind, night) {
        (StageKind::District(chart), Some(night)) => {
            format!("{}{} · {}", stored::NIGHT, night.number, chart.district().name)
        }
        (StageKind::District(chart), None) => chart.district().name.clone(),
        (StageKind::Crossing(_), _) => stored::THE_CROSSING.to_owned(),
    }
}
