//! Fits a grid of cells with walls between them.

use std::ops::Range;

use super::ink::Ink;
use super::survey::{Survey, divisions};
use crate::read::fences::Fences;
use crate::read::placement::{Axis, Placement};

/// The walls, and rival sets of them if pale lines may be walls too, or a mark may hide one or pass for one.
pub(super) fn fit(ink: &Ink, [across, down]: &[Survey; 2]) -> Option<(Vec<Fences>, Placement)> {
    let axes = |survey: &Survey| {
        // Measured from the inside, since a border is often thicker than the walls within.
        let half = survey.thickness / 2.0;
        let span = survey.inside.start - half..survey.inside.end + half;
        divisions(span, &survey.middles, (survey.thickness + 1.0).max(2.5), 0.5)
    };
    let (columns, rows) = (axes(across), axes(down));
    let mut pairs = Vec::new();
    for &x in &columns {
        for &y in &rows {
            // Few walls may run one way, and then the other direction gives the pitch.
            let finer = x.pitch.min(y.pitch);
            let square = (x.at_pitch(finer), y.at_pitch(finer));
            let has_few = |axis: Axis| axis.cells <= 3 && axis.pitch > finer * 1.4;
            pairs.extend(if has_few(x) || has_few(y) {
                [square, (x, y)]
            } else {
                [(x, y), square]
            });
        }
    }
    pairs.into_iter().find_map(|(x, y)| {
        let (x, y) = (Ruler::new(x, across.thickness)?, Ruler::new(y, down.thickness)?);

        let aspect = x.axis.pitch / y.axis.pitch;
        if !(0.3..3.3).contains(&aspect) || x.axis.cells < 2 || y.axis.cells < 2 {
            return None;
        }
        let fitted = Fitted { ink, x, y };
        let fences = fitted.fences()?;
        let clear = 1.0 - fitted.wall_thickness(&fences[0]) / x.axis.pitch;
        Some((fences, Placement { across: x.axis, down: y.axis, clear }))
    })
}

/// Where to look for walls and cells along one direction.
#[derive(Clone, Copy)]
struct Ruler {
    axis: Axis,
    thickness: f64,
    /// The pixels between one wall and the next.
    gap: f64,
}

impl Ruler {
    fn new(axis: Axis, thickness: f64) -> Option<Self> {
        let gap = axis.pitch - thickness;
        (gap >= 1.0).then_some(Self { axis, thickness, gap })
    }

    /// The pixels in which a wall on this line would show, allowing for a slightly uneven pitch.
    fn line(self, index: u32) -> Range<u32> {
        self.axis.around(
            index.into(),
            (self.thickness / 4.0 + self.gap * 0.15).max(self.gap.min(4.0) / 4.0),
        )
    }

    /// The middle of a cell, clear of the walls on either side.
    fn cell(self, index: u32) -> Range<u32> {
        self.axis.around(f64::from(index) + 0.5, (self.gap * 0.35 - 0.5).max(0.0))
    }

    /// The pixels at which a cell's wall comes to its two posts.
    fn ends(self, index: u32) -> [u32; 2] {
        let (middle, reach) = (self.axis.at(f64::from(index) + 0.5), self.gap / 2.0 - 1.0);
        [middle - reach, middle + reach].map(|it| it as u32)
    }
}

/// What is drawn where a wall could be.
struct Stretch {
    /// A level that the ink reaches along most of it. Anything that only crosses it counts for nothing.
    strength: u8,
    /// The level that it reaches along a good part, as a wall does that a mark lies against.
    in_part: u8,
    /// Whether a good part of it is drawn and a good part is not.
    is_partial: bool,
    /// Whether it stands out from the floor on both sides all along, however pale it is.
    is_line: bool,
    /// Whether it fades out before both posts, as a dot in a gap does.
    is_afloat: bool,
}

struct Fitted<'a> {
    ink: &'a Ink,
    x: Ruler,
    y: Ruler,
}

