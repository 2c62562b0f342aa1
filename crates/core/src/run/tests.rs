use super::*;
use crate::chart::Chart;
use crate::command::Command;
use crate::generate;
use crate::maze::Direction;
use crate::party::Party;
use crate::rng::Rng;
use crate::setup::Upgrade;
use crate::snapshot::Snapshot;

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

#[test]
fn an_upgrade_changes_one_players_boat_for_the_rest_of_the_run() {
    let mut run = endless_run(StageKind::Crossing(Default::default()), Party::PAIR, 1);
    run.go_on(
        StageKind::Crossing(Default::default()),
        &Choices {
            upgrades: vec![Upgrade::new(1, "skiff_speed", 2200).unwrap()],
            difficulty: None,
        },
    );
    run.go_on(night(1, 1), &Choices::default());
    run.tick([Command::hold(Direction::Left); _]);
    let mut snapshot = Snapshot::default();
    run.stage().show(&mut snapshot);
    let speeds: Vec<i32> = snapshot.skiffs().map(|(skiff, _)| skiff.velocity.length()).collect();
    assert_eq!(speeds, [1100, 2200]);
    assert_eq!(Upgrade::new(0, "skiff_speed", 0), None);
    assert_eq!(Upgrade::new(0, "no_such_number", 1), None);
}
