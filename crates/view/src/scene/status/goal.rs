//! A goal in the status line, where it takes the place of the count of dark lanterns.

use skiffwick_core::goal::{Goal, PHASES, SetPiece};
use skiffwick_core::snapshot::{GoalStatus, Pose, Snapshot};
use skiffwick_render::theme::{DANGER, EMBER, FOAM, GOLD, MUTED, NIGHT, PARCHMENT};

use super::bar::{BAR_DEPTH, BAR_DROP, FIGURE_LIFT, draw_bar, fraction_lit};
use super::goal_words::GoalWords;
use super::pen::{GAP, MEDIUM, SMALL, SPACE, StatusPen};
use crate::scene::space::xy;
use crate::scene::sprite::{SpriteInstance, SpriteSpec, sprite_table};
use crate::scene::sprites;

sprite_table! {
    BARGE = "goal/barge", 1.7, 1;
    DUCKLING = "goal/duckling-waiting", 0.7, 1;
    KEY = "goal/key", 0.9, 1;
    WATCH_CLOCK = "goal/watch-clock", 1.6, 1;
    POST = "set-piece/post", 1.3, 1;
    NET = "set-piece/net", 1.8, 1;
    YARD_FLAG = "set-piece/yard-flag-raised", 1.3, 1;
    BRAZIER = "set-piece/brazier-lit", 1.2, 1;
    VAULT_LAMP = "set-piece/vault-lamp-lit", 1.3, 1;
    FOUNTAIN = "set-piece/fountain-thawed", 1.6, 1;
    PAUSE = "ui/pause", 1.0, 1;
}

/// Widths, in units.
const ICON: f32 = 1.0;
const LONG_ICON: f32 = 1.4;
const PIP: f32 = 0.28;

/// The most that the goal needs in its stage, with its word.
pub fn width(pen: &StatusPen, words: &GoalWords, goal: Goal) -> f32 {
    let word = pen.measure(SMALL, &words.label).max(pen.measure(SMALL, &words.stopped));
    let pips = if matches!(goal, Goal::SetPiece(_)) { PIP * f32::from(PHASES) } else { 0.0 };
    pips + icon_width(goal) + pen.measure(MEDIUM, &words.widest_figure) + SPACE + word + GAP
}

pub fn draw(pen: &mut StatusPen, words: &GoalWords, goal: Goal, now: &Snapshot) {
    let status = now.goal.unwrap_or_default();
    let has_word = pen.has_room(width(pen, words, goal));
    let watch = now.entities.iter().find_map(|entity| match entity.pose {
        Pose::WatchClock { mark, is_running } => Some((mark, is_running)),
        _ => None,
    });
    let is_stopped = watch.is_some_and(|(_, is_running)| !is_running);

    if let Goal::SetPiece(_) = goal {
        draw_phase(pen, status.phase);
    }
    if is_stopped {
        pen.canvas.draw(icon(pen, goal).shifted(xy(ICON / 2.0, 0.0)).faded(0.3));
        pen.icon(PAUSE.at(pen.at).tinted(DANGER).scaled(0.6), ICON);
    } else {
        pen.icon(icon(pen, goal), icon_width(goal));
    }
    match watch {
        Some((mark, _)) => draw_light(pen, fraction_lit(now.status), mark, is_stopped),
        None => _ = draw_bar(pen, fraction_done(status), EMBER),
    }
    pen.at.y -= FIGURE_LIFT;
    pen.write_within(pen.room(), MEDIUM, FOAM, &words.figure);
    pen.at.x += SPACE;
    match (has_word, is_stopped) {
        (true, true) => pen.write(SMALL, DANGER, &words.stopped),
        (true, false) => pen.write(SMALL, MUTED, &words.label),
        (false, _) => {}
    }
}

fn icon_width(goal: Goal) -> f32 {
    if goal == Goal::Escort { LONG_ICON } else { ICON }
}

/// What the player has to look for in the maze.
fn icon(pen: &StatusPen, goal: Goal) -> SpriteInstance {
    let (spec, side) = match goal {
        Goal::LightEveryLantern => (sprites::LANTERN_DARK, 0.9),
        Goal::Escort => (BARGE, 1.25),
        Goal::Ducklings => (DUCKLING, 0.9),
        Goal::SlipOut => (KEY, 0.9),
        Goal::Vigil => (WATCH_CLOCK, 0.9),
        Goal::SetPiece(SetPiece::GrandmotherPike) => (POST, 0.95),
        Goal::SetPiece(SetPiece::MothQueen) => (NET, 0.8),
        Goal::SetPiece(SetPiece::GreatWheel) => (YARD_FLAG, 0.95),
        Goal::SetPiece(SetPiece::Storm) => (BRAZIER, 0.95),
        Goal::SetPiece(SetPiece::OldWhiskers) => (VAULT_LAMP, 0.95),
        Goal::SetPiece(SetPiece::LongFrost) => (FOUNTAIN, 0.85),
    };
    spec.at(pen.at).scaled(side / spec.span)
}

/// A pip for each phase. Those that have not begun are hollow.
fn draw_phase(pen: &mut StatusPen, phase: u8) {
    for pip in 0..PHASES {
        let disc = sprites::DROP.at(pen.at + xy(PIP / 2.0, 0.0)).scaled(PIP);
        pen.icon(disc.tinted(if pip <= phase { GOLD } else { MUTED }), PIP);
        if pip > phase {
            pen.canvas.draw(disc.tinted(NIGHT).scaled(0.62));
        }
    }
}

/// A vigil's bar is the share of the lanterns that are lit, with a post at the `mark` to keep above.
fn draw_light(pen: &mut StatusPen, lit: f32, mark: u8, is_stopped: bool) {
    let length = draw_bar(pen, lit, if is_stopped { DANGER } else { EMBER });
    let post = pen.at + xy(length * f32::from(mark.min(100)) / 100.0, BAR_DROP + BAR_DEPTH / 2.0);
    pen.canvas.fill(post - xy(0.07, 0.11), post + xy(0.07, 0.13), NIGHT);
    pen.canvas.fill(post - xy(0.035, 0.11), post + xy(0.035, 0.13), PARCHMENT);
}

fn fraction_done(status: GoalStatus) -> f32 {
    (status.done as f32 / status.total.max(1) as f32).min(1.0)
}
