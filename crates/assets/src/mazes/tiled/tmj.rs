//! Tiled's JSON: `.tmj` maps, `.tsj` tilesets and `.tj` templates.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_formats::bounded::Bounded;
use skiffwick_text::text;

use super::document::*;
use super::layer_data;
use crate::mazes::ParseError;
use crate::mazes::json::{self, Located};
use crate::mazes::legend::mark_name;
use crate::mazes::text::offset_in;

/// A layer is parsed again for each group that it is in. This bounds the time that can take.
const MAX_NESTED_BYTES: usize = 4 * MAX_MAZE_BYTES;

/// Items that are parsed one at a time, so that an error in one has a place.
type List<'a> = Bounded<&'a RawValue, MAX_MARKS>;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Root<'a> {
    #[serde(borrow)]
    orientation: Option<&'a RawValue>,
    width: usize,
    height: usize,
    tilewidth: f64,
    tileheight: f64,
    infinite: bool,
    tilesets: List<'a>,
    layers: Option<List<'a>>,
    /// A template has these two.
    tileset: Option<&'a RawValue>,
    object: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct JsonTileset {
    firstgid: Option<u32>,
    source: Option<String>,
    image: Option<String>,
    objectalignment: Option<String>,
    #[serde(default)]
    tiles: Bounded<JsonTile, MAX_MARKS>,
}

#[derive(Deserialize)]
struct JsonTile {
    id: u32,
    image: Option<String>,
    r#type: Option<String>,
    class: Option<String>,
}

/// Any kind of layer, or a chunk of one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer<'a> {
    name: String,
    image: Option<String>,
    x: i32,
    y: i32,
    width: usize,
    height: usize,
    offsetx: f64,
    offsety: f64,
    compression: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: List<'a>,
    objects: List<'a>,
    layers: List<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonObject {
    name: String,
    x: f64,
    y: f64,
    r#type: Option<String>,
    class: Option<String>,
    gid: Option<u32>,
    width: Option<f64>,
    height: Option<f64>,
    rotation: Option<f64>,
    template: Option<String>,
    polygon: Option<IgnoredAny>,
    polyline: Option<IgnoredAny>,
}

pub fn parse(text: &str) -> Result<Document, ParseError> {
    let root: Root = json::parse(text, text)?;
    let mut parser = Parser { text, document: Document::default(), nested_bytes: 0 };
    if root.layers.is_none() && root.object.is_none() {
        parser.tileset(text)?;
    }
    for tileset in root.tilesets.0.iter().chain(&root.tileset) {
        parser.tileset(tileset.get())?;
    }
    if let Some(object) = root.object {
        parser.object(object, Pixels::default())?;
    }
    if let Some(layers) = &root.layers {
        parser.document.header = Some(header(text, &root)?);
        layers.0.iter().try_for_each(|layer| parser.layer(layer, Nesting::default()))?;
    }
    Ok(parser.document)
}

fn header(text: &str, root: &Root) -> Result<Header, ParseError> {
    let orientation = root
        .orientation
        .ok_or_else(|| ParseError::at(0, text!("maze-key-missing", key = "orientation")))?;
    let Located { value: orientation, offset } = Located::<String>::parse(text, orientation)?;
    let size = (!root.infinite).then_some([root.width, root.height]);
    Header::new(offset, &orientation, size, Pixels { x: root.tilewidth, y: root.tileheight })
}

struct Parser<'a> {
    text: &'a str,
    document: Document,
    nested_bytes: usize,
}

impl Parser<'_> {
    fn tileset(&mut self, part: &str) -> Result<(), ParseError> {
        let tileset: JsonTileset = json::parse(self.text, part)?;
        let of_tiles = tileset.tiles.0.iter().filter_map(|tile| tile.image.clone());
        self.document.add_images(of_tiles.chain(tileset.image));
        let classed =
            |tile: JsonTile| Some(TileClass { id: tile.id, class: tile.r#type.or(tile.class)? });
        self.document.add_tileset(Tileset {
            at: offset_in(self.text, part),
            first_gid: tileset.firstgid.unwrap_or(1),
            source: tileset.source,
            alignment: tileset.objectalignment,
            classes: tileset.tiles.0.into_iter().filter_map(classed).collect(),
        })
    }

    fn layer(&mut self, raw: &RawValue, nesting: Nesting) -> Result<(), ParseError> {
        self.nested_bytes += raw.get().len();
        if self.nested_bytes > MAX_NESTED_BYTES {
            let cause = text!("tiled-groups-too-large");
            return Err(ParseError::at(offset_in(self.text, raw.get()), cause));
        }
        let Located { value: layer, offset } = Located::<Layer>::parse(self.text, raw)?;
        let inside = nesting.enter(offset, Pixels { x: layer.offsetx, y: layer.offsety })?;
        self.document.begin_layer(&layer.name);
        self.document.add_images(layer.image.clone());
        self.block(&layer, &layer.compression, inside.shift)?;
        for chunk in &layer.chunks.0 {
            self.block(&json::parse(self.text, chunk.get())?, &layer.compression, inside.shift)?;
        }
        layer.objects.0.iter().try_for_each(|object| self.object(object, inside.shift))?;
        layer.layers.0.iter().try_for_each(|child| self.layer(child, inside))
    }

    fn block(&mut self, block: &Layer, compression: &str, shift: Pixels) -> Result<(), ParseError> {
        let Layer { x, y, width, height, data: Some(data), .. } = *block else { return Ok(()) };
        let (text, data) = (self.text, data.get());
        let at = offset_in(text, data);
        self.document.add_block(at, BlockPlace { x, y, width, height, shift }, |count| {
            match data.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
                Some(numbers) => layer_data::csv(text, numbers, count),
                None => {
                    layer_data::base64(at, &json::parse::<String>(text, data)?, compression, count)
                }
            }
        })
    }

    fn object(&mut self, raw: &RawValue, shift: Pixels) -> Result<(), ParseError> {
        let Located { value: object, offset } = Located::<JsonObject>::parse(self.text, raw)?;
        let object = Object {
            name: mark_name(&object.name),
            position: Pixels { x: object.x, y: object.y } + shift,
            class: object.r#type.or(object.class),
            gid: object.gid,
            width: object.width,
            height: object.height,
            rotation: object.rotation,
            template: object.template,
            is_polygon: object.polygon.or(object.polyline).is_some(),
        };
        self.document.add(offset, Shape::Object(object))
    }
}
