//! Players of a chase, who see only the scene and steer as a swipe does.

use std::collections::VecDeque;

use hedgerow_game::*;
use hedgerow_maze::puzzle::Kind;
use hedgerow_maze::{Cell, Grid, Point};

/// The foxes are seen as they were 250 ms ago.
const LAG: usize = 15;
const TICKS_A_CELL: i32 = 12;
const FOX_TICKS_A_CELL: i32 = 15;
/// A way is safe enough if it stays ahead of every fox for so many cells.
const FAR_ENOUGH: i32 = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Wits {
    IgnoresFoxes,
    LooksAhead,
}

/// Plays until the round is over.
pub fn chase(app: &mut App, wits: Wits) {
    let mut sightings: VecDeque<Vec<Actor>> = VecDeque::new();
    for tick in 0.. {
        let Some(scene) = app.view().scene.filter(|_| app.screen() == Screen::Playing) else {
            return;
        };
        let bites =
            |it: &&Actor| matches!(it.role, Role::Fox(_, mood) if mood != Mood::Afraid(false));
        sightings.push_back(scene.actors.iter().filter(bites).copied().collect());
        if sightings.len() > LAG + 1 {
            sightings.pop_front();
        }
        if tick % 3 == 0 {
            let foxes = if wits == Wits::LooksAhead { &sightings[0][..] } else { &[] };
            let here = scene.actor(Role::YOU).unwrap();
            let (from, to) =
                (scene.grid.centre(here.cell), scene.grid.centre(best_way(&scene, here, foxes)));
            app.command(Command::Steer(0, Point::new(to.x - from.x, to.y - from.y)));
        }
        app.tick();
        app.take_events();
    }
}

fn best_way(scene: &Scene, here: Actor, foxes: &[Actor]) -> Cell {
    let props = scene.things.unwrap().props();
    let mut prizes: Vec<Cell> =
        props.filter(|it| it.kind == Kind::Berry).map(|it| it.cell).collect();
    if prizes.is_empty() {
        prizes.extend(scene.maze.goals());
    }
    prizes.extend(scene.finds.iter().map(|find| find.cell).filter(|_| !foxes.is_empty()));
    let (grid, to_go) = (scene.grid, scene.grid.distances(&prizes));
    let arrivals: Vec<_> = foxes.iter().map(|&fox| arrivals(grid, fox)).collect();
    let worth = |&first: &Cell| {
        let head_start = ticks_to_cross(grid, here, first, TICKS_A_CELL);
        let is_clear = |cell: Cell, moves: i32| {
            let leaving = head_start + moves * TICKS_A_CELL;
            arrivals.iter().all(|fox| fox[cell as usize] > leaving)
        };
        let reached = flood(grid, here.cell, first, is_clear);
        let room = reached.iter().flatten().max().map_or(0, |&moves| moves.min(FAR_ENOUGH));
        let prize = prizes.iter().filter_map(|&prize| reached[prize as usize]).min();
        let is_free = foxes.is_empty()
            || scene
                .maze
                .goals()
                .iter()
                .any(|it| prizes.contains(it) && reached[*it as usize].is_some());
        (
            if is_free { -FAR_ENOUGH } else { -room },
            prize.map_or(i32::MAX, |it| it * TICKS_A_CELL + head_start),
            to_go.get(first),
        )
    };
    grid.passages(here.cell).min_by_key(worth).unwrap()
}

/// The earliest tick from now at which a fox that never turns back could enter each cell.
fn arrivals(grid: &Grid, fox: Actor) -> Vec<i32> {
    let mut arrivals = vec![i32::MAX; grid.slots()];
    arrivals[fox.cell as usize] = 0;
    let is_behind = |&next: &Cell| {
        let (from, to) = (grid.centre(fox.cell), grid.centre(next));
        (to.x - from.x) * fox.heading.x + (to.y - from.y) * fox.heading.y < -0.5
    };
    for first in grid.passages(fox.cell).filter(|next| !is_behind(next)) {
        let head_start = ticks_to_cross(grid, fox, first, FOX_TICKS_A_CELL) - LAG as i32;
        for (tick, moves) in arrivals.iter_mut().zip(flood(grid, fox.cell, first, |_, _| true)) {
            *tick = moves.map_or(*tick, |it| (head_start + (it - 1) * FOX_TICKS_A_CELL).min(*tick));
        }
    }
    arrivals
}

fn ticks_to_cross(grid: &Grid, actor: Actor, next: Cell, ticks_a_cell: i32) -> i32 {
    let border = grid.centre(actor.cell).towards(grid.centre(next), 0.5);
    (((border.x - actor.at.x).abs() + (border.y - actor.at.y).abs()) * f64::from(ticks_a_cell))
        as i32
}

/// The moves to each cell by way of `first`, through cells that are clear at that move.
fn flood(
    grid: &Grid,
    from: Cell,
    first: Cell,
    is_clear: impl Fn(Cell, i32) -> bool,
) -> Vec<Option<i32>> {
    let (mut reached, mut queue) = (vec![None; grid.slots()], VecDeque::from([(first, 1)]));
    while let Some((cell, moves)) = queue.pop_front() {
        if cell != from && moves <= 40 && reached[cell as usize].is_none() && is_clear(cell, moves)
        {
            reached[cell as usize] = Some(moves);
            queue.extend(grid.passages(cell).map(|next| (next, moves + 1)));
        }
    }
    reached
}
