//! What the catfish, the moth and the rat show of their rules.

use skiffwick_core::maze::Direction;

use super::*;

const BLOCK: [&str; 7] =
    ["####G####", "#~~~~~~~#", "#~#####~#", "#~#####~#", "#~#####~#", "#S~~~~~.#", "#########"];

fn with_hunter(kind: HunterKind, state: HunterState, cell: Cell) -> (Harness, Image, Image) {
    let mut harness = Harness::playing(&BLOCK);
    let without = harness.render_after(|_| {});
    let placed =
        EntityView { at: cell.centre(), facing: Direction::Down.angle(), ..hunter(kind, state) };
    let with = harness.render_after(|now| now.entities.push(placed));
    (harness, without, with)
}

#[test]
fn a_catfish_shows_how_far_it_feels_by_water_and_only_when_awake() {
    let reach = Tuning::default().catfish_whiskers as u16;
    let marked = |state| {
        let (harness, without, with) = with_hunter(HunterKind::Catfish, state, Cell::new(1, 1));
        [Cell::new(1 + reach, 1), Cell::new(3 + reach, 1), Cell::new(3, 3)]
            .map(|cell| harness.differences_in(cell, &without, &with) > 20)
    };
    assert_eq!(marked(HunterState::Prowling), [true, false, false]);
    assert_eq!(marked(HunterState::Asleep { stirring: false }), [false; 3]);
}

#[test]
fn a_crouching_rat_marks_its_line_and_its_landing() {
    let crouching = HunterState::Coiling { since: 0, until: 36 };
    let (harness, without, with) = with_hunter(HunterKind::Rat, crouching, Cell::new(4, 1));
    for y in 3..=5 {
        assert!(harness.differences_in(Cell::new(4, y), &without, &with) > 100, "row {y}");
    }
}

#[test]
fn a_moth_gives_no_warning_as_it_comes_out() {
    let (harness, without, with) =
        with_hunter(HunterKind::Moth, HunterState::Emerging, Cell::new(4, 4));
    assert_eq!(harness.differences_in(Cell::new(4, 5), &without, &with), 0);
}
