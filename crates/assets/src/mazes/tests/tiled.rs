use std::process::Command;

use skiffwick_core::maze::{Extent, Tile};

use super::limits::assert_over_limit;
use super::*;

const TILESET: &str = r#"<tileset firstgid="1"><tile id="0" type="wall"/><tile id="1" class="Floor"/>
    <tile id="2" type="current-right"/><tile id="3" type="lantren"/></tileset>"#;

fn tmx(width: usize, height: usize, body: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" tilewidth="10" tileheight="10""#);
    format!("<map orientation=\"orthogonal\" {size}>{TILESET}\n{body}</map>")
}

fn csv_layer(width: usize, height: usize, gids: &str) -> String {
    format!(
        r#"<layer width="{width}" height="{height}"><data encoding="csv">{gids}</data></layer>"#
    )
}

/// One row of cells, between a start and a burrow.
fn row_of(gids: &[u32], objects: &str) -> String {
    let width = gids.len() + 3;
    let gids: String = gids.iter().map(|gid| format!("{gid},")).collect();
    let layer = csv_layer(width, 1, &format!("2,{gids}2,1"));
    let ends = format!(
        r#"<object type="start" x="5" y="5"/><object type="enemy" x="{}" y="5"/>"#,
        width * 10 - 15
    );
    tmx(width, 1, &format!("{layer}<objectgroup>{ends}{objects}</objectgroup>"))
}

#[test]
fn every_shared_sample_has_its_cells_and_lanterns() {
    let Some(folder) = shared("tiled") else { return };
    for form in ["csv", "external-tsx", "flipped", "zlib"] {
        for extension in ["tmx", "tmj"] {
            let path = folder.join(form).with_extension(extension);
            let maze = reading_of_file(&path).playable().unwrap().maze;
            assert_eq!(maze.extent(), Extent::new(7, 5));
            assert_eq!(maze.find(Tile::Lantern).count(), 11);
        }
    }
}

#[test]
fn the_template_plays_and_uses_every_plain_cell() {
    let template = reading_of_file(&in_repository("mazes/tiled/template.tmx"));
    assert!(template.diagnostics.iter().all(|found| found.severity == Severity::Note));
    for tile in Tile::ALL.into_iter().filter(|tile| tile.is_plain()) {
        assert!(template.district.maze.find(tile).next().is_some(), "{tile:?}");
    }
}

