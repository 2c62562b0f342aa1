//! For renderers with a GPU: packs the images into one texture, so that a frame is one batch.

use std::cmp::Reverse;

use etagere::{AtlasAllocator, size2};
use rustc_hash::FxHashMap;

use crate::{Frame, Image, ImageId, Images, Rect, Size};

const FIRST_SIZE: Size = Size::new(2048, 2048);
/// Any GPU that drives a window large enough to need a texture this long can hold one.
const LONGEST_SIDE: i32 = 16_384;

/// The front end's side of an [`Atlas`].
pub trait Texture {
    /// Replaces the texture by one of this size, whatever it then holds.
    fn resize(&mut self, size: Size);
    fn upload(&mut self, place: Rect, image: &Image);
}

/// Packs the images that frames use into one texture.
pub struct Atlas {
    shelves: AtlasAllocator,
    places: FxHashMap<ImageId, Rect>,
}

impl Atlas {
    pub fn new(texture: &mut dyn Texture) -> Self {
        texture.resize(FIRST_SIZE);
        Self { shelves: shelves(FIRST_SIZE), places: FxHashMap::default() }
    }

    pub fn size(&self) -> Size {
        Size::new(self.shelves.size().width, self.shelves.size().height)
    }

    pub fn place_of(&self, image: ImageId) -> Option<Rect> {
        self.places.get(&image).copied()
    }

    /// Uploads those of the frame's images that the texture does not hold yet.
    pub fn prepare(&mut self, frame: &Frame, images: &Images, texture: &mut dyn Texture) {
        if used(frame, images).all(|(id, image)| self.admit(id, image, texture)) {
            // What was prepared ahead goes too, where there is room, so that play need not send it.
            images.fresh().for_each(|(id, image)| _ = self.admit(id, image, texture));
            return;
        }
        // Full: start again with this frame's images alone, which pack best from the tallest down.
        let mut wanted: Vec<_> = used(frame, images).collect();
        wanted.sort_by_key(|&(id, image)| (Reverse(image.size().height), id));
        wanted.dedup_by_key(|&mut (id, _)| id);
        let pixels: usize = wanted.iter().map(|(_, image)| image.size().pixel_count()).sum();
        self.shelves.clear();
        self.places.clear();
        // Half is kept free, or it would soon be full again.
        while 2 * pixels > self.size().pixel_count() && self.grow(texture) {}
        while !wanted.iter().all(|&(id, image)| self.admit(id, image, texture))
            && self.grow(texture)
        {}
    }

    /// Says whether the image is now in the texture.
    fn admit(&mut self, id: ImageId, image: &Image, texture: &mut dyn Texture) -> bool {
        if !self.places.contains_key(&id) {
            let Size { width, height } = image.size();
            let Some(room) = self.shelves.allocate(size2(width, height)) else { return false };
            let place = Rect::new(room.rectangle.min.x, room.rectangle.min.y, width, height);
            texture.upload(place, image);
            self.places.insert(id, place);
        }
        true
    }

    /// Changes to an empty texture of twice the area, if there can be one.
    fn grow(&mut self, texture: &mut dyn Texture) -> bool {
        let Size { width, height } = self.size();
        let size = if width > height {
            Size::new(width, 2 * height)
        } else {
            Size::new(2 * width, height)
        };
        if size.width > LONGEST_SIDE {
            return false;
        }
        texture.resize(size);
        self.shelves = shelves(size);
        self.places.clear();
        true
    }
}

fn shelves(size: Size) -> AtlasAllocator {
    AtlasAllocator::new(size2(size.width, size.height))
}

fn used<'a>(frame: &'a Frame, images: &'a Images) -> impl Iterator<Item = (ImageId, &'a Image)> {
    let ids = frame.commands().iter().filter_map(|command| command.paint.image());
    ids.filter_map(|id| Some((id, images.get(id)?)))
}
