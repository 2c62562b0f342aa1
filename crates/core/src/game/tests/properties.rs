//! What holds in any maze, whatever is pressed.

use super::*;
use crate::geometry::Point;
use crate::goal::Goal;
use crate::rng::Rng;

const SEEDS: u64 = 150;
const TICKS: u32 = 40 * SECOND;

/// Scattered tiles and piles with open edges: far stranger than any designed maze.
fn any_game(rng: &mut Rng) -> Game {
    let (width, height) = (rng.between(4, 12) as usize, rng.between(4, 9) as usize);
    let mut maze = Maze::filled(width, height, Tile::Lantern).unwrap();
    // One goal or none, and half of the time only plain cells.
    let (goal, is_plain) = (*rng.pick(&Tile::ALL).unwrap(), rng.chance(50));
    let fits = |&tile: &Tile| {
        tile.is_plain() || (!is_plain && (tile == goal || Goal::set_by(tile).is_none()))
    };
    let tiles = Vec::from_iter(Tile::ALL.into_iter().filter(fits));
    for cell in maze.extent().cells() {
        if rng.chance(60) {
            let tile = if rng.chance(40) { Tile::Quay } else { *rng.pick(&tiles).unwrap() };
            maze.set_tile(cell, tile);
        }
        maze.set_wall(cell, *rng.pick(&Direction::ALL).unwrap(), rng.chance(8));
    }
    maze.set_tile(at(0, 0), Tile::Start);
    let hunters = HunterKind::ALL
        .map(|kind| HunterSpec { speed: rng.chance(30).then(|| rng.roll() as u8), ..kind.into() });
    let chart = Chart::new(District { hunters: hunters.to_vec(), ..District::bare(maze) }).unwrap();

    let tuning =
        Tuning { first_release: 1, burrow_clearance: 1, release_gap: 10, ..Tuning::default() };
    let mut setup = Setup::solo(rng.roll(), &tuning);
    let crowd = Party::new(&[Role::Otter, Role::Skiff, Role::Skiff, Role::Otter]).unwrap();
    setup.party = *rng.pick(&[Party::SOLO, Party::PAIR, Party::RIVALS, crowd]).unwrap();
    (setup.purse.boats, setup.purse.bells) = (None, [2; _]);
    Game::new(Arc::new(chart), Arc::new(tuning), setup)
}

fn any_commands(rng: &mut Rng) -> Commands {
    [(); _].map(|()| {
        let command = if rng.chance(15) { Command::random(rng) } else { IDLE };
        Command { action: rng.below(400) == 0, ..command }
    })
}

/// Calls `check` with the game before and after every tick that is played.
fn for_every_tick(mut check: impl FnMut(&Game, &Game, u64)) {
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let mut game = any_game(&mut rng);
        for _ in 0..TICKS {
            let before = game.clone();
            game.tick(any_commands(&mut rng));
            if before.phase == Phase::UnderWay {
                check(&before, &game, seed);
            }
        }
    }
}

/// The skiffs, and the hunters that keep to the water from their burrows and back.
fn movers(game: &Game) -> impl Iterator<Item = GridMover> {
    let hunters =
        game.hunters.iter().filter(|hunter| [Carp, Pike, Eel, Crab, Otter].contains(&hunter.kind));
    game.skiffs.iter().map(|skiff| skiff.mover).chain(hunters.map(|hunter| hunter.body.mover))
}

fn gap(game: &Game, from: GridMover, to: GridMover) -> Point {
    let world = game.chart().extent().in_units();
    from.position().wrapped(world).way_to(to.position().wrapped(world), world)
}

#[test]
fn nothing_enters_a_wall_or_leaps() {
    let mut cells_entered = 0;
    for_every_tick(|before, after, seed| {
        let chart = after.chart();
        let is_joined = |one: Cell, other: Cell| {
            chart.exits(one).iter().any(|way| chart.neighbour(one, way) == other)
        };
        for (was, is) in movers(before).zip(movers(after)) {
            let lean = if is.offset < 0 { is.heading.opposite() } else { is.heading };
            let next = chart.neighbour(is.cell, lean);
            let is_afloat = is_joined(is.cell, next) || is_joined(next, is.cell);
            assert!(is.offset == 0 || is_afloat, "seed {seed}: {is:?} is in a wall");
            assert!(gap(after, was, is).is_shorter_than(CELL), "seed {seed}: {was:?} to {is:?}");
            cells_entered += u32::from(was.cell != is.cell);
        }
    });
    assert!(cells_entered > 10_000, "only {cells_entered}");
}

