//! Draws a grid's walls back over a clean picture, and gathers whatever they do not cover.

use std::collections::BTreeMap;

use hedgerow_maze::Point;

use super::blot::{Blot, LONGEST_MARK, is_same_hue};
use super::floor::{Shades, difference};
use super::palette::{Palette, Vector, length};
use super::pixels::{Colour, Pixels};
use crate::read::bitmap::{Bitmap, Spot};
use crate::read::placement::{Axis, Placement};
use crate::read::plane::{Pixel, middle};
use crate::read::walls::Walls;

/// A tint weaker than this is a watermark's, or JPEG's. Half as much will do to go on with a patch.
const LEAST_TINT: f32 = 50.0;
/// In square corridors. Anything smaller is dust.
const SPECK: f64 = 0.012;
/// With more blots than this, the grid is not what the picture shows.
const MOST_BLOTS: usize = 4000;

/// The first and the last cell that a pixel is near, which differ where a wall could cover it.
type Near = (i64, i64);

pub(super) struct Residue<'a> {
    walls: &'a Walls,
    at: Placement,
    strokes: &'a Bitmap,
    columns: Vec<Near>,
    rows: Vec<Near>,
}

impl<'a> Residue<'a> {
    pub fn new(walls: &'a Walls, at: Placement, strokes: &'a Bitmap) -> Self {
        let near = |axis: Axis, size: u32| {
            let slack = if axis.pitch < 3.0 { 0.0 } else { 0.15 * at.clear + 0.75 / axis.pitch };
            let reach = ((1.0 - at.clear) / 2.0 + slack).min(0.49);
            let near = |pixel: u32| {
                let place = (f64::from(pixel) + 0.5 - axis.origin) / axis.pitch;
                ((place - reach).floor() as i64, (place + reach).floor() as i64)
            };
            (0..size).map(near).collect()
        };
        let (columns, rows) = (near(at.across, strokes.width), near(at.down, strokes.height));
        Self { walls, at, strokes, columns, rows }
    }

    /// The blots on the grid. `None` if some ink is no mark, so that the grid does not fit.
    pub fn blots(&self, colours: Option<(&Pixels, Palette)>) -> Option<Vec<Blot>> {
        let mut taken = Bitmap::new(self.strokes.width, self.strokes.height);
        let mut blots = Vec::new();
        if let Some((pixels, palette)) = colours {
            blots = self.coloured(pixels, palette, &mut taken)?;
        }
        if self.at.across.pitch < 3.0 {
            return Some(blots);
        }
        let is_stray = |(x, y): Pixel| {
            let is_ink = self.strokes.is_wall(x as u32, y as u32);
            self.is_wall((x, y)).is_some_and(|is_wall| is_wall != is_ink)
        };
        for patch in self.patches(&mut taken, is_stray, |_, pixel| is_stray(pixel))? {
            let blot = Blot::of(&patch, |point| self.at.in_cells(point), None);
            let is_rim = |mark: &Blot| mark.tint.is_some() && mark.distance(blot.centre) < 0.2;
            if blot.area < 0.12 && blots.iter().any(is_rim) {
                continue;
            }
            if blot.length > LONGEST_MARK || blot.breadth < 0.16 * self.at.clear {
                return None;
            }
            blots.push(blot);
        }
        Some(blots)
    }

    fn coloured(&self, pixels: &Pixels, palette: Palette, taken: &mut Bitmap) -> Option<Vec<Blot>> {
        let colour = |(x, y): Pixel| pixels.at(x as u32, y as u32);
        let blots = |patches: Vec<Vec<Pixel>>| {
            let blot =
                |it: &Vec<Pixel>| Blot::of(it, |point| self.at.in_cells(point), Some(&colour));
            Vec::from_iter(patches.iter().map(blot))
        };
        // Where walls may have any colour, none of theirs is a mark's.
        let is_free = |pixel| palette.is_strict() || self.is_wall(pixel) == Some(false);
        let (is_grey, last) = (palette.is_grey(), std::cell::Cell::new(None::<(Colour, Vector)>));
        let tint = |pixel| match (colour(pixel), last.get()) {
            ([red, green, blue], _) if is_grey && red == green && green == blue => [0.0; 3],
            (colour, Some((known, tint))) if colour == known => tint,
            (colour, _) => {
                let tint = palette.tint(colour);
                last.set(Some((colour, tint)));
                tint
            }
        };
        let is_tinted = |pixel| length(tint(pixel)) >= LEAST_TINT && is_free(pixel);
        let goes_on = |first, pixel| {
            let own = tint(pixel);
            length(own) >= LEAST_TINT * 0.6 && is_same_hue(own, tint(first)) && is_free(pixel)
        };
        let mut found = blots(self.patches(taken, is_tinted, goes_on)?);
        // JPEG smears the colour of the walls.
        found.retain(|it| it.area > 0.06 || !it.tint.is_some_and(|tint| palette.is_wall_hue(tint)));
        let cells = f64::from(self.at.across.cells) * f64::from(self.at.down.cells);
        let floor = if matches!(self.walls, Walls::Tiles(_)) { 0.5 } else { self.at.clear };
        if found.iter().map(|it| it.area).sum::<f64>() < 0.7 * floor * cells {
            return Some(found);
        }
        // Colour is washed over the whole floor, so a mark is what stands out from its own cell.
        let at = |Point { x, y }| pixels.at(self.at.across.at(x) as u32, self.at.down.at(y) as u32);
        let shades = Shades { colour: &at, clear: self.at.clear * 1.3 };
        let stands_out = |pixel: Pixel| {
            let Point { x, y } = self.at.in_cells(middle(pixel));
            let centre = Point::new(x.floor() + 0.5, y.floor() + 0.5);
            self.is_wall(pixel) == Some(false)
                && is_tinted(pixel)
                && difference(colour(pixel), shades.of_cell(centre).1) > 60
        };
        let mut anew = Bitmap::new(taken.width, taken.height);
        Some(blots(self.patches(&mut anew, stands_out, |_, pixel| stands_out(pixel))?))
    }

