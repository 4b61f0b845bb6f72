//! Mazes in photographs, and in any other picture that is not of an upright rectangle.
//!
//! `sheet` evens out the light, `pens` picks out the ink, `lines` measures it, and `figure` finds the
//! maze. Then `lattice` tries to fit square cells to it. Where none explain the ink, `corridors`
//! follows it as it is drawn.

mod cells;
mod corridors;
mod ends;
mod figure;
mod hull;
mod lattice;
mod lines;
mod pens;
mod sheet;
mod upright;
mod yard;

use hedgerow_maze::{Grid, Point};

use self::figure::Figure;
use self::lattice::{Fit, Lattice};
use self::pens::{LEAST_CONTRAST, Pens, Strokes};
use self::sheet::{Sheet, finest};
use self::yard::Yard;
use super::ends::Origin;
use super::picture::cause::PictureCause;
use super::picture::scene::Scene;
use super::plane::Plane;
use super::projection::Projection;
use super::verdict::{Proposal, Verdict, judge};
use crate::{Cause, Reading};

/// `None` if there is nothing like a maze in the picture.
pub(super) fn read(scene: &Scene) -> Option<Verdict> {
    let (mut looks, mut dark_on_light) = (Vec::new(), None);
    for sheet in Sheet::guesses(scene)? {
        let pens = Pens::of(&sheet.lack, LEAST_CONTRAST);
        looks.extend(pens.and_then(|pens| look(&sheet, &pens, |_| true, scene)));
        if !sheet.has_light_walls {
            dark_on_light = Some(sheet);
        }
        if looks.iter().any(is_final) {
            break;
        }
    }
    if let Some(sheet) = dark_on_light.filter(|_| !looks.iter().any(is_final)) {
        by_fine_lines(&sheet, scene, &mut looks);
    }
    let proposal = |look: Verdict| {
        let unexplained = look.as_ref().err().filter(|_| !is_final(&look)).cloned();
        Proposal::from(look).leaving(unexplained)
    };
    judge(looks.into_iter().map(proposal), |_, _| PictureCause::EitherShade.refusal())
}

/// Whether a look has made out the walls. Another could then only get further by leaving something out.
fn is_final(look: &Verdict) -> bool {
    use PictureCause::{Bridges, ColouredFloor, CutOff, MarkOnWall, Several, Symbols};

    let Err(error) = look else { return true };
    matches!(
        error.reason(),
        Cause::Picture(
            Bridges | ColouredFloor { .. } | CutOff | MarkOnWall { .. } | Several | Symbols { .. }
        )
    )
}

/// Reads only what a pen or a pencil could have drawn, or else only what is bolder than a ruling.
fn by_fine_lines(sheet: &Sheet, scene: &Scene, looks: &mut Vec<Verdict>) -> Option<()> {
    let sheet = sheet.fine_lines()?;
    // A few corridors among so little ink could be there by chance.
    let is_fine = |figure: &Figure| {
        figure.thickness() < 1.2 * finest(&sheet.lack) as f64
            && figure.hull.breadth() > 4.0 * figure.corridor
    };
    let pens = Pens::of(&sheet.lack, LEAST_CONTRAST / 2.0)?;
    looks.extend(look(&sheet, &pens, is_fine, scene));
    let pens = (!looks.iter().any(is_final)).then(|| pens.over_ruling())??;
    let is_on_ruling =
        |figure: &Figure| is_fine(figure) && figure.margins().all(|it| pens.is_ruled(&it));
    // A wall that has faded to the ruling's strength is not seen, but the loop that it leaves is.
    let ruled =
        look(&sheet, &pens, is_on_ruling, scene)?.and_then(|it| match has_loop(it.maze.grid()) {
            true => Err(PictureCause::DoubtfulWalls.refusal()),
            false => Ok(it.remarking("paler lines are the paper's ruling")),
        });
    looks.push(ruled);
    Some(())
}

/// Whether a floor that is all of one piece goes round any wall.
fn has_loop(grid: &Grid) -> bool {
    let onward = |cell| grid.passages(cell).filter(move |&next| next > cell);
    let is_in_room = |&cell: &_| match Vec::from_iter(onward(cell))[..] {
        [a, b] => onward(a).any(|far| grid.has_passage(b, far)),
        _ => false,
    };
    let rooms = grid.cells().filter(is_in_room).count();
    grid.cells().flat_map(onward).count() >= grid.cell_count() + rooms
}

