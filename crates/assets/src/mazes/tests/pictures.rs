//! Mazes as PNGs.

use super::*;

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// `across` and `down` give the cell under each pixel. `None` is the margin.
fn png(
    across: &[Option<usize>],
    down: &[Option<usize>],
    colour: impl Fn(usize, usize) -> [u8; 4],
) -> Vec<u8> {
    let pixel = |x: Option<usize>, y: Option<usize>| x.zip(y).map_or(WHITE, |(x, y)| colour(x, y));
    let pixels: Vec<u8> =
        down.iter().flat_map(|&y| across.iter().flat_map(move |&x| pixel(x, y))).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, across.len() as u32, down.len() as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// Widths are in half pixels, so that a scale need not be whole.
fn side(cells: usize, [wall, passage]: [usize; 2], margin: usize) -> Vec<Option<usize>> {
    let halves =
        (0..cells).flat_map(|cell| vec![Some(cell); if cell % 2 == 0 { wall } else { passage }]);
    [vec![None; margin], halves.step_by(2).collect(), vec![None; margin]].concat()
}

#[test]
fn a_picture_reads_alike_at_any_scale_and_in_any_two_colours() {
    let mut rng = Rng::new(13);
    let even = [[2, 2], [4, 4], [20, 20], [15, 15]].map(|widths| (widths, 0));
    let others = [([4, 28], 0), ([2, 18], 0), ([4, 28], 5), ([16, 16], 3)];
    for _ in 0..6 {
        let expected = random_shape(&mut rng);
        for (widths, margin) in even.into_iter().chain(others) {
            let others =
                [[WHITE, BLACK], [[20, 20, 160, 255], [230, 230, 220, 255]], [BLACK, [0; 4]]];
            let colours =
                [[BLACK, WHITE]].into_iter().chain(others.into_iter().filter(|_| margin == 0));
            for [wall, floor] in colours {
                let (across, down) =
                    (side(expected[0].len(), widths, margin), side(expected.len(), widths, margin));
                let bytes =
                    png(
                        &across,
                        &down,
                        |x, y| if &expected[y][x..=x] == "#" { wall } else { floor },
                    );
                let found = read("maze", &bytes, &no_siblings).unwrap();
                assert_eq!(shape(&found), expected, "{widths:?} {margin} {wall:?}");
            }
        }
    }
}

#[test]
fn colours_have_names_in_a_legend() {
    let rows = ["#######", "#g    #", "# ### #", "#    r#", "#######"];
    let bytes = png(&side(7, [8, 8], 0), &side(5, [8, 8], 0), |x, y| match &rows[y][x..=x] {
        "#" => BLACK,
        "g" => [0, 200, 0, 255],
        "r" => [220, 0, 0, 255],
        _ => WHITE,
    });
    assert_eq!(with_legend(&bytes, "").district.maze.rows()[1], "#S....#");
    assert_eq!(with_legend(&bytes, "green=gate,red=start").district.maze.rows()[1], "#G....#");
    let cut_short = read("maze", &bytes[..50], &no_siblings).unwrap_err();
    assert!(cut_short.to_string().contains("the PNG cannot be read"));
}