    /// Whether a pixel must be wall or must be floor. One at a wall's side, or outside, may be either.
    fn is_wall(&self, (x, y): Pixel) -> Option<bool> {
        let ((left, right), (top, bottom)) = (self.columns[x], self.rows[y]);
        let [width, height] = [self.at.across.cells, self.at.down.cells].map(i64::from);
        if left < 0 || top < 0 || right >= width || bottom >= height {
            return None;
        }
        let [left, right, top, bottom] = [left, right, top, bottom].map(|it| it as u32);
        match self.walls {
            Walls::Tiles(tiles) => {
                let is_wall = tiles.is_wall(left, top);
                let others = [(right, top), (left, bottom), (right, bottom)];
                others.into_iter().all(|(x, y)| tiles.is_wall(x, y) == is_wall).then_some(is_wall)
            }
            Walls::Lines(fences) => {
                let may_be_wall = left != right
                    && (top != bottom || fences.left.is_wall(right, top))
                    || top != bottom && fences.above.is_wall(left, bottom);
                (!may_be_wall).then_some(false)
            }
        }
    }

    /// The patches on the grid that are more than specks. Each grows from a pixel that `begins` one.
    fn patches(
        &self,
        taken: &mut Bitmap,
        begins: impl Fn(Pixel) -> bool,
        goes_on: impl Fn(Pixel, Pixel) -> bool,
    ) -> Option<Vec<Vec<Pixel>>> {
        let span = |axis: Axis, size: u32| {
            let half = (1.0 - self.at.clear) / 2.0;
            let end = axis.at(f64::from(axis.cells) + half).ceil() as usize;
            axis.at(-half) as usize..end.min(size as usize)
        };
        let (columns, rows) = (span(self.at.across, taken.width), span(self.at.down, taken.height));
        let corridor = self.at.across.pitch * self.at.clear;
        let least = (SPECK * corridor * corridor).max((corridor - 2.0).min(4.0));
        let (width, height, mut patches) = (taken.width, taken.height, Vec::new());
        let mut specks = BTreeMap::<Spot, Vec<Pixel>>::new();
        let mut take = |(x, y): Pixel, is_wanted: &dyn Fn(Pixel) -> bool| {
            let is_new =
                x < width as usize && y < height as usize && !taken.is_wall(x as u32, y as u32);
            let is_taken = is_new && is_wanted((x, y));
            if is_taken {
                taken.add(x as u32, y as u32, true);
            }
            is_taken
        };
        for first in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            if !begins(first) || !take(first, &|_| true) {
                continue;
            }
            let (mut patch, mut next) = (vec![first], 0);
            while let Some(&(x, y)) = patch.get(next) {
                let beside =
                    [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
                patch.extend(beside.into_iter().filter(|&it| take(it, &|it| goes_on(first, it))));
                next += 1;
            }
            if (patch.len() as f64) < least {
                // The walls' slack can cut a small symbol into specks, which together are not dust.
                let Point { x, y } = self.at.in_cells(middle(first));
                let gathered = specks.entry((x as u32, y as u32)).or_default();
                gathered.append(&mut patch);
                if gathered.len() as f64 >= least {
                    patch = std::mem::take(gathered);
                }
            }
            patches.extend(Some(patch).filter(|it| !it.is_empty()));
            if patches.len() > MOST_BLOTS {
                return None;
            }
        }
        Some(patches)
    }
}
