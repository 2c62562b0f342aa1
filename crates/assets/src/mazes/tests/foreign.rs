//! The same maze, however people write it down.

use super::*;

/// Each row with `marks` for wall and floor, and `between` its cells.
fn written(shape: &[String], [wall, floor]: [&str; 2], between: &str) -> Vec<String> {
    let cell = |symbol| if symbol == '#' { wall } else { floor };
    shape.iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(between)).collect()
}

fn as_text(shape: &[String]) -> Vec<Vec<String>> {
    let mut forms = Vec::new();
    let digits = [["1", "0"], ["0", "1"], ["2", "7"]];
    let letters = [
        ["X", "."],
        ["%", "."],
        ["W", "_"],
        ["#", "-"],
        ["█", "░"],
        ["w", "c"],
        ["o", "."],
        ["+", "."],
        ["H", "."],
    ];
    for marks in digits.into_iter().chain(letters) {
        forms.extend(["", " ", ",", ", ", "\t", ";"].map(|between| written(shape, marks, between)));
    }
    for marks in [
        ["*", " "],
        ["@", " "],
        ["%", " "],
        ["█", " "],
        ["#", " "],
        [".", " "],
        ["8", " "],
        ["⬛", "⬜"],
    ] {
        forms.extend(["", " "].map(|between| written(shape, marks, between)));
    }
    for marks in [["██", "  "], ["##", "  "], ["[]", "  "], ["XXX", "   "], ["▓▓", ".."]] {
        forms.push(written(shape, marks, ""));
    }
    for marks in [["255", "0"], ["-1", "0"], ["1.0", "0.0"], ["True", "False"], ["\"#\"", "\".\""]]
    {
        forms.extend([" ", ","].map(|between| written(shape, marks, between)));
    }
    forms.push(written(shape, ["x", ""], ","));
    let each = |rows: Vec<String>, wrap: fn(&String) -> String| rows.iter().map(wrap).collect();
    forms.push(each(written(shape, ["1", "0"], ","), |row| format!("{row},")));
    forms.push(each(written(shape, ["1", "0"], ", "), |row| format!("    [{row}],")));
    forms.push(each(written(shape, ["1", "0"], ","), |row| format!("{{{row}}},")));
    forms.push(each(written(shape, ["X", " "], ""), |row| format!("  \"{row}\",")));
    forms
}

