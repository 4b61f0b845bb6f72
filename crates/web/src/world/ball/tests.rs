use std::f32::consts::{FRAC_PI_4, TAU};

use hedgerow_maze::{Maze, Recipe};

use super::*;

fn maze(shape: Shape, seed: u64) -> Maze {
    let side = if shape.has_one_measure() { 9 } else { 17 };
    Recipe::new(shape, side, side).with_seed(seed).build().unwrap()
}

/// One of each shape, and then one with bridges.
fn mazes(seed: u64) -> impl Iterator<Item = Maze> {
    let bridged = Recipe::new(Shape::Square, 17, 17).with_bridges(100).with_seed(seed);
    Shape::ALL.iter().map(move |&shape| maze(shape, seed)).chain(bridged.build())
}

/// Throws the ball about, and checks each step against the walls as `maze` gives them.
fn throw_about(grid: &Grid, start: Cell, steps: u32) -> usize {
    let mut random = fastrand::Rng::with_seed(1);
    let mut ball = Ball::new(grid, start);
    let (mut velocity, mut moves) = (Vector::ZERO, 0);
    for step in 0..steps {
        if random.u8(..12) == 0 {
            let speed = top_speed(grid.shape()) * f32::from(random.u8(1..=2));
            velocity = Vector::from_angle(random.f32() * TAU) * speed;
        }
        let (before, from) = (ball.cell, ball.place());
        moves += usize::from(ball.fly(grid, velocity).is_some());
        let cell = ball.cell;
        assert!(is_a_hop(grid, before, cell, 3), "{grid:?}, step {step}: {before} to {cell}");
        let to = ball.place();
        let from = vector(grid.fold(before, cell).place(point(from)));
        match grid.locate_from(cell, point(to)) {
            Some(found) => {
                assert!(is_a_hop(grid, cell, found, 3), "{grid:?}, step {step}: at {to}")
            }
            // A hedge is rounder than its tile, so a hard throw can reach the tile's very corner.
            None => {
                assert_eq!(grid.shape(), Shape::Tiles, "step {step}: at {to}");
                assert!(to.distance(to.round()) < 0.1, "step {step}: at {to}");
            }
        }
        let near = grid.cells_within(point(to - 0.5), point(to + 0.5));
        let is_on_its_face = |&it: &Cell| grid.fold(cell, it) == Fold::default();
        for wall in near.filter(is_on_its_face).flat_map(|cell| grid.own_walls(cell)) {
            let corners: Vec<_> = walls::corners(wall.stroke).collect();
            let crossed = corners.windows(2).any(|ends| cross([from, to], [ends[0], ends[1]]));
            assert!(!crossed || grid.shape() == Shape::Tiles, "{grid:?}, step {step}: {wall:?}");
        }
    }
    moves
}

fn is_a_hop(grid: &Grid, from: Cell, to: Cell, most_moves: u32) -> bool {
    from == to
        || most_moves > 0
            && grid.passages(from).any(|next| is_a_hop(grid, next, to, most_moves - 1))
}

fn cross(a: [Vector; 2], b: [Vector; 2]) -> bool {
    let straddles = |[from, to]: [Vector; 2], ends: [Vector; 2]| {
        (to - from).perp_dot(ends[0] - from) * (to - from).perp_dot(ends[1] - from) < 0.0
    };
    straddles(a, b) && straddles(b, a)
}

#[test]
fn never_crosses_a_wall_or_a_rail_in_20_000_steps_of_each_shape() {
    let open_cube = Recipe::new(Shape::Cube, 2, 2).with_loops(70).build();
    for maze in mazes(3).chain(open_cube) {
        let shape = maze.grid().shape();
        let moves = throw_about(maze.grid(), maze.start(), 20_000);
        assert!(moves > 200, "{shape}: the ball made only {moves} moves");
    }
}

#[test]
fn stays_within_tiles_that_have_no_border_and_touch_at_corners() {
    let mut random = fastrand::Rng::with_seed(5);
    let grid = Grid::from_fn(Shape::Tiles, 9, 9, |_, row| row == 4 || random.u8(..10) < 7);
    let grid = grid.unwrap();
    assert!(throw_about(&grid, grid.cell_at(4, 4).unwrap(), 20_000) > 200);
}

#[test]
fn holds_in_the_far_corner_of_the_largest_maze() {
    let maze = Recipe::new(Shape::Square, 1000, 1000).build().unwrap();
    assert!(throw_about(maze.grid(), maze.goals()[0], 10_000) > 100);
}

/// Holds whichever of the eight key directions is nearest to the next opening.
#[test]
fn keys_alone_take_it_through_every_shape_without_snagging() {
    for (maze, seed) in (0..4).flat_map(|seed| mazes(seed).map(move |maze| (maze, seed))) {
        let (grid, shape) = (maze.grid(), maze.grid().shape());
        let way = maze.solve().unwrap();
        let mut ball = Ball::new(grid, maze.start());
        let mut ticks = 0;
        while !maze.is_goal(ball.cell) {
            let onward = maze.clone().with_ends(ball.cell, maze.goals().to_vec()).unwrap();
            let next = onward.solve().unwrap().cells()[1];
            let opening = grid.sides(ball.cell).find(|side| side.beyond == Some(next)).unwrap();
            let aim = vector(opening.stroke.at(0.5)) + steering::outwards(&opening) * 0.4;
            let angle = ((aim - ball.place()).to_angle() / FRAC_PI_4).round() * FRAC_PI_4;
            ball.roll(grid, Vector::from_angle(angle));
            ticks += 1;
            assert!(ticks < 18 * way.moves(), "{shape} {seed}: stuck at {}", ball.place());
        }
    }
}

#[test]
fn a_held_key_never_makes_it_dither_between_cells() {
    for maze in mazes(9) {
        let shape = maze.grid().shape();
        for (start, key) in maze.grid().cells().step_by(5).zip((0..8u8).cycle()) {
            let mut ball = Ball::new(maze.grid(), start);
            let mut push = Vector::from_angle(f32::from(key) * FRAC_PI_4);
            let roll = |_| {
                let left = ball.cell;
                let entered = ball.roll(maze.grid(), push).entered?;
                push = vector(maze.grid().fold(left, entered).way(point(push)));
                Some(entered)
            };
            let entered: Vec<Cell> = (0..150).filter_map(roll).collect();
            let last_visits = entered.iter().filter(|&&cell| cell == ball.cell).count();
            assert!(last_visits <= 2, "{shape}, key {key} from {start}: {entered:?}");
        }
    }
}

#[test]
fn glides_to_rest_within_a_cell_and_reports_a_hard_knock() {
    let grid = Grid::from_fn(Shape::Tiles, 12, 1, |_, _| true).unwrap();
    let mut ball = Ball::new(&grid, 0);
    (0..30).for_each(|_| _ = ball.roll(&grid, Vector::X));
    let let_go = ball.place().x;
    (0..60).for_each(|_| _ = ball.roll(&grid, Vector::ZERO));
    assert!((0.3..1.0).contains(&(ball.place().x - let_go)));

    let knocks: Vec<f32> = (0..180).filter_map(|_| ball.roll(&grid, Vector::X).impact).collect();
    assert!(matches!(knocks[..], [impact] if impact > 0.8), "{knocks:?}");
}
