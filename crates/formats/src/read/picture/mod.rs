//! Pictures of mazes.
//!
//! `palette` guesses which colour is wall and which floor. Under each guess, `survey` measures the
//! strokes, and `lines` or `tiles` tries to fit a grid to them. A grid that does not explain the
//! picture is dropped, and the likeliest of the rest is the maze.

#[cfg(feature = "pictures")]
mod decode;
mod dots;
mod ink;
mod lines;
mod palette;
mod survey;
mod tiles;
#[cfg(feature = "pictures")]
mod trace;

#[cfg(feature = "pictures")]
pub(super) use decode::{read, silhouette};
#[cfg(feature = "pictures")]
pub use trace::PictureFormat;

use self::ink::{Ink, Pixels};
use self::palette::Palette;
use super::bitmap::{Bitmap, Spot};
use super::draft::Draft;
use super::fences::Fences;
use super::{InputFormat, ReadError, ReadOptions, Reading, Wall};

const MOST_COLOUR_PIXELS: u64 = 1 << 27;

/// Where the cells lie along one direction of a picture, in pixels.
#[derive(Clone, Copy, Debug)]
struct Axis {
    origin: f64,
    pitch: f64,
    cells: u32,
}

impl Axis {
    /// The place of a boundary between cells, or of any fraction of the way to the next.
    fn at(self, cells: f64) -> f64 {
        self.origin + self.pitch * cells
    }

    /// The pixels within `reach` of a place. There is always at least one.
    fn around(self, cells: f64, reach: f64) -> std::ops::Range<u32> {
        let middle = self.at(cells);
        let first = (middle - reach).round().min(middle.floor()) as u32;
        first..((middle + reach).round() as u32).max(middle as u32 + 1)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    across: Axis,
    down: Axis,
    /// The share of a cell's pitch that is free of wall.
    clear: f64,
}

enum Walls {
    Lines(Fences),
    Tiles(Bitmap),
}

/// One way to see a maze in a picture.
struct Sighting {
    walls: Walls,
    placement: Placement,
    openings: Vec<Vec<Spot>>,
    dots: Vec<dots::Dot>,
    light_walls: bool,
    /// Whether the colour of the walls goes right to the corners of the picture, as a margin's does.
    reaches_corners: bool,
}

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    let is_webp = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP");
    let is_bmp = bytes.starts_with(b"BM") && bytes.get(15..18) == Some(&[0; 3]);
    let magic: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];
    is_webp || is_bmp || magic.iter().any(|magic| bytes.starts_with(magic))
}

#[cfg(not(feature = "pictures"))]
pub(super) fn read(bytes: &[u8], _: &ReadOptions) -> Result<Reading, ReadError> {
    silhouette(bytes).and(Err(no_grid()))
}

#[cfg(not(feature = "pictures"))]
pub(super) fn silhouette(_: &[u8]) -> Result<Bitmap, ReadError> {
    Err(ReadError::unrecognised("this is a picture, and this build cannot decode pictures"))
}

/// Finds the maze in a picture that is already decoded: four bytes a pixel, red, green, blue and
/// alpha, row by row from the top. The limit is 2^27 pixels.
///
/// ```
/// use hedgerow_formats::{ReadOptions, read_pixels};
///
/// let rgba: Vec<u8> = ["# ###", "#   #", "### #"]
///     .concat()
///     .chars()
///     .flat_map(|tile| if tile == '#' { [0, 0, 0, 255] } else { [255; 4] })
///     .collect();
/// let reading = read_pixels(5, 3, &rgba, &ReadOptions::default())?;
/// assert_eq!(reading.maze().shortest_moves(), Some(4));
/// # Ok::<(), hedgerow_formats::ReadError>(())
/// ```
pub fn read_pixels(
    width: u32,
    height: u32,
    rgba: &[u8],
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    check_colour_size(width, height)?;
    if rgba.is_empty() || rgba.len() as u64 != u64::from(width) * u64::from(height) * 4 {
        let length = rgba.len();
        return Err(ReadError::damaged(format!(
            "{length} bytes are not {width}x{height} RGBA pixels"
        )));
    }
    let pixels = Pixels::new(width, height, rgba.as_chunks().0);
    let wanted = wanted_lightness(options)?;
    let mut without_ends = None;
    for palette in Palette::guesses(&pixels) {
        let sightings = [palette, palette.reversed()]
            .into_iter()
            .filter(|palette| wanted.is_none_or(|light| light == palette.has_light_walls()))
            .filter_map(|palette| {
                let mut sighting =
                    sight(&Ink::of(&pixels, palette), palette.has_light_walls(), options)?;
                sighting.dots = dots::find(&pixels, palette, sighting.placement);
                Some(sighting)
            });
        match sightings.reduce(likelier) {
            Some(sighting) if sighting.openings.len() == 2 || sighting.dots.len() == 2 => {
                return sighting.settle(options);
            }
            sighting => without_ends = without_ends.or(sighting),
        }
    }
    without_ends.ok_or_else(no_grid)?.settle(options)
}

fn check_colour_size(width: u32, height: u32) -> Result<(), ReadError> {
    if u64::from(width) * u64::from(height) > MOST_COLOUR_PIXELS {
        return Err(ReadError::too_large(format!(
            "a picture of {width}x{height} is past the limit: 2^27 pixels, \
             or 2^30 for a black and white PNG"
        )));
    }
    Ok(())
}

