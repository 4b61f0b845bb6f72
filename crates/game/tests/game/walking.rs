use hedgerow_game::*;
use hedgerow_maze::{Grid, Maze, Recipe, Shape};

use crate::common::*;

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
        press(&mut app, key);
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
    press(&mut app, "right");
    press(&mut app, "down");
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
        press(&mut app, "right");
        wait(&mut app, 2);
    }
    assert_eq!(app.screen(), Screen::Victory);
}

#[test]
fn single_steps_drop_no_key() {
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Settings), Id::Setting(Setting::Step)]);
    app.play(garden(), Rules::default()).unwrap();
    press(&mut app, "d d d s s d d s s d d d d d");
    assert!(app.summary().unwrap().to_string().starts_with("Won  14 moves  0:00.0  "));
}

#[test]
fn in_every_shape_some_key_takes_every_passage() {
    let store = MemoryStore::default();
    choose(
        &mut open(Device::TERMINAL, store.clone()),
        &[Id::Open(Screen::Settings), Id::Setting(Setting::Step)],
    );
    let mut app = open(Device::TERMINAL, store);
    for (&shape, loops) in
        Shape::ALL.iter().flat_map(|shape| [(shape, 0), (shape, 40), (shape, 100)])
    {
        let maze = Recipe::new(shape, 6, 5).with_loops(loops).build().unwrap();
        let grid = maze.grid();
        for cell in grid.cells() {
            let far = grid.cells().max_by_key(|&other| grid.distances(&[cell]).get(other)).unwrap();
            app.play(maze.clone().with_ends(cell, [far]).unwrap(), Rules::default()).unwrap();
            let reached = ["up", "down", "left", "right", "7", "9", "1", "3"].map(|key| {
                press(&mut app, "r");
                press(&mut app, key);
                here(&app)
            });
            assert!(grid.passages(cell).all(|next| reached.contains(&next)), "{shape} {cell}");
        }
    }
}

#[test]
fn the_ball_may_cut_an_open_corner_but_never_a_wall() {
    let mut app = open(Device::BROWSER, MemoryStore::default());
    app.play(drawn(&["S #E", "  # ", "    "]), Rules::default()).unwrap();
    app.command(Command::Entered(0, 5));
    assert_eq!((here(&app), fact(&app, "Moves").as_str()), (5, "2"));
    app.take_events();
    app.command(Command::Entered(0, 3));
    assert_eq!((here(&app), app.take_events()), (5, vec![Event::Place]));
}

#[test]
fn the_torch_lights_each_open_neighbour_fades_and_stops_at_walls() {
    for &shape in Shape::ALL.iter().filter(|&&shape| shape != Shape::Cube) {
        let maze = Recipe::new(shape, if shape == Shape::Circle { 5 } else { 11 }, 9)
            .with_loops(30)
            .build()
            .unwrap();
        let grid = maze.grid();
        for cell in grid.cells() {
            let (torch, eye) = (Torch::new(grid, cell), grid.centre(cell));
            assert!(grid.passages(cell).all(|next| torch.light(next) > 0.0), "{shape} {cell}");
            // The page's patch of light and the terminal's lit cells are the same sight.
            for end in torch.outline(grid, eye) {
                let inside = eye.towards(end, 1.0 - 0.05 / eye.distance(end));
                let reached = grid.locate(inside).unwrap();
                let is_in_reach = eye.distance(grid.centre(reached)) < torch.radius;
                assert!(shape == Shape::Circle || torch.light(reached) > 0.0 || !is_in_reach);
            }
        }
        let sealed = Grid::new(shape, 7, 7).unwrap();
        for cell in sealed.cells() {
            let (torch, eye) = (Torch::new(&sealed, cell), sealed.centre(cell));
            let lit: Vec<_> = sealed.cells().filter(|&other| torch.light(other) > 0.0).collect();
            assert_eq!(lit, [cell]);
            assert!(torch.outline(&sealed, eye).iter().all(|&end| eye.distance(end) < 1.2));
        }
    }
    let corridors = drawn(&["S        E", "######### ", "          "]);
    let torch = Torch::new(corridors.grid(), 0);
    assert!((0..6).all(|tile| torch.light(tile) > torch.light(tile + 1)) && torch.light(6) > 0.0);
    assert_eq!((torch.light(7), torch.light(20), torch.light(22)), (0.0, 0.0, 0.0));
}

#[test]
fn a_trail_holds_only_the_passages_that_were_walked() {
    let mut app = browser();
    app.play(drawn(&["S  E", "  ##"]), Mode::Easy).unwrap();
    [4, 5, 1].into_iter().for_each(|cell| app.command(Command::Entered(0, cell)));
    let scene = app.view().scene.unwrap();
    assert!(scene.trail.contains(1));
    assert_eq!(scene.trail.neighbours(scene.grid, 0).collect::<Vec<_>>(), [4]);
}

#[test]
fn moves_go_by_a_key_s_place_and_the_rest_by_its_letter() {
    let mut app = playing(garden(), Mode::Easy);
    let meaning =
        |app: &App, typed, place| app.action(Press { key: key(typed), place: Some(key(place)) });
    assert_eq!(meaning(&app, "q", "a"), Some(Action::Left));
    assert_eq!(meaning(&app, "ц", "w"), Some(Action::Up));
    assert_eq!(meaning(&app, "з", "p"), Some(Action::Pause));
    assert_eq!(meaning(&app, "p", "r"), Some(Action::Pause));
    assert_eq!(meaning(&app, "n", "l"), Some(Action::New));
    assert_eq!(meaning(&app, "d", "h"), Some(Action::Left));
    press(&mut app, "p");
    choose(&mut app, &[Id::Open(Screen::Keys), Id::Key(Action::Retry)]);
    app.key(Press { key: key("ф"), place: Some(key("a")) });
    assert_eq!(meaning(&app, "ф", "a"), Some(Action::Retry));
}
