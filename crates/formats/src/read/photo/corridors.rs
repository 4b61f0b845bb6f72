//! A maze with no grid, as fine tiles that follow its corridors.

use std::sync::Arc;

use hedgerow_maze::{Grid, Maze, Point, Shape};

use super::ends::{self, Source};
use super::figure::Figure;
use super::yard::{NARROWEST, Yard};
use crate::read::error::refusal;
use crate::read::picture::cause::PictureCause;
use crate::read::picture::floor::{LEAST_HUE_STEP, blueness};
use crate::read::picture::scene::{Scene, pixel};
use crate::read::placement::{Axis, Overlay, Placement};
use crate::read::plane::{Pixel, Plane, middle};
use crate::read::projection::Projection;
use crate::read::verdict::Verdict;
use crate::{ReadError, Reading};

/// More gaps than this are a missing border, and not openings.
const MOST_OPENINGS: usize = 4;

/// `is_square` if the walls run in two directions. `view` leads from the sheet to the picture.
pub(super) fn follow(
    yard: Yard,
    figure: &Figure,
    is_square: bool,
    view: &Projection,
    scene: &Scene,
) -> Verdict {
    let ends = ends::find(&yard, figure, view, scene)?;
    let (pixels, view) = (ends.map(|end| end.pixel), yard.view.then(view));
    if yard.openings.len() > MOST_OPENINGS {
        return Err(PictureCause::DoubtfulWalls.refusal());
    }
    if yard.middles().filter(|&it| yard.floor[it]).count() * 10 < yard.middles().count() * 7 {
        return Err(PictureCause::ShutOff.refusal());
    }
    if let Some(at) = change_of_hue(&yard, &view, scene).filter(|_| scene.heeds_symbols()) {
        return Err(PictureCause::ColouredFloor { at }.refusal());
    }
    let [from, to] = pixels.map(|it| pixel(view.apply(middle(it))));
    let blocked = || PictureCause::Blocked { from, to }.refusal();
    // A narrow gap may be a slip of the pen, unless the pen is broad or the cells have short sides.
    let is_gap = |&room: &f32| {
        room >= 0.5 * yard.half || !is_square || figure.thickness() > 0.3 * figure.corridor
    };
    let widest =
        bottleneck(&yard.clearance, pixels, yard.half).filter(is_gap).ok_or_else(blocked)?;
    // Pale lines are the paper's own only if the way cannot do without crossing them.
    let (clearance, room) = match bottleneck(&yard.faint_clearance, pixels, yard.half) {
        Some(room) if room >= 0.6 * widest => (yard.faint_clearance, room),
        _ => (yard.clearance, widest),
    };
    let mut pitches =
        [0.6, 0.4, 0.25].map(|share| f64::from(room * share).max(1.0)).into_iter().chain([1.0]);
    let (pitch, tiles) = pitches
        .find_map(|pitch| Some((pitch, Tiles::lay(&clearance, pixels, room, pitch)?)))
        .ok_or_else(blocked)?;
    let maze = tiles.maze()?;

    let length = maze.shortest_moves().unwrap_or(0) as f64 * pitch;
    let span = clearance.width.max(clearance.height) as f64 - 10.0 * f64::from(yard.half);
    if ends.iter().all(|end| end.source == Source::Opening) && length < 0.45 * span {
        return Err(PictureCause::ShortWay.refusal());
    }
    let axis = |cells: usize| Axis { origin: 0.0, pitch, cells: cells as u32 };
    let (across, down) = (axis(tiles.floor.width), axis(tiles.floor.height));
    let placement = Placement { across, down, clear: 2.0 * f64::from(yard.half) / pitch };
    let note = format!(
        "maze with no square grid in a picture, followed on {}x{} tiles; \
         from {} at pixel {},{} to {} at pixel {},{}",
        across.cells,
        down.cells,
        ends[0].source.name(),
        from.0,
        from.1,
        ends[1].source.name(),
        to.0,
        to.1
    );
    let overlay = Overlay { placement, view, clearance: Some(Arc::new(clearance)) };
    let origin = ends[0].source.origin().min(ends[1].source.origin());
    Ok(Reading { origin, note: Some(note), overlay: Some(overlay), ..maze.into() })
}

