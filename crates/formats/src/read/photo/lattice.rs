//! Fits square cells to walls that have been made upright, and checks that they explain the ink.

use std::f64::consts::TAU;

use hedgerow_maze::Point;

use super::figure::Figure;
use super::upright::straightening;
use crate::read::bitmap::{Bitmap, Spot};
use crate::read::fences::Fences;
use crate::read::picture::proof::{has_bridges, has_stubs};
use crate::read::picture::tiles as picture_tiles;
use crate::read::placement::{Axis, Placement};
use crate::read::plane::{Plane, middle, quantile};
use crate::read::projection::Projection;
use crate::read::walls::Walls;

pub(super) enum Layout {
    Cells(Fences),
    /// Blocks that need not alternate between walls and cells.
    Tiles(Walls),
}

pub(super) struct Lattice {
    pub layout: Layout,
    pub placement: Placement,
    /// From the upright view to the sheet.
    pub view: Projection,
}

pub(super) enum Fit {
    Grid(Lattice),
    /// The walls keep to a square grid, but some of the ink within the border does not.
    Astray,
    /// They go on past a side of the grid that has gaps in it, which is then no border.
    CutOff,
    /// They keep to a grid, but some are too fine to be more than the sides of a bridge.
    Bridges,
    /// They are few, and too straight or too broad for a pen, so a grid has been missed.
    Missed,
    /// They run in two directions, but not evenly.
    Uneven,
    /// They run in more.
    None,
}

impl Lattice {
    pub fn fit(figure: &Figure) -> Fit {
        let Some((ink, view)) = Self::upright(figure) else { return Fit::None };
        let strokes = Bitmap::from_fn(ink.width as u32, ink.height as u32, |x, y| {
            ink[(x as usize, y as usize)]
        });
        let fit = match Self::of_cells(figure, &ink, view) {
            Some(fit @ (Fit::Grid(_) | Fit::CutOff)) => fit,
            other => Self::of_tiles(&strokes, view).map(Fit::Grid).or(other).unwrap_or(Fit::Uneven),
        };
        match fit {
            Fit::Grid(lattice) if lattice.has_bridges(&strokes) => Fit::Bridges,
            Fit::Grid(Self { layout: Layout::Tiles(_), placement, .. })
                if has_stubs(placement, &strokes, 2 + (placement.across.pitch / 5.0) as u32) =>
            {
                Fit::CutOff
            }
            Fit::Astray | Fit::Uneven
                if (2.0..11.0).contains(&(figure.hull.breadth() / figure.corridor))
                    && (is_ruled(&ink) || figure.thickness() > 0.35 * figure.corridor) =>
            {
                Fit::Missed
            }
            fit => fit,
        }
    }

    /// Lines from a pen vary too much for two fine ones to be a bridge's sides.
    fn has_bridges(&self, strokes: &Bitmap) -> bool {
        let is_tiles = matches!(self.layout, Layout::Tiles(_));
        (is_tiles || self.placement.clear < 0.8) && has_bridges(self.placement, strokes, is_tiles)
    }

    /// The walls with their tilt undone, and the way back to the sheet.
    fn upright(figure: &Figure) -> Option<(Plane<bool>, Projection)> {
        let straighten = straightening(figure)?;
        let inked = figure.walls.pixels().filter(|&pixel| figure.walls[pixel]);
        let (mut low, mut high) = (Point::new(f64::MAX, f64::MAX), Point::new(f64::MIN, f64::MIN));
        for Point { x, y } in inked.map(|pixel| straighten.apply(middle(pixel))) {
            low = Point::new(low.x.min(x - 2.0), low.y.min(y - 2.0));
            high = Point::new(high.x.max(x + 2.0), high.y.max(y + 2.0));
        }
        if low.distance(high) > 2.5 * figure.hull.length() {
            return None;
        }
        let view = Projection::scaling(1.0, low).then(&straighten.inverse());
        let (width, height) = ((high.x - low.x) as usize, (high.y - low.y) as usize);
        let ink = Plane::from_fn(width, height, |at| figure.walls.at(view.apply(middle(at))));
        Some((ink, view))
    }

