//! Reads a clean picture of an upright rectangle, to the pixel.
//!
//! `palette` guesses which colour is wall and which floor. Under each guess, `survey` measures the
//! strokes, and `lines` or `tiles` tries to fit a grid to them. `proof` and `residue` drop a grid
//! that does not explain the ink, and the rest go to the verdict with their `evidence`.

use super::blot::Blot;
use super::cause::PictureCause;
use super::evidence::Evidence;
use super::grid::Fitted;
use super::ink::Ink;
use super::palette::Palette;
use super::pixels::Pixels;
use super::residue::Residue;
use super::scene::Scene;
use super::{lines, proof, survey, tiles};
use crate::InputFormat;
use crate::read::bitmap::{Bitmap, Spot};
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
        let is_sure = as_pixels
            .iter()
            .flat_map(|it| &it.rivals)
            .any(|(walls, _)| walls.openings().len() == 2);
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

/// What a grid gives, and how well the picture backs it.
struct Sighting {
    outcome: Verdict,
    backing: u32,
    evidence: Evidence,
}

fn verdict(sightings: Vec<Sighting>) -> Option<Verdict> {
    let most = sightings.iter().map(|it| it.backing).max()?;
    let mut best = sightings.iter().filter(|it| it.backing == most && it.outcome.is_ok());
    let is_rivalled = |best: &Sighting| {
        sightings.iter().any(|it| best.evidence.is_rivalled_by(&it.evidence, it.outcome.is_ok()))
    };
    if best.any(is_rivalled) {
        return Some(Err(PictureCause::EitherShade.refusal()));
    }
    let proposals = sightings.into_iter().map(|it| Proposal::from(it.outcome).backed(it.backing));
    judge(proposals, |first, rival| {
        let size = |it: &crate::Reading| (it.maze.grid().width(), it.maze.grid().height());
        let is_one_grid = size(first) == size(rival);
        if is_one_grid { PictureCause::DoubtfulWalls } else { PictureCause::EitherShade }.refusal()
    })
}

#[derive(Default)]
struct Grids {
    /// They differ only in their doubtful lines, so the picture backs each as well as the first.
    rivals: Vec<(Walls, Placement)>,
    /// The same, taking in what looks like a frame round those.
    framed: Vec<(Walls, Placement)>,
}

/// `outline` is the length of the picture's boldest lines, which a grid must account for.
fn grids_in(ink: &Ink, strokes: &Bitmap, outline: u64) -> Grids {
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
    let Some(outer) = found.next() else { return Grids::default() };
    let has_ends = |grids: &[(Walls, Placement)]| grids[0].0.openings().len() == 2;
    // A frame has no opening, and a rule leaves many.
    let inner = (!matches!(outer[0].0.openings().len(), 1 | 2)).then(|| found.next()).flatten();
    let fills_it = |it: &Vec<(Walls, Placement)>| {
        has_ends(it) && it[0].1.across.cells.min(it[0].1.down.cells) >= 4
    };
    match inner.filter(fills_it) {
        Some(inner) => Grids { rivals: inner, framed: outer },
        None => Grids { rivals: outer, ..Grids::default() },
    }
}

fn are_in_one_side(openings: &[Vec<Spot>], at: Placement) -> bool {
    let [first, .., last] = openings else { return false };
    let (a, b, right, bottom) = (first[0], last[0], at.across.cells - 1, at.down.cells - 1);
    a.0 == b.0 && [0, right].contains(&a.0) || a.1 == b.1 && [0, bottom].contains(&a.1)
}

/// A picture under one guess at the colour of its walls.
struct Look<'a> {
    scene: &'a Scene<'a>,
    strokes: &'a Bitmap,
    colours: Option<(&'a Pixels<'a>, Palette)>,
    light_walls: bool,
}