#[test]
fn only_a_shooed_hunter_goes_into_a_burrow() {
    let mut homecomings = 0;
    for_every_tick(|before, after, seed| {
        let is_inside = |it: GridMover| after.chart().tile(it.cell) == Tile::Burrow;
        assert!(!after.skiffs.iter().any(|skiff| is_inside(skiff.mover)), "seed {seed}");
        for (was, is) in before.hunters.iter().zip(&after.hunters) {
            // A moth flies home.
            if is_inside(is.body.mover) && !is_inside(was.body.mover) && is.kind != Moth {
                assert_eq!(was.state(), HunterState::Diving, "seed {seed}: {is:?}");
                homecomings += 1;
            }
        }
    });
    assert!(homecomings > 10, "only {homecomings}");
}

#[test]
fn no_hunter_passes_through_a_skiff() {
    let mut capsizes = 0;
    for_every_tick(|before, after, seed| {
        capsizes += u32::from(matches!(after.phase, Phase::Capsizing { .. }));
        for (was, is) in before.hunters.iter().zip(&after.hunters) {
            if after.phase == Phase::UnderWay
                && was.state().is_dangerous()
                && is.state().is_dangerous()
            {
                let earlier = gap(before, before.skiffs[0].mover, was.body.mover);
                let later = gap(after, after.skiffs[0].mover, is.body.mover);
                let changed_sides = earlier.dot(later) < 0 && later.is_shorter_than(CELL);
                assert!(!changed_sides && !later.is_shorter_than(CELL / 2), "seed {seed}: {is:?}");
            }
        }
    });
    assert!(capsizes > 100, "only {capsizes}");
}

#[test]
fn a_drowsy_hunter_never_sticks_and_turns_round_only_in_a_dead_end() {
    let mut dead_ends = 0;
    for_every_tick(|before, after, seed| {
        for (was, is) in before.hunters.iter().zip(&after.hunters) {
            let is_drowsy = [was.mood(), is.mood()] == [Mood::Drowsy; 2];
            let is_shut_in =
                [before, after].iter().any(|it| it.canals().exits(is.body.mover.cell).is_empty());
            if !is_drowsy || is_shut_in || [was.state(), is.state()] != [HunterState::Prowling; 2] {
                continue;
            }
            assert_ne!(was.body.mover, is.body.mover, "seed {seed}");
            if is.body.mover.heading == was.body.mover.heading.opposite() {
                assert!(
                    before
                        .canals()
                        .exits(is.body.mover.cell)
                        .len()
                        .min(after.canals().exits(is.body.mover.cell).len())
                        <= 1,
                    "seed {seed}: {is:?}"
                );
                dead_ends += 1;
            }
        }
    });
    assert!(dead_ends > 10, "only {dead_ends}");
}

#[test]
fn a_clone_plays_on_exactly_like_the_game_and_looking_changes_nothing() {
    let (mut snapshot, mut intents) = (Snapshot::default(), Vec::new());
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let mut game = any_game(&mut rng);
        let mut copy = game.clone();
        for tick in 0..TICKS {
            if tick % 97 == 0 {
                copy = copy.clone();
                copy.show(&mut snapshot);
                copy.intents(&mut intents);
            }
            let commands = any_commands(&mut rng);
            game.tick(commands);
            copy.tick(commands);
        }
        assert!(game == copy, "seed {seed}");
    }
}

#[test]
fn a_restart_is_a_new_game() {
    let mut rng = Rng::new(1);
    let mut game = any_game(&mut rng);
    (0..TICKS).for_each(|_| game.tick(any_commands(&mut rng)));
    let setup = Setup::solo(2, game.tuning());
    game.restart(setup.clone());
    assert!(game == Game::new(game.chart().clone(), game.world.tuning.clone(), setup));
}
