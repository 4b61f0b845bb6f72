//! TMX, the map format of the Tiled editor. A tile is wall if any layer has a wall there.

mod element;
mod layer;
mod objects;
mod things;
mod tile_sets;

use std::collections::BTreeSet;
use std::path::Path;

use hedgerow_maze::Point;

use self::element::Element;
use self::objects::Templates;
use self::things::Things;
use self::tile_sets::{Role, TILE_NUMBER, TileSets, WALL};
use super::bitmap::{Bitmap, Spot, checked_size};
use super::draft::{Draft, End, Mark};
use crate::{Advice, ReadError, ReadOptions, Reading};

/// A few bytes can make a wall of any size, so there is a limit on the tiles that objects cover.
const MOST_COVERED: u64 = 1 << 28;

pub(super) fn is_tiled(text: &str) -> bool {
    let text = text.trim_start();
    let is_tag = |(at, tag): (usize, &str)| {
        (at == 0 || text.starts_with("<?xml"))
            && text[at + tag.len()..].starts_with(char::is_whitespace)
    };
    text.starts_with('<') && text.match_indices("<map").any(is_tag)
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let root = Element::parse(text)?;
    let mut map = Map::new(&root, options).map_err(|error| error.at_line(root.line))?;
    map.add_layers(&root, Setting::default())?;
    if !map.has_walls {
        return Err(which_walls());
    }
    let mut reading = read_walls(&map, options)?;
    if map.has_floor_among_walls {
        reading = reading.remarking("in the layer named walls, what lacks that class is floor");
    }
    map.things.put_in(reading, &root)
}

fn read_walls(map: &Map, options: &ReadOptions) -> Result<Reading, ReadError> {
    let reading = map.draft(&map.walls)?.settle(options);
    let Some(hidden) = &map.hidden_layer else { return reading };
    let remark = format!("the hidden layer {hidden:?} blocks the way that shows");
    let moves = |reading: &Reading| reading.maze.shortest_moves();
    match (reading, map.draft(&map.shown_walls).and_then(|draft| draft.settle(options))) {
        (Ok(reading), Ok(shown)) if moves(&reading) != moves(&shown) => {
            Ok(reading.remarking(&remark))
        }
        (Err(error), Ok(_)) => Err(error.adding(&remark)),
        (reading, _) => reading,
    }
}

/// What a layer has from itself and the groups that it is in.
#[derive(Clone, Copy, Default)]
struct Setting<'a> {
    offset: Point,
    /// The name of the layer or group that is hidden.
    hidden_by: Option<&'a str>,
    is_wall: bool,
    is_named_walls: bool,
}

/// Where an end is. An error waits here, since an option may make it moot.
type Place = Result<Spot, ReadError>;

struct Map<'a> {
    tile_size: Point,
    folder: Option<&'a Path>,
    tile_sets: TileSets,
    templates: Templates,
    /// The tile numbers that the options call walls, which then no others are.
    named_walls: Option<BTreeSet<u32>>,
    /// Whether anything says what a wall is.
    has_walls: bool,
    walls: Bitmap,
    shown_walls: Bitmap,
    /// The first that has a wall where none shows.
    hidden_layer: Option<String>,
    /// Whether a layer that is named for walls holds anything else.
    has_floor_among_walls: bool,
    covered: u64,
    starts: Vec<Place>,
    goals: Vec<Place>,
    things: Things,
}