impl Look<'_> {
    fn as_pixels(&self) -> Option<Grids> {
        let rivals = vec![tiles::from_pixels(self.strokes, self.is_forced())?];
        Some(Grids { rivals, ..Grids::default() })
    }

    fn is_forced(&self) -> bool {
        self.scene.options.format == Some(InputFormat::Pixels)
    }

    fn propose(&self, Grids { rivals, framed }: Grids, ink: Option<&Ink>) -> Vec<Sighting> {
        let weigh = |grids: Vec<_>| {
            let mut sightings = grids.into_iter().map(|grid| self.weigh(grid, ink));
            let first = sightings.next().flatten();
            // A rival can cast doubt on an answer, but cannot give one in its place.
            let rivals = first.as_ref().is_some_and(|it| it.outcome.is_ok()).then_some(sightings);
            first.into_iter().chain(rivals.into_iter().flatten().flatten())
        };
        let mut weighed = Vec::from_iter(weigh(rivals));
        // A frame has no openings, so one that has ends is a border, with marks just inside it.
        weighed.extend(weigh(framed).filter(|it| it.outcome.is_ok() || it.evidence.is_pointed_at));
        let backing = weighed.first().map_or(0, |it| it.backing);
        weighed.into_iter().map(|it| Sighting { backing, ..it }).collect()
    }

    /// `None` if the grid is not what the picture shows.
    fn weigh(&self, (walls, at): (Walls, Placement), ink: Option<&Ink>) -> Option<Sighting> {
        let is_told = self.scene.light_walls.is_some();
        if self.is_forced() && self.light_walls && !is_told {
            return None;
        }
        // A tile of another colour is a mark or a thing, and no wall.
        if matches!(walls, Walls::Tiles(_)) && self.colours.is_some_and(|it| !it.1.is_strict()) {
            return None;
        }
        let cells = f64::from(at.across.cells) * f64::from(at.down.cells);
        let (area, (width, height)) = (cells * at.across.pitch * at.down.pitch, self.scene.size);
        // A few cells of a photographed maze can happen to stand upright.
        if !self.scene.is_drawn && cells < 36.0 && area * 5.0 < (width * height) as f64 {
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
        let is_doubtful = is_thin && self.is_smeared(&blots, at) || proof::is_halved(&walls, at);
        let objection = objection.or(is_doubtful.then_some(PictureCause::DoubtfulWalls));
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
        let is_one_sided = are_in_one_side(&fitted.openings, at);
        let marks = fitted.blots.iter().filter(|it| it.tint.is_some() || it.is_plain);
        pointed.extend(
            marks.map(|it| if it.is_plain { it.centre } else { it.points[it.points.len() / 2] }),
        );
        let is_pointed_at =
            pointed.iter().filter(|&&it| fitted.is_floor(it)).count() * 2 > pointed.len();

        let (has_marks, openings) = (!fitted.blots.is_empty(), fitted.openings.len());
        let has_a_filled_cell =
            fitted.blots.iter().any(|it| it.is_mark() && it.area > 0.85 * at.clear.powi(2));
        let (outcome, pieces) = fitted.settle(self.scene);
        let sides_at_edge = proof::sides_at_edge(at, self.strokes);
        let evidence = Evidence {
            light_walls: self.light_walls,
            is_told: is_told || self.is_forced(),
            is_thin,
            is_inside_out,
            area,
            is_margin,
            open_corridors,
            breaks,
            is_open_sided,
            is_lopsided: sides_at_edge == 1,
            openings,
            is_one_sided,
            pieces,
            is_riddled: pieces > 4 && pieces as f64 * 25.0 > cells,
            has_no_way: pieces > 1
                && outcome.as_ref().is_ok_and(|it| it.maze.shortest_moves().is_none()),
            has_two_ends,
            has_marks,
            is_pointed_at,
            is_shown,
        };
        if evidence.is_only_a_negative() && !is_told {
            return None;
        }
        // A side with both openings may be what a cut has left, if no way joins them or the picture goes on.
        let is_cut = is_one_sided
            && (evidence.has_no_way || sides_at_edge == 3 || proof::has_stubs(at, self.strokes, 0));
        let doubt = if (is_cut || is_open_sided && pieces > 1) && !self.is_forced() {
            Some(PictureCause::CutOff)
        } else if (is_thin || !self.scene.is_drawn) && has_a_filled_cell && evidence.has_no_way {
            // The rim of a dark mark can pass for a wall.
            Some(PictureCause::DoubtfulWalls)
        } else {
            evidence.may_be_a_negative(outcome.is_ok()).then_some(PictureCause::EitherShade)
        };
        let outcome = objection.or(doubt).map_or(outcome, |it| Err(it.refusal()));
        Some(Sighting { outcome, backing: evidence.backing(), evidence })
    }

    /// JPEG smears a mark that fills its cell over the cell's sides, and hides a fine wall.
    fn is_smeared(&self, blots: &[Blot], at: Placement) -> bool {
        at.across.pitch * (1.0 - at.clear) < 1.8
            && blots.iter().any(|it| it.is_mark() && it.is_plain && it.area > 0.95)
            && (at.across.pitch.fract() != 0.0
                || self.colours.is_some_and(|(pixels, _)| !pixels.has_few_colours()))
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
