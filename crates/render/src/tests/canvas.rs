use super::*;
use crate::{Image, Sprite, SpriteError, TextStyle, draw_to_image};

const SIZE: Size = Size::new(200, 60);
const STYLE: TextStyle = TextStyle::new(20, Colour::WHITE);

fn picture(draw: impl FnOnce(&mut Canvas)) -> Image {
    draw_to_image(&mut images(), SIZE, draw)
}

/// The smallest rectangle round all that is not black.
fn ink(picture: &Image) -> Rect {
    let mut ink = picture.clone();
    let pixels = ink.row_mut(0, 0, SIZE.pixel_count() as i32);
    pixels.iter_mut().for_each(|pixel| *pixel &= 0x00ff_ffff);
    ink.trim()
}

#[test]
fn a_sprite_is_mirrored_and_turned_clockwise() {
    let quarters = |sprite: Sprite| {
        let picture = picture(|canvas| canvas.sprite_in(sprite, Rect::new(0, 0, 20, 20)));
        [(5, 5), (15, 5), (5, 15), (15, 15)].map(|(x, y)| Colour::from(picture.pixel(x, y)))
    };
    let (flag, none) = (Sprite::named("flag"), Colour::BLACK);
    assert_eq!(quarters(flag), [RED, BLUE, none, none]);
    assert_eq!(quarters(flag.mirrored(true)), [BLUE, RED, none, none]);
    assert_eq!(quarters(flag.quarter_turns(1)), [none, RED, none, BLUE]);
    assert_eq!(quarters(flag.turned(0.25)), [none, RED, none, BLUE]);
    assert_eq!(quarters(flag.turned(-0.5)), [none, none, BLUE, RED]);
}

#[test]
fn the_clear_border_of_a_sprite_is_not_drawn() {
    let frame = record(&mut images(), SIZE, |canvas| canvas.sprite("flag", 30, 30, 20));
    assert_eq!(frame.commands()[0].area, Rect::new(20, 20, 20, 10));
}

#[test]
fn a_clip_holds_only_while_it_lasts() {
    let clip = Rect::new(10, 10, 5, 5);
    let frame = record(&mut images(), SIZE, |canvas| {
        canvas.clipped(clip, |canvas| canvas.fill(canvas.area(), RED));
        canvas.fill(canvas.area().inset(-50), RED);
    });
    assert_eq!(
        frame.commands().iter().map(|command| command.area).collect::<Vec<_>>(),
        [clip, SIZE.into()]
    );
}

#[test]
fn panels_and_outlines_have_no_seams_or_overlaps() {
    let (area, colour) = (Rect::new(10, 10, 41, 31), Colour::WHITE.opacity(0.5));
    let is_once = |picture: &Image, x, y| picture.pixel(x, y).red == colour.alpha;
    for (radius, thickness) in [(0, 2), (2, 6), (8, 3), (100, 3)] {
        let panel = picture(|canvas| canvas.panel(area, radius, colour));
        let outline = picture(|canvas| canvas.outline(area, radius, thickness, colour));
        for picture in [&panel, &outline] {
            assert_eq!(ink(picture), area);
            assert!(picture.colours().all(|found| found.red <= colour.alpha));
            assert_eq!(is_once(picture, area.x, area.y), radius == 0);
        }
        assert!((area.y..area.bottom()).all(|y| is_once(&panel, area.centre_x(), y)));
        let rim = (area.x..area.right()).filter(|&x| is_once(&outline, x, area.centre_y()));
        assert_eq!(rim.count() as i32, 2 * thickness);
    }
}

#[test]
fn text_is_aligned_about_the_middle_of_its_capitals() {
    let [left, centre, right] = [STYLE, STYLE.centred(), STYLE.right()]
        .map(|style| ink(&picture(|canvas| _ = canvas.text("HIH", 100, 30, style))));
    for found in [left.x, centre.centre_x(), right.right(), left.centre_y() + 70] {
        assert!((found - 100).abs() <= 1, "{left:?} {centre:?} {right:?}");
    }
}

#[test]
fn figures_are_of_one_width_and_pairs_are_kerned() {
    picture(|canvas| {
        assert_eq!(canvas.text_width(1111, 20), canvas.text_width(9080, 20));
        assert!(
            canvas.text_width("AV", 100)
                < canvas.text_width("A", 100) + canvas.text_width("V", 100) - 5
        );
    });
}

#[test]
fn a_long_line_ends_in_an_ellipsis() {
    let line = |text, style| picture(|canvas| _ = canvas.text(text, 0, 30, style));
    let cut = line("mmmmmmmmmmmm", STYLE.within(75));
    assert_eq!(cut, line("mmm…", STYLE));
    assert!(ink(&cut).right() <= 75);
}

#[test]
fn a_missing_character_shows_as_a_question_mark() {
    let line = |text| picture(|canvas| _ = canvas.text(text, 0, 30, STYLE));
    let missing = line("運");
    assert!(missing == line("ก") && missing != line("?") && missing != line(" "));
    assert!("Łé×·…—“←Фω".split_inclusive(|_| true).all(|character| line(character) != missing));
}

#[test]
fn a_paragraph_breaks_between_words_and_at_line_breaks() {
    let images = images();
    let lines = |text| images.wrap(text, 20, images.text_width("row row", 20));
    assert_eq!(lines(""), [""; 0]);
    assert_eq!(lines("row row row"), ["row row", "row"]);
    assert_eq!(lines("a\n\nb"), ["a", "", "b"]);
    assert_eq!(lines("row/wharf"), ["row/", "wharf"]);
    assert!(lines("unbreakablé").len() > 1 && lines("unbreakablé").concat() == "unbreakablé");
    assert_eq!(images.wrap("éa", 20, 0), ["é", "a"]);
}

#[test]
fn a_sprite_can_be_replaced_but_only_by_a_drawing() {
    let mut images = images();
    assert!(matches!(images.replace_sprite("flog", DISC.into()), Err(SpriteError::Unknown(_))));
    assert!(matches!(
        images.replace_sprite("flag", "<svg".into()),
        Err(SpriteError::Unreadable(_))
    ));
    images.replace_sprite("flag", DISC.into()).unwrap();
    let [flag, disc] = ["flag", "disc"]
        .map(|name| draw_to_image(&mut images, SIZE, |canvas| canvas.sprite(name, 30, 30, 40)));
    assert_eq!(flag, disc);
}

#[test]
fn every_shipped_drawing_shows_something() {
    for (name, svg) in art::SPRITES.iter().chain(&[("icon", art::ICON)]) {
        let image = Image::from_svg(svg, Size::new(32, 32))
            .unwrap_or_else(|cause| panic!("{name}: {cause}"));
        assert!(image.colours().any(|colour| colour.alpha > 0), "{name} is blank");
    }
}
