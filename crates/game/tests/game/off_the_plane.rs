//! Bridges, and the cube.

use hedgerow_game::*;
use hedgerow_maze::puzzle::{Genre, Move, Order};
use hedgerow_maze::{Maze, Recipe, Shape};

use crate::common::*;

fn bridged(seed: u64) -> Maze {
    Recipe::new(Shape::Square, 11, 9).with_bridges(80).with_seed(seed).build().unwrap()
}

fn cube(seed: u64) -> Maze {
    Recipe::new(Shape::Cube, 4, 4).with_loops(10).with_seed(seed).build().unwrap()
}

#[test]
fn each_mode_can_be_won_and_its_run_replays() {
    for (maze, seed) in (0..6).flat_map(|seed| [(bridged(seed), seed), (cube(seed), seed)]) {
        let modes =
            [Mode::Easy.into(), Mode::Blind.into(), door_in(900), Terms::race(Rival::WallFollower)];
        let mut app = playing(maze.clone(), modes[seed as usize % 4]);
        play_carefully(&mut app, 1);
        assert_eq!(app.screen(), Screen::Victory, "{:?}", maze.recipe());
        choose(&mut app, &[Id::Share]);
        let text = shared(&mut app);
        let link = Link::parse(text.split_whitespace().next_back().unwrap()).unwrap();
        let run = Run::decode(link.run.as_ref().unwrap(), &Course::new(maze.clone()).unwrap());
        assert_eq!(Some(run.unwrap().log.len()), maze.shortest_moves());
        assert!(Challenge::new(maze).unwrap().with_link(&link).is_ok());
    }
}

#[test]
fn a_torch_lights_one_level_of_a_bridge_and_shines_round_an_edge() {
    let maze = bridged(1);
    for bridge in maze.grid().bridges() {
        let torch = Torch::new(maze.grid(), maze.grid().passages(bridge.tunnel).next().unwrap());
        assert!(torch.light(bridge.tunnel) > 0.5 && torch.light(bridge.deck) == 0.0);
        assert!(maze.grid().passages(bridge.tunnel).all(|beyond| torch.light(beyond) > 0.0));
    }
    let open = Recipe::new(Shape::Cube, 6, 6).with_loops(100).build().unwrap();
    for cell in open.grid().cells() {
        let torch = Torch::new(open.grid(), cell);
        let lights = Vec::from_iter(open.grid().passages(cell).map(|next| torch.light(next)));
        assert!(lights.iter().all(|&light| light == lights[0] && light > 0.8), "{lights:?}");
    }
}

#[test]
fn a_held_key_glides_straight_on_over_every_edge() {
    let open = Recipe::new(Shape::Cube, 3, 3).with_loops(100).build().unwrap();
    for key in ["up", "right", "down", "left"] {
        let mut app = playing(open.clone().with_ends(4, [0]).unwrap(), Mode::Easy);
        let mut cells = vec![4];
        while cells.len() < 13 {
            press(&mut app, key);
            app.tick();
            cells.push(here(&app));
            cells.dedup();
        }
        assert_eq!((cells[6], cells[12]), (22, 4), "{key}: {cells:?}");
    }
}

#[test]
fn puzzles_on_a_cube_are_won_by_their_solutions_and_undo_turns_it_back() {
    for genre in [Genre::Ice, Genre::Keys, Genre::Levers] {
        let board = Order::new(genre).with_shape(Shape::Cube).with_difficulty(4).make().unwrap();
        let mut app = terminal();
        app.play(board.clone(), Mode::Easy).unwrap();
        let (mut state, first) = (board.start(), app.controls().to_the_ground);
        for (index, made) in board.solve().unwrap().unwrap().moves.into_iter().enumerate() {
            let Move::To(next) = made else { panic!("{made:?}") };
            if genre == Genre::Ice && index == 0 {
                steer(&mut app, next);
                press(&mut app, "u");
                assert_eq!((here(&app), app.controls().to_the_ground), (state.cell(), first));
            }
            // A glide may have made this move already.
            if app.screen() == Screen::Playing && app.summary().unwrap().moves == index {
                steer(&mut app, next);
                wait(&mut app, 200);
            }
            state = board.step(state, made).unwrap().state;
        }
        assert_eq!(app.screen(), Screen::Victory, "{genre}");
    }
}

#[test]
fn from_inside_a_bridge_is_a_hump_one_way_and_a_roof_the_other() {
    let maze = bridged(1);
    let (grid, frame) =
        (maze.grid(), Frame { width: 80.0, height: 48.0, strip: 1.0, horizon: 24.0 });
    let bridge = grid.bridges().next().unwrap();
    for (level, is_over) in [(bridge.deck, true), (bridge.tunnel, false)] {
        let ramp = grid.passages(level).next().unwrap();
        let app = playing(maze.clone().with_ends(ramp, [0]).unwrap(), Mode::Easy);
        let (scene, way) =
            (app.view().scene.unwrap(), Outlook::default().offset(grid, ramp, level));
        let vista = Vista::new(&scene, grid.centre(ramp), way.y.atan2(way.x), frame).unwrap();
        let ahead = vista.panorama.timbers.iter().find(|timber| timber.strip == 40).unwrap();
        assert_eq!(matches!(ahead.kind, TimberKind::Deck(_)), is_over);
        assert_eq!(ahead.top > frame.horizon, is_over);
    }
}

#[test]
fn foxes_never_change_level_at_a_bridge_and_have_no_place_on_a_cube() {
    let (maze, mut app) = (bridged(2), terminal());
    let refusal = Challenge::new(cube(1)).unwrap().check(Mode::Chase.into());
    assert_eq!(refusal, Err(Error::Unsuited(Unsuited::Cube)));
    app.play(maze, Mode::Chase).unwrap();
    let foxes = |app: &App| {
        let actors = app.view().scene.unwrap().actors;
        Vec::from_iter(
            actors.iter().filter(|it| matches!(it.role, Role::Fox(..))).map(|it| it.cell),
        )
    };
    let (grid, mut crossings) = (app.maze().unwrap().grid().clone(), 0);
    for tick in 0..1500 {
        let before = foxes(&app);
        press(&mut app, ["right", "down", "left", "up"][tick / 40 % 4]);
        app.tick();
        if app.screen() != Screen::Playing {
            break;
        }
        for (was, is) in before.into_iter().zip(foxes(&app)).filter(|(was, is)| was != is) {
            crossings += usize::from(grid.bridge_at(is).is_some());
            assert!(grid.bridge_at(is).is_none() || grid.has_passage(was, is));
        }
    }
    assert!(crossings > 3, "{crossings}");
}

#[test]
fn nothing_is_put_on_a_bridge_or_under_it() {
    for seed in 0..20 {
        let chase = playing(bridged(seed), Terms::from(Mode::Chase));
        let things = chase.view().scene.unwrap().things.unwrap();
        let berries = Vec::from_iter(things.props().map(|it| it.cell));
        let duel = playing(bridged(seed), Terms { seats: 2, ..Mode::Easy.into() });
        let ends = vec![duel.cell_of(0), duel.cell_of(1), duel.maze().unwrap().goals()[0]];
        for (app, cells) in [(&chase, berries), (&duel, ends)] {
            let grid = app.maze().unwrap().grid();
            assert!(cells.len() > 2 && cells.iter().all(|&it| grid.bridge_at(it).is_none()));
        }
    }
}
