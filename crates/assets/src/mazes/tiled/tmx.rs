//! Tiled's XML: `.tmx` maps, `.tsx` tilesets and `.tx` templates.

use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use skiffwick_text::{Text, text};

use super::document::*;
use super::layer_data;
use crate::mazes::ParseError;
use crate::mazes::legend::mark_name;

pub fn parse(text: &str) -> Result<Document, ParseError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut parser = Parser { text, reader, document: Document::default() };
    if let Some(root) = parser.child()? {
        parser.element(root, Nesting::default())?;
    }
    Ok(parser.document)
}

/// Each method that takes an element reads on to the end of it.
struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    document: Document,
}

impl<'a> Parser<'a> {
    fn element(&mut self, element: Element, nesting: Nesting) -> Result<(), ParseError> {
        let inside = || nesting.enter(element.at, element.pixels("offsetx", "offsety")?);
        if matches!(element.name(), "layer" | "objectgroup") {
            self.document.begin_layer(&element.name_given()?);
        }
        match element.name() {
            "map" => self.document.header = Some(header(&element)?),
            "template" | "group" | "objectgroup" | "imagelayer" => {}
            "image" => return self.image(&element),
            "tileset" => return self.tileset(&element),
            "layer" => return self.layer(&element, inside()?.shift),
            "object" => return self.object(&element, nesting.shift),
            _ => return self.skip(&element),
        }
        let inside = inside()?;
        while let Some(child) = self.child()? {
            self.element(child, inside)?;
        }
        Ok(())
    }

    fn tileset(&mut self, element: &Element) -> Result<(), ParseError> {
        let mut tileset = Tileset {
            at: element.at,
            first_gid: element.get("firstgid")?.unwrap_or(1),
            source: element.get("source")?,
            alignment: element.get("objectalignment")?,
            classes: Vec::new(),
        };
        while let Some(child) = self.child()? {
            if let ("tile", Some(class)) = (child.name(), child.class()?) {
                tileset.classes.push(TileClass { id: child.require("id")?, class });
            }
            if child.name() == "tile" {
                while let Some(part) = self.child()? {
                    self.image(&part)?;
                }
            } else {
                self.image(&child)?;
            }
        }
        self.document.add_tileset(tileset)
    }

    /// Notes the source of an image, and passes over any other element.
    fn image(&mut self, element: &Element) -> Result<(), ParseError> {
        if element.name() == "image" {
            self.document.add_images(element.get::<String>("source")?);
        }
        self.skip(element)
    }

    fn layer(&mut self, layer: &Element, shift: Pixels) -> Result<(), ParseError> {
        let is_infinite = self.document.header.as_ref().is_some_and(|map| map.size.is_none());
        while let Some(data) = self.child()? {
            if data.name() != "data" {
                self.skip(&data)?;
                continue;
            }
            let encoding = Encoding::of(&data)?;
            if is_infinite {
                while let Some(chunk) = self.child()? {
                    self.block(&chunk, &encoding, chunk.place(shift)?)?;
                }
            } else {
                self.block(&data, &encoding, layer.place(shift)?)?;
            }
        }
        Ok(())
    }

    fn block(
        &mut self,
        data: &Element,
        encoding: &Encoding,
        place: BlockPlace,
    ) -> Result<(), ParseError> {
        let mut document = std::mem::take(&mut self.document);
        document.add_block(data.at, place, |count| match encoding {
            Encoding::Elements => self.tile_elements(count),
            Encoding::Csv => layer_data::csv(self.text, self.contents(data)?, count),
            Encoding::Base64 { compression } => {
                layer_data::base64(data.at, self.contents(data)?, compression, count)
            }
        })?;
        self.document = document;
        Ok(())
    }

    fn tile_elements(&mut self, count: usize) -> Result<Vec<u32>, ParseError> {
        let mut gids = Vec::new();
        while gids.len() <= count
            && let Some(tile) = self.child()?
        {
            gids.push(tile.get("gid")?.unwrap_or(0));
            self.skip(&tile)?;
        }
        Ok(gids)
    }

