//! A photograph at a size to work at, with the light evened out.

use hedgerow_maze::Point;

use crate::read::picture::scene::Scene;
use crate::read::plane::{Plane, quantile};
use crate::read::projection::Projection;

/// A longer side is divided by a whole number, and one under half of `LEAST_SIDE` multiplied.
const MOST_SIDE: usize = 2100;
const LEAST_SIDE: usize = 1300;
/// What is darker than this share of the paper near it is ink, however broad, and not shadow.
const DEEPEST_SHADOW: f32 = 0.4;

/// Of 255. Paper is more even than this, once the light is.
const MOST_MOTTLING: f32 = 18.0;
const BOLDEST_STAIN: u8 = 110;

pub(super) struct Sheet {
    /// How much of the paper's red, green and blue each pixel lacks.
    pub lack: Plane<[u8; 3]>,
    pub has_light_walls: bool,
    /// From the sheet to the picture.
    pub view: Projection,
}

pub(super) fn grey([red, green, blue]: [u8; 3]) -> u8 {
    ((u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8) as u8
}

/// About how many pixels thick a line from a pen may be.
pub(super) fn finest(lack: &Plane<[u8; 3]>) -> usize {
    lack.width.max(lack.height) / 200 + 2
}

impl Sheet {
    /// One sheet, or two if the walls could be either shade.
    pub fn guesses(scene: &Scene) -> Option<impl Iterator<Item = Self>> {
        let Scene { size: (width, height), colour, light_walls, .. } = *scene;
        let side = width.max(height);
        let (shrink, enlarge) = (side.div_ceil(MOST_SIDE), (LEAST_SIDE / side).min(3));
        if width.min(height) < 16 * shrink {
            return None;
        }
        let mut colours = shrunk(width, height, shrink, colour);
        if enlarge > 1 {
            colours = enlarged(&colours, enlarge);
        }
        let view = Projection::scaling(shrink as f64 / enlarge.max(1) as f64, Point::default());
        let view = view.then(&scene.view);
        let floor: Vec<Point> = scene
            .options
            .pixel_ends()
            .iter()
            .flatten()
            .map(|&it| view.inverse().apply(it))
            .collect();
        let shades = light_walls.map_or_else(|| shades(&colours.map(grey), &floor), |it| vec![it]);
        Some(shades.into_iter().map(move |has_light_walls| {
            let colours =
                colours.map(|it| if has_light_walls { it.map(|level| !level) } else { it });
            Self { lack: against_paper(colours), has_light_walls, view }
        }))
    }

    /// Only the lines that a pen or a pencil could have made. Grain and printer's dots are blurred
    /// away, and any broader stain is lifted off. `None` if much is broad, as it is in a scene.
    pub fn fine_lines(&self) -> Option<Self> {
        let Plane { width, height, .. } = self.lack;
        let shrink = width.max(height).div_ceil(MOST_SIDE * 2 / 3);
        let mut lack = shrunk(width, height, shrink, |x, y| self.lack[(x, y)]);
        let reach = finest(&lack);
        for channel in 0..3 {
            let soft = lack.map(|it| it[channel]).blurred();
            let broad = soft.clone().spread(reach, u8::min).spread(reach, u8::max);
            let (left, top) = (broad.width / 4, broad.height / 4);
            let mut middle = Plane::from_fn(left / 2, top / 2, |(x, y)| {
                f32::from(broad[(left + 4 * x, top + 4 * y)])
            });
            let mut level = |share| quantile(&mut middle.values, share);
            if level(0.85)? - level(0.15)? > MOST_MOTTLING {
                return None;
            }
            // What is bold as well as broad is a mark.
            let is_bold = broad.map(|it| it > BOLDEST_STAIN).widened(reach);
            let stain = broad.zip(&is_bold, |level, is_bold| if is_bold { 0 } else { level });
            let fine = soft.zip(&stain, u8::saturating_sub);
            lack.values.iter_mut().zip(fine.values).for_each(|(it, fine)| it[channel] = fine);
        }
        let view = Projection::scaling(shrink as f64, Point::default()).then(&self.view);
        Some(Self { lack, view, ..*self })
    }
}

fn shrunk(
    width: usize,
    height: usize,
    factor: usize,
    colour: impl Fn(usize, usize) -> [u8; 3],
) -> Plane<[u8; 3]> {
    Plane::from_fn(width / factor, height / factor, |(x, y)| {
        let mut sum = [0; 3];
        for y in y * factor..(y + 1) * factor {
            for x in x * factor..(x + 1) * factor {
                let [red, green, blue] = colour(x, y).map(u32::from);
                sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
            }
        }
        sum.map(|sum| (sum / (factor * factor) as u32) as u8)
    })
}

fn enlarged(small: &Plane<[u8; 3]>, factor: usize) -> Plane<[u8; 3]> {
    let between = |place: usize, size: usize| {
        let place = ((place as f32 + 0.5) / factor as f32 - 0.5).max(0.0);
        (place as usize, (place as usize + 1).min(size - 1), place.fract())
    };
    let blend = |a: f32, b: f32, share: f32| a + (b - a) * share;
    Plane::from_fn(small.width * factor, small.height * factor, |(x, y)| {
        let (left, right, across) = between(x, small.width);
        let (top, bottom, down) = between(y, small.height);
        [0, 1, 2].map(|i| {
            let row = |y| blend(small[(left, y)][i].into(), small[(right, y)][i].into(), across);
            blend(row(top), row(bottom), down) as u8
        })
    })
}

/// Whether the walls are light, the likelier answer first. Lines are the rarer shade nearly
/// everywhere. Where neither is much rarer, the floor has the shade of the margin or of the ends.
fn shades(greys: &Plane<u8>, floor: &[Point]) -> Vec<bool> {
    let reach = greys.width.min(greys.height) / 16;
    let (mut lean, mut spread, mut mean_within) = (0.0, 0.0, 0.0);
    for block in 0..25 {
        let middle = (greys.width * (block % 5 + 2) / 8, greys.height * (block / 5 + 2) / 8);
        let levels: Vec<f64> = greys.around(middle, reach).map(|at| greys[at].into()).collect();
        let mean = levels.iter().sum::<f64>() / levels.len() as f64;
        let moment = |power| {
            levels.iter().map(|level| (level - mean).powi(power)).sum::<f64>() / levels.len() as f64
        };
        lean += moment(3);
        spread += moment(2).powf(1.5);
        mean_within += mean / 25.0;
    }
    let rim = (0..greys.width).flat_map(|x| [greys[(x, 0)], greys[(x, greys.height - 1)]]);
    let rim = rim.map(f64::from).sum::<f64>() / (2 * greys.width) as f64;
    let is_dark = |&point: &Point| f64::from(greys.at(point)) < mean_within;
    let has_dark_rim = rim < mean_within;
    match lean / spread.max(1.0) {
        1.0.. => vec![true],
        -1.0.. if !floor.is_empty() => vec![has_dark_rim && floor.iter().all(is_dark)],
        0.35.. if has_dark_rim => vec![true, false],
        -1.0.. if has_dark_rim => vec![false, true],
        _ => vec![false],
    }
}

/// The picture with every dark thing less than twice `reach` across painted out. The edges of a
/// shadow or a desk stay where they are, so they do not turn into ink.
fn paper(levels: Plane<u8>, reach: usize) -> Plane<u8> {
    levels.spread(reach, u8::max).spread(reach, u8::min)
}

fn against_paper(mut colours: Plane<[u8; 3]>) -> Plane<[u8; 3]> {
    let (side, greys) = (colours.width.max(colours.height), colours.map(grey));
    let broad = paper(greys.clone(), side / 10);
    let is_dark = greys.zip(&broad, |level, paper| u32::from(level) * 5 < u32::from(paper) * 3);
    let rows = is_dark.values.chunks(is_dark.width).step_by(4);
    let runs = rows.flat_map(|row| row.split(|&dark| !dark)).filter(|run| run.len() > 1);
    let stroke = quantile(&mut runs.map(|run| run.len() as f32).collect::<Vec<_>>(), 0.6);
    let reach = ((stroke.unwrap_or(0.0) * 3.0) as usize).clamp(side / 30, side / 10);
    // In the dark, noise would pass for ink.
    let least_paper = (f32::from(broad[(broad.width / 2, broad.height / 2)]) * 0.45).max(48.0);
    // On a ground of one flat colour nothing is shadow, however broad it is.
    let ground = colours[(0, 0)];
    let is_flat = grey(ground) > 200
        && colours.values.iter().filter(|&&it| it == ground).count() * 3 > colours.values.len() * 2;
    if is_flat {
        return colours.map(|colour| {
            [0, 1, 2].map(|i| {
                (f32::from(ground[i].saturating_sub(colour[i])) * 255.0
                    / f32::from(ground[i]).max(least_paper)) as u8
            })
        });
    }
    for channel in 0..3 {
        let near = paper(colours.map(|colour| colour[channel]), reach);
        let papers = near.values.iter().zip(&broad.values);
        for (colour, (&near, &broad)) in colours.values.iter_mut().zip(papers) {
            let paper = f32::from(near).max(f32::from(broad) * DEEPEST_SHADOW);
            colour[channel] =
                ((paper - f32::from(colour[channel])) * 255.0 / paper.max(least_paper)) as u8;
        }
    }
    colours
}
