use super::*;
use crate::chart::Chart;
use crate::command::Command;
use crate::generate;
use crate::party::Party;
use crate::rng::Rng;

fn night(seed: u64, night: u32) -> StageKind {
    StageKind::District(Arc::new(Chart::new(generate::night(seed, night)).unwrap()))
}

/// With unlimited boats, so that random play goes on.
fn endless_run(kind: StageKind, party: Party, seed: u64) -> Run {
    let mut setup = Setup::new(seed, party, &Tuning::default());
    (setup.purse.boats, setup.purse.bells) = (None, [2; _]);
    Run::new(kind, Arc::default(), setup)
}

#[test]
fn rewinding_and_playing_on_equals_straight_play_at_every_tick() {
    let parties = [Party::SOLO, Party::PAIR, Party::RIVALS];
    let runs = parties
        .map(|it| [night(1, 9), StageKind::Crossing(Default::default())].map(|kind| (kind, it)));
    for (seed, (kind, party)) in (0..).zip(runs.into_iter().flatten()) {
        let mut run = endless_run(kind, party, seed);
        let commands: Vec<Commands> = Command::mashing(seed).take(1400).collect();
        let mut straight = run.clone();
        let mut states = vec![straight.stage().clone()];
        for &commands in &commands {
            straight.tick(commands);
            states.push(straight.stage().clone());
        }

        run.allow_rewinding();
        let mut rng = Rng::new(seed);
        while let Some(&next) = commands.get(run.stage().now() as usize) {
            run.tick(next);
            assert_eq!(run.stage(), &states[run.stage().now() as usize]);
            for _ in 0..if rng.below(200) == 0 { rng.below(200) } else { 0 } {
                let before = run.stage().now();
                assert_eq!(run.rewind(), before > 0);
                assert_eq!(run.stage(), &states[before.saturating_sub(1) as usize]);
            }
        }
    }
}

#[test]
fn rewinding_reaches_thirty_seconds_and_keeps_no_more() {
    let mut run = endless_run(night(1, 3), Party::SOLO, 1);
    run.allow_rewinding();
    Command::mashing(1).take(120 * 60).for_each(|commands| run.tick(commands));
    assert_eq!(run.keyframes.len(), REWIND_SECONDS as usize + 1);
    while run.rewind() {}
    assert_eq!(run.stage().now(), 90 * 60);
}

#[test]
fn only_a_run_that_allows_it_can_be_rewound() {
    let mut run = endless_run(night(1, 1), Party::SOLO, 1);
    Command::mashing(1).take(100).for_each(|commands| run.tick(commands));
    assert!(!run.rewind());
    assert_eq!(run.stage().now(), 100);
}
