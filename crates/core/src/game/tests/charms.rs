//! Each charm and pairing, in a scene whose outcome it changes.

use super::*;
use crate::night::Charm::{self, *};
use crate::night::Pairing;

const RING: Command = Command { action: true, ..IDLE };
const CANDLE: Command = Command { candle: true, ..IDLE };
const LIT_CANAL: &str = "S...................~.";
const DARK_CANAL: &str = "~~~~S~~~~~~~~~~~~~~~~~#.";

/// Plays a scene in a straight canal with these charms aboard.
fn canal(charms: &[Charm], water: &str) -> Scenario {
    let scenario = Scenario::canal(water, &[Carp]);
    scenario.on_night(|night| night.charms = charms.iter().copied().collect()).under_way()
}

impl Scenario {
    fn is_dazed(&self) -> bool {
        matches!(self.hunter().state(), HunterState::Dazed { .. })
    }

    /// Whether it comes true within so many ticks.
    fn within(&mut self, ticks: u32, command: Command, is_so: impl Fn(&Self) -> bool) -> bool {
        (0..ticks).any(|_| {
            self.tick(command);
            is_so(self)
        })
    }

    fn lit(&self) -> u32 {
        self.game.tally().lanterns
    }

    /// With the carp on its way along the canal, from this column.
    fn with_carp(mut self, column: u16) -> Self {
        self.place(0, at(column, 1), Left);
        self.run(IDLE, 2);
        self
    }

    fn with_bell(mut self) -> Self {
        self.game.world.purse.bells[0] = 1;
        self
    }

    /// The skiff lies still on lit water, in sight of a carp that has begun to chase it.
    fn chased(charms: &[Charm]) -> Self {
        let mut it = canal(charms, "~~~~~~.S~~~~~~~~~~~~~~#.");
        it.game.world.lights.spent.insert(at(7, 1));
        it.game.skiffs[0].mover = GridMover::at_rest(at(7, 1), Right);
        it.game.skiffs[0].look_at_lantern(&it.game.world);
        it.place(0, at(16, 1), Left);
        it.run(IDLE, 10);
        it
    }
}

/// Whether a charm's effect shows, with these charms aboard. The match leaves none out.
fn shows(charm: Charm, aboard: &[Charm]) -> bool {
    let (lit, dark) = (|| canal(aboard, LIT_CANAL), || canal(aboard, DARK_CANAL));
    match charm {
        SlowWick => {
            !canal(aboard, "S.#.").within(3 * SECOND, Command::hold(Right), Scenario::is_seen)
        }
        Oilcloth => !canal(aboard, "S.#.").also(|it| it.show_the_skiff(Right)).within(
            6 * SECOND,
            SHADED,
            Scenario::is_seen,
        ),
        MuffledOars => Scenario::chased(aboard).hunter().mood() == Mood::Drowsy,
        GreasedKeel => {
            let it = dark().also(|it| it.run(Command { shade: true, ..Command::hold(Right) }, 5));
            it.pace(it.skiff()) > 100
        }
        GreatClapper => dark().with_carp(21).with_bell().within(SECOND, RING, Scenario::is_dazed),
        KindlingBell => lit().with_bell().within(2, RING, |it| it.lit() > 5),
        SeaFire => Scenario::chased(aboard)
            .within(SECOND, SHADED, |it| it.hunter().body.attention.quarry.is_decoy),
        LongPole => Scenario::new(&["#####", "#S..#", "##.##", "#####"], &[])
            .on_night(|night| night.charms = aboard.iter().copied().collect())
            .within(SECOND, Command::tap(Right), |it| it.is_lit(at(2, 2))),
        EmberPot => lit().also(|it| _ = it.creep(Right)).lit() > 10,
        CorkJacket => !dark().with_carp(7).within(2 * SECOND, IDLE, Scenario::has_capsized),
        BellRope => {
            !dark().with_carp(7).with_bell().within(2 * SECOND, IDLE, Scenario::has_capsized)
        }
        BellMetal => {
            block(aboard)
                .also(|it| it.game.world.tally.blocks = 4)
                .round_the_block()
                .game
                .purse()
                .bells[0]
                > 0
        }
        DoorKnocker => {
            let mut it = block(aboard);
            it.game.hunters[0].body.cruising_speed = 1;
            it.place(0, at(1, 5), Up);
            it.round_the_block().is_dazed()
        }
        Squib => candle_behind(dark().with_carp(16)).within(5 * SECOND, IDLE, Scenario::is_dazed),
        Flint => canal(aboard, "S.#.").also(|it| it.show_the_skiff(Right)).within(
            4 * SECOND,
            SHADED,
            |it| it.game.candles.cells().count() > 0,
        ),
        Mirror => {
            dark().with_carp(12).also(|it| it.run(SHADED, 5)).within(2, IDLE, Scenario::is_dazed)
        }
        OwlFeather => {
            let it = dark()
                .also(|it| it.game.skiffs[0].shade.ticks_left = 0)
                .also(|it| _ = it.row(Right));
            it.game.skiffs[0].shade.ticks_left > SECOND
        }
        CatsWhisker => near_miss(aboard).game.skiffs[0].shade.ticks_left > 0,
        SmokePot => !Scenario::chased(aboard).is_seen(),
        BrassHare => {
            let it = lit()
                .also(|it| it.light_up(2..=19))
                .also(|it| it.run(Command::hold(Right), SECOND));
            it.pace(it.skiff()) > 110
        }
        CurfewHorn => canal(aboard, "G~~S.~~~~~~~~~~~").with_carp(15).within(
            SECOND / 2,
            Command::tap(Right),
            Scenario::is_dazed,
        ),
        Lullaby => {
            let mut it = dark().with_carp(20);
            it.game.hunters[0].see(Quarry::skiff(at(18, 1)), &mut it.game.world);
            it.within(4 * SECOND, IDLE, Scenario::is_dazed)
        }
        FireflyJar => {
            canal(aboard, "S~~~....").within(2 * SECOND, IDLE, |it| it.game.phase.is_won())
        }
        FishScale => !dark().with_carp(7).within(4 * SECOND, SHADED, Scenario::has_capsized),
        Rocket => lit().within(3 * SECOND, Command::hold(Right), |it| it.is_lit(at(20, 1))),
        EchoShell => {
            let it =
                dark().with_bell().also(|it| it.tick(RING)).also(|it| it.run(IDLE, 30 * SECOND));
            it.count(Event::BellRung { cell: at(5, 1) }) == 2
        }
    }
}

