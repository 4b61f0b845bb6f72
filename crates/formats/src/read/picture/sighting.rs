//! Reads a clean picture of an upright rectangle, to the pixel.
//!
//! `palette` guesses which colour is wall and which floor. Under each guess, `survey` measures the
//! strokes, and `lines` or `tiles` tries to fit a grid to them. `proof` and `residue` drop a grid
//! that does not explain the ink, and the rest go to the verdict.

use super::blot::Blot;
use super::cause::PictureCause;
use super::grid::Fitted;
use super::ink::Ink;
use super::palette::Palette;
use super::pixels::Pixels;
use super::residue::Residue;
use super::scene::Scene;
use super::{lines, proof, survey, tiles};
use crate::InputFormat;
use crate::read::bitmap::Bitmap;
use crate::read::placement::{Overlay, Placement};
use crate::read::verdict::{Proposal, Verdict, judge};
use crate::read::walls::Walls;

/// `None` if no upright grid explains the picture.
pub(super) fn in_colour(pixels: &Pixels, scene: &Scene) -> Option<Verdict> {
    let mut boldest = None;
    Palette::guesses(pixels).into_iter().find_map(|palette| {
        let mut proposals = Vec::new();
        for palette in [palette, palette.reversed()] {
            if scene.light_walls.is_some_and(|light| light != palette.has_light_walls()) {
                continue;
            }
            let ink = Ink::of(pixels, palette);
            let strokes = ink.strokes();
            let outline = *boldest.get_or_insert_with(|| proof::outline(&strokes));
            let (light_walls, colours) = (palette.has_light_walls(), Some((pixels, palette)));
            let look = Look { scene, strokes: &strokes, colours, light_walls };
            let grids = look.as_pixels().unwrap_or_else(|| grids_in(&ink, &strokes, outline));
            proposals.extend(look.propose(grids, Some(&ink)));
        }
        verdict(proposals)
    })
}

#[cfg(feature = "pictures")]
pub(super) fn in_black_and_white(dark: &Bitmap, scene: &Scene) -> Option<Verdict> {
    let (mut proposals, mut strokes) = (Vec::new(), std::borrow::Cow::Borrowed(dark));
    for light_walls in [false, true] {
        if light_walls {
            strokes.to_mut().invert();
        }
        if scene.light_walls.is_some_and(|light| light != light_walls) {
            continue;
        }
        let look = Look { scene, strokes: &strokes, colours: None, light_walls };
        let as_pixels = look.as_pixels();
        // A maze of this size meets its border too often for its negative to have one.
        let is_sure = as_pixels.iter().flatten().any(|(walls, _)| walls.openings().len() == 2);
        let grids = as_pixels.unwrap_or_else(|| {
            grids_in(&Ink::from_strokes(&strokes), &strokes, proof::outline(&strokes))
        });
        proposals.extend(look.propose(grids, None));
        if is_sure {
            break;
        }
    }
    verdict(proposals)
}

fn verdict(proposals: Vec<Proposal>) -> Option<Verdict> {
    judge(proposals, |first, rival| {
        let size = |it: &crate::Reading| (it.maze.grid().width(), it.maze.grid().height());
        let is_one_grid = size(first) == size(rival);
        if is_one_grid { PictureCause::DoubtfulWalls } else { PictureCause::EitherShade }.refusal()
    })
}

/// `outline` is the length of the picture's boldest lines, which a grid must account for.
fn grids_in(ink: &Ink, strokes: &Bitmap, outline: u64) -> Vec<(Walls, Placement)> {
    let mut found = survey::frames(strokes).filter_map(|frame| {
        let surveys = survey::both_ways(strokes, frame)?;
        // Thick lines can pass for rough tiles, and exact tiles for rough lines.
        let as_lines = || {
            let (rivals, at) = lines::fit(ink, &surveys)?;
            Some(Vec::from_iter(rivals.into_iter().map(|fences| Walls::of_lines(fences, at))))
        };
        let as_tiles = |least_fit| Some(vec![tiles::fit(strokes, &surveys, least_fit)?]);
        let found = as_tiles(0.93).or_else(as_lines).or_else(|| as_tiles(0.6));
        found.filter(|it| proof::explains(&it[0].0, it[0].1, ink, strokes, outline))
    });
    // A rule or a frame on the page can happen to lie on the maze's own grid.
    let Some(outer) = found.next() else { return Vec::new() };
    let has_ends = |grids: &[(Walls, Placement)]| grids[0].0.openings().len() == 2;
    let inner = (!has_ends(&outer)).then(|| found.next()).flatten();
    let fills_it = |it: &Vec<(Walls, Placement)>| {
        has_ends(it) && it[0].1.across.cells.min(it[0].1.down.cells) >= 4
    };
    inner.filter(fills_it).unwrap_or(outer)
}