fn look(
    sheet: &Sheet,
    pens: &Pens,
    is_believed: impl Fn(&Figure) -> bool,
    scene: &Scene,
) -> Option<Verdict> {
    pens.guesses().find_map(|strokes| {
        let figure = Figure::find(&strokes).filter(&is_believed)?;
        // Paper between dark lines is no light wall.
        if sheet.has_light_walls
            && scene.light_walls.is_none()
            && figure.thickness() > 1.3 * figure.corridor
        {
            return None;
        }
        let mut verdict = read_figure(&figure, &sheet.view, scene)?;
        if verdict.as_ref().is_ok_and(|it| meets(it, &strokes.faint, &figure, &sheet.view)) {
            // They may be walls in a lighter pencil. They are if that still leaves a maze with a way.
            let figure = Figure::find(&Strokes { walls: strokes.faint.clone(), ..strokes });
            let stricter = figure.and_then(|it| read_figure(&it, &sheet.view, scene)?.ok());
            verdict = stricter.ok_or_else(|| PictureCause::DoubtfulWalls.refusal());
        }
        // With no grid to bear them out, such broad walls may as well be the paper.
        let broadest = if sheet.has_light_walls { 0.6 } else { 0.8 } * figure.corridor;
        if scene.light_walls.is_none()
            && figure.thickness() > broadest
            && verdict.as_ref().is_ok_and(|it| !has_grid(it))
        {
            verdict = Err(PictureCause::EitherShade.refusal());
        }
        let is_in_doubt = |it: &Reading| {
            let is_broad = figure.thickness() > 0.4 * figure.corridor;
            is_broad
                && it.origin != Origin::Given
                && figure.dots.len() < 2
                && figure.has_pockets(it.origin != Origin::Opening)
        };
        if scene.light_walls.is_none() && verdict.as_ref().is_ok_and(is_in_doubt) {
            verdict = Err(PictureCause::EitherShade.refusal());
        }
        if figure.has_loose_wall && !figure.has_rival && verdict.is_ok() {
            verdict = Err(PictureCause::DoubtfulWalls.refusal());
        }
        let is_chosen = scene.options.pixel_ends().iter().all(Option::is_some) && verdict.is_ok();
        Some(if figure.is_cut_off() {
            Err(PictureCause::CutOff.refusal())
        } else if figure.has_rival && !is_chosen {
            Err(PictureCause::Several.refusal())
        } else if sheet.has_light_walls {
            verdict.map(|it| it.remarking("light is wall"))
        } else {
            verdict
        })
    })
}

fn has_grid(reading: &Reading) -> bool {
    reading.overlay.as_ref().is_none_or(|overlay| overlay.clearance.is_none())
}

/// Whether a way through corridors runs into a line of `ink`, or ends against one.
fn meets(reading: &Reading, ink: &Plane<bool>, figure: &Figure, view: &Projection) -> bool {
    let way = if has_grid(reading) { None } else { reading.maze.solve() };
    let corners = way.and_then(|way| reading.way_in_picture(&way)).unwrap_or_default();
    let corners: Vec<Point> = corners.into_iter().map(|it| view.inverse().apply(it)).collect();
    let is_lined = |point: Point, corridors: f64| {
        let reach = (corridors * figure.corridor) as usize + 1;
        ink.pixel_at(point)
            .is_some_and(|it| ink.around(it, reach).filter(|&it| ink[it]).count() > 4 * reach)
    };
    let steps = |pair: &[Point]| {
        let (from, to, count) =
            (pair[0], pair[1], (pair[0].distance(pair[1]) / figure.corridor * 8.0) as u32 + 1);
        (0..count).map(move |step| from.towards(to, f64::from(step) / f64::from(count)))
    };
    corners.windows(2).flat_map(steps).any(|point| is_lined(point, 0.08))
        || corners.first().into_iter().chain(corners.last()).any(|&end| is_lined(end, 0.2))
}

fn read_figure(figure: &Figure, view: &Projection, scene: &Scene) -> Option<Verdict> {
    let yard = Yard::of(figure);
    if yard.as_ref().is_some_and(|yard| yard.has_bridges(figure)) {
        return Some(Err(PictureCause::Bridges.refusal()));
    }
    let fit = match Lattice::fit(figure) {
        Fit::Bridges => return Some(Err(PictureCause::Bridges.refusal())),
        Fit::CutOff => return Some(Err(PictureCause::CutOff.refusal())),
        fit => fit,
    };
    let is_square = !matches!(fit, Fit::None);
    // In a drawing nothing is blurred or bent, so ink that strays from the grid was meant to.
    let is_off_grid = matches!(fit, Fit::Missed) || matches!(fit, Fit::Astray) && scene.is_drawn;
    if is_square && (yard.is_some() || matches!(fit, Fit::Grid(_))) && figure.has_cut_walls() {
        return Some(Err(PictureCause::CutOff.refusal()));
    }
    if let Fit::Grid(lattice) = fit
        && let Some(verdict) = cells::read(lattice, figure, view, scene).transpose()
    {
        return Some(verdict);
    }
    let yard = yard?;
    if scene.options.start.is_some() || scene.options.goal.is_some() {
        return Some(Err(PictureCause::NoGrid.refusal()));
    }
    let followed = corridors::follow(yard, figure, is_square, view, scene);
    Some(if is_off_grid && (followed.is_ok() || !is_final(&followed)) {
        Err(PictureCause::DoubtfulWalls.refusal())
    } else {
        followed
    })
}