    fn object(&mut self, element: &Element, shift: Pixels) -> Result<(), ParseError> {
        let mut object = Object {
            name: mark_name(&element.name_given()?),
            position: element.pixels("x", "y")? + shift,
            class: element.class()?,
            gid: element.get("gid")?,
            width: element.get("width")?,
            height: element.get("height")?,
            rotation: element.get("rotation")?,
            template: element.get("template")?,
            is_polygon: false,
        };
        while let Some(child) = self.child()? {
            object.is_polygon |= matches!(child.name(), "polygon" | "polyline");
            self.skip(&child)?;
        }
        self.document.add(element.at, Shape::Object(object))
    }

    /// The next child of the element being read, or `None` at its end.
    fn child(&mut self) -> Result<Option<Element<'a>>, ParseError> {
        loop {
            let at = self.reader.buffer_position() as usize;
            match self.reader.read_event().map_err(|error| self.malformed(error))? {
                Event::Start(tag) => return Ok(Some(Element { tag, at })),
                Event::End(_) => return Ok(None),
                Event::Eof => return Err(ParseError::at(at, text!("tiled-ends-too-soon"))),
                _ => {}
            }
        }
    }

    fn skip(&mut self, element: &Element) -> Result<(), ParseError> {
        self.contents(element).map(drop)
    }

    fn contents(&mut self, element: &Element) -> Result<&'a str, ParseError> {
        let span = self.reader.read_to_end(element.tag.name());
        let span = span.map_err(|error| ParseError::at(element.at, Text::verbatim(error)))?;
        Ok(self.text.get(span.start as usize..span.end as usize).unwrap_or(&self.text[..0]))
    }

    fn malformed(&self, error: quick_xml::Error) -> ParseError {
        ParseError::at(self.reader.error_position() as usize, Text::verbatim(error))
    }
}

fn header(map: &Element) -> Result<Header, ParseError> {
    let is_infinite = map.get::<u8>("infinite")? == Some(1);
    let size =
        if is_infinite { None } else { Some([map.require("width")?, map.require("height")?]) };
    let orientation: String = map.require("orientation")?;
    Header::new(map.at, &orientation, size, map.pixels("tilewidth", "tileheight")?)
}

enum Encoding {
    Elements,
    Csv,
    Base64 { compression: String },
}

impl Encoding {
    fn of(data: &Element) -> Result<Self, ParseError> {
        match data.get::<String>("encoding")?.as_deref() {
            None => Ok(Self::Elements),
            Some("csv") => Ok(Self::Csv),
            Some("base64") => {
                Ok(Self::Base64 { compression: data.get("compression")?.unwrap_or_default() })
            }
            Some(other) => {
                Err(ParseError::at(data.at, text!("tiled-unknown-encoding", name = other)))
            }
        }
    }
}

struct Element<'a> {
    tag: BytesStart<'a>,
    at: usize,
}

impl Element<'_> {
    fn name(&self) -> &str {
        self.tag.name().0
    }

    fn get<T: FromStr>(&self, key: &str) -> Result<Option<T>, ParseError> {
        let refuse = |cause: Text| ParseError::at(self.at, cause);
        let attribute =
            self.tag.try_get_attribute(key).map_err(|error| refuse(Text::verbatim(error)))?;
        let Some(attribute) = attribute else { return Ok(None) };
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.map_err(|error| refuse(Text::verbatim(error)))?;
        value
            .parse()
            .map(Some)
            .map_err(|_| refuse(text!("tiled-bad-value", key = key, value = &*value)))
    }

    fn name_given(&self) -> Result<String, ParseError> {
        Ok(self.get("name")?.unwrap_or_default())
    }

    fn require<T: FromStr>(&self, key: &str) -> Result<T, ParseError> {
        self.get(key)?.ok_or_else(|| ParseError::at(self.at, text!("maze-key-missing", key = key)))
    }

    /// Tiled 1.9 calls it `class`, and the versions before and after call it `type`.
    fn class(&self) -> Result<Option<String>, ParseError> {
        Ok(self.get("type")?.or(self.get("class")?))
    }

    fn pixels(&self, x: &str, y: &str) -> Result<Pixels, ParseError> {
        Ok(Pixels { x: self.get(x)?.unwrap_or(0.0), y: self.get(y)?.unwrap_or(0.0) })
    }

    fn place(&self, shift: Pixels) -> Result<BlockPlace, ParseError> {
        Ok(BlockPlace {
            x: self.get("x")?.unwrap_or(0),
            y: self.get("y")?.unwrap_or(0),
            width: self.require("width")?,
            height: self.require("height")?,
            shift,
        })
    }
}
