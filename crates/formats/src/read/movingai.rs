//! Moving AI's benchmark maps and scenarios.

use hedgerow_maze::{Cell, Grid, Shape};

use super::bitmap::{Bitmap, Spot, checked_size};
use super::draft::Draft;
use super::end_cause::Which;
use super::ends::{End, cell_of};
use super::error::ReadError;
use super::reading::Reading;
use super::source::{self, Line};
use super::stored_cause::StoredCause;

pub(super) fn is_map(lines: &[Line]) -> bool {
    lines.iter().take(20).any(|line| line.text.split_whitespace().eq(["type", "octile"]))
}

pub(super) fn read_map(lines: &[Line]) -> Result<Draft, ReadError> {
    let header_length = lines
        .iter()
        .position(|line| line.text.trim() == "map")
        .ok_or_else(|| ReadError::damaged(StoredCause::NoMapHeader))?;
    let (header, rows) = lines.split_at(header_length + 1);
    let (width, height) = checked_size(claimed(header, "width")?, claimed(header, "height")?)?;

    let rows: Vec<_> = rows.iter().filter(|line| !line.is_blank()).collect();
    if rows.len() != height as usize {
        return Err(ReadError::damaged(StoredCause::MapHeight { height, rows: rows.len() }));
    }
    for row in &rows {
        let tiles = row.text.trim();
        if let Some(stray) =
            tiles.chars().find(|c| !matches!(c, '.' | 'G' | 'S' | '@' | 'O' | 'T' | 'W'))
        {
            let cause = StoredCause::NoMapTile(stray);
            return Err(ReadError::damaged(cause).at_line(row.number));
        }
        if tiles.len() != width as usize {
            let cause = StoredCause::MapWidth { width, tiles: tiles.len() };
            return Err(ReadError::damaged(cause).at_line(row.number));
        }
    }
    let rows: Vec<_> = rows.iter().map(|row| row.text.trim().as_bytes()).collect();
    let is_wall = |x: u32, y: u32| !matches!(rows[y as usize][x as usize], b'.' | b'G' | b'S');
    let tiles = Bitmap::from_fn(width, height, is_wall);

    let mut draft = Draft::new(tiles.to_grid()?, "Moving AI map");
    for terrain in [b'W', b'T'] {
        if rows.iter().any(|row| row.contains(&terrain)) {
            let is_other = |x: u32, y: u32| rows[y as usize][x as usize] != terrain;
            draft.terrains.push(Bitmap::from_fn(width, height, is_other).to_grid()?);
        }
    }
    let (first, last) = ends_of_largest_region(tiles);
    draft.convention =
        Some((End::at("the first tile", vec![first]), End::at("the last", vec![last])));
    Ok(draft)
}

fn claimed(header: &[Line], key: &str) -> Result<u64, ReadError> {
    let value =
        |line: &Line| Some((line.number, line.text.trim().strip_prefix(key)?.trim().parse()));
    match header.iter().find_map(value) {
        Some((_, Ok(number))) => Ok(number),
        Some((line, Err(_))) => Err(ReadError::damaged(StoredCause::NoMapHeader).at_line(line)),
        None => Err(ReadError::damaged(StoredCause::NoMapHeader)),
    }
}

/// A map marks no ends, so to be played it gets the first and last tile of its largest open region.
fn ends_of_largest_region(mut filled: Bitmap) -> (Spot, Spot) {
    let (width, height) = (filled.width, filled.height);
    let (mut largest, mut ends) = (0, ((0, 0), (0, 0)));
    let mut queue = std::collections::VecDeque::new();
    for first in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let (mut size, mut last) = (0_u64, first);
        queue.push_back(first);
        while let Some((x, y)) = queue.pop_front() {
            if x < width && y < height && !filled.is_wall(x, y) {
                filled.add(x, y, true);
                size += 1;
                last = std::cmp::max_by_key(last, (x, y), |&(x, y)| (y, x));
                queue.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        if size > largest {
            (largest, ends) = (size, (first, last));
        }
    }
    ends
}

impl Reading {
    /// Each kind of ground that a way may keep to: the maze's own grid and then, for a Moving AI map,
    /// its water and its trees. No way leads from one to another.
    pub fn grounds(&self) -> impl Iterator<Item = &Grid> {
        [self.maze().grid()].into_iter().chain(&self.terrains)
    }
}

/// One search problem from a Moving AI `.scen` file. Either end may be a tile that is not floor:
/// see [`Reading::grounds`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// Where the search begins.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The published cost of the best way, with diagonal moves. Between different tiles, 0 means
    /// that there is none.
    pub length: f64,
}

/// Reads a Moving AI `.scen` file, and checks each scenario against the map it is for.
///
/// ```
/// use hedgerow_formats::{read, read_scenarios};
///
/// let map = read(b"type octile\nheight 1\nwidth 3\nmap\n...\n")?.into_maze();
/// let scenarios = read_scenarios(b"version 1\n0 row.map 3 1 0 0 2 0 2\n", map.grid())?;
/// assert_eq!(map.grid().position(scenarios[0].goal), (2, 0));
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read_scenarios(bytes: &[u8], grid: &Grid) -> Result<Vec<Scenario>, ReadError> {
    let text = source::decode(bytes)?;
    let (versions, rows): (Vec<_>, Vec<_>) = source::lines(&text)
        .into_iter()
        .filter(|line| !line.is_blank())
        .partition(|line| line.text.trim().starts_with("version"));
    // Version 0 gives no size, and need not say what it is.
    let has_size =
        |row: &Line| match versions.first().and_then(|it| it.text.split_whitespace().nth(1)) {
            Some(version) => version.parse() != Ok(0.0),
            None => row.text.split_whitespace().count() > 7,
        };
    let scenarios = rows
        .iter()
        .map(|row| {
            scenario(row.text, has_size(row), grid).map_err(|error| error.at_line(row.number))
        })
        .collect::<Result<Vec<_>, _>>()?;
    if scenarios.is_empty() {
        return Err(ReadError::damaged(StoredCause::NoScenarios));
    }
    Ok(scenarios)
}

fn scenario(line: &str, has_size: bool, grid: &Grid) -> Result<Scenario, ReadError> {
    let malformed = || ReadError::damaged(StoredCause::NoScenario);
    let whole = |field: &str| field.parse::<u32>().map_err(|_| malformed());
    // Counted from the end, since a map's name may hold spaces.
    let fields: Vec<_> = line.split_whitespace().collect();
    let [ref heading @ .., start_x, start_y, goal_x, goal_y, length] = fields[..] else {
        return Err(malformed());
    };
    match *heading {
        [_, _, .., width, height] if has_size => check_size(grid, whole(width)?, whole(height)?)?,
        [_, _, ..] if !has_size => {}
        _ => return Err(malformed()),
    }
    let tile = |x: &str, y: &str, role| match (whole(x)?, whole(y)?) {
        (x, y) if grid.shape() == Shape::Tiles && x < grid.width() && y < grid.height() => {
            Ok(y * grid.width() + x)
        }
        spot => cell_of(grid, spot, role),
    };
    Ok(Scenario {
        start: tile(start_x, start_y, Which::Start)?,
        goal: tile(goal_x, goal_y, Which::Goal)?,
        length: length.parse().map_err(|_| malformed())?,
    })
}

fn check_size(grid: &Grid, width: u32, height: u32) -> Result<(), ReadError> {
    if (width, height) == (grid.width(), grid.height()) {
        return Ok(());
    }
    let found = (grid.width(), grid.height());
    Err(ReadError::damaged(StoredCause::OtherMap { wanted: (width, height), found }))
}
