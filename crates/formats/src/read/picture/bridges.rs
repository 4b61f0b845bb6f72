//! Finds where one corridor crosses another. A drawing shows that by giving its walls some breadth,
//! solid or hollow, and the two sides of a bridge none.

use std::f64::consts::PI;

use hedgerow_maze::Point;

use crate::read::plane::quantile;

pub(in crate::read) struct Corridors<'a> {
    pub is_ink: &'a dyn Fn(Point) -> bool,
    pub is_inside: &'a dyn Fn(Point) -> bool,
    pub width: f64,
    /// In how many directions they may run.
    pub directions: u32,
    /// The thickness of the walls, if a grid has shown it.
    pub thickness: Option<f64>,
}

#[derive(Clone, Copy)]
struct Breadth {
    /// Along one ray, which may run on down a wall that leads away.
    straight: f32,
    /// Along three side by side, of which one may only graze a wall's end.
    least: f32,
    /// How much of the straight ray is ink. A trace of the wall may be left beside a bridge.
    ink: f32,
}

impl Corridors<'_> {
    /// How many of the `probes`, which are midway between walls, stand on a bridge.
    pub fn count_on_bridges(&self, probes: impl Iterator<Item = Point>) -> usize {
        let sides = Vec::from_iter(probes.filter_map(|probe| self.sides(probe)));
        let usual = |measure: fn(&Breadth) -> f32| {
            quantile(&mut Vec::from_iter(sides.iter().flatten().flatten().map(measure)), 0.27)
        };
        let (Some(usual), Some(usual_ink)) = (usual(|it| it.least), usual(|it| it.ink)) else {
            return 0;
        };
        let usual = usual.max(self.thickness.unwrap_or(0.0) as f32);
        // Only a fine wall is grazed by a ray, and seems finer for it.
        let is_broad = f64::from(usual) > 0.5 * self.width;
        let is_rail = |side: Option<Breadth>| {
            side.is_some_and(|it| {
                it.least < (0.58 * usual).min(usual - 2.4)
                    && (is_broad || it.straight < 0.75 * usual)
                    || is_broad && it.ink < (0.5 * usual_ink).min(usual_ink - 3.0)
            })
        };
        sides.into_iter().filter(|sides| sides.iter().copied().all(is_rail)).count()
    }

    /// The breadth of what parts a corridor from the next, on each side where there is a next.
    fn sides(&self, probe: Point) -> Option<[Option<Breadth>; 2]> {
        let ray = |turn: u32, sign: f64, aside: f64| {
            let (sin, cos) = (PI * f64::from(turn) / f64::from(self.directions)).sin_cos();
            let from =
                Point::new(probe.x - aside * self.width * sin, probe.y + aside * self.width * cos);
            move |far: u32| {
                let far = sign * f64::from(far);
                Point::new(from.x + far * cos, from.y + far * sin)
            }
        };
        let pixels = |corridors: f64| (corridors * self.width).ceil() as u32;
        let walls = |turn: u32| {
            let [a, b] = [1.0, -1.0].map(|sign| {
                let ray = ray(turn, sign, 0.0);
                (0..pixels(0.8)).find(|&far| (self.is_ink)(ray(far)))
            });
            Some((turn, a?, b?))
        };
        let (turn, a, b) = (0..self.directions).filter_map(walls).min_by_key(|(_, a, b)| a + b)?;
        let breadth = |sign: f64, aside: f64| {
            let ray = ray(turn, sign, aside);
            let first = (0..pixels(0.8)).find(|&far| (self.is_ink)(ray(far)))?;
            let (mut last, mut ink) = (first, 0.0);
            for far in first..first + pixels(2.0) {
                if (self.is_ink)(ray(far)) {
                    (last, ink) = (far, ink + 1.0);
                } else if far - last >= pixels(0.62) {
                    return (self.is_inside)(ray(far)).then_some(((last + 1 - first) as f32, ink));
                }
            }
            None
        };
        let side = |sign: f64| {
            let others = [-0.2, 0.2].into_iter().filter_map(|aside| Some(breadth(sign, aside)?.0));
            let (straight, ink) = breadth(sign, 0.0)?;
            Some(Breadth { straight, least: others.fold(straight, f32::min), ink })
        };
        (a + b >= pixels(0.6)).then(|| [1.0, -1.0].map(side))
    }
}
