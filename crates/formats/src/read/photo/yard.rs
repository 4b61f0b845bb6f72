//! The floor of a maze with no grid: what is inside it, and where it can be entered.

use hedgerow_maze::Point;

use super::figure::Figure;
use crate::read::picture::bridges::Corridors;
use crate::read::plane::{Pixel, Plane, middle};
use crate::read::projection::Projection;

/// More pixels to a corridor than this add time and no accuracy.
const CORRIDOR_PIXELS: f64 = 14.0;
/// The outside is wherever a ball can roll from afar. These are its radii to try, in corridors.
const BALLS: [f32; 3] = [0.95, 1.5, 2.6];
/// A gap of less than this share of a corridor is a slip of the pen.
pub(super) const NARROWEST: f32 = 0.35;

pub(super) struct Yard {
    /// How far each pixel is from a wall, or 0 outside the maze.
    pub clearance: Plane<f32>,
    /// The same, if pale lines are walls too.
    pub faint_clearance: Plane<f32>,
    pub is_outside: Plane<bool>,
    /// The largest stretch of floor, less the strips along its walls.
    pub floor: Plane<bool>,
    /// The middle of each opening, the widest first.
    pub openings: Vec<Pixel>,
    /// Half of the usual corridor.
    pub half: f32,
    /// From the yard to the sheet.
    pub view: Projection,
}

struct Fence {
    area: usize,
    is_outside: Plane<bool>,
    floor: Plane<bool>,
    openings: Vec<Pixel>,
}

impl Yard {
    pub fn of(figure: &Figure) -> Option<Self> {
        let factor = (figure.corridor / CORRIDOR_PIXELS).max(1.0).floor();
        let margin = figure.corridor * f64::from(BALLS[2]) + 4.0 * factor;
        let (low, high) = (figure.hull.top_left(), figure.hull.bottom_right());
        let origin = Point::new((low.x - margin).floor(), (low.y - margin).floor());
        let view = Projection::scaling(factor, origin);
        let back = view.inverse();
        let size = back.apply(Point::new(high.x + margin, high.y + margin));
        let clearance_from = |ink: &Plane<bool>| {
            let mut small = Plane::new(size.x as usize + 1, size.y as usize + 1);
            for pixel in ink.pixels().filter(|&pixel| ink[pixel]) {
                if let Some(pixel) = small.pixel_at(back.apply(middle(pixel))) {
                    small[pixel] = true;
                }
            }
            small.distances()
        };
        let clearance = clearance_from(&figure.walls);
        let dots: Vec<Point> = figure.dots.iter().map(|&dot| back.apply(dot)).collect();
        let half = (figure.corridor / factor / 2.0) as f32;

        let Fence { is_outside, floor, openings, .. } = Fence::best(&clearance, half, &dots)?;
        let within =
            |plane: Plane<f32>| plane.zip(&is_outside, |it, out| if out { 0.0 } else { it });
        let faint_clearance = within(clearance_from(&figure.faint));
        let clearance = within(clearance);
        Some(Self { clearance, faint_clearance, is_outside, floor, openings, half, view })
    }

    /// The pixels that are midway between two walls of a corridor, in any piece of the floor.
    pub fn middles(&self) -> impl Iterator<Item = Pixel> + Clone {
        let Plane { width, height, .. } = self.clearance;
        self.clearance.pixels().filter(move |&(x, y)| {
            let here = self.clearance[(x, y)];
            let dip = |a: Pixel, b: Pixel| 2.0 * here - self.clearance[a] - self.clearance[b];
            (0.65..1.4).contains(&(here / self.half))
                && x.min(y) > 0
                && x + 1 < width
                && y + 1 < height
                && dip((x - 1, y), (x + 1, y)).max(dip((x, y - 1), (x, y + 1))) > 0.7
                && self.clearance.beside((x, y)).all(|it| !self.is_outside[it])
        })
    }

    pub fn has_bridges(&self, figure: &Figure) -> bool {
        const MOST_PROBES: usize = 8000;
        let back = self.view.inverse();
        let corridors = Corridors {
            is_ink: &|point| figure.walls.at(point),
            is_inside: &|point| self.clearance.at(back.apply(point)) > 0.0,
            width: figure.corridor,
            directions: 12,
            thickness: None,
        };
        let stride = 1 + self.middles().count() / MOST_PROBES;
        let probes = self.middles().step_by(stride).map(|it| self.view.apply(middle(it)));
        (corridors.count_on_bridges(probes) * stride) as f32 > self.half
    }
}

impl Fence {
    /// A ball that is too small gets in, and one too large shuts in some of the outside. The right one
    /// leaves the dots inside, or else two openings.
    fn best(clearance: &Plane<f32>, half: f32, dots: &[Point]) -> Option<Self> {
        let least_floor = half * half * if dots.len() >= 2 { 1.0 } else { 10.0 };
        let mut fences: Vec<Self> = Vec::new();
        for ball in BALLS {
            let Some(fence) = Self::round(clearance, half, 2.0 * half * ball, least_floor) else {
                continue;
            };
            let held = dots.iter().filter(|&&dot| fence.holds(dot)).count();
            let is_settled =
                held < 2 && dots.len() < 2 && fence.openings.len() == 2 && ball > BALLS[0];
            if held == 2 || is_settled {
                return Some(fence);
            }
            fences.push(fence);
        }
        let oddness = |fence: &Self| match fence.openings.len() {
            2 => 0,
            0 => 2,
            count => count,
        };
        // One that gets only a little way in can still cut the floor in two.
        let most = fences.iter().map(|fence| fence.area).max()?;
        fences.into_iter().filter(|fence| fence.area * 5 >= most * 4).min_by_key(oddness)
    }

    fn holds(&self, point: Point) -> bool {
        self.is_outside.pixel_at(point).is_some_and(|pixel| !self.is_outside[pixel])
    }

    /// Fails if the ball leaves little of the maze, or if its floor is in small pieces.
    fn round(clearance: &Plane<f32>, half: f32, ball: f32, least_floor: f32) -> Option<Self> {
        let rolled = clearance.flood((0, 0), |_, pixel| clearance[pixel] >= ball);
        let is_outside = rolled.distances().map(|distance| distance <= ball);
        let least = (half * NARROWEST).max(1.4);
        let rooms =
            clearance.zip(&is_outside, |room, is_outside| room >= least && !is_outside).patches();
        let all: usize = rooms.iter().map(Vec::len).sum();
        let largest = rooms.into_iter().max_by_key(Vec::len)?;
        if largest.len() * 5 < all * 2 || (largest.len() as f32) < least_floor {
            return None;
        }
        let mut floor = Plane::new(clearance.width, clearance.height);
        floor.set(&largest, true);
        let mut sills = Plane::new(clearance.width, clearance.height);
        for &pixel in &largest {
            sills[pixel] = floor.beside(pixel).any(|next| is_outside[next]);
        }
        let by_room = |a: &Pixel, b: &Pixel| clearance[*b].total_cmp(&clearance[*a]);
        let mut openings: Vec<Pixel> = sills
            .patches()
            .into_iter()
            .filter_map(|sill| sill.into_iter().min_by(by_room))
            .collect();
        openings.sort_by(by_room);
        // A crack in the border is no opening, where there are two far wider.
        if let [_, second, ..] = openings[..] {
            openings.retain(|&pixel| clearance[pixel] > 0.6 * clearance[second].min(half));
        }
        Some(Self { area: largest.len(), is_outside, floor, openings })
    }
}
