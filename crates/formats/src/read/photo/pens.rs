//! Tells the ink of the walls from paper, ruled lines and marks in other colours.

use super::sheet::grey;
use crate::read::picture::floor::LEAST_MARK;
use crate::read::plane::{Pixel, Plane, quantile};

/// Of 255. Anything paler is a stain or shows through from the back.
pub(super) const LEAST_CONTRAST: f32 = 36.0;
/// Shares of the way from paper to the usual ink.
const WALL: f32 = 0.42;
const FAINT: f32 = 0.22;
/// The same as `FAINT`, of the way to the boldest ink nearby.
const PALED: f32 = 0.25;

const BOLDEST_RULING: f32 = 90.0;
const MARK_TINT: u8 = 10;

/// A colour of ink, as a unit vector of what it takes from the paper.
type Hue = [f32; 3];

pub(super) struct Strokes {
    pub walls: Plane<bool>,
    /// The walls, and paler lines that may be walls too.
    pub faint: Plane<bool>,
    /// All that is darker than the paper's grain.
    pub shaded: Plane<bool>,
    /// Dots, arrows and a drawn way.
    pub coloured: Plane<bool>,
    /// Those, and colours that are paler than any wall.
    pub tinged: Plane<bool>,
}

pub(super) struct Pens<'a> {
    lack: &'a Plane<[u8; 3]>,
    darkness: Plane<u8>,
    paper: f32,
    /// How far above `paper` a pixel may be by chance.
    grain: f32,
    ink: f32,
    /// From this level up, a line is a wall though it has some colour.
    bold: f32,
    /// What the walls may be drawn in, the likeliest first. `None` is any colour.
    hues: Vec<Option<Hue>>,
}

/// Yellow and cyan lines are plain to see, though they are nearly as light as paper.
fn darkness(lack: [u8; 3]) -> u8 {
    grey(lack).max(lack[0].max(lack[1]).max(lack[2]) / 2)
}

impl<'a> Pens<'a> {
    pub fn of(lack: &'a Plane<[u8; 3]>, least_contrast: f32) -> Option<Self> {
        let (width, height) = (lack.width, lack.height);
        let rows = lack.values.chunks(width).take(height * 7 / 8).skip(height / 8).step_by(3);
        let sample: Vec<[u8; 3]> =
            rows.flat_map(|row| row[width / 8..width * 7 / 8].iter().copied().step_by(3)).collect();
        let mut levels: Vec<f32> = sample.iter().map(|&lack| darkness(lack).into()).collect();
        let (paper, parting) = (quantile(&mut levels, 0.2)?, parting(&levels));
        let grain = 10.0 + 3.0 * (quantile(&mut levels, 0.45)? - paper);
        levels.retain(|&level| level > parting);
        let (ink, boldest) = (quantile(&mut levels, 0.6)?, quantile(&mut levels, 0.85)?);
        if ink - paper < least_contrast {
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
        Some(Self {
            lack,
            darkness: lack.map(darkness),
            paper,
            grain,
            ink,
            bold: paper + (ink - paper) * 0.8,
            hues,
        })
    }

    /// Takes the commonest strength of line for the paper's ruling, and only bolder ones for ink.
    pub fn over_ruling(self) -> Option<Self> {
        const FLANK: usize = 5;
        let Plane { width, height, values } = &self.darkness;
        let middle = (height / 5..height * 4 / 5)
            .flat_map(|y| y * width + width / 5..y * width + width * 4 / 5);
        let is_crest = |index: usize, step: usize| {
            let at = |index: usize| values.get(index).map_or(255.0, |&it| f32::from(it));
            let beside = |by: usize| at(index.wrapping_sub(by * step)).max(at(index + by * step));
            at(index) >= beside(1) && at(index) > 2.0 * beside(FLANK) + 6.0
        };
        let crests = middle.filter(|&index| is_crest(index, 1) || is_crest(index, *width));
        let mut levels: Vec<f32> = crests.map(|index| values[index].into()).collect();
        let ruling = quantile(&mut levels, 0.35).filter(|&it| it < BOLDEST_RULING)?;
        // A wall is whatever is bolder than the ruling ever is.
        let spread =
            (4.0 * (ruling - quantile(&mut levels, 0.15)?)).clamp(0.2 * ruling, 0.6 * ruling);
        Some(Self { paper: ruling, grain: 255.0, ink: ruling + spread / WALL, bold: 255.0, ..self })
    }

    /// Whether lines like the ruling cover enough of some pixels, as they do all of a ruled page.
    pub fn is_ruled(&self, pixels: &[Pixel]) -> bool {
        let is_ruling =
            |&&at: &&Pixel| (0.6..1.4).contains(&(f32::from(self.darkness[at]) / self.paper));
        pixels.iter().filter(is_ruling).count() * 60 > pixels.len()
    }

    /// Each way to tell walls from marks that leaves most of the lines as walls.
    pub fn guesses(&self) -> impl Iterator<Item = Strokes> {
        let strokes = self.hues.iter().map(|&hue| self.strokes(hue));
        let outline = |ink: &Plane<bool>| {
            let (left, top) = (ink.width / 6, ink.height / 6);
            Plane::from_fn(4 * left, 4 * top, |(x, y)| ink[(left + x, top + y)]).outline()
        };
        // In a maze of a few cells, the dots alone can outweigh the walls.
        let dots = 2 * (self.lack.width + self.lack.height);
        strokes.filter(move |it| outline(&it.coloured) <= dots.max(outline(&it.walls) * 7 / 10))
    }

    fn level(&self, share: f32) -> u8 {
        (self.paper + (self.ink - self.paper) * share) as u8
    }

    fn strokes(&self, hue: Option<Hue>) -> Strokes {
        let ([faint, wall], bold) = ([FAINT, WALL].map(|share| self.level(share)), self.bold as u8);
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
        // Glare or a tired pencil pales every line in a part of the page.
        let boldest_near = left.clone().spread(left.width.max(left.height) / 24, u8::max);
        let is_faint = |level: u8, near: u8| {
            let least = self.paper + ((f32::from(near) - self.paper) * PALED).max(self.grain);
            level > faint.min(least as u8)
        };
        let shade = (self.paper + (2.0 * self.grain).max(LEAST_MARK.into())) as u8;
        Strokes {
            walls: left.map(|level| level > wall),
            faint: left.zip(&boldest_near, is_faint),
            shaded: self.darkness.map(|level| level > shade),
            coloured: coloured.zip(&self.darkness, |is_mark, level| is_mark && level > wall),
            tinged: coloured,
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