impl Scenario {
    fn also(mut self, act: impl FnOnce(&mut Self)) -> Self {
        act(&mut self);
        self
    }

    fn round_the_block(self) -> Self {
        self.also(|it| {
            [Right, Up, Left, Down].into_iter().for_each(|way| {
                it.tick(Command::tap(way));
                let steps = it.game.tally().blocks;
                it.until(IDLE, |it| !it.skiff().is_moving() || it.game.tally().blocks > steps);
            })
        })
    }
}

/// One block of houses, with the skiff at its corner.
fn block(charms: &[Charm]) -> Scenario {
    let rows = ["#######", "#...###", "#.#.#.#", "#S..###", "#~#####", "#~H####", "#######"];
    Scenario::new(&rows, &[Carp])
        .on_night(|night| night.charms = charms.iter().copied().collect())
        .under_way()
}

/// The skiff sets a candle, and rows off to the end of the canal.
fn candle_behind(scenario: Scenario) -> Scenario {
    scenario.also(|it| it.tick(CANDLE)).also(|it| _ = it.row(Left))
}

/// A carp swims past the mouth of the side canal in which the skiff lies, with an empty shade.
fn near_miss(charms: &[Charm]) -> Scenario {
    let rows = ["########H#", "#~~~~~~~~#", "####S###.#", "##########"];
    let scenario = Scenario::new(&rows, &[Carp])
        .on_night(|night| night.charms = charms.iter().copied().collect());
    let mut it = scenario.under_way().with_carp(7);
    it.game.skiffs[0].shade.ticks_left = 0;
    it.until(IDLE, |it| it.game.tally().near_misses > 0);
    it
}

#[test]
fn each_charm_changes_what_happens_in_its_own_scene() {
    let is_wrong = |&charm: &Charm| !shows(charm, &[charm]) || shows(charm, &[]);
    assert_eq!(Vec::from_iter(Charm::ALL.into_iter().filter(is_wrong)), []);
}

fn pairing_shows(pairing: Pairing, aboard: &[Charm]) -> bool {
    let dark = || canal(aboard, DARK_CANAL);
    match pairing {
        Pairing::Fireworks => {
            canal(aboard, LIT_CANAL)
                .also(|it| it.tick(CANDLE))
                .within(5 * SECOND, IDLE, |it| it.lit() > 5)
        }
        Pairing::MarshGas => {
            let it = Scenario::chased(aboard).also(|it| it.tick(SHADED));
            it.also(|it| _ = it.creep(Left)).within(3 * SECOND, IDLE, Scenario::is_dazed)
        }
        Pairing::PoppySmoke => {
            Scenario::chased(aboard).within(3 * SECOND, IDLE, Scenario::is_dazed)
        }
        Pairing::BurningGlass => {
            canal(aboard, LIT_CANAL).also(|it| it.run(SHADED, 5)).within(2, IDLE, |it| it.lit() > 5)
        }
        Pairing::Keelhaul => {
            dark().with_carp(7).within(3 * SECOND, SHADED, |it| it.game.tally().shooed > 0)
        }
        Pairing::BellBuoy => dark().with_carp(7).within(2 * SECOND, IDLE, |it| {
            it.has_had(|event| matches!(event, Event::BellRung { .. }))
        }),
        Pairing::Sparks => near_miss(aboard).game.candles.cells().count() > 0,
    }
}

#[test]
fn each_pairing_does_what_neither_of_its_charms_does_alone() {
    let is_wrong = |&pairing: &Pairing| {
        let both = pairing.charms();
        !pairing_shows(pairing, &both) || both.iter().any(|&one| pairing_shows(pairing, &[one]))
    };
    assert_eq!(Vec::from_iter(Pairing::ALL.into_iter().filter(is_wrong)), []);
}

#[test]
fn a_slow_wicks_new_flame_dazes_a_hunter_and_an_old_one_does_not() {
    let dazes = |wait| {
        let it = canal(&[SlowWick], "S~~~~~.~~~~~~~~~~~~~#.").also(|it| _ = it.row(Right));
        it.also(|it| it.run(IDLE, wait)).with_carp(8).within(SECOND, IDLE, Scenario::is_dazed)
    };
    assert!(dazes(0) && !dazes(5 * SECOND));
}

#[test]
fn a_cork_jacket_saves_once_a_night() {
    let mut it = canal(&[CorkJacket], DARK_CANAL).with_carp(7);
    it.run(IDLE, 3 * SECOND);
    it.game.skiffs[0].shade.refill(u32::MAX, &Tuning::default());
    assert!(!it.has_capsized());
    assert!(it.with_carp(7).within(2 * SECOND, IDLE, Scenario::has_capsized));
}
