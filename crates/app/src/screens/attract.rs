//! The careful bot plays a district for whoever leaves the title alone.

use std::sync::Arc;

use skiffwick_assets::voyage;
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::chart::Chart;
use skiffwick_core::rng::Rng;
use skiffwick_core::setup::Setup;
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_render::Canvas;

use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Transition};
use crate::theatre::{Extras, Theatre, venue_name};
use crate::ui::Lines;
use skiffwick_render::theme::GOLD;

/// It shows one of the first few districts, and spoils no more of the voyage.
const DISTRICTS_SHOWN: u32 = 6;

pub struct Attract {
    stage: Stage,
    bot: Bot,
    theatre: Theatre,
}

impl Attract {
    pub fn open(context: &Context) -> Transition {
        let seed = context.now.as_secs();
        let district = voyage::district(Rng::new(seed).below(DISTRICTS_SHOWN) as usize);
        let Ok(chart) = Chart::new(district) else { return Transition::Stay };
        let venue = StageKind::District(Arc::new(chart));
        let stage = Stage::new(&venue, context.tuning.clone(), Setup::solo(seed, &context.tuning));
        let theatre =
            Theatre::new(&venue, venue_name(&venue).to_owned(), |snapshot| stage.show(snapshot));
        Transition::push(Self { stage, bot: Bot::new(BotKind::Careful, seed), theatre })
    }
}

impl Screen for Attract {
    fn input(&mut self, input: &Input, _context: &mut Context) -> Transition {
        if input.pressed.is_some() || input.click().is_some() {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn tick(&mut self, _context: &mut Context) -> Transition {
        let command = self.bot.command(&self.stage);
        self.stage.tick(command.solo());
        self.theatre.advance(|snapshot| self.stage.show(snapshot), self.stage.events());
        if self.stage.phase().is_over() { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, between: f32) {
        self.theatre.draw(canvas, context.look(), between, Extras::default());
        Lines { canvas, from_bottom: 0 }.add("The bot is rowing · press any key", GOLD);
    }

    fn is_still(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        "attract"
    }
}
