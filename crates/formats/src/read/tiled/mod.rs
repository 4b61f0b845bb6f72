//! TMX, the map format of the Tiled editor. A tile is wall if any layer has a wall there.

mod element;
mod tile_sets;

use quick_xml::events::Event;

use super::bitmap::{Bitmap, Spot};
use super::draft::{Draft, End, Mark};
use super::{ReadError, ReadOptions};
use element::{Element, not_xml};
use tile_sets::TileSets;

/// The names and classes of the objects that are ends.
const START: &[&str] = &["start", "spawn"];
const GOAL: &[&str] = &["goal", "exit"];

pub(super) fn is_tiled(text: &str) -> bool {
    let text = text.trim_start();
    let is_tag = |(at, tag): (usize, &str)| {
        (at == 0 || text.starts_with("<?xml"))
            && text[at + tag.len()..].starts_with(char::is_whitespace)
    };
    text.starts_with('<') && text.match_indices("<map").any(is_tag)
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let mut map = Map { tile_sets: TileSets::new(options)?, ..Map::default() };
    let mut xml = quick_xml::Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    loop {
        let before = xml.buffer_position() as usize;
        let step = match xml.read_event() {
            Ok(Event::Start(tag)) => Element::new(&tag).and_then(|element| map.enter(&element)),
            Ok(Event::Text(fields)) if map.within == Within::Layer => map.add_layer(&fields),
            Ok(Event::End(tag)) if tag.name().as_ref() == "map" => return map.draft(),
            Ok(Event::End(tag)) => {
                map.leave(tag.name().as_ref());
                Ok(())
            }
            Ok(Event::Eof) => Err(ReadError::damaged("this Tiled map is cut short")),
            Ok(_) => Ok(()),
            Err(error) => Err(not_xml(error)),
        };
        let line = || 1 + text.bytes().take(before).filter(|&byte| byte == b'\n').count();
        step.map_err(|error| error.at_line(line()))?;
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Within {
    #[default]
    Map,
    /// Objects here are the shapes of tiles, and no part of the map.
    TileSet,
    Layer,
    Start,
    Goal,
}

/// Where an end is. An error waits here, since an option may make it moot.
type Place = Result<Spot, ReadError>;

#[derive(Default)]
struct Map {
    size: (u32, u32),
    tile_size: (f64, f64),
    tile_sets: TileSets,
    within: Within,
    tiles: Option<Bitmap>,
    starts: Vec<Place>,
    goals: Vec<Place>,
}

impl Map {
    fn enter(&mut self, element: &Element) -> Result<(), ReadError> {
        let refuse = |advice: &str| {
            Err(ReadError::unrecognised(format!("to be read, a Tiled map {advice}")))
        };
        match element.name.as_str() {
            "tile" if self.within == Within::TileSet => self.tile_sets.add_tile(element)?,
            _ if self.within == Within::TileSet => {}
            "map" | "tileset" if self.tiles.is_some() => {
                return refuse("must have its layers last");
            }
            "map" if element.get("orientation") != Some("orthogonal") => {
                return refuse("must be orthogonal");
            }
            "map" if element.get("infinite") == Some("1") => {
                return refuse("must have Infinite turned off in its properties");
            }
            "map" => {
                self.size = (element.number("width")?, element.number("height")?);
                self.tile_size = (element.number("tilewidth")?, element.number("tileheight")?);
                if !(self.tile_size.0 >= 1.0 && self.tile_size.1 >= 1.0) {
                    return refuse("must give its tiles' width and height");
                }
            }
            "tileset" => {
                self.within = Within::TileSet;
                self.tile_sets.add_set(element)?;
            }
            "layer" | "objectgroup" | "group"
                if (element.number("offsetx")?, element.number("offsety")?) != (0.0, 0.0) =>
            {
                return refuse("must have no layer with an offset");
            }
            "data" if element.get("encoding") == Some("csv") => self.within = Within::Layer,
            "data" => return refuse("must have CSV as the Tile Layer Format in its properties"),
            "object" => self.add_object(element)?,
            "polygon" | "polyline" => {
                self.ends()
                    .and_then(|ends| ends.last_mut())
                    .into_iter()
                    .for_each(|end| *end = Err(unplaced()));
            }
            _ => {}
        }
        Ok(())
    }

    fn leave(&mut self, name: &str) {
        if name == "tileset" || self.within != Within::TileSet && matches!(name, "data" | "object")
        {
            self.within = Within::Map;
        }
    }

    /// The starts or the goals, within the object of one.
    fn ends(&mut self) -> Option<&mut Vec<Place>> {
        match self.within {
            Within::Start => Some(&mut self.starts),
            Within::Goal => Some(&mut self.goals),
            _ => None,
        }
    }

    fn add_object(&mut self, object: &Element) -> Result<(), ReadError> {
        let tile = object.number("gid")?;
        let is = |end| object.is(end) || self.tile_sets.is_end(tile, end);
        self.within = match (is(START), is(GOAL)) {
            (true, _) => Within::Start,
            (_, true) => Within::Goal,
            _ => return Ok(()),
        };
        let place = self.place(object, tile);
        self.ends().into_iter().for_each(|ends| ends.push(place.clone()));
        Ok(())
    }

    /// The tile under the middle of an object, which shows `tile` unless that is 0.
    fn place(&self, object: &Element, tile: u32) -> Place {
        let number = |key| object.number::<f64>(key);
        if number("rotation")? != 0.0 || !self.tile_sets.is_placed_by_its_bottom_left(tile) {
            return Err(unplaced());
        }
        let downwards = if tile == 0 { 0.5 } else { -0.5 };
        let x = (number("x")? + 0.5 * number("width")?) / self.tile_size.0;
        let y = (number("y")? + downwards * number("height")?) / self.tile_size.1;
        if x >= 0.0 && y >= 0.0 {
            Ok((x as u32, y as u32))
        } else {
            Err(ReadError::misplaced_end("a start or a goal lies outside the map"))
        }
    }

    fn add_layer(&mut self, fields: &str) -> Result<(), ReadError> {
        let ((width, height), fields) = (self.size, fields.split(','));
        let count = fields.clone().count() as u64;
        if count != u64::from(width) * u64::from(height) {
            let message = format!("this layer has {count} tiles, and the map is {width}x{height}");
            return Err(ReadError::damaged(message));
        }
        let tiles = self.tiles.get_or_insert_with(|| Bitmap::new(width, height));
        for (field, (x, y)) in fields.zip((0..height).flat_map(|y| (0..width).map(move |x| (x, y))))
        {
            let tile = field.trim().parse().map_err(|_| {
                ReadError::damaged(format!("this layer's tile at {x},{y} is not a number"))
            })?;
            tiles.add(x, y, self.tile_sets.is_wall(tile)?);
        }
        Ok(())
    }

    fn draft(self) -> Result<Draft, ReadError> {
        let tiles =
            self.tiles.ok_or_else(|| ReadError::damaged("this Tiled map has no tile layer"))?;
        let mut draft = Draft::new(tiles.to_grid()?, "Tiled map");
        draft.openings = tiles.openings();
        draft.start = match self.starts.len() {
            0 | 1 => mark("start", self.starts),
            count => {
                Err(ReadError::unclear(format!("this map has {count} starts; give --start X,Y")))
            }
        };
        draft.goal = mark("goal", self.goals);
        Ok(draft)
    }
}

fn mark(what: &str, places: Vec<Place>) -> Mark {
    let spots: Vec<Spot> = places.into_iter().collect::<Result<_, _>>()?;
    Ok((!spots.is_empty()).then(|| End::at(what, spots)))
}

fn unplaced() -> ReadError {
    ReadError::unclear(
        "a start or a goal is rotated, a polygon or a realigned tile; \
         make it a point or an upright rectangle, or give --start X,Y and --goal X,Y",
    )
}
