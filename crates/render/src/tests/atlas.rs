use super::*;
use crate::{Atlas, Image, Texture};

/// A texture in ordinary memory.
#[derive(Default)]
struct Sheet {
    picture: Image,
    uploads: usize,
}

impl Texture for Sheet {
    fn resize(&mut self, size: Size) {
        self.picture = Image::transparent(size);
    }

    fn upload(&mut self, place: Rect, image: &Image) {
        self.uploads += 1;
        for y in 0..place.height {
            self.picture.row_mut(place.x, place.y + y, place.width).copy_from_slice(image.row(
                0,
                y,
                place.width,
            ));
        }
    }
}

#[test]
fn the_texture_holds_each_frames_images_and_a_repeated_frame_uploads_nothing() {
    let (mut images, mut sheet) = (images(), Sheet::default());
    let mut atlas = Atlas::new(&mut sheet);
    let first_size = atlas.size();
    for first in 0..150 {
        let frame = record(&mut images, Size::new(100, 100), |canvas| {
            for key in first..first + 4 {
                let mut rng = Rng::new(key as u64);
                let width = if key == 120 { 3840 } else { 1 + rng.below(600) };
                let picture = tartan(canvas, key, Size::new(width, 1 + rng.below(500)));
                canvas.baked(picture, 0, 0);
            }
        });
        atlas.prepare(&frame, &images, &mut sheet);
        for id in frame.commands().iter().filter_map(|command| command.paint.image()) {
            let (place, image) = (atlas.place_of(id).unwrap(), images.get(id).unwrap());
            let is_held = |y| {
                sheet.picture.row(place.x, place.y + y, place.width) == image.row(0, y, place.width)
            };
            assert!((0..place.height).all(is_held), "frame {first}");
        }
        let uploads = sheet.uploads;
        atlas.prepare(&frame, &images, &mut sheet);
        assert_eq!(sheet.uploads, uploads);
        assert_eq!(atlas.size() == first_size, first + 4 <= 120, "it grows only when it must");
    }
    assert!(sheet.uploads > 153, "the texture never filled, so repacking went untested");
}
