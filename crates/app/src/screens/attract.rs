//! Attract mode: the careful bot plays a district when the title is left idle.

use std::sync::Arc;

use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::chart::Chart;
use skiffwick_core::rng::Rng;
use skiffwick_core::setup::Setup;
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, NIGHT};
use skiffwick_text::text;
use skiffwick_ui::input::{Action, Device, Input};
use skiffwick_ui::widgets::{column, label};
use skiffwick_ui::{Node, Skin};

use crate::context::Context;
use crate::screen::{Screen, Transition, View};
use crate::stage_view::{Overlays, StageView, stage_caption};

/// It shows one of the first few districts, and spoils no more of the voyage.
const DISTRICTS_SHOWN: u32 = 6;

/// The demo that plays when the title is left idle.
pub struct AttractScreen {
    stage: Stage,
    bot: Bot,
    stage_view: StageView,
}

impl AttractScreen {
    pub fn open(context: &Context) -> Transition {
        let seed = context.now.as_secs();
        let shown = DistrictId::all().nth(Rng::new(seed).below(DISTRICTS_SHOWN) as usize);
        let district = shown.unwrap_or(DistrictId::FIRST).district();
        let Ok(chart) = Chart::new(district) else { return Transition::Stay };
        let stage_kind = StageKind::District(Arc::new(chart));
        let setup = Setup::solo(seed, &context.tuning);
        let stage = Stage::new(&stage_kind, context.tuning.clone(), setup.clone());
        let stage_view = StageView::new(
            &stage_kind,
            &setup,
            &context.tuning,
            stage_caption(&stage_kind, None),
            |snapshot| stage.show(snapshot),
        );
        Transition::push(Self { stage, bot: Bot::new(BotKind::Careful, seed), stage_view })
    }
}

impl View for AttractScreen {
    type Message = ();

    fn view(&self, context: &Context) -> Node<()> {
        let words = match context.ui.device() {
            Device::Keyboard => text!("attract-keys"),
            Device::Pad => text!("attract-pad"),
            Device::Touch => text!("attract-touch"),
        };
        let caption = column([label(words).colour(GOLD).centred()])
            .padding(18.0, 6.0)
            .skin(Skin::Pill(NIGHT.opacity(0.88)));
        column([caption])
            .items_centred()
            .packed_end()
            .padding(8.0, 10.0)
            .on_press(())
            .shortcut(Action::Back)
    }

    fn act(&mut self, (): (), _context: &mut Context) -> Transition {
        Transition::Pop
    }
}

impl Screen for AttractScreen {
    fn input(&mut self, input: &Input, _context: &mut Context) -> Transition {
        if input.pressed.is_some() { Transition::Pop } else { Transition::Stay }
    }

    fn intercepts(&mut self, input: &Input) -> bool {
        input.pressed.is_some()
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        let command = self.bot.command(&self.stage);
        self.stage.tick(command.solo());
        self.stage_view.advance(|snapshot| self.stage.show(snapshot), self.stage.events());
        if self.stage.phase().is_over() { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        self.stage_view.draw(canvas, context, interpolation, Overlays::default());
    }

    fn is_still(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        "attract"
    }
}