/// Where the floor goes abruptly from one flat, pale colour to another, as it does at ice.
fn change_of_hue(yard: &Yard, view: &Projection, scene: &Scene) -> Option<(u32, u32)> {
    let half = f64::from(yard.half);
    let hue = |point: Point| {
        let is_floor = yard.clearance.at(point) > 0.45 * yard.half;
        let colour = scene.colour_round(view.apply(point));
        // On black paper, a dim colour is as slight as a pale one is on white.
        let is_dim = colour.iter().all(|&level| level < 80);
        Some(blueness(colour)).filter(|it| is_floor && (is_dim || it.abs() < 0.35))
    };
    let changes = |&at: &Pixel| {
        [(1.0, 0.0), (0.0, 1.0)].into_iter().any(|(across, down)| {
            let along = |far: f64| {
                Point::new(middle(at).x + across * far * half, middle(at).y + down * far * half)
            };
            let [Some(a), Some(b), Some(c), Some(d)] =
                [-0.9, -0.4, 0.4, 0.9].map(|it| hue(along(it)))
            else {
                return false;
            };
            yard.floor.at(along(0.0))
                && (b - c).abs() > LEAST_HUE_STEP
                && (a - b).abs().max((c - d).abs()) < LEAST_HUE_STEP / 4.0
        })
    };
    let step = (half / 3.0).ceil() as usize;
    let probes =
        yard.floor.pixels().filter(|&(x, y)| x % step == 0 && y % step == 0 && yard.floor[(x, y)]);
    probes.filter(changes).nth(5).map(|it| pixel(view.apply(middle(it))))
}

/// About how near to ink the roomiest way must go. A gap much narrower than that is no passage.
fn bottleneck(clearance: &Plane<f32>, [start, goal]: [Pixel; 2], half: f32) -> Option<f32> {
    let rooms = [0.8, 0.65, 0.5, NARROWEST].map(|share| (share * half).max(1.4));
    rooms.into_iter().find(|&room| {
        // An end may itself be in a tight corner.
        let is_by_end = |pixel| {
            [start, goal].iter().any(|&end| middle(end).distance(middle(pixel)) < half.into())
        };
        let fits = |_, pixel| {
            clearance[pixel] >= room || clearance[pixel] >= 0.6 * room && is_by_end(pixel)
        };
        clearance.flood(start, fits)[goal]
    })
}

struct Tiles {
    floor: Plane<bool>,
    ends: [Pixel; 2],
}

impl Tiles {
    /// The tiles that are well clear of ink and can be reached, if the goal's is one of them.
    fn lay(clearance: &Plane<f32>, ends: [Pixel; 2], room: f32, pitch: f64) -> Option<Self> {
        let centre = |tile: Pixel| Point::new(middle(tile).x * pitch, middle(tile).y * pitch);
        let count = |pixels: usize| (pixels as f64 / pitch).ceil() as usize;
        let is_clear = Plane::from_fn(count(clearance.width), count(clearance.height), |tile| {
            clearance.at(centre(tile)) >= (0.6 * room).max(1.2)
        });
        let tile_of = |end: Pixel| {
            let distance = |tile: &Pixel| centre(*tile).distance(middle(end));
            let near =
                is_clear.around((count(end.0), count(end.1)), 2).filter(|&tile| is_clear[tile]);
            near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let ends = [tile_of(ends[0])?, tile_of(ends[1])?];
        let floor = is_clear.flood(ends[0], |_, tile| is_clear[tile]);
        floor[ends[1]].then_some(Self { floor, ends })
    }

    fn maze(&self) -> Result<Maze, ReadError> {
        let is_floor = |x: u32, y: u32| self.floor[(x as usize, y as usize)];
        let (width, height) = (self.floor.width as u32, self.floor.height as u32);
        let grid = Grid::from_fn(Shape::Tiles, width, height, is_floor).map_err(refusal)?;
        let [start, goal] =
            self.ends.map(|(x, y)| grid.cell_at(x as u32, y as u32).expect("ends are floor"));
        Maze::new(grid, start, [goal]).map_err(refusal)
    }
}