    fn of_tiles(strokes: &Bitmap, view: Projection) -> Option<Self> {
        let (walls, placement) = picture_tiles::rough_fit(strokes)?;
        Some(Self { layout: Layout::Tiles(walls), placement, view })
    }

    fn of_cells(figure: &Figure, ink: &Plane<bool>, view: Projection) -> Option<Fit> {
        let columns = Ruler::of(ink)?;
        let rows = Ruler::of(&Plane::from_fn(ink.height, ink.width, |(y, x)| ink[(x, y)]))?;
        // Hollow walls can fit a grid that is finer than the corridors.
        let gap = (columns.axis.pitch - columns.thickness).max(rows.axis.pitch - rows.thickness);
        if gap < 0.65 * figure.corridor
            || !(0.4..2.5).contains(&(columns.axis.pitch / rows.axis.pitch))
        {
            return None;
        }

        let (fences, mut doubts) = fences(&columns, &rows, |point| ink.at(point))?;
        if overruns(&fences, &columns, &rows, ink) {
            return Some(Fit::CutOff);
        }
        doubts.extend(strays(&fences, &columns, &rows, ink));
        if !doubts.is_empty() {
            // An arrow or a drawing at each opening may reach in a little way.
            let is_near = |a: &Spot, b: &Spot| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) <= 2;
            let ends = [
                doubts[0],
                *doubts.iter().find(|it| !is_near(it, &doubts[0])).unwrap_or(&doubts[0]),
            ];
            let is_outer = |&(x, y): &Spot| {
                x.min(y) < 2
                    || x + 2 >= fences.width()
                    || y + 2 >= fences.height()
                    || !fences.is_rectangle()
            };
            let is_at_end = |it: &Spot| is_outer(it) && ends.iter().any(|end| is_near(it, end));
            return (!doubts.iter().all(is_at_end)).then_some(Fit::Astray);
        }
        let with_faint = self::fences(&columns, &rows, |point| figure.faint.at(view.apply(point)));
        // Pale lines in most of the gaps are the paper's own. In a few, they may be walls.
        let gaps = fences.gap_count();
        if with_faint.is_some_and(|(it, _)| (gaps / 3..gaps).contains(&it.gap_count())) {
            return None;
        }
        let clear = 1.0 - columns.thickness / columns.axis.pitch;
        let placement = Placement { across: columns.axis, down: rows.axis, clear };
        // So few walls lie across one way that they may have missed every other line.
        if placement.is_oblong() && columns.axis.cells.min(rows.axis.cells) <= 4 {
            return None;
        }
        Some(Fit::Grid(Self { layout: Layout::Cells(fences), placement, view }))
    }
}

/// Whether some line in each direction is straighter than a hand can draw.
fn is_ruled(ink: &Plane<bool>) -> bool {
    let has_a_rule = |ink: &Plane<bool>| {
        let mut runs = ink.values.chunks(ink.width).flat_map(|row| row.chunk_by(|a, b| a == b));
        runs.any(|run| run[0] && run.len() * 5 > ink.width * 2)
    };
    has_a_rule(ink) && has_a_rule(&Plane::from_fn(ink.height, ink.width, |(y, x)| ink[(x, y)]))
}

/// The lines on which the walls lie that one direction crosses.
struct Ruler {
    axis: Axis,
    /// Where each really is, since a lens or a bent page spaces them a little unevenly.
    lines: Vec<f64>,
    thickness: f64,
}

