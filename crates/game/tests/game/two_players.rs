//! Two at one keyboard.

use hedgerow_game::*;
use hedgerow_maze::{Recipe, Search, Shape};

use crate::common::*;

const TWO: Terms = Terms { sight: Sight::Daylight, door: None, rival: None, pack: None, seats: 2 };

fn count_in(app: &mut App) {
    while !app.controls().is_live {
        app.tick();
    }
}

/// Presses that player's key for the first move of the shortest way, and lets the walker glide.
fn press_on(app: &mut App, seat: Seat) {
    let (maze, from) = (app.maze().unwrap(), app.cell_of(seat));
    let next = Search::new(maze).with_start(from).run().unwrap().way().unwrap().cells()[1];
    let way = [from + 1, from.wrapping_sub(1), from + maze.grid().width()]
        .iter()
        .position(|&it| it == next);
    let keys = [["d", "a", "s", "w"], ["right", "left", "down", "up"]][seat];
    press(app, keys[way.unwrap_or(3)]);
    wait(app, 400);
}

fn run_home(app: &mut App, seat: Seat) {
    count_in(app);
    while app.screen() == Screen::Playing {
        press_on(app, seat);
    }
}

#[test]
fn the_starts_are_equally_far_from_the_goal_and_far_apart() {
    for (seed, shape) in
        (0..30).zip([Shape::Square, Shape::Tiles, Shape::Triangle].into_iter().cycle())
    {
        let (width, height) = Room { columns: 39, rows: 21 }.fit(shape);
        let app = playing(Recipe::new(shape, width, height).with_seed(seed).build().unwrap(), TWO);
        let (maze, second) = (app.maze().unwrap(), app.cell_of(1));
        let to_go = maze.grid().distances(maze.goals());
        let moves = to_go.get(here(&app)).unwrap();
        assert_eq!(to_go.get(second), Some(moves));
        assert_eq!(maze.grid().distances(&[second]).get(here(&app)), Some(2 * moves));
        assert!(moves >= 8, "{shape} {seed}: {moves}");
    }
}

#[test]
fn a_match_is_the_best_of_five() {
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Together), Id::Mode(Mode::Race)]);
    let mut codes = Vec::new();
    for seat in [1, 0, 0, 1] {
        run_home(&mut app, seat);
        assert_eq!(panel(&app).title, format!("Player {} wins the race!", seat + 1));
        codes.push(fact(&app, "Code"));
        choose(&mut app, &[Id::Next]);
    }
    assert_eq!((fact(&app, "Player 1"), fact(&app, "Player 2")), ("2".into(), "2".into()));
    run_home(&mut app, 1);
    assert_eq!(panel(&app).title, "Player 2 wins the match!");
    assert!(!codes.contains(&fact(&app, "Code")));
    choose(&mut app, &[Id::Next]);
    assert_eq!(fact(&app, "Player 2"), "0");
}

#[test]
fn nobody_starts_early_and_no_letter_beside_wasd_spoils_the_race() {
    let mut app = playing(square(1), TWO);
    let starts = (here(&app), app.cell_of(1));
    press(&mut app, "w a s d up down left right");
    count_in(&mut app);
    assert_eq!((here(&app), app.cell_of(1)), starts);
    press_on(&mut app, 1);
    let second = app.cell_of(1);
    press(&mut app, "e e r v n enter");
    assert_eq!((app.screen(), here(&app), app.cell_of(1)), (Screen::Playing, starts.0, second));
    assert_ne!(second, starts.1);
}

#[test]
fn both_players_resume_where_they_were() {
    let store = MemoryStore::default();
    let mut app = open(Device::TERMINAL, store.clone());
    app.play(square(2), TWO).unwrap();
    count_in(&mut app);
    press_on(&mut app, 1);
    press_on(&mut app, 0);
    app.command(Command::Suspend);
    let mut later = open(Device::TERMINAL, store);
    choose(&mut later, &[Id::Continue, Id::Resume]);
    choose(&mut app, &[Id::Resume]);
    assert_eq!((here(&later), later.cell_of(1)), (here(&app), app.cell_of(1)));
}

#[test]
fn in_a_chase_together_the_berries_are_shared_and_either_may_leave() {
    let mut app = browser();
    let maze = Recipe::new(Shape::Square, 30, 1).build().unwrap().with_ends(10, [0]).unwrap();
    app.play(maze, "chase-10-100-9.two".parse::<Terms>().unwrap()).unwrap();
    count_in(&mut app);
    assert_eq!(app.cell_of(1), 11);
    (0..10).rev().chain([1]).for_each(|cell| app.command(Command::Entered(0, cell)));
    assert_eq!(app.screen(), Screen::Playing);
    (12..30).for_each(|cell| app.command(Command::Entered(1, cell)));
    assert_eq!(fact(&app, "Berries"), "0");
    app.command(Command::Entered(0, 0));
    assert_eq!(app.screen(), Screen::Victory);
}

#[test]
fn together_is_on_every_title_and_says_why_two_cannot_play() {
    let mut app = open(Device::LINES, MemoryStore::default());
    choose(&mut app, &[Id::Open(Screen::Together)]);
    assert!(panel(&app).lines.iter().any(|line| line.contains("by ear")));
    assert!(!ids(&app).contains(&Id::Mode(Mode::Race)));
}