#[test]
fn the_tileset_has_every_cell_in_the_order_of_the_legend() {
    let gids: Vec<String> = (1..=Tile::ALL.len()).map(|gid| gid.to_string()).collect();
    let map = tmx(gids.len(), 1, &csv_layer(gids.len(), 1, &gids.join(",")))
        .replace(TILESET, r#"<tileset firstgid="1" source="skiffwick.tsx"/>"#);
    let siblings = |name: &str| fs::read(in_repository("mazes/tiled").join(name));
    let maze = read("maze", map.as_bytes(), &siblings).unwrap().district.maze;
    // The first twelve are as in the first tileset, whose maps must go on meaning the same.
    assert_eq!(maze.rows(), ["#.~SGBH%<>^vCMNRLJ/T*=FK!:&WDYQ123456789"]);
    assert!(maze.extent().cells().map(|cell| maze.tile(cell)).eq(Tile::ALL));
}

#[test]
fn the_type_of_a_newer_cell_needs_its_prefix() {
    let with =
        |class| reading(&row_of(&[2; 4], &format!(r#"<object type="{class}" x="25" y="5"/>"#)));
    assert_eq!(with("Skiffwick-Bridge").district.maze.rows(), ["S.=..H#"]);
    assert_eq!(with("bridge").district.maze.rows(), ["S....H#"]);
    assert!(said(&with("bridge"), Severity::Warning).contains("`bridge` names no cell"));
}

/// Tiled saves every layer in the encoding of the last one that it read, even if that is empty.
#[test]
fn the_template_reads_alike_in_every_form_that_tiled_saves() {
    let original = in_repository("mazes/tiled/template.tmx");
    let expected = reading_of_file(&original).district.maze;
    let folder = tempfile::tempdir().unwrap();
    fs::copy(original.with_file_name("skiffwick.tsx"), folder.path().join("skiffwick.tsx"))
        .unwrap();
    let original = fs::read_to_string(original).unwrap();
    let tiled = |arguments: &[&str]| {
        let mut command = Command::new("tiled");
        command.env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder.path());
        command.current_dir(&folder).args(arguments).output()
    };
    if tiled(&["--export-tileset", "json", "skiffwick.tsx", "skiffwick.tsj"]).is_err() {
        assert!(std::env::var_os("CI").is_none(), "tiled is not installed");
        return say_skipped("tiled is not installed");
    }

    let packed = |with| format!(r#"encoding="base64" compression="{with}""#);
    let plain = ["", r#"encoding="csv""#, r#"encoding="base64""#].map(String::from);
    for encoding in plain.into_iter().chain(["zlib", "gzip", "zstd"].map(packed)) {
        let last = format!(r#"<layer width="1" height="1"><data {encoding}/></layer>"#);
        let finite =
            original.replace("</map>", &format!("<group><group>{last}</group></group></map>"));
        let infinite = finite.replace("infinite=\"0\"", "infinite=\"1\"").replace(".tsx", ".tsj");
        for (source, options) in [(finite, &["--embed-tilesets"][..]), (infinite, &[])] {
            fs::write(folder.path().join("in.tmx"), source).unwrap();
            for (format, name) in [("tmx", "out.tmx"), ("json", "out.tmj")] {
                let run =
                    tiled(&[options, &["--export-map", format, "in.tmx", name]].concat()).unwrap();
                assert!(
                    run.status.success(),
                    "{encoding}: {}",
                    String::from_utf8_lossy(&run.stderr)
                );
                let saved = folder.path().join(name);
                assert_eq!(reading_of_file(&saved).district.maze, expected, "{encoding} {name}");
                if format == "tmx" {
                    let text = fs::read_to_string(saved).unwrap();
                    assert!(
                        text.contains(&encoding) && text.contains("<chunk") == options.is_empty()
                    );
                }
            }
        }
    }
}

#[test]
fn a_current_follows_its_flips_and_its_rotation() {
    let flips = [0b000, 0b100, 0b010, 0b001, 0b101, 0b011].map(|flags: u32| flags << 29 | 3);
    assert_eq!(maze(&row_of(&[&flips[..], &[2]].concat(), "")).rows(), ["S><>vv^.H#"]);
    let turned = r#"<object gid="3" x="10" y="0" width="10" height="10" rotation="90"/>"#;
    assert_eq!(maze(&row_of(&[2, 2], turned)).rows(), ["Sv.H#"]);
}

#[test]
fn a_rectangle_names_the_cells_under_it_wherever_its_group_has_moved() {
    let reeds =
        r#"<group offsetx="10"><object class="reeds" x="9" y="1" width="22" height="8"/></group>"#;
    assert_eq!(maze(&row_of(&[2, 2, 2, 2], reeds)).rows(), ["S.%%.H#"]);
}

#[test]
fn an_object_takes_its_type_from_its_template() {
    let siblings = |path: &str| match path {
        "kit/bell.tj" => Ok(br#"{"tileset": {"firstgid": 1, "source": "set.tsx"},
            "object": {"gid": 1, "width": 10, "height": 10}}"#
            .to_vec()),
        "kit/set.tsx" => {
            Ok(br#"<tileset objectalignment="center"><tile id="0" type="bell"/></tileset>"#
                .to_vec())
        }
        _ => no_siblings(path),
    };
    let map = row_of(&[2, 2], r#"<object template="kit/bell.tj" x="27" y="2"/>"#);
    assert_eq!(read("maze", map.as_bytes(), &siblings).unwrap().district.maze.rows(), ["S.BH#"]);
}

#[test]
fn an_infinite_map_is_cropped_to_what_is_painted_in_several_tilesets() {
    let map = r#"{"orientation": "orthogonal", "infinite": true, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "start"}, {"id": 1, "type": "quay"}]},
            {"firstgid": 9, "tiles": [{"id": 0, "class": "lantern"}, {"id": 1, "class": "burrow"}]}],
        "layers": [{"layers": [{"chunks": [{"x": -3, "y": -7, "width": 3, "height": 1, "data": [0, 2, 1]},
            {"x": 0, "y": -7, "width": 3, "height": 1, "data": [9, 10, 0]}]}]}]}"#;
    assert_eq!(maze(map).rows(), ["#S.H"]);
}

#[test]
fn a_map_of_walls_alone_has_water_between_them() {
    assert_eq!(maze(&tmx(5, 1, &csv_layer(5, 1, "1,0,0,0,1"))).rows(), ["#S..#"]);
}

#[test]
fn a_misspelt_type_is_named() {
    let found = reading(&row_of(&[2, 4], ""));
    assert!(
        found
            .diagnostics
            .iter()
            .any(|found| found.cause.to_string().contains("`lantren` names no cell"))
    );
}

#[test]
fn errors_name_their_line_and_column() {
    let layer = csv_layer(2, 1, "2,2");
    for (text, start) in [
        (tmx(2, 1, &layer).replace("orthogonal", "isometric"), "1:1: the map is isometric"),
        (tmx(2, 1, &csv_layer(2, 1, "2,\n x")), "4:2: expected the number of a tile"),
        (tmx(2, 1, &csv_layer(2, 1, "2")), "3:29: expected 1 rows of 2 tiles"),
        (tmx(2, 1, &layer.replace("csv", "base64")), "3:29: the layer cannot be unpacked"),
        (tmx(2, 1, &layer).replace("</map>", "\n"), "4:1: the file ends too soon"),
        (tmx(2, 1, r#"<tileset source="gone.tsx"/>"#), "3:1: gone.tsx: cannot be read"),
        (tmx(2, 1, r#"<tileset source="/my/set.tsx"/>"#), "3:1: /my/set.tsx is not a relative"),
        (tmx(2, 1, r#"<tileset source="../diary.txt"/>"#), "3:1: ../diary.txt is not a relative"),
        (tmx(2, 1, r#"<object type="wall"><polygon/></object>"#), "3:1: a polygon"),
        (tmx(2, 1, &csv_layer(2, 1, "7,7")), " no tile or object has a type"),
        (TILESET.to_owned(), " this Tiled file is not a map"),
    ] {
        assert_refused(&text, start);
    }
}

#[test]
fn a_small_file_cannot_ask_for_much_work() {
    let far_apart = r#"<object type="wall" x="-1e300"/><object type="wall" x="1e300"/>"#;
    for text in [
        tmx(1025, 1, ""),
        tmx(2, 2, &csv_layer(1 << 20, 1 << 20, "")),
        tmx(2, 2, &r#"<object type="wall" width="10240" height="10240"/>"#.repeat(5)),
        tmx(2, 2, &"<group>".repeat(100_000)),
        tmx(2, 2, &"<tileset/>".repeat(300)),
        tmx(2, 2, far_apart).replacen("<map", "<map infinite=\"1\"", 1),
    ] {
        assert_over_limit(&text);
    }
}

#[test]
fn a_large_layer_cannot_be_buried_in_groups() {
    let layer = format!(r#"{{"name": "{}"}}"#, "x".repeat(5 << 20));
    let nested = format!("{}{layer}{}", r#"{"layers": ["#.repeat(13), "]}".repeat(13));
    let header =
        r#""orientation": "orthogonal", "infinite": true, "tilewidth": 8, "tileheight": 8"#;
    assert_over_limit(&format!(r#"{{{header}, "layers": [{nested}]}}"#));
}
