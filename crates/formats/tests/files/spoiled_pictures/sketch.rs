//! Flat shapes, as pixels or as SVG.

use std::fmt::Write;

use hedgerow_maze::Point;
use image::{Rgba, RgbaImage};

pub type Colour = [u8; 3];

enum Figure {
    /// Boxes that do not overlap, each as its left, top, right and bottom.
    Boxes(Vec<[f64; 4]>),
    Disc(Point, f64),
}

pub struct Sketch {
    pub width: f64,
    pub height: f64,
    paper: Colour,
    figures: Vec<(Figure, Colour)>,
}

impl Sketch {
    pub fn new(width: f64, height: f64, paper: Colour) -> Self {
        Self { width, height, paper, figures: Vec::new() }
    }

    pub fn boxes(&mut self, boxes: impl IntoIterator<Item = [f64; 4]>, colour: Colour) {
        self.figures.push((Figure::Boxes(boxes.into_iter().collect()), colour));
    }

    pub fn disc(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.figures.push((Figure::Disc(centre, radius), colour));
    }

    pub fn pixels(&self) -> RgbaImage {
        let (width, height) = (self.width.ceil() as usize, self.height.ceil() as usize);
        let mut levels = vec![self.paper.map(f64::from); width * height];
        for (figure, colour) in &self.figures {
            let mut covered = vec![0.0; levels.len()];
            let mut cover = |[left, top, right, bottom]: [f64; 4],
                             share: &dyn Fn(f64, f64) -> f64| {
                for y in top as usize..(bottom.ceil() as usize).min(height) {
                    for x in left as usize..(right.ceil() as usize).min(width) {
                        covered[y * width + x] += share(x as f64, y as f64);
                    }
                }
            };
            match *figure {
                Figure::Boxes(ref boxes) => boxes.iter().for_each(|&[left, top, right, bottom]| {
                    let overlap = |at: f64, low: f64, high: f64| high.min(at + 1.0) - low.max(at);
                    let share = |x, y| overlap(x, left, right) * overlap(y, top, bottom);
                    cover([left, top, right, bottom], &share);
                }),
                Figure::Disc(at, radius) => {
                    let depth = |x, y| radius + 0.5 - at.distance(Point::new(x + 0.5, y + 0.5));
                    let bounds = [at.x - radius, at.y - radius, at.x + radius, at.y + radius];
                    cover(bounds, &|x, y| depth(x, y).max(0.0));
                }
            }
            for (level, share) in levels.iter_mut().zip(covered).filter(|it| it.1 > 0.0) {
                *level = [0, 1, 2]
                    .map(|i| level[i] + (f64::from(colour[i]) - level[i]) * share.min(1.0));
            }
        }
        RgbaImage::from_fn(width as u32, height as u32, |x, y| {
            let [red, green, blue] =
                levels[y as usize * width + x as usize].map(|it| it.round() as u8);
            Rgba([red, green, blue, 255])
        })
    }

    pub fn svg(&self) -> String {
        let Self { width, height, .. } = *self;
        let hex = |[red, green, blue]: Colour| format!("#{red:02x}{green:02x}{blue:02x}");
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
            <rect width="200%" height="200%" fill="{}"/>"#,
            hex(self.paper)
        );
        for (figure, colour) in &self.figures {
            let shape = match figure {
                Figure::Boxes(boxes) => {
                    let one =
                        |[a, b, c, d]: &[f64; 4]| format!("M{a:.2} {b:.2}H{c:.2}V{d:.2}H{a:.2}z");
                    format!(r#"path d="{}""#, String::from_iter(boxes.iter().map(one)))
                }
                Figure::Disc(Point { x, y }, radius) => {
                    format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#)
                }
            };
            write!(svg, r#"<{shape} fill="{}"/>"#, hex(*colour)).unwrap();
        }
        svg + "</svg>"
    }
}