/// Whether the walls are to be light, if the options say.
fn wanted_lightness(options: &ReadOptions) -> Result<Option<bool>, ReadError> {
    match options.wall {
        None => Ok(None),
        Some(Wall::Dark) => Ok(Some(false)),
        Some(Wall::Light) => Ok(Some(true)),
        Some(_) => Err(ReadError::unclear("for a picture, --wall is dark or light")),
    }
}

fn no_grid() -> ReadError {
    ReadError::unrecognised(
        "no rectangular grid of walls found in this picture; it needs one upright maze of square \
         cells with a border (if each pixel is a tile, give --input-format pixels)",
    )
}

fn sight(ink: &Ink, light_walls: bool, options: &ReadOptions) -> Option<Sighting> {
    let strokes = ink.strokes();
    let found = tiles::from_pixels(&strokes, options).or_else(|| grid_in(ink, &strokes))?;
    Some(Sighting::new(found, &strokes, light_walls))
}

fn grid_in(ink: &Ink, strokes: &Bitmap) -> Option<(Walls, Placement)> {
    let mut found = survey::frames(strokes).filter_map(|frame| {
        let surveys = survey::both_ways(strokes, frame)?;
        // Thick lines can pass for rough tiles, and exact tiles for rough lines.
        let as_lines =
            || lines::fit(ink, &surveys).map(|(fences, at)| tiles::from_even_lines(fences, at));
        let as_tiles = |least_fit| tiles::fit(strokes, &surveys, least_fit);
        as_tiles(0.93).or_else(as_lines).or_else(|| as_tiles(0.6))
    });
    // A rule or a frame on the page can happen to lie on the maze's own grid.
    let outer = found.next()?;
    let lacks_ends = outer.0.openings().len() != 2;
    let inner = lacks_ends.then(|| found.next()).flatten();
    let fills_it = |(walls, inner): &(Walls, Placement)| {
        walls.openings().len() == 2 && inner.across.cells.min(inner.down.cells) >= 4
    };
    Some(inner.filter(fills_it).unwrap_or(outer))
}

fn is_forced_to_pixels(options: &ReadOptions) -> bool {
    options.format == Some(InputFormat::Pixels)
}

/// Chooses between a picture and its negative, where both look like mazes. A margin round a maze
/// is the border of its negative, and a maze's outermost corridor can be too.
fn likelier(a: Sighting, b: Sighting) -> Sighting {
    let area = |sighting: &Sighting| {
        let Placement { across, down, .. } = sighting.placement;
        across.pitch * f64::from(across.cells) * down.pitch * f64::from(down.cells)
    };
    let is_thin = |sighting: &Sighting| {
        matches!(sighting.walls, Walls::Lines(_)) && sighting.placement.clear > 0.5
    };
    let a_is_outer = area(&a) > area(&b) || area(&a) == area(&b) && b.light_walls;
    let (outer, inner) = if a_is_outer { (a, b) } else { (b, a) };
    // A margin has the thickness of the walls within it only by chance.
    let Placement { across, clear, .. } = outer.placement;
    let is_even = (across.origin - across.pitch * (1.0 - clear) / 2.0).abs() < 1.5;
    let is_no_margin = !outer.reaches_corners || is_even && is_thin(&outer) && !outer.light_walls;
    let outer_wins = match (outer.openings.len(), inner.openings.len()) {
        // Long arrows cut openings in a margin.
        (1..=2, 2) if outer.reaches_corners && !is_even && outer.light_walls => false,
        (1..=2, 2) if !is_even && is_thin(&inner) && !is_thin(&outer) => false,
        (1..=2, _) => true,
        _ if (outer.dots.len() == 2) != (inner.dots.len() == 2) => outer.dots.len() == 2,
        (0, 2) if is_thin(&inner) && !is_thin(&outer) => false,
        (0, 0..=2) => {
            is_no_margin
                || outer.dots.len() == 2 && !outer.light_walls && !inner.openings.is_empty()
        }
        (_, 2) => false,
        _ => is_thin(&outer) || !is_thin(&inner),
    };
    if outer_wins { outer } else { inner }
}

impl Walls {
    fn openings(&self) -> Vec<Vec<Spot>> {
        match self {
            Self::Lines(fences) => fences.openings(),
            Self::Tiles(tiles) => tiles.openings(),
        }
    }
}

impl Sighting {
    fn new((walls, placement): (Walls, Placement), strokes: &Bitmap, light_walls: bool) -> Self {
        let reaches_corners =
            strokes.is_wall(0, 0) && strokes.is_wall(strokes.width - 1, strokes.height - 1);
        Self {
            openings: walls.openings(),
            walls,
            placement,
            dots: Vec::new(),
            light_walls,
            reaches_corners,
        }
    }

    fn settle(self, options: &ReadOptions) -> Result<Reading, ReadError> {
        let pitch = self.placement.across.pitch;
        let (grid, scale) = match &self.walls {
            Walls::Lines(fences) => (fences.to_grid()?, format!("{pitch:.1} pixels a cell")),
            Walls::Tiles(tiles) if pitch == 1.0 => (tiles.to_grid()?, "one pixel a tile".into()),
            Walls::Tiles(tiles) => (tiles.to_grid()?, format!("{pitch:.1} pixels a tile")),
        };
        let mut draft = Draft::new(grid, "maze in a picture");
        draft.remarks.push(scale);
        if self.light_walls {
            draft.remarks.push("light is wall".into());
        }
        draft.openings = self.openings;
        dots::mark_ends(self.dots, &mut draft);
        Ok(Reading { placement: Some(self.placement), ..draft.settle(options)? })
    }
}