fn as_json(shape: &[String]) -> Vec<String> {
    let (width, height) = (shape[0].len(), shape.len());
    let mut forms = vec![
        serde_json::json!(shape).to_string(),
        serde_json::json!({"maze": shape.join("\n")}).to_string(),
        serde_json::json!({"rows": written(shape, ["%", "."], "")}).to_string(),
        serde_json::json!({"w": width, "h": height, "map": written(shape, ["1", "0"], "").concat()}).to_string(),
        serde_json::json!({"maze": written(shape, ["X", "."], "")}).to_string(),
    ];
    for marks in [["1", "0"], ["0", "1"], ["1", "2"], ["true", "false"], ["\"#\"", "\" \""]] {
        let rows = written(shape, marks, ", ");
        let (nested, flat) =
            (format!("[[{}]]", rows.join("],\n[")), format!("[{}]", rows.join(",")));
        forms.extend([
            format!(r#"{{"width": {width}, "height": {height}, "cells": {flat}}}"#),
            format!(r#"{{"rows": {height}, "cols": {width}, "data": {flat}}}"#),
            format!(r#"{{"name": "Mine", "grid": {nested}}}"#),
            format!(r#"{{"level": {{"cells": {nested}}}}}"#),
            format!("maze = {nested}"),
            nested,
        ]);
    }
    forms
}

fn dressed(rows: &[String], size: [usize; 2], rng: &mut Rng) -> String {
    let [width, height] = size;
    let above = ["", "\n", "My maze\n=======\n", "; level 1\n\n", "# made by hand\n", "// 3\n"]
        .map(String::from);
    let sizes = [
        format!("{width} {height}\n"),
        format!("{height}\n{width}\n"),
        format!("{width}x{height}\n"),
    ];
    let above = rng.pick(&[&above[..], &sizes].concat()).unwrap().clone();
    let below = rng.pick(&["", "\n", "\n\n\n", "\n\nFind the way out!\n", "\nAuthor: me"]).unwrap();
    let text = format!("{}{above}{}{below}", rng.pick(&["", "\u{feff}"]).unwrap(), rows.join("\n"));
    text.replace('\n', rng.pick(&["\n", "\r\n"]).unwrap())
}

#[test]
fn every_way_of_writing_a_maze_reads_as_that_maze() {
    let mut rng = Rng::new(11);
    let mut wrong = Vec::new();
    for _ in 0..25 {
        let expected = random_shape(&mut rng);
        let size = [expected[0].len(), expected.len()];
        let texts: Vec<_> =
            as_text(&expected).iter().map(|rows| dressed(rows, size, &mut rng)).collect();
        for text in texts.into_iter().chain(as_json(&expected)) {
            match read("maze", text.as_bytes(), &no_siblings) {
                Ok(found) if shape(&found) == expected && found.first_error().is_none() => {}
                Ok(found) => wrong.push(format!("{text}\n{}", said(&found, Severity::Note))),
                Err(error) => wrong.push(format!("{text}\n{error}")),
            }
        }
    }
    wrong.sort_by_key(String::len);
    assert!(
        wrong.is_empty(),
        "{} misread:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(8)].join("\n\n")
    );
}

#[test]
fn a_maze_with_no_border_is_read_rightly_or_with_a_warning() {
    let mut rng = Rng::new(12);
    for _ in 0..40 {
        let walled = random_shape(&mut rng);
        let inner = walled[1..walled.len() - 1].iter();
        let expected: Vec<String> = inner.map(|row| row[1..row.len() - 1].to_owned()).collect();
        // With no bank to dig into, a burrow takes a cell of water.
        let is_right = |found: &Reading| {
            let cells = found.district.maze.rows().concat();
            let agree = |(cell, drawn)| cell == 'H' || (cell == '#') == (drawn == '#');
            cells.len() == expected.concat().len()
                && cells.chars().zip(expected.concat().chars()).all(agree)
        };
        for marks in [["X", "."], ["%", "."], ["1", "0"], ["0", "1"]] {
            let text = written(&expected, marks, "").join("\n");
            let found = reading(&text);
            let is_doubted = said(&found, Severity::Warning).contains("--legend");
            assert!(is_right(&found) || marks.contains(&"0") && is_doubted, "{text}");
            assert!(
                is_right(&with_legend(text.as_bytes(), &format!("{}=quay", marks[0]))),
                "{text}"
            );
        }
    }
}

#[test]
fn the_mazes_as_found_have_their_sizes() {
    let folder = in_repository("tests/mazes/as-found");
    let expected: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (file, figures) in expected.as_object().unwrap() {
        let found = reading_of_file(&folder.join(file));
        let rows = shape(&found);
        let measured = [rows[0].len(), rows.len(), rows.concat().matches(' ').count()];
        assert_eq!(
            measured.map(|it| Some(it as u64)),
            ["width", "height", "open_cells"].map(|key| figures[key].as_u64()),
            "{file}"
        );
        assert_eq!(found.first_error(), None, "{file}");
        assert_eq!(
            said(&found, Severity::Warning).is_empty(),
            figures.get("a_warning_will_do").is_none(),
            "{file}"
        );
    }
}

#[test]
fn lines_in_any_style_are_the_same_thin_walls() {
    let expected = maze("+-+-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+-+");
    for text in [
        "┌───┬───────┐\n│   │       │\n│   ╵   ╷   │\n│       │   │\n└───────┴───┘",
        "Boxes\n╔══╦═════╗\n║  ║     ║\n║  ╨  ╥  ║\n║     ║  ║\n╚═════╩══╝",
        "┏━┳━━━┓\n┃ ╹ ╻ ┃\n┗━━━┻━┛",
        " _ _ _\n| |   |\n|_ _|_|",
        "+-+-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+-+\nmade by hand",
    ] {
        assert_eq!(maze(text), expected, "{text}");
    }
    let lettered = maze("+--+--+--+\n|A |     |\n+  +  +  +\n|     |E |\n+--+--+--+");
    assert_eq!(lettered.rows(), ["S..", "..G"]);
}

#[test]
fn lines_that_fill_cells_are_quay() {
    for text in [
        "┌─────┐\n│.....│\n│.─┬─.│\n│..│..│\n└──┴──┘",
        "+-----+\n|.....|\n|.-+-.|\n|..|..|\n+-----+",
    ] {
        assert_eq!(shape(&reading(text)), ["#######", "#     #", "# ### #", "#  #  #", "#######"]);
    }
}