/// A picture under one guess at the colour of its walls.
struct Look<'a> {
    scene: &'a Scene<'a>,
    strokes: &'a Bitmap,
    colours: Option<(&'a Pixels<'a>, Palette)>,
    light_walls: bool,
}

impl Look<'_> {
    fn as_pixels(&self) -> Option<Vec<(Walls, Placement)>> {
        Some(vec![tiles::from_pixels(self.strokes, self.is_forced())?])
    }

    fn is_forced(&self) -> bool {
        self.scene.options.format == Some(InputFormat::Pixels)
    }

    /// `rivals` differ only in their pale lines, so the picture backs each as well as the first.
    fn propose(&self, rivals: Vec<(Walls, Placement)>, ink: Option<&Ink>) -> Vec<Proposal> {
        let weighed = Vec::from_iter(rivals.into_iter().filter_map(|grid| self.weigh(grid, ink)));
        let backing = weighed.first().map_or(0, |it| it.1);
        weighed.into_iter().map(|(outcome, _)| Proposal::from(outcome).backed(backing)).collect()
    }

    /// What a grid gives, and how well the picture backs it. `None` if it is not what the picture shows.
    fn weigh(&self, (walls, at): (Walls, Placement), ink: Option<&Ink>) -> Option<(Verdict, u32)> {
        let is_told = self.scene.light_walls.is_some();
        if self.is_forced() && self.light_walls && !is_told {
            return None;
        }
        // A tile of another colour is a mark or a thing, and no wall.
        if matches!(walls, Walls::Tiles(_)) && self.colours.is_some_and(|it| !it.1.is_strict()) {
            return None;
        }
        let open_corridors = proof::corridors_along_margin(&walls, at, self.strokes);
        let is_margin = proof::has_margin_for_border(&walls, at, self.strokes);
        let breaks = proof::breaks_in_ring(&walls);
        if !is_told && open_corridors > 0 && at.clear < 0.4 && breaks.is_some_and(|it| it <= 4) {
            return None;
        }
        let is_thin = matches!(walls, Walls::Lines(_)) && at.clear > 0.55;
        let is_open_sided = matches!(&walls, Walls::Tiles(tiles) if tiles.walled_sides() < 4);
        let objection = proof::objection(&walls, at, self.strokes, ink, self.scene);
        let blots = Residue::new(&walls, at, self.strokes).blots(self.colours);
        let blots = blots.or_else(|| objection.as_ref().map(|_| Vec::new()))?;
        // JPEG smears a mark that fills its cell over the cell's sides, and hides a fine wall.
        let hides_sides = |it: &Blot| it.is_mark() && it.is_plain && it.area > 0.95;
        let is_smeared = is_thin
            && at.across.pitch * (1.0 - at.clear) < 1.8
            && blots.iter().any(hides_sides)
            && self.colours.is_some_and(|(pixels, _)| !pixels.has_few_colours());
        let objection = objection.or(is_smeared.then_some(PictureCause::DoubtfulWalls));
        let fitted = Fitted {
            grid: walls.to_grid().ok()?,
            openings: walls.openings(),
            overlay: Overlay::new(at, self.scene.view),
            has_clear_shades: at.across.pitch * at.clear >= 5.0
                || at.across.pitch == 1.0
                || self.colours.is_some_and(|(pixels, _)| pixels.has_few_colours()),
            is_photograph: false,
            remarks: self.remarks(&walls, at),
            blots,
        };
        // Any round or square thing passes for a few cells, if it need have no ends.
        let has_two_ends = fitted.openings.len() == 2
            || fitted.openings.len() + fitted.blots.len() >= 2 && !fitted.blots.is_empty();
        if at.across.cells.min(at.down.cells) <= 2 && fitted.openings.is_empty() && !has_two_ends {
            return None;
        }
        if !is_told && fitted.has_mark_on_post() {
            return None;
        }
        let mut pointed = Vec::from_iter(fitted.given(self.scene).into_iter().flatten());
        if self.scene.options.pixel_ends() == [None; 2] {
            pointed.clear();
        }
        // Hairline corridors, or walls with the ends in them, are another maze's negative.
        let is_inside_out = at.clear < 0.2 || fitted.buries_ends(self.scene);
        let has_two_ends = has_two_ends || pointed.len() == 2;
        let is_shown = pointed.len() == 2 && pointed.iter().all(|&it| fitted.is_floor(it))
            || fitted.has_dots_on_cells();
        let (first, last) =
            (fitted.openings.first().map(|it| it[0]), fitted.openings.last().map(|it| it[0]));
        let (right, bottom) = (at.across.cells - 1, at.down.cells - 1);
        let is_one_sided = fitted.openings.len() > 1
            && first.zip(last).is_some_and(|(a, b)| {
                a.0 == b.0 && [0, right].contains(&a.0) || a.1 == b.1 && [0, bottom].contains(&a.1)
            });
        let marks = fitted.blots.iter().filter(|it| it.tint.is_some() || it.is_plain);
        pointed.extend(
            marks.map(|it| if it.is_plain { it.centre } else { it.points[it.points.len() / 2] }),
        );
        let is_pointed_at =
            pointed.iter().filter(|&&it| fitted.is_floor(it)).count() * 2 > pointed.len();

        let has_marks = !fitted.blots.is_empty();
        let (mut outcome, pieces) = fitted.settle(self.scene);
        let may_be_negative = open_corridors >= if self.light_walls { 2 } else { 3 };
        if (is_inside_out || may_be_negative && (pieces > 1 || is_one_sided))
            && !(is_told || is_shown || self.is_forced())
        {
            outcome = Err(PictureCause::EitherShade.refusal());
        }
        if is_open_sided && pieces > 1 && !self.is_forced() {
            outcome = Err(PictureCause::CutOff.refusal());
        }
        // The negative of a maze is much like a maze: the margin is its border, or else the outermost
        // corridor is. But the walls that are its floor are in pieces, and no mark lies on them.
        // Of two that do as well, as a maze with no way and its negative can, dark walls are the usual.
        let wholeness = match (pieces, has_two_ends, self.light_walls) {
            (1, true, false) if !is_margin && !has_marks => 9,
            (1, ..) | (2, true, false) => 8,
            (2, true, true) => 4,
            _ => u32::from(has_two_ends),
        };
        if pieces > 1 && !(is_told || is_thin || is_pointed_at) {
            if is_margin {
                return None;
            } else if self.light_walls && wholeness < 4 {
                outcome = outcome.and(Err(PictureCause::EitherShade.refusal()));
            }
        }
        let backing = wholeness
            + 32 * u32::from(is_pointed_at)
            + 9 * u32::from(!is_open_sided)
            + 4 * u32::from(is_thin)
            + 5 * u32::from(breaks != Some(0))
            + 4 * u32::from(!is_margin);
        Some((objection.map_or(outcome, |it| Err(it.refusal())), backing))
    }

    fn remarks(&self, walls: &Walls, at: Placement) -> Vec<String> {
        let pitch = at.across.pitch * self.scene.view.rows[0][0];
        let scale = match walls {
            Walls::Lines(_) => format!("{pitch:.1} pixels a cell"),
            Walls::Tiles(_) if pitch == 1.0 => "one pixel a tile".into(),
            Walls::Tiles(_) => format!("{pitch:.1} pixels a tile"),
        };
        [scale].into_iter().chain(self.light_walls.then(|| "light is wall".into())).collect()
    }
}
