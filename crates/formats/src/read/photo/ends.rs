//! Where a way through corridors starts and ends.

use hedgerow_maze::Point;

use super::figure::Figure;
use super::yard::{NARROWEST, Yard};
use crate::read::end_cause::{EndCause, Which};
use crate::read::ends::Origin;
use crate::read::picture::blot::Blot;
use crate::read::picture::cause::PictureCause;
use crate::read::picture::marks::{self, Clues};
use crate::read::picture::scene::{Scene, pixel};
use crate::read::plane::{Pixel, middle};
use crate::read::projection::Projection;
use crate::{Advice, ReadError};

/// In corridors. An opening in a nook of the outline is found at the nook's mouth, well out from its mark.
const NOOK: f64 = 2.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Given,
    Dot,
    Opening,
    Hub,
}

#[derive(Clone, Copy)]
pub(super) struct End {
    pub pixel: Pixel,
    pub source: Source,
}

impl Source {
    pub fn origin(self) -> Origin {
        match self {
            Self::Given => Origin::Given,
            Self::Dot => Origin::Mark,
            Self::Opening => Origin::Opening,
            Self::Hub => Origin::Custom,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Given => "the point",
            Self::Dot => "the dot",
            Self::Opening => "the opening",
            Self::Hub => "the hub",
        }
    }
}

/// Points that were given come first. Then come dots, openings and the hub of a round maze. `view`
/// leads from the sheet to the picture.
pub(super) fn find(
    yard: &Yard,
    figure: &Figure,
    view: &Projection,
    scene: &Scene,
) -> Result<[End; 2], ReadError> {
    let given = scene.options.pixel_ends().map(|end| Some(view.inverse().apply(end?)));
    let place = |point: Option<Point>, end: Which| {
        let outside =
            || ReadError::misplaced_end(EndCause::OffPicture(end)).advising(Advice::Pixels);
        let pixel = point.map(|point| yard.floor_near(point).ok_or_else(outside)).transpose();
        pixel.map(|pixel| Some(End { pixel: pixel?, source: Source::Given }))
    };
    let (start, goal) = (place(given[0], Which::Start)?, place(given[1], Which::Goal)?);
    let drawn = match drawn(yard, figure, given, view, scene) {
        Err(PictureCause::MarkOnWall { .. }) if start.is_some() && goal.is_some() => None,
        drawn => drawn.map_err(PictureCause::refusal)?,
    };
    let other = |known: End| {
        let distance = |end: &&End| middle(end.pixel).distance(middle(known.pixel)) as u64;
        drawn.iter().flatten().max_by_key(distance).copied()
    };
    let ends = match (start, goal) {
        (Some(start), Some(goal)) => Some([start, goal]),
        (Some(start), None) => other(start).map(|goal| [start, goal]),
        (None, Some(goal)) => other(goal).map(|start| [start, goal]),
        (None, None) => drawn,
    };
    ends.ok_or_else(|| PictureCause::NoEnds { openings: yard.openings.len() }.refusal())
}