impl Fitted<'_> {
    /// The walls, if this grid explains the picture.
    fn fences(&self) -> Option<Vec<Fences>> {
        let (width, height) = (self.x.axis.cells, self.y.axis.cells);
        if !self.has_clear_cells() || !self.has_posts() {
            return None;
        }
        let at = |x, y| self.ink.at(x, y);
        let above: Vec<_> = places(width, height + 1)
            .map(|(x, y)| stretch(self.x, x, self.y.line(y), at))
            .collect();
        let left: Vec<_> = places(width + 1, height)
            .map(|(x, y)| stretch(self.y, y, self.x.line(x), |y, x| at(x, y)))
            .collect();
        let all = || above.iter().chain(&left);
        if all().filter(|stretch| stretch.is_partial).count() * 25 > all().count() {
            return None;
        }
        let least = least_wall_strength(all().map(|stretch| stretch.strength))?;
        let with = |is_wall: &dyn Fn(&Stretch) -> bool| {
            let above = |x, y| is_wall(&above[(y * width + x) as usize]);
            let left = |x, y| is_wall(&left[(y * (width + 1) + x) as usize]);
            Fences::from_fn(width as usize, height as usize, above, left).ok()
        };
        let fences = with(&|it| it.strength >= least)?;
        // Pale lines in most of the gaps are the paper's own.
        let rival = with(&|it| it.strength >= least || it.is_line)
            .filter(|it| (fences.gap_count() / 3..fences.gap_count()).contains(&it.gap_count()));
        let marked =
            [with(&|it| it.in_part >= least), with(&|it| it.strength >= least && !it.is_afloat)];
        let marked = marked.map(|it| it.filter(|it| it.gap_count() != fences.gap_count()));
        // With no wall inside, nothing shows how many cells there are.
        let (gaps, inner_sides) =
            (fences.border_gaps().len() as u32, 2 * width * height - width - height);
        let has_inner_wall = fences.gap_count() < u64::from(gaps + inner_sides);
        let has_level = |y| (0..width).any(|x| fences.above.is_wall(x, y));
        let has_upright = |x| (0..height).any(|y| fences.left.is_wall(x, y));
        let has_sides = has_level(0) && has_level(height) && has_upright(0) && has_upright(width);
        // Only walls can show that cells are not square.
        let is_shown = (1..height).any(has_level) && (1..width).any(has_upright)
            || (self.x.axis.pitch / self.y.axis.pitch - 1.0).abs() < 0.06;
        let is_maze =
            has_inner_wall && is_shown && has_sides && gaps <= 2.max((width + height) / 4);
        is_maze.then(|| {
            [fences].into_iter().chain(rival).chain(marked.into_iter().flatten()).collect()
        })
    }

    /// By the ink in a slice through a wall, which is finer than a count of pixels and survives blur.
    fn wall_thickness(&self, fences: &Fences) -> f64 {
        let inner = places(fences.width(), fences.height())
            .filter(|&(x, y)| x > 0 && fences.left.is_wall(x, y));
        // No further, or a mark or a shadow on the floor would add to it.
        let reach =
            (self.x.thickness / 2.0 + (self.x.gap * 0.15).max(1.5)).min(self.x.axis.pitch / 2.0);
        let slice = |(x, y): (u32, u32)| {
            let row = self.y.axis.at(f64::from(y) + 0.5) as u32;
            let levels = self.x.axis.around(x.into(), reach).map(|x| self.ink.at(x, row));
            // A broad wall shows its own full strength, which a shadow may have lessened.
            let full = levels.clone().max().filter(|_| self.x.thickness >= 5.0).unwrap_or(255);
            levels.map(f64::from).sum::<f64>() / f64::from(full.max(Ink::STROKE))
        };
        // A few slices also go through marks.
        let mut slices: Vec<f64> = inner.take(500).map(slice).collect();
        slices.sort_by(f64::total_cmp);
        let slices = &slices[slices.len() / 6..slices.len() - slices.len() / 4];
        if slices.is_empty() {
            self.x.thickness
        } else {
            slices.iter().sum::<f64>() / slices.len() as f64
        }
    }

    /// Whether the cells are blank, but for marks and a drawn solution.
    fn has_clear_cells(&self) -> bool {
        let (width, height) = (self.x.axis.cells, self.y.axis.cells);
        let (mut inked, mut filled) = (0.0, 0);
        for (x, y) in places(width, height) {
            let (xs, ys) = (self.x.cell(x), self.y.cell(y));
            let row = |y| xs.clone().filter(|&x| self.ink.at(x, y) > Ink::STROKE + 40).count();
            let share = ys.clone().map(row).sum::<usize>() as f64 / (xs.len() * ys.len()) as f64;
            inked += share;
            filled += usize::from(share > 0.95);
        }
        let cells = f64::from(width) * f64::from(height);
        let marks = (cells / 10.0).min(2.0);
        filled as f64 <= marks && inked <= marks + cells * 0.15
    }

    /// Whether walls meet nearly every inner corner. They don't on a grid twice too fine.
    fn has_posts(&self) -> bool {
        let (width, height) = (self.x.axis.cells - 1, self.y.axis.cells - 1);
        let is_drawn = |&(x, y): &(u32, u32)| {
            self.y
                .line(y + 1)
                .any(|y| self.x.line(x + 1).any(|x| self.ink.at(x, y) > Ink::STROKE / 2))
        };
        places(width, height).filter(is_drawn).count() as f64
            >= (f64::from(width * height) * 0.7).floor()
    }
}

