//! More than one player.

use super::*;

fn game_for(roles: &[Role], rows: &[&str]) -> Game {
    let tuning = Arc::new(Tuning::default());
    let setup = Setup::new(1, Party::new(roles).unwrap(), &tuning);
    Game::new(chart(rows, &[]), tuning, setup)
}

#[test]
fn a_party_has_one_to_four_players_and_a_skiff() {
    assert_eq!(Party::new(&[Role::Skiff]), Some(Party::SOLO));
    for roles in [&[][..], &[Role::Otter], &[Role::Skiff; 5]] {
        assert_eq!(Party::new(roles), None);
    }
}

#[test]
fn four_skiffs_share_two_starts_and_light_lanterns_together() {
    let rows = ["######", "##.###", "#.SS.#", "###.##", "######"];
    let mut game = game_for(&[Role::Skiff; 4], &rows);
    (0..SECOND).for_each(|_| game.tick([Left, Right, Up, Down].map(Command::hold)));
    let cells = [0, 1, 2, 3].map(|player| game.skiff_cell(player));
    assert_eq!(cells, [at(1, 2), at(4, 2), at(2, 1), at(3, 3)]);
    assert!(matches!(game.phase, Phase::Celebrating { .. }));
}

#[test]
fn each_otter_obeys_its_own_player() {
    let rows = ["####H####", "#~~~~~~~#", "####~####", "#S~~~#.##", "#########"];
    let mut game = game_for(&[Role::Otter, Role::Skiff, Role::Otter], &rows);
    (0..10 * SECOND).for_each(|_| game.tick([Left, Left, Right, Up].map(Command::hold)));
    let otters: Vec<_> = game.hunters.iter().map(|it| (it.player(), it.body.mover.cell)).collect();
    assert_eq!(otters, [(Some(0), at(1, 1)), (Some(2), at(7, 1))]);
}
