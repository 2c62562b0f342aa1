//! Keeps images under keys, within a budget of memory.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{GlyphKey, SpriteKey};
use crate::{Image, Rect, Size};

/// The town lies under the whole window twice, dark and lit.
const WINDOWS_KEPT: usize = 2;
/// Room for sprites and letters, however small the window.
const SPARE_BYTES: usize = 1 << 20;
/// The bookkeeping of one image, so that empty ones count too.
const ENTRY_BYTES: usize = 160;
const WORK_PER_RASTERISED_PIXEL: usize = 2;

/// Names one cached image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ImageId {
    slot: u32,
    /// Tells apart the images that have used the slot.
    generation: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Sprite(SpriteKey),
    Glyph(GlyphKey),
    Ring { radius: i32, thickness: i32 },
    Baked { hash: u64, size: Size },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cached {
    pub id: ImageId,
    /// Where the pixels lie, measured from the point at which the image is drawn.
    pub bounds: Rect,
}

struct Entry {
    key: Key,
    image: Image,
    bounds: Rect,
    is_opaque: bool,
    last_used: u64,
}

#[derive(Default)]
struct Slot {
    generation: u32,
    entry: Option<Entry>,
}

#[derive(Default)]
pub(crate) struct Cache {
    index: FxHashMap<Key, u32>,
    slots: Vec<Slot>,
    free_slots: Vec<u32>,
    frame: u64,
    /// Made since the frame began.
    fresh: Vec<ImageId>,
    bytes: usize,
    bytes_in_frame: usize,
    budget: usize,
    /// The room for sprites and letters that are not showing.
    reserve: usize,
    /// Since the frame began. See [`Images::work`](super::Images::work).
    pub work: usize,
}

impl Cache {
    pub fn begin_frame(&mut self, window: Size) {
        self.reserve = cost(window) / 2;
        // A screen that needs more than the usual gets it, rather than repainting every frame.
        let needed = self.bytes_in_frame + self.bytes_in_frame / 16 + self.reserve;
        self.budget = needed.max(WINDOWS_KEPT * cost(window) + SPARE_BYTES);
        self.bytes_in_frame = 0;
        self.work = 0;
        self.fresh.clear();
        self.frame += 1;
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn fresh(&self) -> &[ImageId] {
        &self.fresh
    }

    pub fn contains(&self, key: &Key) -> bool {
        self.index.contains_key(key)
    }

    #[inline]
    pub fn get(&self, id: ImageId) -> Option<&Image> {
        self.entry(id).map(|entry| &entry.image)
    }

    #[inline]
    pub fn is_opaque(&self, id: ImageId) -> bool {
        self.entry(id).is_some_and(|entry| entry.is_opaque)
    }

    #[inline]
    fn entry(&self, id: ImageId) -> Option<&Entry> {
        let slot = self.slots.get(id.slot as usize)?;
        slot.entry.as_ref().filter(|_| slot.generation == id.generation)
    }

    /// Finds an image, and keeps it at least until the next frame begins.
    #[inline]
    pub fn find(&mut self, key: &Key) -> Option<Cached> {
        let slot = *self.index.get(key)?;
        let Slot { generation, entry } = &mut self.slots[slot as usize];
        let entry = entry.as_mut()?;
        if entry.last_used != self.frame {
            entry.last_used = self.frame;
            self.bytes_in_frame += cost(entry.image.size());
        }
        Some(Cached { id: ImageId { slot, generation: *generation }, bounds: entry.bounds })
    }

    /// Finds an image, or has `draw` paint it on a clear one that covers `bounds`.
    #[inline]
    pub fn find_or_draw(
        &mut self,
        key: Key,
        bounds: impl FnOnce() -> Rect,
        draw: impl FnOnce(&mut Image, Rect),
    ) -> Cached {
        self.find(&key).unwrap_or_else(|| {
            let bounds = bounds();
            let mut image = self.blank(bounds.size());
            draw(&mut image, bounds);
            self.work += WORK_PER_RASTERISED_PIXEL * image.size().pixel_count();
            let untrimmed = cost(image.size());
            let inked = image.trim().shifted(bounds.x, bounds.y);
            self.bytes -= untrimmed - cost(image.size());
            self.bytes_in_frame -= untrimmed - cost(image.size());
            self.insert(key, image, inked)
        })
    }

    /// A clear image, which counts from now on and must be inserted. Room is made first, so that
    /// the old and the new are never held together.
    pub fn blank(&mut self, size: Size) -> Image {
        if self.bytes + cost(size) > self.budget {
            self.make_room(cost(size));
        }
        let image = Image::transparent(size);
        self.bytes += cost(image.size());
        self.bytes_in_frame += cost(image.size());
        image
    }

    pub fn insert(&mut self, key: Key, image: Image, bounds: Rect) -> Cached {
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.slots.len() as u32 - 1
        });
        self.index.insert(key, slot);
        let Slot { generation, entry } = &mut self.slots[slot as usize];
        *entry =
            Some(Entry { key, is_opaque: image.is_opaque(), image, bounds, last_used: self.frame });
        let id = ImageId { slot, generation: *generation };
        self.fresh.push(id);
        Cached { id, bounds }
    }

    /// Forgets images by their [`Worth`], the oldest first, but none that this frame uses.
    fn make_room(&mut self, wanted: usize) {
        let slots = self.slots.iter().zip(0..);
        let entries = slots.filter_map(|(slot, index)| Some((slot.entry.as_ref()?, index)));
        let mut idle: Vec<_> = entries.filter(|(it, _)| it.last_used < self.frame).collect();
        idle.sort_unstable_by_key(|(entry, _)| Reverse(entry.last_used));
        let mut reserve_left = Some(self.reserve);
        let appraise = |(entry, index): (&Entry, u32)| {
            let was_just_shown = entry.last_used + 1 == self.frame;
            let worth = match entry.key {
                Key::Baked { .. } if was_just_shown => Worth::JustShownPicture,
                Key::Baked { .. } => Worth::Picture,
                _ if was_just_shown => Worth::JustShownSprite,
                _ => {
                    let bytes = cost(entry.image.size());
                    reserve_left = reserve_left.and_then(|left| left.checked_sub(bytes));
                    // The latest are kept, or a scrolling town would keep pushing them out.
                    reserve_left.is_none().then_some(Worth::Sprite)?
                }
            };
            Some((worth, entry.last_used, index))
        };
        let mut ranked: Vec<_> = idle.into_iter().filter_map(appraise).collect();
        ranked.sort_unstable();
        for (worth, _, index) in ranked {
            let limit = if worth < Worth::JustShownPicture {
                // A little more room than is needed, so that the next few images need no search.
                self.budget - self.budget / 32
            } else {
                // Better to run over for a frame than to forget what it is about to draw.
                self.budget + self.reserve / 2
            };
            if self.bytes + wanted <= limit {
                break;
            }
            let slot = &mut self.slots[index as usize];
            if let Some(entry) = slot.entry.take() {
                slot.generation = slot.generation.wrapping_add(1);
                self.bytes -= cost(entry.image.size());
                self.index.remove(&entry.key);
                self.free_slots.push(index);
            }
        }
    }
}

/// The order in which idle images are forgotten.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// A sprite or a letter that has long gone unused.
    Sprite,
    /// A baked picture, such as a piece of town that has scrolled away.
    Picture,
    /// This frame has probably just not come to it yet.
    JustShownPicture,
    /// When the view jumps its pictures all change, but its sprites are drawn again.
    JustShownSprite,
}

fn cost(size: Size) -> usize {
    size.pixel_count() * size_of::<u32>() + ENTRY_BYTES
}
