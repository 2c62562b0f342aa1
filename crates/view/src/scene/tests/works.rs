//! The works, measured in grey against their rules.

use skiffwick_core::geometry::Angle;
use skiffwick_core::snapshot::Beam;

use super::night::percentile;
use super::*;

const WORKS: [&str; 7] =
    ["####G####", "#.L./.J.#", "#.#####.#", "#T#####=#", "#.#####.#", "#S......#", "#########"];

#[test]
fn locks_and_flats_are_plainly_open_or_closed() {
    let mut harness = Harness::playing(&WORKS);
    for cell in [Cell::new(2, 1), Cell::new(6, 1), Cell::new(1, 3)] {
        let open = harness.render_after(|now| now.closed.clear());
        let closed = harness.render_after(|now| _ = now.closed.insert(cell));
        assert!(harness.differences_in(cell, &open, &closed) > 250, "{cell:?}");
    }
}

#[test]
fn the_tide_warns_before_it_turns() {
    let mut harness = Harness::playing(&WORKS);
    let calm = harness.render_after(|_| {});
    let turning = Pose::Tide { is_high: true, is_turning: true, turns_at: 60 };
    let warned =
        harness.render_after(|now| repose(now, |it| matches!(it, Pose::Tide { .. }), turning));
    assert!(harness.differences_in(Cell::new(1, 3), &calm, &warned) > 250);
}

#[test]
fn a_skiff_under_a_bridge_can_still_be_found() {
    let (mut harness, bridge) = (Harness::playing(&WORKS), Cell::new(7, 3));
    let empty = harness.render_after(|_| {});
    let under = harness.render_after(|now| now.entities[0].at = bridge.centre());
    assert!(harness.differences_in(bridge, &empty, &under) > 250);
}

#[test]
fn a_beam_lights_the_cells_that_it_covers_and_no_others() {
    let mut harness = Harness::playing(&WORKS);
    harness.now.entities.clear();
    let (lamp, beam) = (Cell::new(0, 3), Beam { reach: 7, turn: 4 });
    let dark = harness.render_after(|_| {});
    harness.now.entities.push(entity(lamp, Pose::Beam(beam)));
    let mut covered = 0;
    for clock in [0, 30, 65, 470, 505] {
        let lit = harness.render_after(|now| now.status.clock = clock);
        let covers = |at: Point| beam.covers(at - lamp.centre(), beam.angle(Angle::new(0), clock));
        for cell in harness.chart.extent().cells().filter(|cell| cell.x > 1) {
            let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
                .map(|(x, y)| covers(cell.centre() + Point::new(x, y) * (CELL / 8)));
            let rect = harness.cell_rect(cell);
            let [before, after] =
                [&dark, &lit].map(|it| it.row(rect.centre_x(), rect.centre_y(), 1));
            if corners == [corners[0]; 4] {
                assert_eq!(before != after, corners[0], "{cell:?} at {clock}");
                covered += usize::from(corners[0]);
            }
        }
    }
    assert!(covered > 20);
}

#[test]
fn fog_ends_where_its_cover_does() {
    let mut harness = Harness::playing(&WORKS);
    let clear = harness.render_after(|_| {});
    let bank = entity(Cell::new(4, 3), Pose::Fog { radius: 5 * CELL / 2 });
    let foggy = harness.render_after(|now| now.entities.push(bank));
    let [inside, outside] = [6, 7].map(|x| {
        let cell = harness.cell_rect(Cell::new(x, 3));
        percentile(&foggy, cell, 50) - percentile(&clear, cell, 50)
    });
    assert!(inside > 40 && outside < 5, "{inside}, {outside}");
}

#[test]
fn impossible_poses_are_survived() {
    let mut harness = Harness::playing(&WORKS);
    harness.accessibility.reduced_motion = false;
    harness.now.goal = Some(skiffwick_core::snapshot::GoalStatus { done: 99, total: 0, phase: 9 });
    let (since, until) = (0, 1);
    let states =
        [HunterState::Scurrying, HunterState::Surfacing { since, until }, HunterState::Prowling];
    let hunters =
        HunterKind::ALL.into_iter().flat_map(|kind| states.map(|it| hunter(kind, it).pose));
    let others = [
        Pose::Beam(Beam { reach: 64, turn: i8::MIN }),
        Pose::Beam(Beam { reach: 0, turn: 0 }),
        Pose::Fog { radius: 1 },
        Pose::Ferry { radius: 4 * CELL },
        Pose::Tide { is_high: false, is_turning: true, turns_at: u32::MAX },
        Pose::WatchClock { mark: 0, is_running: false },
        Pose::Wheel { gauge: 100 },
        Pose::Sleeper { unrest: 100, is_awake: true },
        Pose::Lightning { has_struck: false },
    ];
    for pose in hunters.chain(others) {
        harness.now.entities.extend([Cell::new(0, 0), Cell::new(8, 6)].map(|it| entity(it, pose)));
    }
    harness
        .scene
        .observe(&harness.now, &[Event::PhaseBegan { phase: u8::MAX }, Event::WheelTurned]);
    harness.render(WINDOW);
}
