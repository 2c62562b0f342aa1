//! Wall bits and Moving AI maps.

use skiffwick_core::check::gate_distance;
use skiffwick_core::maze::{Cell, Direction, Flood};

use super::*;

#[test]
fn a_wall_named_by_either_neighbour_stands() {
    let maze = maze(r#"{"width": 3, "cells": [3, 22, 18, 25, 24, 28]}"#);
    assert_eq!(maze.rows(), ["S.H", "..."]);
    assert!(maze.walls(Cell::new(2, 0)).contains(Direction::Left));
    assert!(maze.walls(Cell::new(2, 0)).contains(Direction::Right));
    assert_eq!(gate_distance(&maze), None);
}

#[test]
fn wall_bits_without_lanterns_get_them_in_reach() {
    assert_eq!(maze(r#"{"width": 5, "cells": [11, 10, 10, 14, 15]}"#).rows(), ["S...~"]);
}

#[test]
fn errors_in_wall_bits_have_a_place() {
    for (text, start) in [
        ("{\"width\": 2,\n\"cells\": [1, 32]}", "2:14: a cell is a whole number"),
        ("{\"width\": 2, \"cells\": [1, 2, 3]}", "1:11: 3 cells do not make 2 rows of 2"),
        ("{\"width\": 0, \"cells\": []}", "1:11: the maze has no cells"),
        ("{\"widht\": 2, \"cells\": [1, 2]}", "1:8: unknown field `widht`"),
        ("{\"width\": 2, \"cels\": [1, 2]}", "1:19: unknown field `cels`"),
        ("{\"width\": 5,\n\"cells\": [11, 26, 26, 30, 31]}", "2:27: 1 lantern cannot be reached"),
    ] {
        assert_refused(text, start);
    }
}

#[test]
fn a_moving_ai_map_does_not_wrap() {
    let maze = maze("type octile\nheight 3\nwidth 5\nmap\n.G.S.\n@TWO@\n@@@@@\n");
    assert_eq!(maze.distances([Cell::new(0, 0)])[Cell::new(4, 0)], Some(4));
}

#[test]
fn a_moving_ai_map_must_match_its_header() {
    let header = "type octile\nheight 2\nwidth 3\nmap\n";
    assert_refused(&format!("{header}...\n..\n"), "6:3: the header says that a row has 3");
    assert_refused(&format!("{header}...\n"), "4:1: the header says 2 rows, and there are 1");
    assert_refused(&format!("{header}...\n.#.\n"), "6:2: '#' is not a Moving AI terrain");
}

#[test]
fn every_shortest_length_of_the_moving_ai_benchmark_matches() {
    let Some(folder) = shared("movingai") else { return };
    let maze = reading_of_file(&folder.join("maze-128-128-1.map")).playable().unwrap().maze;
    let scenarios = fs::read_to_string(folder.join("maze-128-128-1-even-1.scen")).unwrap();
    let exits = skiffwick_core::maze::Grid::from_fn(maze.extent(), |cell| maze.exits(cell));
    let mut flood = Flood::new(maze.extent());
    let mut compared = 0;
    for scenario in scenarios.lines().skip(1) {
        let numbers: Vec<f64> = scenario.split('\t').skip(4).map(|n| n.parse().unwrap()).collect();
        let [from, to] = [0, 2].map(|x| Cell::new(numbers[x] as u16, numbers[x + 1] as u16));
        let arrival = flood.spread([from], |at| exits[at.cell]).find(|at| at.cell == to);
        assert_eq!(arrival.map(|at| f64::from(at.steps)), Some(numbers[4]), "{scenario}");
        compared += 1;
    }
    assert_eq!(compared, 2040);
}