/// The ends that the picture shows, if it accounts for every mark.
fn drawn(
    yard: &Yard,
    figure: &Figure,
    given: [Option<Point>; 2],
    view: &Projection,
    scene: &Scene,
) -> Result<Option<[End; 2]>, PictureCause> {
    // Marks are measured in corridors.
    let to_sheet = Projection::scaling(figure.corridor, Point::default());
    let (back, in_corridors) = (yard.view.inverse(), to_sheet.inverse());
    let place = |point: Point| pixel(view.apply(to_sheet.apply(point)));
    let mut openings = yard.openings.clone();
    openings.sort_by_key(|&(x, y)| (y, x));
    let clues = Clues {
        openings: Vec::from_iter(
            openings.iter().map(|&it| vec![in_corridors.apply(yard.view.apply(middle(it)))]),
        ),
        reach: NOOK,
        near: 1.2,
        given: given.map(|end| Some(in_corridors.apply(end?))),
    };
    let mut blots = figure.blots(|point| in_corridors.apply(point), view, scene);
    blots.retain(|blot| {
        let held = blot.points.iter().filter(|&&it| yard.holds(to_sheet.apply(it)));
        held.count() * 2 > blot.points.len()
    });
    let is_bare = blots.is_empty();
    let (marks, lines): (Vec<Blot>, Vec<Blot>) = blots.into_iter().partition(Blot::is_mark);
    let marked = match marks::ends(marks, &clues) {
        Err(_) if !scene.heeds_symbols() => [None, None],
        marked => marked.map_err(|it| PictureCause::Symbols {
            at: place(it.centre),
            may_be_ends: it.may_be_end,
        })?,
    };
    let anchors = clues.openings.iter().flatten().chain(clues.given.iter().flatten()).copied();
    let anchors = Vec::from_iter(anchors.chain(marked.iter().flatten().map(|it| it.centre)));
    // With no cells, a way that is drawn in is told from a coloured wall only by its ends.
    let is_way = |line: &&Blot| {
        anchors.iter().any(|&it| line.distance(it) < NOOK)
            && line.area < 0.6 * line.length.powi(2)
            && line.length > 3.0
    };
    if let Some(field) = lines.iter().find(|it| !is_way(it) && scene.heeds_symbols()) {
        return Err(PictureCause::ColouredFloor { at: place(field.centre) });
    }

    // A dot that is neither in the yard nor outside an opening shows that some of the maze was missed.
    let is_stray = |&dot: &Point| {
        let is_far = |it: &Point| it.distance(in_corridors.apply(dot)) > NOOK + 1.0;
        !yard.holds(dot) && (figure.hull.beyond(dot) < 0.0 || anchors.iter().all(is_far))
    };
    if marked.iter().any(Option::is_none)
        && given.contains(&None)
        && figure.dots_about().any(|it| is_stray(&it))
    {
        return Err(PictureCause::DoubtfulWalls);
    }

    let dot = |mark: &Blot| {
        let centre = to_sheet.apply(mark.centre);
        let is_post =
            mark.tint.is_none() && mark.length * figure.corridor < 1.7 * figure.thickness();
        let is_clear = yard.clearance.at(back.apply(centre)) > NARROWEST * yard.half
            && mark.length > 0.2
            && !is_post;
        let is_in_sight = |&pixel: &Pixel| {
            let mut line =
                (0..32).map(|it| back.apply(centre).towards(middle(pixel), f64::from(it) / 32.0));
            line.all(|it| yard.clearance.at(it) > 0.0)
        };
        let pixel = yard.floor_near(centre).filter(|it| is_clear && is_in_sight(it));
        let pixel = pixel.ok_or(PictureCause::MarkOnWall { at: place(mark.centre) })?;
        Ok(End { pixel, source: Source::Dot })
    };
    let opening = |index: usize| End { pixel: openings[index], source: Source::Opening };
    let left_by = |mark: &Blot| match (openings.len(), clues.opening_by(mark)) {
        (1, None) => Some(opening(0)),
        (2, Some(own)) => Some(opening(1 - own)),
        _ => None,
    };
    Ok(match (&marked, openings.len()) {
        ([Some(start), Some(goal)], _) => Some([dot(start)?, dot(goal)?]),
        ([Some(start), None], _) => Some(dot(start)?).zip(left_by(start)).map(Into::into),
        ([None, Some(goal)], _) => left_by(goal).zip(Some(dot(goal)?)).map(Into::into),
        (_, 2) => Some([opening(0), opening(1)]),
        (_, 1) if is_bare || lines.len() == 1 => hub(yard, figure).map(|hub| [opening(0), hub]),
        _ => None,
    })
}

/// The room in the very middle of a maze of rings.
fn hub(yard: &Yard, figure: &Figure) -> Option<End> {
    let back = yard.view.inverse();
    let centre = back.apply(figure.hull.centre());
    let radius = centre.distance(back.apply(figure.hull.top_left()));
    let appeal =
        |pixel: Pixel| f64::from(yard.clearance[pixel]) - middle(pixel).distance(centre) / 8.0;
    let near = yard
        .floor
        .around(yard.floor.pixel_at(centre)?, (radius * 0.12 + f64::from(yard.half)) as usize);
    let pixel = near
        .filter(|&pixel| !yard.is_outside[pixel])
        .max_by(|&a, &b| appeal(a).total_cmp(&appeal(b)))?;
    let is_hub =
        figure.hull.is_round() && yard.floor[pixel] && yard.clearance[pixel] > 1.3 * yard.half;
    is_hub.then_some(End { pixel, source: Source::Hub })
}

impl Yard {
    fn holds(&self, point: Point) -> bool {
        self.is_outside
            .pixel_at(self.view.inverse().apply(point))
            .is_some_and(|it| !self.is_outside[it])
    }

    /// The middle of the corridor that a point on the sheet is in or beside. For a point outside
    /// the maze, it is the opening nearby.
    fn floor_near(&self, on_sheet: Point) -> Option<Pixel> {
        let point = self.view.inverse().apply(on_sheet);
        let distance = |pixel: Pixel| middle(pixel).distance(point);
        let nearer = |a: &Pixel, b: &Pixel| distance(*a).total_cmp(&distance(*b));
        let Some(pixel) = self.floor.pixel_at(point).filter(|&pixel| !self.is_outside[pixel])
        else {
            let reach = (8.0 * f64::from(self.half)).max(self.floor.width as f64 / 6.0);
            return self.openings.iter().copied().min_by(nearer).filter(|&it| distance(it) < reach);
        };
        let climbed = self.uphill(pixel);
        // On ink, or shut in a lettered disc.
        if self.clearance[pixel] == 0.0
            || !self.floor[climbed] && self.clearance[climbed] < 2.0 * NARROWEST * self.half
        {
            let near = self.floor.around(pixel, (4.0 * self.half) as usize);
            return near.filter(|&it| self.floor[it]).min_by(nearer).map(|it| self.uphill(it));
        }
        Some(climbed)
    }

    fn uphill(&self, mut pixel: Pixel) -> Pixel {
        while self.clearance[pixel] < 0.7 * self.half
            && let Some(next) = self
                .floor
                .around(pixel, 1)
                .find(|&it| self.clearance[it] > self.clearance[pixel] + 0.3)
        {
            pixel = next;
        }
        pixel
    }
}
