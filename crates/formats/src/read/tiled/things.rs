//! Things in a Tiled map: objects of the classes gate, key, lever, ice, berry and minotaur.

use hedgerow_maze::puzzle::{Board, Kind, Letter, Thing};
use hedgerow_maze::{Cell, Grid, Maze, Point, Shape};

use super::element::Element;
use crate::read::bitmap::Spot;
use crate::{ReadError, Reading};

/// A few bytes can make ice of any size.
const MOST_THINGS: usize = 1 << 22;

/// The things that have been met.
#[derive(Default)]
pub(super) struct Things {
    found: Vec<(Spot, Kind)>,
    /// The first object that is named like a thing, but cannot be one.
    fault: Option<ReadError>,
}

fn property<'a>(element: &'a Element, name: &str) -> Option<&'a str> {
    let mut properties = element.all("properties").flat_map(|list| list.all("property"));
    properties.find(|it| it.get("name") == Some(name))?.get("value")
}

/// What an object is, if it is a thing.
pub(super) fn kind(object: &Element) -> Option<Result<Kind, ReadError>> {
    let lettered = |kind: &dyn Fn(Letter) -> Kind| {
        let letter = property(object, "letter").and_then(|it| it.trim().parse::<char>().ok());
        let letter = letter.and_then(|it| Letter::try_from(it.to_ascii_lowercase()).ok());
        let need = "a gate, a key or a lever needs the property \"letter\", from a to h";
        letter.map(kind).ok_or_else(|| ReadError::damaged(need))
    };
    let open = property(object, "open") == Some("true");
    let names = ["gate", "key", "lever", "ice", "berry", "minotaur"];
    let by_class = names.into_iter().find(|&name| object.has_class(&[name]));
    Some(match by_class.or_else(|| names.into_iter().find(|&name| object.is(&[name])))? {
        "gate" => lettered(&|letter| Kind::Gate { letter, open }),
        "key" => lettered(&|letter| Kind::Key { letter }),
        "lever" => lettered(&|letter| Kind::Lever { letter }),
        "ice" => Ok(Kind::Ice),
        "berry" => Ok(Kind::Berry),
        _ => Ok(Kind::Minotaur),
    })
}

impl Things {
    /// Adds an object with these corners, in tiles. Ice or a gate fills the box round them.
    pub fn add(&mut self, object: Result<(Kind, Vec<Point>), ReadError>, line: usize) {
        let added = object.and_then(|(kind, corners)| {
            let tiles = |part: fn(&Point) -> f64| {
                let low = corners.iter().map(part).fold(f64::MAX, f64::min);
                let high = corners.iter().map(part).fold(f64::MIN, f64::max);
                let (covered, middle) =
                    (low.round() as u32..high.round() as u32, low.midpoint(high));
                let spreads = matches!(kind, Kind::Ice | Kind::Gate { .. }) && !covered.is_empty();
                // A place before the map's edge is as far outside it as any other.
                let middle =
                    if middle < 0.0 { u32::MAX - 1 } else { (middle as u32).min(u32::MAX - 1) };
                if spreads { covered } else { middle..middle + 1 }
            };
            let (columns, rows) = (tiles(|it| it.x), tiles(|it| it.y));
            if columns.len().saturating_mul(rows.len()) > MOST_THINGS - self.found.len() {
                return Err(ReadError::too_large("the things are past the limit of 2^22 tiles"));
            }
            self.found.extend(rows.flat_map(|y| columns.clone().map(move |x| ((x, y), kind))));
            Ok(())
        });
        self.fault = self.fault.take().or(added.err().map(|error| error.at_line(line)));
    }

    /// Puts them in the maze. A map that Hedgerow did not write as a puzzle may use the same names
    /// for something else, so its things are set aside where they cannot be heeded.
    pub fn put_in(self, reading: Reading, map: &Element) -> Result<Reading, ReadError> {
        let walls = property(map, "walls").filter(|walls| ["thin", "tiles"].contains(walls));
        if walls.is_none() && self.found.is_empty() && self.fault.is_none() {
            return Ok(reading);
        }
        match (self.board(&reading.maze, walls == Some("thin")), walls) {
            (Ok(board), _) => {
                let remark = match walls {
                    Some("thin") => "a puzzle with thin walls, so every other tile is a cell",
                    _ => "its objects include a puzzle's things",
                };
                Ok(Reading { note: reading.note, ..board.into() }.remarking(remark))
            }
            (Err(error), None) => {
                Ok(reading.remarking(&format!("its things are set aside ({})", error.cause())))
            }
            (Err(error), Some(_)) => Err(error),
        }
    }

    fn board(mut self, tiles: &Maze, is_thin: bool) -> Result<Board, ReadError> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let grid = if is_thin { halved(tiles.grid())? } else { tiles.grid().clone() };
        let cell_at = |(x, y): Spot| match is_thin {
            true => grid.cell_at(x / 2, y / 2).filter(|_| x % 2 == 1 && y % 2 == 1),
            false => grid.cell_at(x, y),
        };
        let cell = |what: &str, (x, y): Spot| {
            cell_at((x, y))
                .ok_or_else(|| ReadError::damaged(format!("the {what} at {x},{y} is on no cell")))
        };
        let end = |what, &tile: &Cell| cell(what, tiles.grid().position(tile));
        let start = end("start", &tiles.start())?;
        let goals =
            tiles.goals().iter().map(|goal| end("goal", goal)).collect::<Result<Vec<_>, _>>()?;

        // A sheet of ice is drawn over rocks and the goal, and over other sheets.
        self.found.retain(|&(spot, kind)| {
            kind != Kind::Ice || cell_at(spot).is_some_and(|it| !goals.contains(&it))
        });
        self.found.sort_unstable();
        self.found.dedup();
        let things =
            self.found.iter().map(|&(spot, kind)| Ok(Thing::new(cell(kind.name(), spot)?, kind)));
        let things = things.collect::<Result<Vec<_>, ReadError>>()?;
        Maze::new(grid, start, goals)
            .and_then(|maze| Board::new(maze, things))
            .map_err(ReadError::damaged)
    }
}

/// The squares whose thin walls these tiles spell out.
fn halved(tiles: &Grid) -> Result<Grid, ReadError> {
    let is_floor = |x, y| tiles.cell_at(x, y).is_some();
    let (width, height) = ((tiles.width() - 1) / 2, (tiles.height() - 1) / 2);
    let mut grid =
        Grid::from_fn(Shape::Square, width, height, |x, y| is_floor(2 * x + 1, 2 * y + 1))
            .map_err(ReadError::damaged)?;
    for (x, y) in tiles.cells().map(|tile| tiles.position(tile)) {
        let sides = grid
            .cell_at(x.wrapping_sub(1) / 2, y.wrapping_sub(1) / 2)
            .zip(grid.cell_at(x / 2, y / 2));
        if !sides.is_some_and(|(a, b)| a == b || grid.open(a, b).is_ok()) {
            return Err(ReadError::damaged(format!(
                "the floor at {x},{y} is neither a cell nor a way between two; \
                 make it wall, or set the map's property \"walls\" to \"tiles\""
            )));
        }
    }
    Ok(grid)
}
