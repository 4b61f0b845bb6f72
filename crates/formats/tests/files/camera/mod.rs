//! A page on a desk, as a phone sees it: tilted, in perspective, partly in shadow, and noisy.

use fastrand::Rng;
use hedgerow_maze::Point;
use image::{Rgba, RgbaImage, imageops};

/// The picture's longer side, in lengths of the page's.
const FIELD: f64 = 1.45;

pub struct Camera {
    tilt: f64,
    /// How fast the page recedes, across and down.
    slant: Point,
    shadow_direction: f64,
    shadow_depth: f64,
    desk: [f64; 3],
    noise: f64,
    seed: u64,
}

impl Camera {
    pub fn random(random: &mut Rng) -> Self {
        let mut within = |reach: f64| (random.f64() * 2.0 - 1.0) * reach;
        Self {
            tilt: within(0.7) * within(0.7),
            slant: Point::new(within(0.2), within(0.2)),
            shadow_direction: within(3.2),
            shadow_depth: 0.3 + within(0.25),
            desk: [70.0 + within(60.0), 60.0 + within(40.0), 50.0 + within(40.0)],
            noise: 7.0 + within(5.0),
            seed: random.u64(..),
        }
    }

    /// The point of the page that a point of the photograph shows.
    pub fn on_page(&self, point: Point, page: &RgbaImage) -> Point {
        let side = f64::from(page.width().max(page.height()));
        let [x, y] = [point.x, point.y].map(|place| place / side - FIELD / 2.0);
        let (scale, (sin, cos)) =
            (side / (1.0 + self.slant.x * x + self.slant.y * y), self.tilt.sin_cos());
        Point::new(
            (x * cos - y * sin) * scale + f64::from(page.width()) / 2.0,
            (x * sin + y * cos) * scale + f64::from(page.height()) / 2.0,
        )
    }

    pub fn shoot(&self, page: &RgbaImage) -> RgbaImage {
        let side = f64::from(page.width().max(page.height())) * FIELD;
        let ((sin, cos), mut random) = (self.shadow_direction.sin_cos(), Rng::with_seed(self.seed));
        RgbaImage::from_fn(side as u32, side as u32, |x, y| {
            let (x, y) = (f64::from(x) + 0.5, f64::from(y) + 0.5);
            let at = self.on_page(Point::new(x, y), page);
            let margin = |place: f64, size: u32| (-20.0..f64::from(size) + 20.0).contains(&place);
            let colour =
                match imageops::interpolate_bilinear(page, at.x as f32 - 0.5, at.y as f32 - 0.5) {
                    Some(Rgba([red, green, blue, _])) => [red, green, blue].map(f64::from),
                    None if margin(at.x, page.width()) && margin(at.y, page.height()) => [255.0; 3],
                    None => self.desk,
                };
            let into_shadow = ((x / side - 0.5) * cos + (y / side - 0.5) * sin) * 12.0;
            let light =
                (0.9 - 0.15 * y / side) * (1.0 - self.shadow_depth * into_shadow.clamp(0.0, 1.0));
            let [red, green, blue] = colour.map(|level| {
                (level * light + 12.0 + (random.f64() - random.f64()) * self.noise) as u8
            });
            Rgba([red, green, blue, 255])
        })
    }
}

/// The seeds to try: so many, or those that `HEDGEROW_SEEDS` names.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    let asked = std::env::var("HEDGEROW_SEEDS").ok();
    let range = asked.as_ref().map(|it| it.split_once("..").expect("such as 0..500"));
    range.map_or(0..usual, |(first, last)| first.parse().unwrap()..last.parse().unwrap())
}
