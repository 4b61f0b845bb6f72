//! Things in a Tiled map: what has a kind's name for its class.

use hedgerow_maze::puzzle::{Board, Kind, Letter, Thing, ThingError};
use hedgerow_maze::{Cell, Error, Grid, Maze};

use super::cause::TiledCause;
use super::element::Element;
use super::shape::Shape;
use crate::read::bitmap::Spot;
use crate::read::error::refusal;
use crate::{ReadError, Reading};

/// A few bytes can make ice of any size.
const MOST_THINGS: usize = 1 << 22;

/// The things that have been met.
#[derive(Default)]
pub(super) struct Things {
    found: Vec<(Spot, Kind)>,
    /// The first key or lever that has no letter. It is harmless if the map is no puzzle besides.
    unlettered: Option<ReadError>,
}

/// The elements whose properties a thing has, the nearest first.
type Sources<'a> = [Option<&'a Element>];

impl Things {
    /// Ice, a bush or a gate fills the tiles that it covers, and any other thing stands at its middle.
    pub fn add_object(
        &mut self,
        name: &'static str,
        sources: &Sources,
        shape: &Shape,
        size: Spot,
        line: usize,
    ) -> Result<(), ReadError> {
        if matches!(name, "ice" | "bush" | "gate") {
            if shape.tiles(size).next().is_some() {
                return self.add(name, sources, shape.tiles(size), line);
            }
            // A thin one that is long lies on each tile that its middle line does.
            let [across, down] = shape.reach().map(|[low, high]| {
                let middle = low.midpoint(high).floor();
                if low.round() < high.round() { [low, high] } else { [middle, middle + 1.0] }
            });
            let widened = Shape::between(across, down);
            if widened.tiles(size).next().is_some() {
                return self.add(name, sources, widened.tiles(size), line);
            }
        }
        let middle =
            shape.middle(size).ok_or(ReadError::damaged(TiledCause::ThingOutside(name)))?;
        self.add(name, sources, [middle].into_iter(), line)
    }

    pub fn add(
        &mut self,
        name: &'static str,
        sources: &Sources,
        spots: impl Iterator<Item = Spot>,
        line: usize,
    ) -> Result<(), ReadError> {
        let property = |key| sources.iter().flatten().find_map(|it| it.property(key));
        let letter = property("letter").and_then(|it| it.parse::<char>().ok());
        let letter = letter.and_then(|it| Letter::try_from(it.to_ascii_lowercase()).ok());
        let no_letter = || ReadError::damaged(TiledCause::NoLetter(name)).at_line(line);
        let kind = match (name, letter) {
            ("gate", Some(letter)) => {
                let open = property("open").map_or(Ok(false), |it| it.to_lowercase().parse());
                Kind::Gate {
                    letter,
                    open: open.map_err(|_| ReadError::damaged(TiledCause::BadOpen))?,
                }
            }
            ("gate", None) => return Err(no_letter()),
            _ if let Ok(kind) = Kind::named(name, letter) => kind,
            _ => {
                self.unlettered.get_or_insert_with(no_letter);
                return Ok(());
            }
        };
        self.found.extend(spots.take(MOST_THINGS + 1).map(|spot| (spot, kind)));
        if self.found.len() > MOST_THINGS {
            return Err(ReadError::too_large(TiledCause::PastLimit("2^22 tiles with things")));
        }
        Ok(())
    }

    pub fn put_in(mut self, reading: Reading, map: &Element) -> Result<Reading, ReadError> {
        let is_thin = map.property("walls") == Some("thin");
        // With no shears to cut it, a bush on a wall is only the look of that wall.
        if self.found.iter().all(|&(_, kind)| kind != Kind::Shears) {
            let is_floor = |(x, y)| reading.maze.grid().cell_at(x, y).is_some();
            self.found.retain(|&(spot, kind)| kind != Kind::Bush || is_floor(spot));
        }
        if let Some(error) = self.unlettered.take().filter(|_| !self.found.is_empty()) {
            return Err(error);
        }
        if self.found.is_empty() && !is_thin {
            return Ok(reading);
        }
        let board = self.board(&reading.maze, is_thin)?;
        let things = board.things().to_vec();
        Ok(Reading { things, maze: board.into_maze(), ..reading }.remarking(match is_thin {
            true => "a puzzle with thin walls, so every other tile is a cell",
            false => "its objects include a puzzle's things",
        }))
    }

    fn board(mut self, tiles: &Maze, is_thin: bool) -> Result<Board, ReadError> {
        let grid = if is_thin { halved(tiles.grid())? } else { tiles.grid().clone() };
        let cell_at = |(x, y): Spot| match is_thin {
            true => grid.cell_at(x / 2, y / 2).filter(|_| x % 2 == 1 && y % 2 == 1),
            false => grid.cell_at(x, y),
        };
        let tile_of = |cell| match (grid.position(cell), is_thin) {
            ((x, y), true) => (2 * x + 1, 2 * y + 1),
            (spot, false) => spot,
        };
        let cell = |what, (x, y): Spot| {
            cell_at((x, y)).ok_or_else(|| ReadError::damaged(TiledCause::OnNoCell { what, x, y }))
        };
        let end = |what, &tile: &Cell| cell(what, tiles.grid().position(tile));
        let start = end("start", &tiles.start())?;
        let goals =
            tiles.goals().iter().map(|goal| end("goal", goal)).collect::<Result<Vec<_>, _>>()?;
        let maze = Maze::new(grid.clone(), start, goals).map_err(refusal)?;

        // A sheet of ice is drawn over rocks and the goal, and over other sheets.
        self.found.retain(|&(spot, kind)| {
            kind != Kind::Ice || cell_at(spot).is_some_and(|it| !maze.is_goal(it))
        });
        self.found.sort_unstable();
        self.found.dedup();
        let things =
            self.found.iter().map(|&(spot, kind)| Ok(Thing::new(cell(kind.name(), spot)?, kind)));
        let things = things.collect::<Result<Vec<_>, ReadError>>()?;
        Board::new(maze, things).map_err(|error| match error {
            Error::Thing(ThingError::OnGoal(thing)) => {
                let (x, y) = tile_of(thing.cell);
                ReadError::damaged(TiledCause::OnGoal { what: thing.kind.name(), x, y })
            }
            Error::Thing(ThingError::Crowded { cell, first, second, .. }) => {
                let ((x, y), first, second) = (tile_of(cell), first.name(), second.name());
                ReadError::damaged(TiledCause::Crowded { first, second, x, y })
            }
            error => refusal(error),
        })
    }
}

/// The squares whose thin walls these tiles spell out.
fn halved(tiles: &Grid) -> Result<Grid, ReadError> {
    let is_floor = |x, y| tiles.cell_at(x, y).is_some();
    let (width, height) = ((tiles.width() - 1) / 2, (tiles.height() - 1) / 2);
    let square = hedgerow_maze::Shape::Square;
    let mut grid = Grid::from_fn(square, width, height, |x, y| is_floor(2 * x + 1, 2 * y + 1))
        .map_err(refusal)?;
    for (x, y) in tiles.cells().map(|tile| tiles.position(tile)) {
        let sides = grid
            .cell_at(x.wrapping_sub(1) / 2, y.wrapping_sub(1) / 2)
            .zip(grid.cell_at(x / 2, y / 2));
        if !sides.is_some_and(|(a, b)| a == b || grid.open(a, b).is_ok()) {
            return Err(ReadError::damaged(TiledCause::OffLattice(x, y)));
        }
    }
    Ok(grid)
}
