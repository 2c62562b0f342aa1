use super::*;
use crate::bots::{Bot, BotKind};
use crate::chart::Chart;
use crate::command::Command;
use crate::generate;
use crate::rng::Rng;
use crate::setup::{Party, Purse};

pub fn night(seed: u64, night: u32) -> StageKind {
    StageKind::District(Arc::new(Chart::new(generate::night(seed, night)).unwrap()))
}

/// With unlimited boats, so that random play goes on.
pub fn endless_run(venue: StageKind, party: Party, seed: u64) -> Run {
    let purse = Purse { boats: None, bells: [2; 2], ..Purse::new(&Tuning::default()) };
    Run::new(venue, Arc::default(), Setup { seed, party, purse })
}

/// A district with every kind of hunter, and a crossing, for each party.
pub fn runs_of_every_kind(seed: u64) -> impl Iterator<Item = Run> {
    [Party::Solo, Party::Pair, Party::Rivals].into_iter().flat_map(move |party| {
        [night(seed, 9), StageKind::Crossing].map(|venue| endless_run(venue, party, seed))
    })
}

/// Any commands at all, each kept up for a few ticks.
pub fn mashing(seed: u64) -> impl Iterator<Item = Commands> {
    let mut rng = Rng::new(seed);
    let stretch = move || {
        let commands = [(); 2].map(|()| Command::from_byte(rng.below(250) as u8));
        std::iter::repeat_n(commands, 1 + rng.below(30) as usize)
    };
    std::iter::repeat_with(stretch).flatten()
}

/// The careful bot plays one night after another.
pub fn bot_run(seed: u64, ticks: u32) -> Run {
    let mut run = endless_run(night(seed, 1), Party::Solo, seed);
    let (mut bot, mut nights) = (Bot::new(BotKind::Careful, seed), 1);
    for _ in 0..ticks {
        if run.stage().phase().is_over() {
            nights += 1;
            run.go_on(night(seed, nights));
            bot = Bot::new(BotKind::Careful, seed);
        }
        run.tick(bot.command(run.stage()).solo());
    }
    run
}

#[test]
fn rewinding_and_playing_on_equals_straight_play_at_every_tick() {
    for (seed, mut run) in (0..2).flat_map(runs_of_every_kind).enumerate() {
        let commands: Vec<Commands> = mashing(seed as u64).take(1400).collect();
        let mut straight = run.clone();
        let mut states = vec![straight.stage().clone()];
        for &commands in &commands {
            straight.tick(commands);
            states.push(straight.stage().clone());
        }

        run.allow_rewinding();
        let mut rng = Rng::new(seed as u64);
        while let Some(&next) = commands.get(run.stage().now() as usize) {
            run.tick(next);
            assert_eq!(run.stage(), &states[run.stage().now() as usize]);
            for _ in 0..if rng.below(200) == 0 { rng.below(200) } else { 0 } {
                let before = run.stage().now();
                assert_eq!(run.rewind(), before > 0);
                assert_eq!(run.stage(), &states[before.saturating_sub(1) as usize]);
            }
        }
        assert_eq!(run.replay(ReplayLabel::default()), straight.replay(ReplayLabel::default()));
    }
}

#[test]
fn rewinding_reaches_thirty_seconds_and_keeps_no_more() {
    let mut run = endless_run(night(1, 3), Party::Solo, 1);
    run.allow_rewinding();
    mashing(1).take(120 * 60).for_each(|commands| run.tick(commands));
    assert_eq!(run.keyframes.len(), REWIND_SECONDS as usize + 1);
    while run.rewind() {}
    assert_eq!(run.stage().now(), 90 * 60);
}

#[test]
fn only_a_run_that_allows_it_can_be_rewound() {
    let mut run = bot_run(1, 100);
    assert!(!run.rewind());
    assert_eq!(run.stage().now(), 100);
}

#[test]
fn the_record_stops_growing_after_a_day_and_play_goes_on() {
    let mut run = endless_run(night(1, 1), Party::Solo, 1);
    run.finished_ticks = MAX_REPLAY_TICKS - 100;
    mashing(1).take(300).for_each(|commands| run.tick(commands));
    assert_eq!((run.stage().now(), run.log.commands.ticks()), (300, 100));
}
