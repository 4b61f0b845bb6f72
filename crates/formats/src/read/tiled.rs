//! TMX, the map format of the Tiled editor. A tile is wall if any layer has a wall there.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};

use super::bitmap::{Bitmap, Spot};
use super::draft::{Draft, End};
use super::{ReadError, ReadOptions};

/// The other bits of a tile's number say how it is flipped.
const TILE_NUMBER: u32 = 0x0fff_ffff;

pub(super) fn is_tiled(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<map ") || text.starts_with("<?xml") && text.contains("<map ")
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let mut map = Map { walls: named_walls(options)?, ..Map::default() };
    map.has_named_walls = !map.walls.is_empty();
    let mut xml = quick_xml::Reader::from_str(text);
    loop {
        let before = xml.buffer_position() as usize;
        let step = match xml.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                Element::new(&tag).and_then(|it| map.take(&it))
            }
            Ok(Event::Text(fields)) if map.awaits_layer => map.add_layer(&fields),
            Ok(Event::End(tag)) if tag.name().as_ref() == "map" => return map.draft(),
            Ok(Event::Eof) => Err(ReadError::damaged("this Tiled map is cut short")),
            Ok(_) => Ok(()),
            Err(error) => Err(not_xml(error)),
        };
        let line = || 1 + text.bytes().take(before).filter(|&byte| byte == b'\n').count();
        step.map_err(|error| error.at_line(line()))?;
    }
}

fn named_walls(options: &ReadOptions) -> Result<BTreeSet<u32>, ReadError> {
    let numbers = options.wall_symbols()?.into_iter().flat_map(|list| list.split(','));
    numbers.map(|number| number.trim().parse().map_err(|_| which_walls())).collect()
}

fn which_walls() -> ReadError {
    ReadError::unclear(
        "in a Tiled map, give wall tiles the class \"wall\" and embed the tile set, \
         or list their numbers as the layers have them, as in --wall 2,13",
    )
}

fn not_xml(error: impl ToString) -> ReadError {
    let cause: String = error.to_string().chars().take(200).collect();
    ReadError::damaged(format!("this Tiled map is not sound XML: {cause}"))
}

struct Element {
    name: String,
    attributes: BTreeMap<String, String>,
}

impl Element {
    fn new(tag: &BytesStart) -> Result<Self, ReadError> {
        let mut attributes = BTreeMap::new();
        // The check for repeated names takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(not_xml)?;
            let value = attribute.value.to_lowercase();
            attributes.insert(attribute.key.as_ref().to_owned(), value);
        }
        Ok(Self { name: tag.name().as_ref().to_owned(), attributes })
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }

    /// Tiled leaves out a number that is zero.
    fn number<T: FromStr + Default>(&self, key: &str) -> Result<T, ReadError> {
        let parse = |text: &str| {
            text.parse().map_err(|_| ReadError::damaged(format!("{key} is not a fit number")))
        };
        self.get(key).map_or_else(|| Ok(T::default()), parse)
    }

    /// Tiled has called a class a type in some releases.
    fn is(&self, names: &[&str]) -> bool {
        ["type", "class", "name"]
            .iter()
            .filter_map(|key| self.get(key))
            .any(|it| names.contains(&it))
    }
}

#[derive(Default)]
struct Map {
    size: (u32, u32),
    tile_size: (f64, f64),
    first_of_tile_set: u32,
    walls: BTreeSet<u32>,
    has_named_walls: bool,
    awaits_layer: bool,
    tiles: Option<Bitmap>,
    starts: Vec<Spot>,
    goals: Vec<Spot>,
}

impl Map {
    fn take(&mut self, element: &Element) -> Result<(), ReadError> {
        let refuse = |advice: &str| {
            Err(ReadError::unrecognised(format!("to be read, a Tiled map {advice}")))
        };
        match &element.name[..] {
            "map" if self.tiles.is_some() => return refuse("must hold no other map"),
            "map" if element.get("orientation") != Some("orthogonal") => {
                return refuse("must be orthogonal");
            }
            "map" if element.get("infinite") == Some("1") => {
                return refuse("must have Infinite turned off in its properties");
            }
            "map" => {
                self.size = (element.number("width")?, element.number("height")?);
                self.tile_size = (element.number("tilewidth")?, element.number("tileheight")?);
            }
            "tileset" => self.first_of_tile_set = element.number("firstgid")?,
            "tile" if element.is(&["wall"]) && !self.has_named_walls => {
                self.walls.insert(self.first_of_tile_set.saturating_add(element.number("id")?));
            }
            "layer" | "objectgroup" | "group"
                if (element.number("offsetx")?, element.number("offsety")?) != (0.0, 0.0) =>
            {
                return refuse("must have no layer with an offset");
            }
            "data" if element.get("encoding") == Some("csv") => self.awaits_layer = true,
            "data" => return refuse("must have CSV as the Tile Layer Format in its properties"),
            "object" if element.is(&["start", "spawn"]) => self.starts.push(self.spot(element)?),
            "object" if element.is(&["goal", "exit"]) => self.goals.push(self.spot(element)?),
            _ => {}
        }
        Ok(())
    }

    /// The tile under an object's middle.
    fn spot(&self, object: &Element) -> Result<Spot, ReadError> {
        let number = |key| object.number::<f64>(key);
        if number("rotation")? != 0.0 {
            return Err(ReadError::unclear("this start or goal is rotated; turn it back"));
        }
        // An object that shows a tile is placed by its bottom left corner.
        let downwards = if object.get("gid").is_some() { -0.5 } else { 0.5 };
        let x = (number("x")? + 0.5 * number("width")?) / self.tile_size.0;
        let y = (number("y")? + downwards * number("height")?) / self.tile_size.1;
        if x >= 0.0 && y >= 0.0 {
            Ok((x as u32, y as u32))
        } else {
            Err(ReadError::misplaced_end("this start or goal lies outside the map"))
        }
    }

    fn add_layer(&mut self, fields: &str) -> Result<(), ReadError> {
        self.awaits_layer = false;
        let ((width, height), fields) = (self.size, fields.split(','));
        let count = fields.clone().count() as u64;
        if count != u64::from(width) * u64::from(height) {
            let message = format!("this layer has {count} tiles, and the map is {width}x{height}");
            return Err(ReadError::damaged(message));
        }
        let tiles = self.tiles.get_or_insert_with(|| Bitmap::new(width, height));
        for (field, (x, y)) in fields.zip((0..height).flat_map(|y| (0..width).map(move |x| (x, y))))
        {
            let number = field.trim().parse::<u32>().ok();
            let number = number.ok_or_else(|| {
                ReadError::damaged(format!("this layer's tile at {x},{y} is not a number"))
            })?;
            tiles.add(x, y, self.walls.contains(&(number & TILE_NUMBER)));
        }
        Ok(())
    }

    fn draft(self) -> Result<Draft, ReadError> {
        let tiles =
            self.tiles.ok_or_else(|| ReadError::damaged("this Tiled map has no tile layer"))?;
        if self.walls.is_empty() {
            return Err(which_walls());
        }
        let mut draft = Draft::new(tiles.to_grid()?, "Tiled map");
        draft.openings = tiles.openings();
        let end = |what, spots: Vec<Spot>| Ok((!spots.is_empty()).then(|| End::at(what, spots)));
        draft.start = match self.starts.len() {
            0 | 1 => end("start", self.starts),
            count => {
                Err(ReadError::unclear(format!("this map has {count} starts; give --start X,Y")))
            }
        };
        draft.goal = end("goal", self.goals);
        Ok(draft)
    }
}
