//! A picture made of half blocks.

use hedgerow_maze::Point;

use crate::palette::Paint;
use crate::sheet::Sheet;

#[derive(Clone, Copy)]
struct Dot {
    paint: Paint,
    /// Whether it is still drawn where colour cannot draw it.
    is_solid: bool,
}

pub(crate) struct Canvas {
    pub width: i32,
    pub height: i32,
    dots: Vec<Dot>,
}

impl Canvas {
    /// One that covers a sheet.
    pub fn new(sheet: &Sheet) -> Self {
        let (width, height) = (sheet.width(), 2 * sheet.height());
        let blank = Dot { paint: sheet.palette.sky, is_solid: false };
        Self { width, height, dots: vec![blank; (width * height) as usize] }
    }

    pub fn set(&mut self, x: i32, y: i32, paint: Paint, is_solid: bool) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.dots[(y * self.width + x) as usize] = Dot { paint, is_solid };
        }
    }

    /// Tints the dots whose middles lie inside a polygon.
    pub fn fill(&mut self, corners: &[Point], paint: Paint) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        for (x, y, dot) in self.around(corners, 0.0) {
            let is_crossed = |(a, b): &(&Point, &Point)| {
                (a.y > dot.y) != (b.y > dot.y)
                    && dot.x < a.x + (dot.y - a.y) / (b.y - a.y) * (b.x - a.x)
            };
            if edges().filter(is_crossed).count() % 2 == 1 {
                self.set(x, y, paint, false);
            }
        }
    }

    /// Makes solid the dots whose middles lie within `reach` of a line.
    pub fn line(&mut self, from: Point, to: Point, reach: f64, paint: impl Fn(i32, i32) -> Paint) {
        let (run, rise) = (to.x - from.x, to.y - from.y);
        let length_squared = (run * run + rise * rise).max(f64::EPSILON);
        for (x, y, dot) in self.around(&[from, to], reach) {
            let share = ((dot.x - from.x) * run + (dot.y - from.y) * rise) / length_squared;
            if dot.distance(from.towards(to, share.clamp(0.0, 1.0))) <= reach {
                self.set(x, y, paint(x, y), true);
            }
        }
    }

    pub fn show(&self, sheet: &mut Sheet) {
        for y in 0..self.height / 2 {
            for x in 0..self.width {
                let [top, bottom] =
                    [0, 1].map(|half| self.dots[((2 * y + half) * self.width + x) as usize]);
                let has_blocks = sheet.look.has_blocks();
                let is_even = sheet.pen(top.paint) == sheet.pen(bottom.paint);
                let (symbol, front, back) = match (top.is_solid, bottom.is_solid) {
                    (true, false) => ('▀', top.paint, bottom.paint),
                    (false, true) => ('▄', bottom.paint, top.paint),
                    _ if has_blocks && !is_even => ('▀', top.paint, bottom.paint),
                    // A background leaves no gap between rows, whatever the font.
                    (true, true) if has_blocks => ('█', top.paint, top.paint),
                    (true, true) => ('█', top.paint, sheet.palette.sky),
                    (false, false) => (' ', top.paint, top.paint),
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
