//! A maze as an errand: a picture by each end, and a garden round them.

use hedgerow_art::Keepsake;
use hedgerow_maze::Point;

use super::walls::{Placement, Walls};
use crate::WriteError;
use crate::book::pictures::{Errand, Finish, Motif, Picture};
use crate::book::puzzle::Puzzle;
use crate::book::stage::End;
use crate::draw::{self, Colour, GOAL_COLOUR, Layer, Path, Pen, START_COLOUR};
use crate::write::pdf::{Area, Page, WIDEST_CELL};

/// As shares of a picture's side: how far an arrow stands out, how far from it a picture may be
/// and still seem to belong to it, and the gap that keeps scenery from the two that matter.
const ARROW: f64 = 0.17;
const NEAR: f64 = 0.3;
const CLEARING: f64 = 0.3;
/// A maze is tried at this many sizes, from filling the room to leaving a band above and below.
const SIZES: u8 = 8;
/// In millimetres. A smaller cell has a dot or a star, and not a small copy of its picture.
const LEAST_MINIATURE: f64 = 8.0;
/// An end that has no door, and a cell this large, has its picture there and nowhere else.
const LEAST_FOR_A_PICTURE: f64 = 13.0;
const GROUND: Pen = Pen { width: 0.45, is_round: true };

struct Scene<'a> {
    room: Area,
    /// The longer side of a picture.
    side: f64,
    puzzle: &'a Puzzle,
    errand: &'a Errand,
}

/// Where everything went.
struct Plan {
    maze: Placement,
    /// The start's and the goal's, unless that stands in its cell.
    pictures: [Option<Area>; 2],
    /// Whether each is by its door.
    are_near: [bool; 2],
    taken: Vec<Area>,
}

fn side(room: Area) -> f64 {
    (0.23 * room.width).min(0.165 * room.height)
}

/// What a maze is sure to have of a room.
pub(super) fn between_pictures(room: Area) -> Area {
    let (side, band) = (side(room), (1.02 + ARROW) * side(room));
    room.inset(0.04 * side).trimmed(band - 0.04 * side, band - 0.04 * side)
}

/// The least width that its cells can come to.
pub(super) fn least_cell(room: Area, puzzle: &Puzzle) -> f64 {
    fit(with_room_for_arrows(between_pictures(room), side(room), puzzle), puzzle)
}

/// `turn` varies the scenery.
pub(super) fn set(
    page: &mut Page,
    room: Area,
    puzzle: &Puzzle,
    errand: &Errand,
    walls: Walls,
    turn: usize,
) -> Result<(), WriteError> {
    let scene = Scene { room, side: side(room), puzzle, errand };
    let mut plan = scene.plan();
    walls.set(
        page,
        puzzle,
        puzzle.question.clone().without(&["start", "goal", "halo", "tint"]),
        plan.maze,
    )?;
    for (index, end) in puzzle.stage.ends.iter().enumerate() {
        scene.mark(page, &plan, index, end);
    }
    for (picture, area) in scene.pictures().into_iter().zip(plan.pictures) {
        area.inspect(|&area| picture.set(page, area, Finish::BoldLines));
    }
    scene.plant(page, &mut plan, turn);
    Ok(())
}

fn fit(room: Area, puzzle: &Puzzle) -> f64 {
    let bounds = puzzle.stage.bounds;
    (room.width / bounds.width).min(room.height / bounds.height).min(WIDEST_CELL)
}

fn with_room_for_arrows(room: Area, side: f64, puzzle: &Puzzle) -> Area {
    let is_sideways = |end: &End| end.door.is_some_and(|(_, out)| out.x.abs() > 0.6);
    let has_side_door = puzzle.backdrop.is_none() && puzzle.stage.ends.iter().any(is_sideways);
    Area::round(
        room.middle(),
        room.width - if has_side_door { 2.0 * ARROW * side } else { 0.0 },
        room.height,
    )
}

