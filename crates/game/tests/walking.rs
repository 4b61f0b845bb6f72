mod common;

use common::*;
use hedgerow_game::*;
use hedgerow_maze::{Grid, Maze, Recipe, Shape};

fn garden() -> Maze {
    drawn(&[
        "###########", //
        "S   #     #",
        "### # ### #",
        "#       # #",
        "# ### ### #",
        "#   #     E",
        "###########",
    ])
}

fn after(keys: &[(&str, u32)]) -> (u32, u32) {
    let mut app = playing(garden(), Mode::Easy);
    for &(key, ticks) in keys {
        app.key(key);
        wait(&mut app, ticks);
    }
    position(&app)
}

#[test]
fn one_press_glides_round_corners_to_the_next_fork() {
    for key in ["right", "d", "l"] {
        assert_eq!(after(&[(key, 100)]), (3, 3));
    }
    assert_eq!(after(&[("right", 100), ("left", 100)]), (3, 5));
    assert_eq!(after(&[("up", 100)]), (0, 1));
}

#[test]
fn a_turn_pressed_early_is_taken_at_the_fork() {
    assert_eq!(after(&[("right", 10), ("left", 100)]), (3, 5));
}

#[test]
fn a_press_for_a_mere_corner_is_spent_on_it() {
    let maze = drawn(&["S  ###", "## ###", "##   E", "### ##"]);
    let mut app = playing(maze, Mode::Easy);
    app.key("right");
    app.key("down");
    wait(&mut app, 100);
    assert_eq!(position(&app), (3, 2));
}

#[test]
fn the_opposite_key_stops_at_once_and_then_goes_back() {
    assert_eq!(after(&[("right", 4), ("left", 100)]), (2, 1));
    assert_eq!(after(&[("right", 4), ("left", 0), ("left", 100)]), (0, 1));
}

#[test]
fn a_held_key_does_not_stop_where_the_corridor_doubles_back() {
    let mut app = playing(drawn(&["S    #", "#### #", "E    #"]), Mode::Easy);
    for _ in 0..30 {
        app.key("right");
        wait(&mut app, 2);
    }
    assert_eq!(app.screen(), Screen::Victory);
}

#[test]
fn single_steps_drop_no_key() {
    let mut app = terminal();
    choose(&mut app, &["Settings", "A press goes"]);
    app.play(garden(), Rules::default(), None).unwrap();
    press(&mut app, "d d d s s d d s s d d d d d");
    assert!(app.summary().unwrap().starts_with("Won  14 moves  0:00.0  "));
}

#[test]
fn in_every_shape_some_key_takes_every_passage() {
    let store = MemoryStore::default();
    choose(&mut open(Front::Terminal, store.clone()), &["Settings", "A press goes"]);
    let mut app = open(Front::Terminal, store);
    for (&shape, loops) in
        Shape::ALL.iter().flat_map(|shape| [(shape, 0), (shape, 40), (shape, 100)])
    {
        let maze = Recipe::new(shape, 6, 5).with_loops(loops).build().unwrap();
        let grid = maze.grid();
        for cell in grid.cells() {
            let far = grid.cells().max_by_key(|&other| grid.distances(&[cell]).get(other)).unwrap();
            app.play(maze.clone().with_ends(cell, [far]).unwrap(), Rules::default(), None).unwrap();
            let reached = ["up", "down", "left", "right", "7", "9", "1", "3"].map(|key| {
                app.key("r");
                app.key(key);
                here(&app)
            });
            assert!(grid.passages(cell).all(|next| reached.contains(&next)), "{shape} {cell}");
        }
    }
}

#[test]
fn the_ball_may_cut_an_open_corner_but_never_a_wall() {
    let mut app = open(Front::Browser, MemoryStore::default());
    app.play(drawn(&["S #E", "  # ", "    "]), Rules::default(), None).unwrap();
    app.command(Command::Entered(5));
    assert_eq!((here(&app), fact(&app, "Moves").as_str()), (5, "2"));
    app.take_events();
    app.command(Command::Entered(3));
    assert_eq!((here(&app), app.take_events()), (5, vec![Event::Place(5)]));
}

#[test]
fn the_torch_is_symmetric_fades_and_stops_at_walls() {
    for &shape in Shape::ALL {
        let maze = Recipe::new(shape, if shape == Shape::Circle { 5 } else { 11 }, 9)
            .with_loops(30)
            .build()
            .unwrap();
        let grid = maze.grid();
        let torches: Vec<_> = grid.cells().map(|cell| (cell, Torch::new(grid, cell))).collect();
        for ((a, from_a), (b, from_b)) in
            torches.iter().flat_map(|a| torches.iter().map(move |b| (a, b)))
        {
            assert_eq!(from_a.light(*b) > 0.0, from_b.light(*a) > 0.0, "{shape} {a} {b}");
        }
        let sealed = Grid::new(shape, 7, 7).unwrap();
        for cell in sealed.cells() {
            let torch = Torch::new(&sealed, cell);
            assert_eq!(
                sealed.cells().filter(|&other| torch.light(other) > 0.0).collect::<Vec<_>>(),
                [cell]
            );
        }
    }
    let corridors = drawn(&["S        E", "######### ", "          "]);
    let torch = Torch::new(corridors.grid(), 0);
    assert!((0..6).all(|tile| torch.light(tile) > torch.light(tile + 1)) && torch.light(6) > 0.0);
    assert_eq!((torch.light(7), torch.light(20), torch.light(22)), (0.0, 0.0, 0.0));
}