impl Ruler {
    fn of(ink: &Plane<bool>) -> Option<Self> {
        let runs_in = |row: &[bool]| {
            let mut end = 0;
            let runs = row.chunk_by(|a, b| a == b).filter_map(|run| {
                end += run.len();
                run[0].then_some(end - run.len()..end)
            });
            runs.collect::<Vec<_>>()
        };
        let mut rows: Vec<_> = ink.values.chunks(ink.width).map(runs_in).collect();
        let mut lengths: Vec<f32> = rows.iter().flatten().map(|run| run.len() as f32).collect();
        let thickness = f64::from(quantile(&mut lengths, 0.4)?);
        // The ragged side of a wall that runs along the row has short runs too, but they lead nowhere.
        let reach = (thickness / 2.0) as usize + 1;
        for (y, row) in rows.iter_mut().enumerate() {
            let goes_on = |x: usize| {
                [y.wrapping_sub(reach), y + reach].iter().all(|&y| y < ink.height && ink[(x, y)])
            };
            row.retain(|run| {
                run.len() as f64 <= thickness * 2.4 + 1.0 && goes_on((run.start + run.end) / 2)
            });
        }
        let centre = |run: &std::ops::Range<usize>| (run.start + run.end) as f64 / 2.0;
        let pairs = rows.iter().flat_map(|row| row.windows(2));
        let mut steps: Vec<f32> =
            pairs.map(|it| (centre(&it[1]) - centre(&it[0])) as f32).collect();
        let rough = f64::from(quantile(&mut steps, 0.15)?);

        let mut counts = vec![0.0; 2 * ink.width + 1];
        rows.iter().flatten().for_each(|run| counts[run.start + run.end] += 1.0);
        let crossings = counts.iter().enumerate().filter(|(_, count)| **count > 0.0);
        let crossings: Vec<Crossings> = crossings
            .map(|(twice, &count)| Crossings { place: twice as f64 / 2.0, count })
            .collect();
        let (origin, pitch) = rhythm(&crossings, rough, ink.width as f64)?;
        let origin = origin - ((origin + pitch * 0.3) / pitch).floor() * pitch;
        let cells = ((ink.width as f64 - origin) / pitch + 0.3) as u32;
        let axis = Axis { origin, pitch, cells };
        let line = |index: u32| {
            let even = axis.at(index.into());
            let near = || crossings.iter().filter(|it| (it.place - even).abs() < pitch * 0.25);
            let pull: f64 = near().map(|it| (it.place - even) * it.count).sum();
            even + pull / near().map(|it| it.count).sum::<f64>().max(1.0)
        };
        (cells >= 2 && pitch > thickness + 2.0).then(|| Self {
            axis,
            lines: (0..=cells).map(line).collect(),
            thickness,
        })
    }

    /// How far from its line a wall's ink may be.
    fn reach(&self) -> f64 {
        self.thickness / 2.0 + (self.axis.pitch - self.thickness) * 0.25
    }

    /// The line that a place is on, or else the cell that it is in.
    fn find(&self, place: f64) -> Result<u32, u32> {
        let line =
            (((place - self.axis.origin) / self.axis.pitch).round() as u32).min(self.axis.cells);
        match place - self.lines[line as usize] {
            off if off.abs() <= self.reach() => Ok(line),
            off => Err(line.saturating_sub(u32::from(off < 0.0)).min(self.axis.cells - 1)),
        }
    }
}

/// How many rows cross a wall whose middle is at one place.
struct Crossings {
    place: f64,
    count: f64,
}

/// The origin and the pitch, near `rough`, on which nearly all of the crossings fall.
fn rhythm(crossings: &[Crossings], rough: f64, span: f64) -> Option<(f64, f64)> {
    let total: f64 = crossings.iter().map(|it| it.count).sum();
    let (mut cells, mut best, mut strongest) = (span / (rough * 1.3), None, 0.7 * total);
    while cells < span / (rough * 0.8).max(3.0) {
        let pitch = span / cells;
        let (sin, cos) = crossings.iter().fold((0.0, 0.0), |(sin, cos), it| {
            let turn = (TAU * it.place / pitch).sin_cos();
            (sin + turn.0 * it.count, cos + turn.1 * it.count)
        });
        if f64::hypot(sin, cos) > strongest {
            (best, strongest) = (Some((sin.atan2(cos) / TAU * pitch, pitch)), sin.hypot(cos));
        }
        cells += 0.04;
    }
    best
}

