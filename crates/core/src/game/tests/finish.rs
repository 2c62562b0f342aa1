//! The run for the gate, and that nothing pays as well as finishing.

use super::*;
use crate::bots::{Bot, BotKind};
use crate::difficulty::Difficulty;
use crate::generate;
use crate::goal::Goal;
use crate::maze::Flood;
use crate::setup::Purse;
use crate::snapshot::{Pose, Snapshot};

#[test]
fn the_last_lantern_fills_the_shade_wakes_everything_and_starts_the_bonus() {
    let mut scenario =
        Scenario::canal(&format!("G~~~~~~~~~~~.S{}", "~".repeat(30)), &[Crab, Eel]).under_way();
    scenario.place(0, at(40, 1), Left);
    scenario.game.skiffs[0].shade.ticks_left = 0;
    scenario.until(Command::hold(Left), |it| it.log.contains(&Event::GateOpened));
    assert_eq!(scenario.game.skiffs[0].shade.ticks_left, 4 * SECOND);
    assert!(matches!(scenario.hunter().mood(), Mood::Startled { .. }));
    assert_eq!(scenario.game.hunters[1].state(), HunterState::Emerging);

    let ticks = scenario.until(IDLE, |it| it.game.finish_bonus().is_some());
    let bonus = scenario.game.finish_bonus().unwrap();
    assert!(bonus.gate.unwrap().abs_diff(1000 - ticks) <= 10);
    assert_eq!((bonus.time, bonus.unseen, bonus.boats), (598 * 50, 1000, 300));
    assert_eq!(
        (scenario.game.purse().score, scenario.game.tally().rousings),
        (5 + bonus.total(), 0)
    );
}

#[test]
fn hard_recasts_every_swimmer_and_gentle_slows_them() {
    let chart = Arc::new(Chart::new(generate::night(1, 9)).unwrap());
    let [gentle, usual, hard] = Difficulty::ALL.map(|difficulty| {
        Game::new(
            chart.clone(),
            Arc::default(),
            Setup { difficulty, ..Setup::solo(1, &Tuning::default()) },
        )
    });
    for (usual, hard) in usual.hunters.iter().zip(&hard.hunters) {
        assert_eq!(usual.kind == hard.kind, ![Carp, Pike, Eel, Crab, Otter].contains(&usual.kind));
    }
    assert!(
        Mood::Roused.speed(255, gentle.tuning()) < 100
            && Mood::Roused.speed(1, usual.tuning()) > 100
    );
}

/// Plays as the sly bot until one lantern is left. Then it spends `ticks` without lighting that,
/// chasing flotsam or else as `idle` says, and then it finishes. Boats never run out.
/// `None` if the last lantern is lit before the time is spent, as by a flame on its string.
fn score_after_stalling(chart: &Arc<Chart>, ticks: u32, idle: fn(u32) -> Command) -> Option<u32> {
    let mut setup = Setup::solo(1, &Tuning::default());
    setup.purse.boats = None;
    let (mut game, mut bot) =
        (Game::new(chart.clone(), Arc::default(), setup), Bot::new(BotKind::Sly, 1));
    let (mut flood, mut snapshot, mut stalled) =
        (Flood::new(chart.extent()), Snapshot::default(), 0);
    while game.finish_bonus().is_none() {
        assert!(game.now() < 100_000);
        let mut command = bot.row(&game);
        if game.world.lights.dark_count() == 1 && stalled < ticks {
            stalled += 1;
            game.show(&mut snapshot);
            let flotsam =
                snapshot.entities.iter().find(|it| matches!(it.pose, Pose::Flotsam { .. }));
            let mut nearest = flood.spread([game.skiff_cell(0)], |from| chart.exits(from.cell));
            let way =
                flotsam.and_then(|it| nearest.find(|at| at.cell.centre() == it.at)?.first_step);
            command = way.map_or(idle(stalled), Command::hold);
            let mover = game.skiffs[0].mover;
            command.shade |= game.is_goal(mover.cell)
                || Direction::ALL.iter().any(|&way| game.is_goal(chart.neighbour(mover.cell, way)));
        }
        game.tick(command.solo());
    }
    (stalled == ticks).then_some(game.purse().score)
}

#[test]
fn waiting_circling_and_farming_all_score_less_than_finishing_even_with_a_generous_par() {
    let waiting: fn(u32) -> Command = |_| Command { shade: true, ..Command::hold(Down) };
    let circling: fn(u32) -> Command =
        |tick| Command::hold(Direction::ALL[(tick / 50 % 4) as usize]);
    // In the other goals the last lantern ends nothing, so there is none to hold back.
    let mut compared = 0;
    let nights = (0..).map(|seed| (seed, generate::night(seed, 1 + seed as u32 % 4)));
    for (seed, night) in
        nights.filter(|it| Goal::of(&it.1.maze) == Goal::LightEveryLantern).take(12)
    {
        let district = District { par_seconds: 400, ..night };
        let peaceful = District { hunters: Vec::new(), ..district.clone() };
        for chart in [district, peaceful].map(|it| Arc::new(Chart::new(it).unwrap())) {
            let prompt = score_after_stalling(&chart, 0, waiting).unwrap();
            for (seconds, idle) in [(60, waiting), (60, circling), (500, waiting), (500, circling)]
            {
                let Some(stalling) = score_after_stalling(&chart, seconds * SECOND, idle) else {
                    continue;
                };
                compared += 1;
                assert!(
                    stalling < prompt,
                    "seed {seed}: {stalling} after {seconds} s, against {prompt}"
                );
            }
        }
    }
    assert!(compared >= 72, "only {compared} of 96 games stalled for long enough");
}

#[test]
fn after_par_only_what_cannot_be_repeated_pays() {
    for seed in 0..20 {
        let chart =
            Arc::new(Chart::new(District { par_seconds: 0, ..generate::night(seed, 5) }).unwrap());
        let mut scenario = Scenario::on(chart, Tuning::default(), seed);
        scenario.game.world.purse = Purse { boats: None, bells: [2; _], ..scenario.game.purse() };
        for commands in Command::mashing(seed).take(5000) {
            let before = scenario.game.purse().score;
            scenario.tick(commands[0]);
            let is_paid = |event: &Event| match *event {
                Event::LanternLit { cell, .. } => {
                    !scenario.game.world.lights.snuffed.contains(cell)
                }
                _ => matches!(
                    event,
                    Event::Won | Event::KeyTaken { .. } | Event::DucklingHome { .. }
                ),
            };
            assert_eq!(
                scenario.game.purse().score > before,
                scenario.game.events().iter().any(is_paid)
            );
        }
    }
}
