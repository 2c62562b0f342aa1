//! What the goals and set pieces show of what they need.

use skiffwick_core::snapshot::GoalStatus;

use super::night::percentile;
use super::*;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::goals::Need;

const CANAL: Cell = Cell::new(4, 5);

/// A ring of canal with `top` and `block` as its second and third rows.
fn ring(top: &str, block: &str) -> Harness {
    Harness::playing(&["####G####", top, block, "#.#####.#", "#.#####.#", "#S......#", "#########"])
}

/// The cells that the pointer and the minimap lead to.
fn needed(harness: &Harness) -> Vec<Cell> {
    let Harness { chart, now, scene, .. } = harness;
    let (english, camera) =
        (Translator::default(), crate::town::Camera::whole(chart.extent(), MAZE));
    let frame = DistrictFrame {
        weather: Default::default(),
        boat: Default::default(),
        chart,
        tuning: &Tuning::default(),
        camera: &camera,
        params: &DrawParams::still(now, harness.accessibility, "Test", &english),
        now,
        animations: &scene.animations,
        moments: &Default::default(),
    };
    Need::of_any(frame).places(frame).map(|place| place.cell()).collect()
}

#[test]
fn the_pointer_leads_to_what_the_goal_needs_next() {
    let (gate, corner) = (Cell::new(4, 0), Cell::new(7, 1));
    assert_eq!(needed(&ring("#......W#", "#.#####.#")), [corner]);

    let mut keys = ring("#Y.....Y#", "#.#####.#");
    keys.now.spent.insert(Cell::new(1, 1));
    assert_eq!(needed(&keys), [corner]);
    keys.now.status.gate_bonus = Some(1);
    assert_eq!(needed(&keys), [gate]);

    let mut brood = ring("#DDD..DD#", "#.#####.#");
    let mut gather = || {
        let is_waiting = |pose| pose == Pose::Duckling { is_following: false };
        repose(&mut brood.now, is_waiting, Pose::Duckling { is_following: true });
        needed(&brood)
    };
    assert_eq!([gather().len(), gather().len(), gather().len()], [4, 3, 2]);
    assert_eq!(gather(), [gate]);

    let mut storm = ring("#.......#", "#.1237#.#");
    assert_eq!(needed(&storm), [Cell::new(2, 2)]);
    storm.now.entities.push(entity(storm.chart.start(0), Pose::Flame));
    assert_eq!(needed(&storm), [Cell::new(5, 2)]);
}

#[test]
fn later_live_and_done_marks_differ_in_greyscale() {
    let mark = Cell::new(2, 2);
    for centrepiece in '4'..='9' {
        let rows = [
            "######G####",
            "#.........#",
            "#.2####13.#",
            "#.#######.#",
            "#.###?###.#",
            "#.#######.#",
            "#S........#",
        ]
        .map(|row| row.replace('?', &centrepiece.to_string()));
        let mut harness = Harness::playing(&rows.each_ref().map(String::as_str));
        harness.now.entities.truncate(1);
        let later = harness.render_after(|_| {});
        let live =
            harness.render_after(|now| now.goal = Some(GoalStatus { done: 0, total: 1, phase: 1 }));
        let done = harness.render_after(|now| _ = now.spent.insert(mark));
        let around = harness.cell_rect(mark).inset(-15);
        for (first, second) in [(&later, &live), (&live, &done), (&done, &later)] {
            assert!(differences_in_grey(first, second, around) > 200, "{centrepiece}");
        }
    }
}

#[test]
fn only_the_lanterns_of_the_live_yard_are_marked() {
    let mut harness = ring("#...~...#", "#.1#8#2.#");
    let first = harness.render_after(|now| now.entities.clear());
    let none = harness.render_after(|now| now.goal = None);
    assert!(harness.differences_in(Cell::new(1, 4), &first, &none) > 100);
    assert_eq!(harness.differences_in(Cell::new(7, 4), &first, &none), 0);
}

#[test]
fn a_town_to_slip_out_of_opens_lit_with_its_gate_shut() {
    let mut harness = ring("#......Y#", "#.#####.#");
    harness.run(1);
    let opening = harness.render(WINDOW);
    assert!(percentile(&opening, harness.cell_rect(CANAL), 50) > 90);
    let open = harness.render_after(|now| now.status.gate_bonus = Some(1));
    assert!(harness.differences_in(Cell::new(4, 0), &opening, &open) > 100);
}

#[test]
fn lightning_lights_the_water_in_one_soft_rise_and_fall() {
    let mut harness = ring("#.......#", "#.1237#.#");
    let place = harness.now.entities.len();
    harness.now.entities.push(EntityView::default());
    let greys: Vec<_> = (0..40)
        .map(|step| {
            let has_struck = (1..20).contains(&step);
            harness.now.entities[place].pose =
                if has_struck { Pose::Lightning { has_struck } } else { Pose::Absent };
            harness.run(2);
            percentile(&harness.render(WINDOW), harness.cell_rect(CANAL), 50)
        })
        .collect();
    assert!(greys[10] > greys[0] + 50 && greys[39] == greys[0], "{greys:?}");
    assert!(greys[..10].is_sorted() && greys[10..].iter().rev().is_sorted(), "{greys:?}");
    assert!(greys.array_windows().all(|&[last, next]| last.abs_diff(next) < 25), "{greys:?}");
}

#[test]
fn only_the_brazier_whose_flame_is_carried_goes_out_and_a_capsize_lights_it_again() {
    let mut harness = ring("#.......#", "#.12371.#");
    let (taken, other) = (Cell::new(2, 2), Cell::new(6, 2));
    let lit = harness.render_after(|_| {});
    harness.now.entities.push(entity(CANAL, Pose::Flame));
    harness.scene.observe(&harness.now, &[Event::FlameTaken { cell: taken }]);
    harness.run(200);
    let carried = harness.render(WINDOW);
    assert!(harness.differences_in(taken, &lit, &carried) > 200);
    assert_eq!(harness.differences_in(other, &lit, &carried), 0);
    harness.now.entities.pop();
    harness.run(1);
    let capsized = harness.render(WINDOW);
    assert_eq!(harness.differences_in(taken, &lit, &capsized), 0);
}