/// The walls, and where any is half drawn.
fn fences(
    columns: &Ruler,
    rows: &Ruler,
    is_ink: impl Fn(Point) -> bool,
) -> Option<(Fences, Vec<Spot>)> {
    const SAMPLES: u32 = 9;
    let doubts = std::cell::RefCell::new(Vec::new());
    let is_wall =
        |along: &Ruler, cell: u32, across: &Ruler, index: u32, point: fn(f64, f64) -> Point| {
            let centre = f64::midpoint(along.lines[cell as usize], along.lines[cell as usize + 1]);
            let length = (along.axis.pitch - 2.0 * along.reach()) * 0.9;
            let (line, reach) = (across.lines[index as usize], across.reach() as i32);
            let is_drawn = |&sample: &u32| {
                let place = centre + length * (f64::from(sample) / f64::from(SAMPLES - 1) - 0.5);
                (-reach..=reach).any(|off| is_ink(point(place, line + f64::from(off))))
            };
            let drawn = (0..SAMPLES).filter(is_drawn).count() as u32;
            if (3..SAMPLES - 2).contains(&drawn) {
                let Point { x, y } = point(cell.into(), index.into());
                doubts.borrow_mut().push((x as u32, y as u32));
            }
            drawn > SAMPLES / 2
        };
    let fences = Fences::from_fn(
        columns.axis.cells as usize,
        rows.axis.cells as usize,
        |x, y| is_wall(columns, x, rows, y, Point::new),
        |x, y| is_wall(rows, y, columns, x, |y, x| Point::new(x, y)),
    );
    Some((fences.ok()?, doubts.take()))
}

/// Whether walls go on past a side that has gaps, other than on each hand of its one opening.
fn overruns(fences: &Fences, columns: &Ruler, rows: &Ruler, ink: &Plane<bool>) -> bool {
    let is_overrun = |is_upright: bool, is_far: bool| {
        let (along, across) = if is_upright { (rows, columns) } else { (columns, rows) };
        let (side, out) = if is_far { (across.axis.cells, 1.0) } else { (0, -1.0) };
        let is_gap = |&cell: &u32| match is_upright {
            true => !fences.left.is_wall(side, cell),
            false => !fences.above.is_wall(cell, side),
        };
        let gaps = Vec::from_iter((0..along.axis.cells).filter(is_gap));
        let is_jamb = |line: u32| matches!(gaps[..], [gap] if (gap..=gap + 1).contains(&line));
        let goes_on = |line: u32| {
            [0.15, 0.3, 0.45].into_iter().all(|corridors| {
                let room = across.axis.pitch - across.thickness;
                let depth = across.thickness / 2.0 + corridors * room;
                let (x, y) =
                    (along.lines[line as usize], across.lines[side as usize] + out * depth);
                ink.at(if is_upright { Point::new(y, x) } else { Point::new(x, y) })
            })
        };
        let stubs = Vec::from_iter((0..=along.axis.cells).filter(|&line| goes_on(line)));
        // One alone may be a slip of the pen.
        !gaps.is_empty() && stubs.len() > 1 && !stubs.into_iter().all(is_jamb)
    };
    [false, true].into_iter().any(|is_far| is_overrun(false, is_far) || is_overrun(true, is_far))
}

/// The cells whose ink the walls, drawn back over the picture, do not cover. Any one could change the way.
fn strays(fences: &Fences, columns: &Ruler, rows: &Ruler, ink: &Plane<bool>) -> Vec<Spot> {
    let mut strays = Plane::<u32>::new(columns.lines.len(), rows.lines.len());
    for Point { x, y } in ink.pixels().filter(|&pixel| ink[pixel]).map(middle) {
        let (x, y) = match (columns.find(x), rows.find(y)) {
            (Ok(_), Ok(_)) => continue,
            (Ok(x), Err(y)) if fences.left.is_wall(x, y) => continue,
            (Err(x), Ok(y)) if fences.above.is_wall(x, y) => continue,
            (Ok(x) | Err(x), Ok(y) | Err(y)) => (x, y),
        };
        strays[(x as usize, y as usize)] += 1;
    }
    let most = columns.thickness * (columns.axis.pitch - columns.thickness) * 0.35;
    strays
        .pixels()
        .filter(|&it| f64::from(strays[it]) > most)
        .map(|(x, y)| (x as u32, y as u32))
        .collect()
}
