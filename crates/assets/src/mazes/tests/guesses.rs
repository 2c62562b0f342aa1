//! What is said about a guess, and how a legend corrects it.

use super::*;

const CROSSES: &str = "XXXXXXX\nXA....X\nX.XXX.X\nX....BX\nXXXXXXX";

fn cells(reading: &Reading) -> String {
    reading.district.maze.rows().join("/").replace('H', "#")
}

#[test]
fn the_guess_is_stated_in_the_syntax_of_a_legend() {
    let found = reading(CROSSES);
    assert_eq!(cells(&found), "#######/#S....#/#.###.#/#....G#/#######");
    assert!(said(&found, Severity::Note).contains("'X=quay,.=water,A=start,B=gate'"));
    let told = with_legend(CROSSES.as_bytes(), "X=quay,.=water,A=start,B=gate");
    assert!(found.is_guessed() && !told.is_guessed() && told.district == found.district);
}

#[test]
fn a_legend_overrules_the_guess_and_names_what_it_did_not_use() {
    let found = with_legend(CROSSES.as_bytes(), "B=start, A=bell, Q=gate");
    assert_eq!(cells(&found), "#######/#B....#/#.###.#/#....S#/#######");
    assert_eq!(said(&found, Severity::Warning), "the legend's `Q` was not used\n");
    for wrong in ["X", "=quay", "X=lava", "X=quay,X=gate"] {
        assert!(wrong.parse::<Legend>().is_err(), "{wrong}");
    }
    assert_eq!(" =water,==quay".parse::<Legend>(), "Space=water,equals=wall".parse());
}

#[test]
fn a_mark_with_no_usual_meaning_is_pointed_out() {
    let found = reading(&CROSSES.replace("A..", "A.?"));
    assert!(
        found.diagnostics[0].report("f").starts_with("f:2:4: warning: `?` has no usual meaning")
    );
}

#[test]
fn the_games_own_legend_is_never_guessed_at() {
    for text in ["#####\n#S%B#\n#####", "S..%.\n.....\n....G", "%%%%%\n%S.#%\n%%%%%"] {
        assert!(!reading(text).is_guessed(), "{text}");
    }
    assert!(said(&reading("%%%%%\n%S.#%\n%%%%%"), Severity::Warning).contains("--legend '%=quay'"));
    assert_refused("######\n#S.E.#\n#H####", "2:4: 'E' is not in the legend");
    assert_refused("+--+--+\n|S  x |\n+  +  +\n|    G|\n+--+--+", "2:5: 'x' is not in the legend");
}

#[test]
fn an_exit_on_the_right_survives_even_an_editor_that_trims_it() {
    let rows = ["#######", "#      ", "# ### #", "#     #", "#######"];
    for wall in ["#", "X"] {
        let text = rows.join("\n").replace('#', wall);
        assert_eq!(shape(&reading(&text)), rows);
        assert_eq!(shape(&reading(&text.replace("      \n", "\n"))), rows);
    }
    let notched = "#######\n#S    #\n# #####\n# #    \n# #####\n#     #\n#######";
    assert_eq!(shape(&reading(notched))[3], "# #####");
}

#[test]
fn a_way_in_and_a_way_out_are_not_joined() {
    let maze = maze("XSXXX\nX...X\nXXX.X\nX...X\nXEXXX");
    assert_eq!(skiffwick_core::check::gate_distance(&maze), Some(8));
}

#[test]
fn what_a_spreadsheet_adds_is_passed_over() {
    let plain = "1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1";
    let numbered: Vec<String> =
        plain.lines().zip(0..).map(|(row, number)| format!("{number},{row}")).collect();
    for text in [
        format!("a,b,c,d,e\n{plain}"),
        format!(",0,1,2,3,4\n{}", numbered.join("\n")),
        plain.replacen('\n', "\n,,,,\n", 1),
        plain.replacen('1', "1.00E+00", 1),
    ] {
        assert_eq!(maze(&text), maze(plain), "{text}");
    }
}

#[test]
fn an_empty_cell_or_row_is_pointed_out() {
    assert_refused("\"\"", "1:2: the maze has no cells");
    let found = reading("1,1,1,1,1\n1,0,0,0,1\n1,0,,0,1\n1,0,0,0,1\n1,1,1,1,1");
    assert!(said(&found, Severity::Warning).contains("`space` has no usual meaning"));
}

#[test]
fn a_ragged_list_is_an_error_with_its_place() {
    assert_refused("1,1,1,1\n1,0,0,1\n1,0,1\n1,1,1,1", "3:5: this row has 3 cells");
    assert_refused("[[1,1,1],\n[1,0],\n[1,1,1]]", "2:4: this row has 2 cells");
}

#[test]
fn a_file_of_another_kind_is_named() {
    let error = read("maze", b"\x1f\x8b\x08", &no_siblings).unwrap_err().to_string();
    assert!(error.contains("a backup"), "{error}");
    let levels = format!("; 1\n{CROSSES}\n\n; 2\n{CROSSES}");
    for (text, what) in [
        (r#"{"version": 2, "saved": {"records": {}}}"#, "a save of progress"),
        (r#"{"__header__": {}, "levels": []}"#, "LDtk"),
        (r#"{"levels": [[[1]], [[1]]]}"#, "a collection of levels"),
        ("[[[1, 0]], [[0, 1]]]", "a collection of levels"),
        (&levels, "a collection of levels"),
        (&levels.replace('X', "#").replace('A', "S"), "a collection of levels"),
        ("GIF89a", "save a picture as a PNG"),
    ] {
        let error = read("maze", text.as_bytes(), &no_siblings).unwrap_err().to_string();
        assert!(error.contains(what), "{error}");
    }
}