impl<'a> Map<'a> {
    fn new(root: &Element, options: &'a ReadOptions) -> Result<Self, ReadError> {
        let tile_size = Point::new(root.number("tilewidth")?, root.number("tileheight")?);
        let needs = [
            (root.get("orientation") == Some("orthogonal"), "be orthogonal"),
            (root.get("infinite") != Some("1"), "have Infinite turned off in its properties"),
            (tile_size.x >= 1.0 && tile_size.y >= 1.0, "give its tiles' width and height"),
        ];
        if let Some((_, need)) = needs.iter().find(|(is_met, _)| !is_met) {
            return Err(must(need));
        }
        let (width, height) = checked_size(root.number("width")?, root.number("height")?)?;
        let numbers = |list: &str| {
            list.split(',').map(|it| it.trim().parse().map_err(|_| which_walls())).collect()
        };
        let named_walls: Option<BTreeSet<u32>> =
            options.wall_symbols()?.map(numbers).transpose()?;
        let tile_sets = TileSets::of(root, options.folder.as_deref())?;
        Ok(Self {
            tile_size,
            folder: options.folder.as_deref(),
            has_walls: named_walls.is_some() || tile_sets.has_walls(),
            tile_sets,
            templates: Templates::default(),
            named_walls,
            walls: Bitmap::new(width, height),
            shown_walls: Bitmap::new(width, height),
            hidden_layer: None,
            has_floor_among_walls: false,
            covered: 0,
            starts: Vec::new(),
            goals: Vec::new(),
            things: Things::default(),
        })
    }

