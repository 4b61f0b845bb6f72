//! Playing from between the hedges.

use hedgerow_game::*;
use hedgerow_maze::{Maze, Recipe, Shape};

use crate::common::*;

fn inside(store: &MemoryStore, maze: Maze) -> App {
    let mut app = open(Device::TERMINAL, store.clone());
    app.command(Command::View { inside: true });
    app.play(maze, Terms::default()).unwrap();
    app
}

/// Turns until the shortest way lies ahead, and goes on, with no keys but those.
fn walk_out(app: &mut App) {
    let maze = app.maze().unwrap().clone();
    let distances = maze.grid().distances(maze.goals());
    for _ in 0..2000 {
        if app.screen() != Screen::Playing {
            return;
        }
        let next = maze.grid().passages(here(app)).min_by_key(|&it| distances.get(it)).unwrap();
        let [from, to] = [here(app), next].map(|cell| maze.grid().centre(cell));
        let aim = app.view().scene.unwrap().eye.unwrap().aim;
        press(
            app,
            if ((to.y - from.y).atan2(to.x - from.x) - aim).cos() > 0.999 { "up" } else { "right" },
        );
        glide(app);
    }
    panic!("turning right never faced the way on");
}

#[test]
fn every_shape_is_won_by_turning_and_going_on_and_then_the_view_rises() {
    for &shape in Shape::ALL.iter().filter(|&&shape| shape != Shape::Cube) {
        let (width, height) = Room::INSIDE.fit(shape);
        let maze = Recipe::new(shape, width, height).with_seed(4).build().unwrap();
        let mut app = inside(&MemoryStore::default(), maze);
        walk_out(&mut app);
        wait(&mut app, 200);
        assert_eq!((app.screen(), app.view().scene.unwrap().rise), (Screen::Victory, Some(1.0)));
    }
}

#[test]
fn a_run_counts_as_one_from_inside_only_if_it_never_looked_from_above() {
    for (keys, is_from_inside) in [("right", true), ("v v", false)] {
        let store = MemoryStore::default();
        let mut app = inside(&store, square(1));
        press(&mut app, keys);
        walk_out(&mut app);
        let save = Profile::open(Box::new(store)).export();
        assert_eq!(save.contains("-inside\""), is_from_inside, "{save}");
    }
}

#[test]
fn there_is_no_map_of_the_whole_maze_from_inside() {
    let mut app = inside(&MemoryStore::default(), square(1));
    press(&mut app, "o");
    assert_eq!(app.view().scene.unwrap().framing, Framing::Play);
}

#[test]
fn a_new_maze_is_small_from_inside_and_by_ear_and_as_large_as_before_afterwards() {
    let size =
        |app: &App| app.board().map(|it| (it.maze().grid().width(), it.maze().grid().height()));
    for change in [Action::View, Action::Speak] {
        let mut app = browser();
        app.play(square(1), Mode::Easy).unwrap();
        for expected in [(8, 6), (17, 17)] {
            for action in [change, Action::New, Action::New] {
                app.command(Command::Act(action));
            }
            assert_eq!(size(&app), Some(expected), "{change:?}");
        }
    }
}
