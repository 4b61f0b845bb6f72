//! One reading of a map's layers.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use hedgerow_maze::Point;

use super::cause::{TiledCause, quoted};
use super::doubts::{Doubt, Doubts};
use super::element::Element;
use super::layer;
use super::objects::{self, Templates};
use super::role::Role;
use super::shape::Shape;
use super::things::Things;
use super::tile_sets::{TILE_NUMBER, Tile, TileSets};
use super::walls::Walls;
use crate::read::bitmap::{Spot, checked_size};
use crate::read::draft::{Draft, End, Mark};
use crate::{Advice, ReadError, ReadOptions, Reading};

/// A few bytes can make an object of any size, so there is a limit on the tiles that they cover.
const MOST_COVERED: u64 = 1 << 28;
/// What a sliver of wall counts for against that limit, since each is kept.
const SLIVER_COST: u64 = 64;

/// What a layer has from itself and the groups that it is in.
#[derive(Clone, Copy, Default)]
struct Setting<'a> {
    offset: Point,
    has_parallax: bool,
    /// The layer, group or object that is hidden.
    hidden: Option<&'a Element>,
    /// What the layer's class makes of all that is in it.
    role: Option<Role>,
    /// The layer or group that is only named for walls, and so may hold doors and torches too.
    named_walls: Option<&'a Element>,
    /// The layer itself, whose properties a thing in it has.
    layer: Option<&'a Element>,
}

/// Where an end is. An error waits here, since an option may make it moot.
type Place = Result<Spot, ReadError>;

pub(super) struct Map<'a> {
    root: &'a Element,
    options: &'a ReadOptions,
    pub doubts: Doubts,
    size: Spot,
    /// A tile's size in pixels.
    grid: Point,
    /// The tile numbers that the options call walls, which then no others are.
    given_walls: Option<BTreeSet<u32>>,
    /// Whether the options or a tile's class say which tiles are walls.
    are_tiles_told: bool,
    has_walls: bool,
    has_shown_walls: bool,
    has_hidden_besides_walls: bool,
    walls: Walls,
    covered: u64,
    starts: Vec<Place>,
    goals: Vec<Place>,
    things: Things,
}

/// What the layers refer to.
struct Library {
    tile_sets: TileSets,
    templates: Templates,
}

impl<'a> Map<'a> {
    pub fn of(
        root: &'a Element,
        options: &'a ReadOptions,
        doubts: Doubts,
    ) -> Result<Self, ReadError> {
        let (mut map, mut library) =
            Self::blank(root, options, doubts).map_err(|error| error.at_line(root.line))?;
        map.add_layers(root, Setting::default(), &mut library)?;
        // Walls are often hidden behind the scenery, and if none shows they cannot be a spare set.
        if !map.has_shown_walls && !map.has_hidden_besides_walls {
            map.doubts.dismiss(Doubt::HiddenIsAbsent);
        }
        Ok(map)
    }

    pub fn settle(self) -> Result<Reading, ReadError> {
        if !self.has_walls && !self.are_tiles_told {
            return Err(which_walls());
        }
        self.walls.check()?;
        let mut draft = Draft::new(self.walls.tiles.to_grid()?, "Tiled map");
        draft.openings = self.walls.tiles.openings();
        draft.start = match self.starts.len() {
            0 | 1 => mark("start", &self.starts),
            count => Err(ReadError::unclear(TiledCause::Starts(count)).advising(Advice::Start)),
        };
        draft.goal = mark("goal", &self.goals);
        self.things.put_in(draft.settle(self.options)?, self.root)
    }

