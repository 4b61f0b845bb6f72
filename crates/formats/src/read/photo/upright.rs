//! Undoes the tilt and perspective of a maze whose walls run in two directions.

use hedgerow_maze::Point;

use super::figure::Figure;
use crate::read::plane::{Plane, middle};
use crate::read::projection::{Projection, cross};

const MOST_EDGES: usize = 12_000;

/// A place on the side of a wall.
struct Edge {
    at: Point,
    /// The direction of the wall's face, doubled so that its two sides agree.
    double_angle: f64,
}

/// The map from the sheet to a view in which the walls are level and upright, at much the same scale.
pub(super) fn straightening(figure: &Figure) -> Option<Projection> {
    let edges = edges(figure);
    let sum =
        |part: fn(f64) -> f64| edges.iter().map(|it| part(2.0 * it.double_angle)).sum::<f64>();
    let (sin, cos) = (sum(f64::sin), sum(f64::cos));
    if sin.hypot(cos) <= 0.2 * edges.len() as f64 {
        return None;
    }
    let (tilt, radius) = (sin.atan2(cos) / 4.0, figure.hull.length() / 2.0);
    let centred = Projection::scaling(radius, figure.hull.centre()).inverse();
    let turned = centred.then(&Projection::turning(-tilt));
    let (mut level, mut upright) = (Vec::new(), Vec::new());
    for edge in &edges {
        let Point { x, y } = turned.apply(edge.at);
        match (edge.double_angle - 2.0 * tilt).cos() {
            ..-0.5 => level.push(Point::new(x, y)),
            0.5.. => upright.push(Point::new(y, x)),
            _ => {}
        }
    }
    let corridor = figure.corridor / radius;
    let (rows, columns) = (Fan::of(&level, corridor), Fan::of(&upright, corridor));
    let horizon = cross([1.0, rows.slope, -rows.spread], [columns.slope, 1.0, -columns.spread]);
    let rows = [[1.0, -columns.slope, 0.0], [-rows.slope, 1.0, 0.0], horizon];
    Some(turned.then(&Projection { rows }).then(&Projection::scaling(radius, Point::default())))
}

fn edges(figure: &Figure) -> Vec<Edge> {
    let walls: &Plane<bool> = &figure.walls;
    let is_edge = |&pixel: &_| walls[pixel] && walls.beside(pixel).any(|next| !walls[next]);
    let pixels: Vec<_> = walls.pixels().filter(is_edge).collect();
    let edge = |&(x, y): &(usize, usize)| {
        let (mut steep, mut skew) = (0, 0);
        for (x, y) in walls.around((x, y), 3).filter(|&(x, y)| x > 0 && y > 0) {
            let [a, b, c, d] =
                [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)].map(|it| i32::from(walls[it]));
            let (across, down) = (b + d - a - c, c + d - a - b);
            steep += across * across - down * down;
            skew += 2 * across * down;
        }
        Edge { at: middle((x, y)), double_angle: f64::atan2(skew.into(), steep.into()) }
    };
    pixels.iter().step_by(1 + pixels.len() / MOST_EDGES).map(edge).collect()
}

/// Lines that meet far off to one side. The one through `0, y` has the slope `slope + spread * y`.
#[derive(Clone, Copy, Default)]
struct Fan {
    slope: f64,
    spread: f64,
}

impl Fan {
    /// The fan along which `points` line up best.
    fn of(points: &[Point], corridor: f64) -> Self {
        let mut step = (corridor * 0.4).clamp(0.006, 0.03);
        let (mut best, mut reach) = (Self::default(), (0.3 / step) as i32);
        let mut stride = 1 + points.len() / 2000;
        for _ in 0..5 {
            let centre = best;
            let mut sharpest = -1.0;
            for (i, j) in (-reach..=reach).flat_map(|i| (-reach..=reach).map(move |j| (i, j))) {
                let slope = centre.slope + f64::from(i) * step;
                let fan = Self { slope, spread: centre.spread + f64::from(j) * step };
                let sharpness = fan.sharpness(points.iter().step_by(stride), corridor / 4.0);
                if sharpness > sharpest {
                    (best, sharpest) = (fan, sharpness);
                }
            }
            (step, reach, stride) = (step / 2.0, 2, 1);
        }
        best
    }

    fn sharpness<'a>(self, points: impl Iterator<Item = &'a Point>, bin: f64) -> f64 {
        let mut counts = vec![0.0; (4.0 / bin) as usize + 2];
        for point in points {
            let place =
                ((point.y - self.slope * point.x) / (1.0 + self.spread * point.x) + 2.0) / bin;
            let index = place as usize;
            if let Some([low, high, ..]) = counts.get_mut(index..) {
                *low += index as f64 + 1.0 - place;
                *high += place - index as f64;
            }
        }
        counts.windows(3).map(|near| (near[2] - near[0]).powi(2)).sum()
    }
}