fn places(width: u32, height: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

fn stretch(ruler: Ruler, cell: u32, across: Range<u32>, ink: impl Fn(u32, u32) -> u8) -> Stretch {
    const SAMPLES: usize = 16;
    const PALEST_LINE: u8 = 40;
    let crest = |step: u32| across.clone().map(|offset| ink(step, offset)).max().unwrap_or(0);
    let (along, mut levels) = (ruler.cell(cell), [0; SAMPLES]);
    let steps = along.clone().step_by(along.len().div_ceil(SAMPLES));
    let levels = &mut levels[..steps.len()];
    for (level, step) in levels.iter_mut().zip(steps) {
        *level = crest(step);
    }
    levels.sort_unstable();
    let (low, middle) = (levels[levels.len() / 5], levels[levels.len() * 3 / 5]);
    let aside = (along.len() as u32 / 2).max(across.len() as u32 / 2).max(1);
    let flanks = [across.start.wrapping_sub(aside), across.end + aside - 1];
    let stands_out = |step: u32| {
        let crest = crest(step);
        flanks.iter().all(|&flank| crest.saturating_sub(ink(step, flank)) >= PALEST_LINE)
    };
    let is_line = low >= PALEST_LINE && [along.start, along.end - 1].into_iter().all(stands_out);
    Stretch {
        strength: low,
        in_part: middle,
        is_line,
        is_afloat: ruler.ends(cell).into_iter().all(|end| crest(end) < middle / 2),
        is_partial: low < Ink::STROKE / 2 && middle > Ink::STROKE + 40,
    }
}

/// Parts walls from gaps at the widest break in their strengths. With no clear break, no reading is safe.
fn least_wall_strength(strengths: impl Iterator<Item = u8>) -> Option<u8> {
    const LEAST_BREAK: u8 = 36;
    let mut seen = [false; 256];
    strengths.for_each(|strength| seen[usize::from(strength)] = true);
    let seen: Vec<u8> = (0..=u8::MAX).filter(|&strength| seen[usize::from(strength)]).collect();
    let breaks = seen.windows(2).filter(|pair| pair[0] < Ink::STROKE);
    let widest = breaks.max_by_key(|pair| pair[1] - pair[0])?;
    (widest[1] - widest[0] >= LEAST_BREAK).then_some(widest[1])
}
