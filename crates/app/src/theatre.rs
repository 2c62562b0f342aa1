//! Shows a stage, live or from a track: its last two ticks, its scene, and its sounds.

use skiffwick_core::district::Ward;
use skiffwick_core::event::Event;
use skiffwick_core::snapshot::{EntityView, Intent, Phase, Snapshot};
use skiffwick_core::stage::StageKind;
use skiffwick_render::Canvas;

use crate::config::Effect;
use crate::context::Context;
use skiffwick_audio::{Mood, SoundCommand};
use skiffwick_render::theme::Accessibility;
use skiffwick_view::scene::{Scene, View};

/// What may be drawn over a stage besides the stage itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras<'a> {
    pub echo: Option<(EntityView, EntityView)>,
    pub intents: &'a [Intent],
    /// Pixels at the foot of the window that controls take.
    pub foot: i32,
}

pub struct Theatre {
    scene: Scene,
    /// `None` out on the lagoon.
    ward: Option<Ward>,
    caption: String,
    before: Snapshot,
    now: Snapshot,
}

impl Theatre {
    pub fn new(venue: &StageKind, caption: String, show: impl FnOnce(&mut Snapshot)) -> Self {
        let (scene, ward) = match venue {
            StageKind::District(chart) => {
                (Scene::district(chart.clone()), Some(chart.district().ward))
            }
            StageKind::Crossing => (Scene::crossing(), None),
        };
        let mut theatre =
            Self { scene, ward, caption, before: Snapshot::default(), now: Snapshot::default() };
        theatre.jump(show);
        theatre
    }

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
        look: Accessibility,
        between: f32,
        Extras { echo, intents, foot }: Extras,
    ) {
        let view = View {
            before: &self.before,
            now: &self.now,
            between,
            echo,
            intents,
            look,
            foot,
            caption: &self.caption,
        };
        self.scene.draw(canvas, &view);
    }

    pub fn mood(&self) -> Mood {
        let status = self.now.status;
        let lit = u64::from(status.lanterns_total - status.lanterns_left);
        let lit_percent = (lit * 100 / u64::from(status.lanterns_total.max(1))) as u8;
        let seen =
            status.phase == Phase::UnderWay && self.now.skiffs().any(|(_, skiff)| skiff.seen);
        match self.ward {
            _ if status.phase == Phase::Lost => Mood::Silence,
            Some(ward) => Mood::District { ward, lit_percent, seen },
            None => Mood::Crossing,
        }
    }
}

pub fn sound_events(events: &[Event], context: &mut Context) {
    context.effects.extend(events.iter().map(|&event| Effect::Sound(SoundCommand::Event(event))));
}

/// What heads the status line where nothing more is known.
pub fn venue_name(venue: &StageKind) -> &str {
    match venue {
        StageKind::District(chart) => &chart.district().name,
        StageKind::Crossing => "The Crossing",
    }
}