    fn blank(
        root: &'a Element,
        options: &'a ReadOptions,
        doubts: Doubts,
    ) -> Result<(Self, Library), ReadError> {
        let grid = root.point("tilewidth", "tileheight")?;
        let faults = [
            (root.get("orientation") != Some("orthogonal"), TiledCause::NotOrthogonal),
            (root.get("infinite") == Some("1"), TiledCause::Infinite),
            (grid.x < 1.0 || grid.y < 1.0, TiledCause::NoTileSize),
        ];
        if let Some((_, cause)) = faults.into_iter().find(|(is_so, _)| *is_so) {
            return Err(ReadError::unrecognised(cause));
        }
        let size = checked_size(root.number("width")?, root.number("height")?)?;
        let numbers = |list: &str| {
            list.split(',').map(|it| it.trim().parse().map_err(|_| which_walls())).collect()
        };
        let given_walls: Option<BTreeSet<u32>> =
            options.wall_symbols()?.map(numbers).transpose()?;
        let tile_sets = TileSets::of(root, options.folder.as_deref())?;
        let map = Self {
            root,
            options,
            doubts,
            size,
            grid,
            are_tiles_told: given_walls.is_some() || tile_sets.has_walls(),
            given_walls,
            has_walls: false,
            has_shown_walls: false,
            has_hidden_besides_walls: false,
            walls: Walls::new(size),
            covered: 0,
            starts: Vec::new(),
            goals: Vec::new(),
            things: Things::default(),
        };
        Ok((map, Library { tile_sets, templates: Templates::default() }))
    }