impl Scene<'_> {
    fn pictures(&self) -> [&Picture; 2] {
        [&self.errand.start, &self.errand.goal]
    }

    /// The largest maze that leaves each picture a place by its end.
    fn plan(&self) -> Plan {
        let whole = self.room.inset(0.04 * self.side).trimmed(ARROW * self.side, ARROW * self.side);
        let largest = fit(with_room_for_arrows(whole, self.side, self.puzzle), self.puzzle);
        let least = least_cell(self.room, self.puzzle);
        let sizes =
            (0..SIZES).map(|step| largest + (least - largest) * f64::from(step) / f64::from(SIZES));
        let is_good = |plan: &Plan| {
            let ends = self.puzzle.stage.ends.iter().zip(plan.are_near);
            // A door within artwork has nothing near it but the artwork.
            self.puzzle.backdrop.is_some()
                || ends.into_iter().all(|(end, is_near)| is_near || end.door.is_none())
        };
        let mut plans = sizes.filter(|&scale| scale > least).map(|scale| self.plan_at(scale));
        plans
            .find(|(plan, is_clear)| *is_clear && is_good(plan))
            .unwrap_or_else(|| self.plan_at(least))
            .0
    }

    /// With whether both pictures found a clear place.
    fn plan_at(&self, scale: f64) -> (Plan, bool) {
        let (stage, middle) = (&self.puzzle.stage, self.room.middle());
        let centre = stage.bounds.middle();
        let maze = Placement {
            origin: Point::new(middle.x - scale * centre.x, middle.y - scale * centre.y),
            scale,
        };
        let mut taken = stage.ink(maze.origin, scale);
        let arrows = [0, 1].map(|index| self.arrow(maze, &stage.ends[index]));
        taken.extend(arrows.iter().flatten().map(|&[inner, outer]| {
            Area::square(inner, 0.1 * self.side).union(Area::square(outer, 0.1))
        }));
        let (mut are_near, mut is_clear) = ([false; 2], true);
        let pictures = [0, 1].map(|index| {
            let (end, (width, height)) =
                (&stage.ends[index], self.pictures()[index].size(self.side));
            if end.door.is_none() && scale * end.room >= LEAST_FOR_A_PICTURE {
                return None;
            }
            let corner = self.room.at(0.1 + 0.8 * index as f64, index as f64);
            let aim = match (arrows[index], end.door) {
                (Some([_, outer]), Some((_, out))) => {
                    Point::new(outer.x + out.x * width / 2.0, outer.y + out.y * height / 2.0)
                }
                _ => corner,
            };
            let area = self.nearest_place(aim, width, height, &taken);
            is_clear &= area.is_some();
            let area = area.unwrap_or(Area::round(corner, width, height));
            are_near[index] =
                arrows[index].is_some_and(|[_, outer]| area.distance(outer) <= NEAR * self.side);
            taken.push(area);
            Some(area)
        });
        (Plan { maze, pictures, are_near, taken }, is_clear)
    }

    /// Its end that is in the doorway, and its end that is outside.
    fn arrow(&self, maze: Placement, end: &End) -> Option<[Point; 2]> {
        let (door, out) = end.door?;
        let (door, length) =
            (maze.of(door), (0.21 * self.side).min(0.8 * maze.scale).max(0.13 * self.side));
        let inside = (0.12 * maze.scale).min(0.4 * length).max(length - ARROW * self.side);
        Some(
            [-inside, length - inside]
                .map(|along| Point::new(door.x + out.x * along, door.y + out.y * along)),
        )
    }

    fn nearest_place(&self, aim: Point, width: f64, height: f64, taken: &[Area]) -> Option<Area> {
        let middles =
            Area::round(self.room.middle(), self.room.width - width, self.room.height - height);
        let steps = |length: f64| (14.0 * length / self.side).ceil().clamp(1.0, 120.0) as u32;
        let (across, down) = (steps(middles.width), steps(middles.height));
        let grid = (0..=down).flat_map(|y| (0..=across).map(move |x| (x, y)));
        let mut places = Vec::from_iter(grid.map(|(x, y)| {
            let at = middles.at(f64::from(x) / f64::from(across), f64::from(y) / f64::from(down));
            (at, (at.x - aim.x).powi(2) + (at.y - aim.y).powi(2))
        }));
        places.retain(|&(_, squared)| {
            squared < (3.0 * self.side).powi(2).max((0.5 * self.room.height).powi(2))
        });
        let mut best: Option<(Area, f64)> = None;
        for (at, squared) in places {
            let area = Area::round(at, width, height);
            if best.is_none_or(|(_, least)| squared < least)
                && !taken.iter().any(|it| it.overlaps(area))
            {
                best = Some((area, squared));
            }
        }
        best.map(|(area, _)| area)
    }

    /// An arrow at its door, and something in its cell unless its picture is by that.
    fn mark(&self, page: &mut Page, plan: &Plan, index: usize, end: &End) {
        let (colour, picture) = if index == 0 {
            (START_COLOUR, &self.errand.start)
        } else {
            (GOAL_COLOUR, &self.errand.goal)
        };
        let mut path = Path::default();
        if let Some([inner, outer]) = self.arrow(plan.maze, end) {
            path.polygon(if index == 0 {
                draw::pointing(outer, inner)
            } else {
                draw::pointing(inner, outer)
            });
            page.paint(Layer::stroked(
                "halo",
                path.clone(),
                Colour::WHITE,
                Pen { width: 1.0, is_round: true },
            ));
        }
        let (centre, room) = (plan.maze.of(end.centre), plan.maze.scale * end.room);
        match plan.are_near.get(index) {
            Some(true) => {}
            _ if room >= LEAST_MINIATURE => {
                picture.set(page, Area::square(centre, 0.88 * room), Finish::BoldLines)
            }
            _ if index == 0 => path.circle(centre, 0.32 * room),
            _ => draw::star(&mut path, centre, 0.46 * room),
        }
        if !path.steps.is_empty() {
            page.paint(Layer::filled("end", path, colour));
        }
    }

    /// Fills the gaps along the top of the room with sky, and along the bottom with garden.
    fn plant(&self, page: &mut Page, plan: &mut Plan, turn: usize) {
        let (side, room, errand) = (self.side, self.room, self.errand);
        for picture in plan.pictures.into_iter().flatten() {
            let wider = picture.width + 2.0 * CLEARING * side;
            plan.taken.push(Area::round(picture.middle(), wider, picture.height + 0.1 * side));
        }
        let ([sun, cloud], landmarks, plants) = (errand.sky(), errand.landmarks(), errand.plants());
        let pick = |all: &[Picture], later: usize| all[(turn + later) % all.len()].clone();
        let grass = Picture::from(Motif::Keepsake(Keepsake::Grass));
        let small = if cloud.size(1.0).1 < 0.8 { 1.0 } else { 0.5 };
        // Each with its side, and how far it is off the ground.
        let mut above = vec![
            (cloud.clone(), 0.72 * small, 0.2),
            (cloud.clone(), 0.55 * small, 0.58),
            (cloud, 0.62 * small, 0.3),
        ];
        let flyers = errand.flyers();
        if !flyers.is_empty() && turn % 3 != 1 {
            above.insert(1 + turn % 2, (pick(&flyers, turn / 3), 0.4, 0.35));
        }
        if flyers.is_empty() || turn % 3 != 2 {
            above.insert(0, (sun, 0.66, 0.3));
        }
        let below = [
            (pick(&landmarks, 0), 0.85, 0.0),
            (pick(&plants, 0), 0.52, 0.0),
            (grass.clone(), 0.2, 0.0),
            (pick(&landmarks, 1), 0.72, 0.0),
            (pick(&plants, 1), 0.48, 0.0),
            (grass, 0.2, 0.0),
            (pick(&plants, 2), 0.52, 0.0),
            (pick(&landmarks, 2), 0.8, 0.0),
        ];
        let ink = plan.taken.iter().copied().reduce(Area::union).unwrap_or(room);
        let lowest = plan.pictures[1].map_or(room.bottom(), |_| ink.bottom().min(room.bottom()));
        let rows = [
            (&above[..], room.top + side, plan.pictures[0]),
            (&below[..], lowest - 0.05 * side, plan.pictures[1]),
        ];
        for (row, ground, neighbour) in rows {
            // From the far side, so that the largest is furthest from the picture that matters.
            let is_from_the_right =
                neighbour.map_or(turn.is_multiple_of(2), |it| it.middle().x < room.middle().x);
            let mut along = 0.0;
            for (picture, share, height) in row {
                let (width, _) = picture.size(share * side);
                let place = |along: f64| {
                    let x = if is_from_the_right {
                        room.right() - along - width / 2.0
                    } else {
                        room.left + along + width / 2.0
                    };
                    picture.standing(Point::new(x, ground - height * side), share * side)
                };
                let tries = (0..).map(|step: u32| along + 0.1 * side * f64::from(step));
                let is_clear = |&along: &f64| {
                    !plan.taken.iter().any(|it| it.overlaps(place(along).inset(-0.04 * side)))
                };
                let Some(found) = tries.take_while(|it| it + width <= room.width).find(is_clear)
                else {
                    continue;
                };
                let area = place(found);
                if *height == 0.0 {
                    ground_under(page, area, room);
                }
                picture.set(page, area, Finish::Lines);
                plan.taken.push(area);
                along = found + width + if *height == 0.0 { 0.1 } else { 0.22 } * side;
            }
        }
    }
}

fn ground_under(page: &mut Page, area: Area, room: Area) {
    let (mut path, reach, y) = (Path::default(), 0.08 * area.width, area.bottom() - 0.4);
    path.move_to(Point::new((area.left - reach).max(room.left), y));
    path.line_to(Point::new((area.right() + reach).min(room.right()), y));
    page.paint(Layer::stroked("ground", path, Colour::BLACK, GROUND));
}
