//! What is at a limit is read, and what is past it is refused.

use skiffwick_core::maze::Extent;

use super::*;

#[track_caller]
pub fn assert_over_limit(text: &str) {
    let error = read("maze", text.as_bytes(), &no_siblings).expect_err("the file was accepted");
    assert!(error.diagnostic.cause.to_string().contains("limit"), "{error}");
    assert!(error.to_string().len() < 300, "{error}");
}

fn drawings(width: usize, height: usize) -> [String; 4] {
    let row = format!("{}\n", ".".repeat(width));
    let walls = format!("+{}\n", "--+".repeat(width));
    [
        row.repeat(height),
        format!("{walls}|\n").repeat(height) + &walls,
        format!("type octile\nheight {height}\nwidth {width}\nmap\n{}", row.repeat(height)),
        serde_json::json!({"width": width, "cells": vec![0; width * height]}).to_string(),
    ]
}

#[test]
fn a_side_may_be_1024_cells_and_no_more() {
    for (width, height) in [(1024, 2), (2, 1024)] {
        for text in drawings(width.into(), height.into()) {
            assert_eq!(reading(&text).district.maze.extent(), Extent::new(width, height));
        }
    }
    for (width, height) in [(1025, 2), (2, 1025), (2, 5000)] {
        drawings(width, height).iter().for_each(|text| assert_over_limit(text));
    }
}

#[test]
fn a_mirror_cannot_pass_the_limit() {
    let half = |width| format!(r#"{{"mirror": "both", "rows": ["S{}"]}}"#, ".".repeat(width));
    assert_eq!(reading(&half(511)).district.maze.extent().width, 1023);
    assert_over_limit(&half(512));
}

#[test]
fn there_may_be_256_hunters_and_no_more() {
    let with = |count| serde_json::json!({"hunters": vec!["eel"; count], "rows": ["#S..H"]});
    assert_eq!(reading(&with(256).to_string()).district.hunters.len(), 256);
    assert_over_limit(&with(257).to_string());
}

#[test]
fn a_file_may_not_pass_16_mebibytes() {
    assert_over_limit(&format!("#S..H{}", " ".repeat(MAX_MAZE_BYTES)));
}
