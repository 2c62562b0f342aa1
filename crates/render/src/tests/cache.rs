use super::*;

const WINDOW: Size = Size::new(320, 180);
const PIECE: Size = Size::new(128, 128);
const MIB: usize = 1 << 20;

/// Draws the pictures that `keys` name, and returns how many had to be painted.
fn show(images: &mut Images, window: Size, keys: impl Iterator<Item = i32>) -> usize {
    let mut painted = 0;
    let frame = record(images, window, |canvas| {
        for key in keys {
            let piece = canvas.bake(key, PIECE, |_| painted += 1);
            canvas.baked(piece, 0, 0);
        }
    });
    assert!(
        frame.commands().iter().all(|command| images.get(command.paint.image().unwrap()).is_some())
    );
    painted
}

#[test]
fn endless_scrolling_takes_bounded_memory_and_paints_each_piece_once() {
    let mut images = images();
    show(&mut images, WINDOW, 0..10);
    for first in 1..2000 {
        assert_eq!(show(&mut images, WINDOW, first..first + 10), 1);
        assert!(images.bytes() < 4 * MIB);
    }
}

#[test]
fn a_screen_that_needs_more_than_the_budget_is_not_painted_again_and_again() {
    let mut images = images();
    assert_eq!(show(&mut images, WINDOW, 0..500), 500);
    for extra in 500..700 {
        assert_eq!(show(&mut images, WINDOW, [extra].into_iter().chain(0..500)), 1);
    }
}

#[test]
fn memory_is_given_back_after_a_large_window() {
    let mut images = images();
    show(&mut images, Size::new(3840, 2160), 0..500);
    assert!(images.bytes() > 30 * MIB);
    for key in 500..503 {
        show(&mut images, WINDOW, key..key + 1);
    }
    assert!(images.bytes() < 4 * MIB);
}

#[test]
fn the_id_of_a_forgotten_image_finds_nothing() {
    let mut images = images();
    let frame = record(&mut images, WINDOW, |canvas| {
        let piece = canvas.bake("forgotten", PIECE, |_| {});
        canvas.baked(piece, 0, 0);
    });
    for key in 0..200 {
        show(&mut images, WINDOW, key..key + 1);
    }
    assert_eq!(images.get(frame.commands()[0].paint.image().unwrap()), None);
}

#[test]
fn endless_scrolling_does_not_push_out_a_small_sprite() {
    let mut images = images();
    let frame = record(&mut images, WINDOW, |canvas| canvas.sprite("disc", 50, 50, 100));
    for first in 0..200 {
        show(&mut images, WINDOW, first..first + first.min(80));
    }
    assert!(images.get(frame.commands()[0].paint.image().unwrap()).is_some());
}

#[test]
fn a_new_sprite_does_not_push_out_what_is_drawn_after_it() {
    let mut images = images();
    show(&mut images, WINDOW, 0..40);
    for size in 20..140 {
        record(&mut images, WINDOW, |canvas| {
            canvas.sprite("disc", 50, 50, size);
            (0..40).for_each(|key| _ = canvas.bake(key, PIECE, |_| panic!("painted again")));
        });
    }
}

#[test]
fn a_view_that_jumps_keeps_its_sprites() {
    let mut images = images();
    let mut work_at = |first: i32| {
        record(&mut images, WINDOW, |canvas| {
            (first..first + 40).for_each(|key| _ = canvas.bake(key, PIECE, |_| {}));
            canvas.sprite("disc", 50, 50, 100);
        });
        images.work()
    };
    let pictures = 40 * PIECE.pixel_count();
    assert!(work_at(0) > pictures);
    assert_eq!(work_at(0), 0);
    assert_eq!([100, 200, 300].map(work_at), [pictures; 3]);
}
