//! Contest mazes, and the rules that judge them.

use hedgerow_maze::{ContestRule, Grid, Maze, Recipe, Search, Shape, Solver};

fn changed(maze: &Maze, change: impl FnOnce(&mut Grid)) -> Vec<ContestRule> {
    let mut grid = maze.grid().clone();
    change(&mut grid);
    Maze::new(grid, maze.start(), maze.goals().to_vec()).unwrap().broken_contest_rules()
}

#[test]
fn contest_mazes_are_legal_and_have_loops() {
    for (side, seed) in (0..40).map(|seed| (16, seed)).chain((0..4).map(|seed| (32, seed))) {
        let maze = Maze::contest(side, seed).unwrap();
        assert_eq!(maze.broken_contest_rules(), []);
        assert_eq!(maze.grid().position(maze.start()), (0, side - 1));
        assert!(maze.grid().passages(maze.start()).eq([maze.start() - side]));
        let survey = maze.survey();
        assert!(survey.regions == 1 && survey.loops > 8, "{survey:?}");
        assert_eq!(Search::new(&maze).with_solver(Solver::WallFollower).run().unwrap().way(), None);
        assert_eq!(Maze::from_code(&maze.code().unwrap()).unwrap(), maze);
    }
    assert!(Maze::contest(17, 0).is_err());
}

#[test]
fn each_rule_is_named_when_it_is_broken() {
    use ContestRule::*;
    let maze = Maze::contest(16, 1).unwrap();
    let open = |pairs: &[(u32, u32)]| {
        changed(&maze, |grid| pairs.iter().for_each(|&(a, b)| grid.open(a, b).unwrap()))
    };
    assert!(open(&[(240, 241)]).contains(&StartWalls));
    assert!(open(&[(103, 119), (104, 120)]).contains(&OneEntrance));
    assert!(open(&[(0, 1), (0, 16), (1, 17), (16, 17)]).contains(&Posts));
    assert_eq!(changed(&maze, |grid| grid.close(119, 120).unwrap()), [HollowCentre]);
    let sealed =
        changed(&maze, |grid| [1, 16].into_iter().for_each(|next| grid.close(0, next).unwrap()));
    assert!(sealed.contains(&Reachable));
    assert_eq!(maze.clone().with_ends(0, [255]).unwrap().broken_contest_rules(), [Ends]);

    let tree = Recipe::new(Shape::Square, 10, 10).build().unwrap().broken_contest_rules();
    assert!(tree.contains(&Size) && tree.contains(&WallFollower) && !tree.contains(&Posts));
    assert_eq!(Recipe::new(Shape::Hex, 16, 16).build().unwrap().broken_contest_rules(), [Size]);
}
