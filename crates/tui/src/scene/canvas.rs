//! A picture made of half blocks.

use hedgerow_maze::Point;

use crate::palette::Paint;
use crate::sheet::Sheet;
use crate::{Colours, Look};

/// The dots over which a soft line fades out.
const SOFT_EDGE: f64 = 0.45;

#[derive(Clone, Copy)]
struct Dot {
    back: Paint,
    front: Paint,
    /// How much of the dot the front hides, from 0 to 1.
    cover: f32,
}

impl Dot {
    /// Whether it is still drawn where colour cannot draw it.
    fn is_solid(self) -> bool {
        self.cover > 0.5
    }

    fn paint(self) -> Paint {
        if self.cover < 1.0 { self.back.tinted(self.front, self.cover) } else { self.front }
    }
}

pub(crate) struct Canvas {
    pub width: i32,
    pub height: i32,
    is_soft: bool,
    dots: Vec<Dot>,
}

impl Canvas {
    /// One that covers a sheet.
    pub fn new(sheet: &Sheet) -> Self {
        let (width, height) = (sheet.width(), 2 * sheet.height());
        let blank = Dot { back: sheet.palette.sky, front: sheet.palette.sky, cover: 0.0 };
        let is_soft = sheet.look == Look { colours: Colours::True, ascii: false };
        Self { width, height, is_soft, dots: vec![blank; (width * height) as usize] }
    }

    pub fn set(&mut self, x: i32, y: i32, paint: Paint, is_solid: bool) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            let dot = Dot { back: paint, front: paint, cover: is_solid.into() };
            self.dots[(y * self.width + x) as usize] = dot;
        }
    }

    /// Tints the dots whose middles lie inside a polygon.
    pub fn fill(&mut self, corners: &[Point], paint: Paint) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        for (x, y, dot) in self.around(corners, 0.0) {
            // A dot that lies right on an edge must go to one of the two cells, not to neither.
            let dot = Point::new(dot.x + 0.003, dot.y + 0.001);
            let is_crossed = |(a, b): &(&Point, &Point)| {
                (a.y > dot.y) != (b.y > dot.y)
                    && dot.x < a.x + (dot.y - a.y) / (b.y - a.y) * (b.x - a.x)
            };
            if edges().filter(is_crossed).count() % 2 == 1 {
                self.set(x, y, paint, false);
            }
        }
    }

    /// Makes solid the dots whose middles lie within `reach` of a line. Where there are colours
    /// enough, its edges are soft, which the eye takes for a finer line.
    pub fn line(&mut self, from: Point, to: Point, reach: f64, paint: impl Fn(i32, i32) -> Paint) {
        let (run, rise) = (to.x - from.x, to.y - from.y);
        let length_squared = (run * run + rise * rise).max(f64::EPSILON);
        for (x, y, middle) in self.around(&[from, to], reach + SOFT_EDGE) {
            let share = ((middle.x - from.x) * run + (middle.y - from.y) * rise) / length_squared;
            let beyond = middle.distance(from.towards(to, share.clamp(0.0, 1.0))) - reach;
            let cover = match self.is_soft {
                true => (0.6 - beyond / SOFT_EDGE * 0.6).min(1.0) as f32,
                false => f32::from(beyond <= 0.0),
            };
            let dot = &mut self.dots[(y * self.width + x) as usize];
            if cover > 0.0 && cover >= dot.cover {
                (dot.front, dot.cover) = (paint(x, y), cover);
            }
        }
    }

    pub fn show(&self, sheet: &mut Sheet) {
        for y in 0..self.height / 2 {
            for x in 0..self.width {
                let [top, bottom] =
                    [0, 1].map(|half| self.dots[((2 * y + half) * self.width + x) as usize]);
                let has_blocks = sheet.look.has_blocks();
                let is_even = sheet.pen(top.paint()) == sheet.pen(bottom.paint());
                let (symbol, front, back) = match (top.is_solid(), bottom.is_solid()) {
                    (true, false) => ('▀', top.paint(), bottom.paint()),
                    (false, true) => ('▄', bottom.paint(), top.paint()),
                    _ if has_blocks && !is_even => ('▀', top.paint(), bottom.paint()),
                    (true, true) if has_blocks => ('█', top.paint(), top.paint()),
                    (true, true) => ('█', top.paint(), sheet.palette.sky),
                    (false, false) => (' ', top.paint(), top.paint()),
                };
                sheet.put(x, y, symbol, sheet.pen(front).patch(sheet.wash(back)));
            }
        }
    }

    /// The dots within `margin` of the box round some points, and the middle of each.
    fn around(
        &self,
        points: &[Point],
        margin: f64,
    ) -> impl Iterator<Item = (i32, i32, Point)> + use<> {
        let span = |of: fn(&Point) -> f64, limit: i32| {
            let least = points.iter().map(of).fold(f64::INFINITY, f64::min) - margin;
            let most = points.iter().map(of).fold(f64::NEG_INFINITY, f64::max) + margin;
            (least as i32).max(0)..=(most as i32).min(limit - 1)
        };
        let (columns, rows) = (span(|it| it.x, self.width), span(|it| it.y, self.height));
        let dot = |x: i32, y: i32| (x, y, Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
        rows.flat_map(move |y| columns.clone().map(move |x| dot(x, y)))
    }
}