    fn add_layers(
        &mut self,
        group: &Element,
        outer: Setting,
        library: &mut Library,
    ) -> Result<(), ReadError> {
        for layer in &group.children {
            let setting = self.setting_of(layer, outer)?;
            match &*layer.name {
                "group" => self.add_layers(layer, setting, library)?,
                "layer" => self
                    .add_tiles(layer, setting, &library.tile_sets)
                    .map_err(|error| error.at_line(layer.line))?,
                "objectgroup" => layer.all("object").try_for_each(|object| {
                    self.add_object(object, setting, library).map_err(|it| it.at_line(object.line))
                })?,
                "imagelayer" if setting.role == Some(Role::Wall) => {
                    return Err(ReadError::unrecognised(TiledCause::WallImage).at_line(layer.line));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn setting_of<'b>(
        &self,
        layer: &'b Element,
        outer: Setting<'b>,
    ) -> Result<Setting<'b>, ReadError> {
        // Old releases of Tiled moved a layer by whole tiles.
        let (pixels, tiles) = (layer.point("offsetx", "offsety")?, layer.point("x", "y")?);
        let has_parallax = |key| layer.get(key).is_some_and(|it| it.parse() != Ok(1.0));
        let are_walls_given = self.given_walls.is_some();
        let role = layer.class().and_then(Role::named);
        let is_named_walls =
            role.is_none() && !layer.is_floor() && layer.role() == Some(Role::Wall);
        Ok(Setting {
            offset: Point::new(
                outer.offset.x + pixels.x + tiles.x * self.grid.x,
                outer.offset.y + pixels.y + tiles.y * self.grid.y,
            ),
            has_parallax: outer.has_parallax
                || has_parallax("parallaxx")
                || has_parallax("parallaxy"),
            hidden: outer.hidden.or(layer.is_hidden().then_some(layer)),
            role: role.filter(|&it| it != Role::Wall || !are_walls_given).or(outer.role),
            named_walls: outer
                .named_walls
                .or((is_named_walls && !are_walls_given).then_some(layer)),
            layer: Some(layer),
        })
    }

    fn add_tiles(
        &mut self,
        layer: &Element,
        setting: Setting,
        sets: &TileSets,
    ) -> Result<(), ReadError> {
        let (width, height) = self.size;
        let is_other = |key, count: u32| layer.get(key).is_some_and(|it| it.parse() != Ok(count));
        if setting.offset != Point::default()
            || is_other("width", width)
            || is_other("height", height)
        {
            return Err(ReadError::unrecognised(TiledCause::LayerOffGrid));
        }
        let data = layer.all("data").next().ok_or(ReadError::damaged(TiledCause::NoTiles))?;
        let numbers = layer::tiles(data, self.size)?;
        // A layer has few kinds of tile, and may have very many of each.
        let mut kinds = BTreeMap::new();
        for (number, index) in numbers.into_iter().zip(0..).filter(|&(number, _)| number != 0) {
            let kind = match kinds.entry(number) {
                Entry::Occupied(kind) => kind.into_mut(),
                Entry::Vacant(place) => {
                    place.insert(self.kind_of_tile(number, layer, setting, sets)?)
                }
            };
            let (spot, Some((role, tile, is_where_drawn))) =
                ((index % width, index / width), *kind)
            else {
                continue;
            };
            match (role, tile) {
                (Role::Wall, Some(tile)) if is_where_drawn => {
                    let (x, y) = (f64::from(spot.0) * self.grid.x, f64::from(spot.1) * self.grid.y);
                    let shape = self.in_tiles(tile.in_layer(self.grid), Point::new(x, y))?;
                    shape.tiles(self.size).for_each(|spot| self.walls.add(spot));
                }
                (Role::Wall, _) => self.walls.add(spot),
                (Role::Start, _) => self.starts.push(Ok(spot)),
                (Role::Goal, _) => self.goals.push(Ok(spot)),
                (Role::Thing(kind), _) => {
                    let sources = [tile.and_then(|it| it.element), Some(layer)];
                    self.things.add(kind, &sources, [spot].into_iter(), layer.line)?;
                }
            }
        }
        Ok(())
    }

    /// What a tile of this layer is, and whether a wall is to be put where that is drawn.
    fn kind_of_tile<'b>(
        &mut self,
        number: u32,
        layer: &Element,
        setting: Setting,
        sets: &'b TileSets,
    ) -> Result<Option<(Role, Option<Tile<'b>>, bool)>, ReadError> {
        let tile = match sets.find(number) {
            Err(_) if self.given_walls.is_some() || self.is_all_wall(setting) => None,
            tile => tile?,
        };
        let Some(role) = self.role_of(None, number, tile, setting, layer.line)? else {
            return Ok(None);
        };
        let grid = self.grid;
        let is_off_grid = |tile: Tile| {
            let shape = tile.in_layer(grid).moved(|it| Point::new(it.x / grid.x, it.y / grid.y));
            shape.reach().iter().any(|stretch| stretch.map(f64::round) != [0.0, 1.0])
        };
        let cause = || TiledCause::TileOffGrid(number & TILE_NUMBER);
        let is_where_drawn = role == Role::Wall
            && tile.is_some_and(is_off_grid)
            && self.doubts.grants(Doubt::WallIsWhereDrawn, layer.line, cause);
        Ok(Some((role, tile, is_where_drawn)))
    }

    fn add_object(
        &mut self,
        object: &Element,
        setting: Setting,
        library: &mut Library,
    ) -> Result<(), ReadError> {
        let folder = self.options.folder.as_deref();
        let (object, sets) = library.templates.fill_in(object, &library.tile_sets, folder)?;
        let hidden = setting.hidden.or(object.is_hidden().then_some(&object));
        let (number, line) = (object.number("gid")?, object.line);
        let tile = sets.find(number);
        let known_tile =
            if self.given_walls.is_some() { tile.clone().unwrap_or(None) } else { tile.clone()? };
        let setting = Setting { hidden, ..setting };
        let Some(role) = self.role_of(Some(&object), number, known_tile, setting, line)? else {
            return Ok(());
        };
        let shape = tile
            .and_then(|tile| objects::outline(&object, tile, self.grid))
            .and_then(|shape| self.in_tiles(shape, setting.offset));
        let size = self.size;
        let place = |shape: Result<Shape, ReadError>, advice| {
            let middle = shape.map_err(|error| error.advising(advice))?.middle(size);
            middle.ok_or(ReadError::misplaced_end(TiledCause::EndOutside).at_line(line))
        };
        match role {
            Role::Start => self.starts.push(place(shape, Advice::Start)),
            Role::Goal => self.goals.push(place(shape, Advice::Goal)),
            Role::Wall => self.walls.add_object(&shape?, line),
            Role::Thing(kind) => {
                let sources = [Some(&object), known_tile.and_then(|it| it.element), setting.layer];
                self.things.add_object(kind, &sources, &shape?, size, line)?;
            }
        }
        Ok(())
    }

    fn is_all_wall(&self, setting: Setting) -> bool {
        setting.role == Some(Role::Wall) || setting.named_walls.is_some() && !self.are_tiles_told
    }

    /// What an object, or else a tile in a layer, is in this reading. Its own word counts first,
    /// then its tile's, and then its layer's.
    fn role_of(
        &mut self,
        object: Option<&Element>,
        number: u32,
        tile: Option<Tile>,
        setting: Setting,
        line: usize,
    ) -> Result<Option<Role>, ReadError> {
        let number = number & TILE_NUMBER;
        let of_tile = match &self.given_walls {
            Some(walls) if number != 0 && walls.contains(&number) => Some(Role::Wall),
            Some(_) => tile.and_then(Tile::role).filter(|&role| role != Role::Wall),
            None => tile.and_then(Tile::role),
        };
        let of_layer = self.is_all_wall(setting).then_some(Role::Wall).or(setting.role);
        let mut role = object.and_then(Element::role).or(of_tile).or(of_layer);
        let is_floor =
            object.into_iter().chain(tile.and_then(|it| it.element)).any(Element::is_floor);
        let name = |element: &Element| quoted(element.get("name").unwrap_or(&element.name));

        if role.is_none() && !is_floor && self.given_walls.is_none() {
            let is_wall = match setting.named_walls {
                Some(layer) => self
                    .doubts
                    .grants(Doubt::UnclassedIsWall, line, || TiledCause::Unclassed(name(layer))),
                None => {
                    tile.is_some_and(Tile::has_wall_shape)
                        && self
                            .doubts
                            .grants(Doubt::CollisionIsWall, line, || TiledCause::PartlyWall(number))
                }
            };
            role = is_wall.then_some(Role::Wall);
        }
        let Some(role) = role else { return Ok(None) };
        if setting.has_parallax {
            return Err(ReadError::unrecognised(TiledCause::Parallax));
        }
        let is_wall = role == Role::Wall;
        // A whole layer that is declared to be wall is meant, whether or not it shows.
        match setting.hidden.filter(|_| !is_wall || setting.role != Some(Role::Wall)) {
            Some(hidden) => {
                self.has_hidden_besides_walls |= !is_wall;
                if self
                    .doubts
                    .grants(Doubt::HiddenIsAbsent, hidden.line, || TiledCause::Hidden(name(hidden)))
                {
                    return Ok(None);
                }
            }
            None => self.has_shown_walls |= is_wall,
        }
        self.has_walls |= is_wall;
        Ok(Some(role))
    }

    /// Takes a shape from pixels to tiles, and counts what it covers against the limit.
    fn in_tiles(&mut self, shape: Shape, offset: Point) -> Result<Shape, ReadError> {
        let grid = self.grid;
        let shape =
            shape.moved(|it| Point::new((it.x + offset.x) / grid.x, (it.y + offset.y) / grid.y));
        self.covered += shape.cost(self.size);
        if self.covered + self.walls.sliver_count() as u64 * SLIVER_COST > MOST_COVERED {
            return Err(ReadError::too_large(TiledCause::PastLimit("2^28 tiles under objects")));
        }
        Ok(shape)
    }
}

fn mark(what: &str, places: &[Place]) -> Mark {
    let spots: Vec<Spot> = places.iter().cloned().collect::<Result<_, _>>()?;
    Ok((!spots.is_empty()).then(|| End::at(what, spots)))
}

fn which_walls() -> ReadError {
    ReadError::unclear(TiledCause::NoWalls).advising(Advice::WallTiles)
}
