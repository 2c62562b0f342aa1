//! Tiled maps that have no types, and the files that come with a map.

use super::*;

const RING: [&str; 5] = ["#####", "#   #", "# # #", "#   #", "#####"];

fn map(body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="5" height="5" tilewidth="8" tileheight="8">{body}</map>"#
    )
}

fn layer(name: &str, [wall, floor]: [&str; 2]) -> String {
    let gids: Vec<_> =
        RING.concat().chars().map(|it| if it == '#' { wall } else { floor }).collect();
    format!(
        r#"<layer name="{name}" width="5" height="5"><data encoding="csv">{}</data></layer>"#,
        gids.join(",")
    )
}

#[test]
fn walls_are_found_by_name_or_by_their_tile() {
    let boxes = [[0, 0, 40, 8], [0, 32, 40, 8], [0, 0, 8, 40], [32, 0, 8, 40], [16, 16, 8, 8]];
    let objects = |name: &str| {
        boxes
            .map(|[x, y, w, h]| {
                format!(r#"<object name="{name}" x="{x}" y="{y}" width="{w}" height="{h}"/>"#)
            })
            .concat()
    };
    for body in [
        layer("Walls", ["1", "0"]) + &layer("ground", ["2", "2"]),
        layer("collision layer", ["5", "0"]),
        layer("walls", ["3", "4"]),
        layer("Tile Layer 1", ["3", "0"]),
        format!(r#"<objectgroup name="walls">{}</objectgroup>"#, objects("")),
        format!("<objectgroup>{}</objectgroup>", objects("wall")),
    ] {
        let found = reading(&map(&body));
        assert!(shape(&found) == RING && found.is_guessed(), "{body}");
    }
    assert_eq!(
        shape(&with_legend(map(&layer("Mauer", ["1", "0"])).as_bytes(), "mauer=quay")),
        RING
    );
}

#[test]
fn a_legend_says_what_blank_cells_are() {
    let file = fs::read(in_repository("tests/mazes/as-found/tiled-blank-corridor.tmx")).unwrap();
    let found = with_legend(&file, "blank=quay");
    assert_eq!((&*shape(&found)[2], &*said(&found, Severity::Warning)), ("# ##### #", ""));
}

#[test]
fn a_map_reports_the_images_of_its_tilesets() {
    let own = r#"<tileset><tile id="0"><image source="a.png"/></tile></tileset>"#;
    let text =
        map(&format!(r#"{own}<tileset source="kit/set.tsj"/>{}"#, layer("walls", ["1", "0"])));
    let found = read("maze", text.as_bytes(), &|_| Ok(br#"{"image": "b.png"}"#.to_vec())).unwrap();
    assert_eq!(found.images, ["a.png", "kit/b.png"]);
    let files = ["A.png", "maze.png", "town.tmx"];
    assert_eq!(tileset_images(&files, |_| Some(text.clone().into_bytes())), ["A.png"]);
}

#[test]
fn templates_and_tilesets_are_companions_and_pictures_need_not_be() {
    assert!(["bell.tx", "bell.TJ", "set.tsx", "set.tsj"].into_iter().all(is_companion));
    assert!(!["maze.png", "maze.txt", "maze.tmj"].into_iter().any(is_companion));
}
