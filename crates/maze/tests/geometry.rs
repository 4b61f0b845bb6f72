mod common;

use hedgerow_maze::{Algorithm, Grid, Outline, Point, Recipe, Shape};

fn grids() -> impl Iterator<Item = Grid> {
    let recipes =
        common::recipes().into_iter().filter(|recipe| recipe.algorithm == Algorithm::Prim);
    recipes.map(|recipe| recipe.build().unwrap().grid().clone())
}

#[test]
fn sides_close_round_each_cell_and_match_their_neighbours() {
    for grid in grids() {
        for cell in grid.cells() {
            let sides: Vec<_> = grid.sides(cell).collect();
            for (side, next) in sides.iter().zip(sides.iter().cycle().skip(1)) {
                let end = side.stroke.at(1.0);
                assert!(end.distance(next.stroke.at(0.0)) < 1e-9, "{grid:?} {cell}");
                assert!(
                    (-1e-9..grid.extent().x + 1e-9).contains(&end.x)
                        && (-1e-9..grid.extent().y + 1e-9).contains(&end.y)
                );
                if let Some(beyond) = side.beyond {
                    let twin = grid.sides(beyond).find(|twin| twin.beyond == Some(cell)).unwrap();
                    assert!(twin.open == side.open && twin.stroke.at(0.0).distance(end) < 1e-9);
                }
            }
        }
    }
}

#[test]
fn a_point_inside_a_cell_is_located_there() {
    for grid in grids() {
        for cell in grid.cells() {
            for side in grid.sides(cell) {
                let inside = grid.centre(cell).towards(side.stroke.at(0.3), 0.8);
                assert_eq!(grid.locate(inside), Some(cell), "{grid:?}");
            }
        }
        for outside in [-1.0, 1e12, f64::NAN, f64::INFINITY] {
            assert_eq!(grid.locate(Point::new(outside, 0.5)), None);
        }
    }
}

#[test]
fn a_box_finds_every_cell_that_it_touches_and_few_more() {
    let mut random = fastrand::Rng::with_seed(1);
    for grid in grids() {
        for _ in 0..8 {
            let low = Point::new(
                random.f64() * grid.extent().x - 2.0,
                random.f64() * grid.extent().y - 2.0,
            );
            let high = Point::new(low.x + 3.0, low.y + 3.0);
            let found: Vec<_> = grid.cells_within(low, high).collect();
            let is_inside =
                |it: Point| (low.x..high.x).contains(&it.x) && (low.y..high.y).contains(&it.y);
            let mut touching = grid
                .cells()
                .filter(|&cell| grid.sides(cell).any(|side| is_inside(side.stroke.at(0.0))));
            assert!(touching.all(|cell| found.contains(&cell)), "{grid:?}");
            assert!(found.len() < 80);
        }
    }
}

#[test]
fn numbers_that_are_no_cell_cause_no_panic() {
    for mut grid in grids() {
        for stray in [grid.slots() as u32, u32::MAX] {
            grid.centre(stray);
            assert_eq!(grid.sides(stray).count() + grid.passages(stray).count(), 0);
            assert!(grid.open(0, stray).is_err() && grid.cell_at(stray, stray).is_none());
            assert_eq!(grid.distances(&[stray]).get(stray), None);
        }
    }
}

#[test]
fn a_wall_can_be_put_up_again() {
    for mut grid in grids().filter(|grid| grid.cell_count() > 1) {
        let (before, cell) = (grid.clone(), grid.cells().next().unwrap());
        let next = grid.passages(cell).next().unwrap();
        grid.close(cell, next).unwrap();
        assert!(!grid.has_passage(cell, next));
        grid.open(cell, next).unwrap();
        assert_eq!(grid, before);
    }
}

#[test]
fn an_outlined_tile_maze_keeps_its_outline_when_an_end_moves() {
    let diamond =
        Recipe::new(Shape::Tiles, 21, 21).with_outline(Outline::named("diamond").unwrap());
    let maze = diamond.build().unwrap();
    let (start, goal) = (maze.start(), maze.goals()[0]);
    assert!(!maze.with_ends(goal, [start]).unwrap().is_wall_tile(0, 0));
}