    fn add_layers<'b>(&mut self, group: &'b Element, outer: Setting<'b>) -> Result<(), ReadError> {
        let are_tiles_told = self.named_walls.is_some() || self.tile_sets.has_walls();
        for layer in &group.children {
            let (right, down): (f64, f64) = (layer.number("offsetx")?, layer.number("offsety")?);
            let is_hidden = layer.get("visible") == Some("0");
            let setting = Setting {
                offset: Point::new(outer.offset.x + right, outer.offset.y + down),
                hidden_by: outer
                    .hidden_by
                    .or(is_hidden.then(|| layer.get("name").unwrap_or_default())),
                // A layer that is only named so may hold doors and torches too.
                is_wall: outer.is_wall
                    || self.named_walls.is_none() && layer.has_class(WALL)
                    || !are_tiles_told && layer.is(WALL),
                is_named_walls: outer.is_named_walls
                    || self.named_walls.is_none() && layer.is(WALL),
            };
            match &*layer.name {
                "group" => self.add_layers(layer, setting)?,
                "layer" => self.add_tiles(layer, setting).map_err(|it| it.at_line(layer.line))?,
                "objectgroup" => layer.all("object").try_for_each(|object| {
                    self.add_object(object, setting).map_err(|error| error.at_line(object.line))
                })?,
                _ => {}
            }
        }
        Ok(())
    }

    fn add_wall(&mut self, (x, y): Spot, setting: Setting) {
        self.has_walls = true;
        self.walls.add(x, y, true);
        match setting.hidden_by {
            None => self.shown_walls.add(x, y, true),
            Some(_) if self.hidden_layer.is_some() || self.shown_walls.is_wall(x, y) => {}
            Some(name) => self.hidden_layer = Some(name.chars().take(60).collect()),
        }
    }

    fn add_tiles(&mut self, layer: &Element, setting: Setting) -> Result<(), ReadError> {
        if setting.offset != Point::default() {
            return Err(must("have no tile layer with an offset"));
        }
        let width = self.walls.width;
        let data = layer.all("data").next().ok_or(ReadError::damaged("this layer has no tiles"))?;
        for (tile, index) in layer::tiles(data, (width, self.walls.height))?.into_iter().zip(0..) {
            let is_wall = match &self.named_walls {
                Some(walls) => walls.contains(&(tile & TILE_NUMBER)),
                None => {
                    setting.is_wall && tile != 0 || self.tile_sets.role(tile)? == Some(Role::Wall)
                }
            };
            if is_wall {
                self.add_wall((index % width, index / width), setting);
            }
            self.has_floor_among_walls |= setting.is_named_walls && tile != 0 && !is_wall;
        }
        Ok(())
    }

    fn add_object(&mut self, object: &Element, setting: Setting) -> Result<(), ReadError> {
        let line = object.line;
        let object = self.templates.fill_in(object, &self.tile_sets, self.folder)?;
        let of_tile = match (&self.named_walls, object.tile_sets.role(object.tile)) {
            (Some(walls), _)
                if object.tile != 0 && walls.contains(&(object.tile & TILE_NUMBER)) =>
            {
                Some(Role::Wall)
            }
            (Some(_), role) => role.unwrap_or_default().filter(|&role| role != Role::Wall),
            (None, role) => role?,
        };
        let (size, offset) = (self.tile_size, setting.offset);
        let in_tiles =
            |it: Point| Point::new((it.x + offset.x) / size.x, (it.y + offset.y) / size.y);
        let corners = object.corners().map(|it| it.into_iter().map(in_tiles).collect::<Vec<_>>());
        let Some(role) = object.own_role().or(of_tile).or(setting.is_wall.then_some(Role::Wall))
        else {
            match object.thing() {
                Some(kind) => self.things.add(kind.and_then(|kind| Ok((kind, corners?))), line),
                None => self.has_floor_among_walls |= setting.is_named_walls,
            }
            return Ok(());
        };
        let place = |corners: Result<Vec<Point>, ReadError>, advice| {
            let corners = corners.map_err(|error| error.advising(advice))?;
            let mean = |part: fn(&Point) -> f64| {
                corners.iter().map(part).sum::<f64>() / corners.len() as f64
            };
            let (x, y) = (mean(|it| it.x), mean(|it| it.y));
            let outside = ReadError::misplaced_end("a start or a goal lies outside the map");
            (x >= 0.0 && y >= 0.0).then_some((x as u32, y as u32)).ok_or(outside)
        };
        match role {
            Role::Start => self.starts.push(place(corners, Advice::Start)),
            Role::Goal => self.goals.push(place(corners, Advice::Goal)),
            Role::Wall => self.cover(&corners?, setting)?,
        }
        Ok(())
    }

    /// Makes a wall of each tile whose middle is within a shape.
    fn cover(&mut self, corners: &[Point], setting: Setting) -> Result<(), ReadError> {
        let (width, height) = (self.walls.width, self.walls.height);
        let tiles = |[from, to]: [f64; 2], count: u32| {
            (from.round() as u32)..(to.round() as u32).min(count)
        };
        let reach = |part: fn(&Point) -> f64| {
            corners
                .iter()
                .map(part)
                .fold([f64::MAX, f64::MIN], |[low, high], it| [low.min(it), high.max(it)])
        };
        let (across, down) = (reach(|it| it.x), reach(|it| it.y));
        let rows = tiles(down, height);
        self.covered += rows.len() as u64 * (tiles(across, width).len() + corners.len()) as u64;
        if self.covered > MOST_COVERED {
            return Err(ReadError::too_large(
                "the wall objects are past the limit of 2^28 tiles in all",
            ));
        }
        let is_off_map =
            |[low, high]: [f64; 2], count: u32| high < 0.5 || low > f64::from(count) - 0.5;
        let mut is_placed = is_off_map(across, width) || is_off_map(down, height);
        for y in rows {
            for x in objects::spans(corners, f64::from(y) + 0.5)
                .into_iter()
                .flat_map(|it| tiles(it, width))
            {
                self.add_wall((x, y), setting);
                is_placed = true;
            }
        }
        is_placed.then_some(()).ok_or_else(|| must("have no wall that is too thin to cover a tile"))
    }

    fn draft(&self, walls: &Bitmap) -> Result<Draft, ReadError> {
        let mut draft = Draft::new(walls.to_grid()?, "Tiled map");
        draft.openings = walls.openings();
        draft.start =
            match self.starts.len() {
                0 | 1 => mark("start", &self.starts),
                count => Err(ReadError::unclear(format!("this map has {count} starts"))
                    .advising(Advice::Start)),
            };
        draft.goal = mark("goal", &self.goals);
        Ok(draft)
    }
}

fn mark(what: &str, places: &[Place]) -> Mark {
    let spots: Vec<Spot> = places.iter().cloned().collect::<Result<_, _>>()?;
    Ok((!spots.is_empty()).then(|| End::at(what, spots)))
}

fn must(need: &str) -> ReadError {
    ReadError::unrecognised(format!("to be read, a Tiled map must {need}"))
}

fn which_walls() -> ReadError {
    ReadError::unclear(
        "in a Tiled map, walls are the tiles, layers and objects of the class \"wall\"",
    )
    .advising(Advice::WallTiles)
}
