//! The right of the status line: what each skiff has, and how many boats are left.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{SkiffPose, Status};
use skiffwick_core::tuning::Tuning;
use skiffwick_render::{Align, Colour};

use super::{CREW, Line, ORDINARY, SMALL, share_lit};
use crate::scene::View;
use crate::scene::easel::Lettering;
use crate::scene::space::{Vector, xy};
use crate::scene::sprites::{self, Livery};
use skiffwick_render::theme::{EMBER, FOAM, INK, MUTED, PANEL, PARCHMENT, TEAL};

/// Boats beyond this many are counted, not drawn.
const BOATS_DRAWN: u8 = 3;

impl Line<'_, '_> {
    pub fn crew(&mut self, view: &View) {
        let end = self.at.x + CREW;
        let is_shared = view.now.skiffs().count() > 1;
        for (_, &skiff) in view.now.skiffs().take(2) {
            if is_shared {
                self.icon(Livery::of(skiff.player).head(Direction::Down), 1.1, 0.75);
                self.column(0.75, |line| line.streak(skiff));
                self.column(0.75, |line| line.sight(skiff, false));
                self.column(1.45, |line| line.bells(skiff, 0.48));
            } else {
                self.column(2.0, |line| {
                    line.write(Lettering::new(SMALL, MUTED), "streak ");
                    line.streak(skiff);
                });
                self.column(2.6, |line| line.sight(skiff, true));
                self.bells(skiff, 0.62);
            }
        }
        self.at.x = end;
        self.boats(view.now.status.boats, if is_shared { 1 } else { BOATS_DRAWN });
    }

    /// A crossing has no streak, bells or boats to show, so it counts lanterns up to its prizes.
    pub fn haul(&mut self, status: Status) {
        const MOST_HOOKS: u32 = 20;
        const PRIZE_WIDTH: f32 = 0.8;
        let hooks = status.lanterns_total.min(MOST_HOOKS);
        let hung = (share_lit(status) * hooks as f32).round() as u32;
        let bell_hook = Tuning::default().crossing_bell * hooks / status.lanterns_total.max(1);
        for hook in 1..=hooks {
            let (tint, opacity) = if hook <= hung { (Colour::WHITE, 1.0) } else { (FOAM, 0.25) };
            let prize = match hook {
                _ if hook == hooks => Some(sprites::SKIFF_BADGE.at(self.at).scaled(0.62)),
                _ if hook == bell_hook => Some(sprites::BELL.at(self.at).scaled(0.9)),
                _ => None,
            };
            let lantern = sprites::LANTERN_LIT.at(self.at).scaled(1.1);
            let width = if prize.is_some() { PRIZE_WIDTH } else { 0.41 };
            let stamp = prize.map_or(lantern.faded(opacity), |prize| prize.faded(opacity + 0.25));
            self.easel.put(stamp.shifted(xy(width / 2.0, 0.0)).tinted(tint));
            self.at.x += width;
        }
    }

    fn streak(&mut self, skiff: SkiffPose) {
        let colour = if skiff.streak > 1 { EMBER } else { MUTED };
        self.write(Lettering::new(ORDINARY, colour), format_args!("×{}", skiff.streak));
    }

    fn sight(&mut self, skiff: SkiffPose, has_word: bool) {
        let (eye, word, colour) = match skiff.seen {
            true => (sprites::MARK_SEEN, "SEEN", INK),
            false => (sprites::MARK_HIDDEN, "hidden", TEAL),
        };
        if has_word {
            let backing = if skiff.seen { EMBER } else { PANEL };
            self.easel.pill(self.at + xy(0.0, -0.34), self.at + xy(2.4, 0.34), backing);
            self.at.x += 0.14;
        }
        self.icon(eye, if has_word { 0.72 } else { 0.9 }, 0.68);
        if has_word {
            self.write(Lettering::new(0.42, colour), word);
        }
    }

    fn bells(&mut self, skiff: SkiffPose, spacing: f32) {
        for hook in 0..2 {
            let (tint, opacity) =
                if hook < skiff.bells { (Colour::WHITE, 1.0) } else { (MUTED, 0.22) };
            let bell = sprites::BELL.at(self.at + xy(0.3, 0.0)).scaled(spacing * 1.6);
            self.easel.put(bell.tinted(tint).faded(opacity));
            self.at.x += spacing;
        }
    }

    /// Drawn leftwards from the pen.
    fn boats(&mut self, boats: Option<u8>, most_drawn: u8) {
        let boat = |at: Vector| sprites::SKIFF_BADGE.at(at).scaled(0.68);
        let count = Lettering::new(ORDINARY, PARCHMENT).aligned(Align::Right);
        match boats {
            Some(boats) if boats <= most_drawn && most_drawn > 1 => {
                for berth in 0..boats {
                    self.easel.put(boat(self.at - xy(0.45 + 0.95 * f32::from(berth), 0.0)));
                }
                return;
            }
            Some(boats) => self.write(count, boats),
            None => self.write(Lettering { size: SMALL, ..count }, "any"),
        }
        self.easel.put(boat(self.at - xy(0.55, 0.0)));
    }
}
