//! Tells the ink of the walls from paper, ruled lines and marks in other colours.

use super::sheet::grey;
use crate::read::plane::{Plane, quantile};

/// Of 255. Anything paler is a stain or shows through from the back.
const LEAST_CONTRAST: f32 = 36.0;
/// Shares of the way from paper to the usual ink.
const WALL: f32 = 0.42;
const FAINT: f32 = 0.22;

const MARK_TINT: u8 = 10;

/// A colour of ink, as a unit vector of what it takes from the paper.
type Hue = [f32; 3];

pub(super) struct Strokes {
    pub walls: Plane<bool>,
    /// The walls, and paler lines that may be walls too.
    pub faint: Plane<bool>,
    /// Dots, arrows and a drawn way.
    pub coloured: Plane<bool>,
}

pub(super) struct Pens<'a> {
    lack: &'a Plane<[u8; 3]>,
    darkness: Plane<u8>,
    paper: f32,
    ink: f32,
    /// What the walls may be drawn in, the likeliest first. `None` is any colour.
    hues: Vec<Option<Hue>>,
}

/// Yellow and cyan lines are plain to see, though they are nearly as light as paper.
fn darkness(lack: [u8; 3]) -> u8 {
    grey(lack).max(lack[0].max(lack[1]).max(lack[2]) / 2)
}

impl<'a> Pens<'a> {
    pub fn of(lack: &'a Plane<[u8; 3]>) -> Option<Self> {
        let (width, height) = (lack.width, lack.height);
        let rows = lack.values.chunks(width).take(height * 7 / 8).skip(height / 8).step_by(3);
        let sample: Vec<[u8; 3]> =
            rows.flat_map(|row| row[width / 8..width * 7 / 8].iter().copied().step_by(3)).collect();
        let mut levels: Vec<f32> = sample.iter().map(|&lack| darkness(lack).into()).collect();
        let (paper, parting) = (quantile(&mut levels, 0.2)?, parting(&levels));
        levels.retain(|&level| level > parting);
        let (ink, boldest) = (quantile(&mut levels, 0.6)?, quantile(&mut levels, 0.85)?);
        if ink - paper < LEAST_CONTRAST {
            return None;
        }
        let hue_from = |least: f32| {
            let inked = || sample.iter().filter(move |&&lack| f32::from(darkness(lack)) >= least);
            let usual = [0, 1, 2].map(|i| {
                let mut levels: Vec<f32> = inked().map(|lack| lack[i].into()).collect();
                quantile(&mut levels, 0.5).unwrap_or(0.0)
            });
            usual.map(|level| level / dot(usual, usual).sqrt())
        };
        let (boldest, commonest) = (hue_from(boldest), hue_from(parting));
        let mut hues = vec![Some(boldest), Some(commonest), None];
        if dot(boldest, commonest) > 0.99 {
            hues.remove(1);
        }
        Some(Self { lack, darkness: lack.map(darkness), paper, ink, hues })
    }

    /// Each way to tell walls from marks that leaves most of the lines as walls.
    pub fn guesses(&self) -> impl Iterator<Item = Strokes> {
        let strokes = self.hues.iter().map(|&hue| self.strokes(hue));
        let outline = |ink: &Plane<bool>| {
            let (left, top) = (ink.width / 6, ink.height / 6);
            Plane::from_fn(4 * left, 4 * top, |(x, y)| ink[(left + x, top + y)]).outline()
        };
        strokes
            .filter(move |strokes| outline(&strokes.coloured) * 10 <= outline(&strokes.walls) * 7)
    }

    fn level(&self, share: f32) -> u8 {
        (self.paper + (self.ink - self.paper) * share) as u8
    }

    fn strokes(&self, hue: Option<Hue>) -> Strokes {
        let [faint, wall, bold] = [FAINT, WALL, 0.8].map(|share| self.level(share));
        let tints = self.lack.zip(&self.darkness, |lack, darkness| {
            hue.filter(|_| darkness > faint).map_or(0, |hue| tint(lack, hue))
        });
        let tinted = tints.map(|tint| u8::from(tint > MARK_TINT));
        // Lenses and JPEG put thin fringes of colour on walls, and take it from the rims of marks.
        let cores = tinted.spread(1, u8::min);
        let coloured = cores.clone().spread(1, u8::max).map(|it| it > 0);
        // Ruled lines are too thin to count as marks, but their colour still tells against them.
        let mut left = self.darkness.zip(&tints, |level, tint| {
            if level < bold { level.saturating_sub(tint) } else { level }
        });
        left = left.zip(&coloured, |level, is_mark| if is_mark { 0 } else { level });
        left = left.zip(&cores.spread(3, u8::max), |level, near_mark| {
            if near_mark > 0 && level < bold { 0 } else { level }
        });
        Strokes {
            walls: left.map(|level| level > wall),
            faint: left.map(|level| level > faint),
            coloured: coloured.zip(&self.darkness, |is_mark, level| is_mark && level > wall),
        }
    }
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// How far a colour is from a hue, beyond what noise explains.
fn tint(lack: [u8; 3], hue: Hue) -> u8 {
    let lack = lack.map(f32::from);
    let along = dot(lack, hue);
    ((dot(lack, lack) - along * along).max(0.0).sqrt() - (along * 0.17).max(12.0)) as u8
}

/// The level that best parts `levels` into a pale group and a dark one, by Otsu's measure.
fn parting(levels: &[f32]) -> f32 {
    let mut counts = [0.0; 256];
    levels.iter().for_each(|&level| counts[level as usize] += 1.0);
    let (all, total) = (levels.len() as f64, levels.iter().copied().map(f64::from).sum::<f64>());
    let (mut below, mut sum, mut best, mut widest) = (0.0, 0.0, 0.0, 0.0);
    for (level, count) in (0..=u8::MAX).zip(counts) {
        below += count;
        sum += count * f64::from(level);
        let gap = (sum * all - total * below).powi(2) / (below * (all - below)).max(1.0);
        if gap > widest {
            (best, widest) = (level.into(), gap);
        }
    }
    best
}
