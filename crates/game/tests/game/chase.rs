//! Foxes, berries and rounds.

use hedgerow_game::*;
use hedgerow_maze::puzzle::Kind;
use hedgerow_maze::{Cell, Maze, Recipe, Shape};

use crate::bots::chaser::{Wits, chase};
use crate::common::*;

fn garden(seed: u64) -> Maze {
    Recipe::new(Shape::Square, 17, 10).with_seed(seed).build().unwrap()
}

fn cleared() -> App {
    let mut app = playing(garden(1), Mode::Chase);
    chase(&mut app, Wits::LooksAhead);
    assert_eq!(app.screen(), Screen::Victory);
    app
}

fn foxes(app: &App) -> Vec<Actor> {
    let actors = app.view().scene.unwrap().actors;
    actors.into_iter().filter(|actor| matches!(actor.role, Role::Fox(..))).collect()
}

/// A corridor with the start at one end, and so the den at the other.
fn corridor(terms: &str, device: Device) -> App {
    let mut app = open(device, MemoryStore::default());
    let maze = Recipe::new(Shape::Square, 30, 1).build().unwrap();
    app.play(maze, terms.parse::<Terms>().unwrap()).unwrap();
    app
}

#[test]
fn a_bot_needs_wits_for_the_first_round() {
    let seeds = seeds(40);
    let [heedless, wary] = [Wits::IgnoresFoxes, Wits::LooksAhead].map(|wits| {
        let wins = (0..seeds).filter(|&seed| {
            let mut app = playing(garden(seed), Mode::Chase);
            chase(&mut app, wits);
            app.screen() == Screen::Victory
        });
        wins.count() as f64 / seeds as f64
    });
    println!(
        "Of {seeds} first rounds, ignoring the foxes clears {heedless} and looking ahead {wary}"
    );
    assert!(heedless < 0.15 && wary > 0.8);
}

#[test]
fn every_shape_is_played_without_dead_ends() {
    for &shape in Shape::ALL.iter().filter(|&&shape| shape != Shape::Cube) {
        let (width, height) = Room { columns: 35, rows: 21 }.fit(shape);
        let app = playing(Recipe::new(shape, width, height).build().unwrap(), Mode::Chase);
        let grid = app.maze().unwrap().grid();
        // A triangle in a corner has only one neighbour.
        let is_walled_in = |cell| grid.sides(cell).filter(|side| side.beyond.is_some()).count() < 2;
        let is_a_corner = |cell| shape == Shape::Triangle && is_walled_in(cell);
        let dead_ends =
            grid.cells().filter(|&it| grid.passages(it).count() < 2 && !is_a_corner(it));
        let border_gaps = if shape == Shape::Tiles { 2 } else { 0 };
        assert!(dead_ends.count() <= border_gaps, "{shape}");
        assert!(app.board().unwrap().things().iter().all(|thing| thing.kind == Kind::Berry));
    }
}

#[test]
fn the_walker_runs_on_at_five_cells_a_second_and_the_foxes_at_four() {
    let mut app = corridor("chase-80-100-3", Device::TERMINAL);
    wait(&mut app, 100);
    assert_eq!((here(&app), foxes(&app)[0].cell), (0, 29), "nothing moves before the first press");
    press(&mut app, "right");
    wait(&mut app, 150);
    // The fox sleeps for half a second.
    assert_eq!((here(&app), foxes(&app)[0].cell), (13, 21));
    press(&mut app, "left");
    wait(&mut app, 60);
    assert_eq!(here(&app), 7);
}

#[test]
fn foxes_turn_back_only_for_the_bramble_or_a_capture() {
    let mut app = playing(garden(3), "chase-30-111-9".parse::<Terms>().unwrap());
    press(&mut app, "right down");
    let (mut paths, mut lives): ([Vec<Cell>; 3], _) = (Default::default(), fact(&app, "Lives"));
    let mut moods = Vec::new();
    while app.screen() == Screen::Playing {
        if std::mem::replace(&mut lives, fact(&app, "Lives")) != lives {
            paths = Default::default();
        }
        for (path, fox) in paths.iter_mut().zip(foxes(&app)) {
            if path.last() != Some(&fox.cell) {
                assert_ne!(path.iter().nth_back(1), Some(&fox.cell));
                path.push(fox.cell);
            }
            moods.push(fox.role);
        }
        app.tick();
    }
    assert!(moods.iter().any(|role| matches!(role, Role::Fox(_, Mood::Idle))));
    assert_eq!(app.screen(), Screen::Defeat);
}

#[test]
fn a_ball_that_leaps_over_a_fox_is_caught_and_then_safe_for_a_moment() {
    let mut app = corridor("chase-80-100-3", Device::BROWSER);
    app.command(Command::Pushed);
    while foxes(&app)[0].cell > 2 {
        app.tick();
    }
    app.command(Command::Entered(0, 3));
    assert_eq!((fact(&app, "Lives"), here(&app)), ("2".into(), 3));
    assert!(app.view().scene.unwrap().is_safe && foxes(&app)[0].cell == 29);
    wait(&mut app, 150);
    assert!(!app.view().scene.unwrap().is_safe);
}

#[test]
fn the_bramble_turns_the_hunt_round() {
    let mut app = playing(garden(2), "chase-10-100-3".parse::<Terms>().unwrap());
    let go_to = |app: &mut App, targets: &dyn Fn(&Scene) -> Vec<Cell>| {
        for _ in 0..6000 {
            let scene = app.view().scene.unwrap();
            let distances = scene.grid.distances(&targets(&scene));
            let next = scene.grid.passages(here(app)).filter(|&it| distances.get(it).is_some());
            let Some(next) = next.min_by_key(|&it| distances.get(it)) else { return };
            steer(app, next);
            app.tick();
        }
        panic!("it never got there");
    };
    go_to(&mut app, &|scene| match scene.finds.is_empty() {
        true => scene.things.unwrap().props().map(|prop| prop.cell).collect(),
        false => Vec::new(),
    });
    go_to(&mut app, &|scene| scene.finds.iter().map(|find| find.cell).collect());
    assert_eq!(foxes(&app)[0].role, Role::Fox(Breed::Follower, Mood::Afraid(false)));
    let (lives, score): (_, u32) = (fact(&app, "Lives"), fact(&app, "Score").parse().unwrap());
    go_to(&mut app, &|scene| {
        let afraid =
            scene.actors.iter().filter(|it| matches!(it.role, Role::Fox(_, Mood::Afraid(_))));
        afraid.map(|fox| fox.cell).collect()
    });
    assert_eq!(fact(&app, "Lives"), lives);
    assert!(fact(&app, "Score").parse::<u32>().unwrap() >= score + 100);
}

#[test]
fn rounds_carry_the_score_and_wait_to_be_played() {
    let store = MemoryStore::default();
    let mut app = open(Device::TERMINAL, store.clone());
    app.play(garden(1), Mode::Chase).unwrap();
    chase(&mut app, Wits::LooksAhead);
    let (score, lives) = (fact(&app, "Score"), fact(&app, "Lives"));

    let mut app = open(Device::TERMINAL, store.clone());
    choose(&mut app, &[Id::Continue]);
    assert_eq!(app.view().hud.unwrap().title, "Chase, round 2");
    assert_eq!((fact(&app, "Score"), fact(&app, "Lives")), (score.clone(), lives));
    press(&mut app, "right down");
    while app.screen() == Screen::Playing {
        app.tick();
    }
    assert!(app.summary().unwrap().to_string().starts_with("Lost"));
    let best = fact(&app, "Score");
    choose(&mut app, &[Id::Next]);
    assert_eq!((fact(&app, "Score"), fact(&app, "Lives")), ("0".into(), "3".into()));
    press(&mut app, "right down");
    while app.screen() == Screen::Playing {
        app.tick();
    }
    assert_eq!(fact(&app, "Best"), best);
}

#[test]
fn a_waiting_round_outlasts_older_games_on_a_full_shelf() {
    let mut app = terminal();
    let leave_games = |app: &mut App, seeds: std::ops::Range<u64>| {
        for seed in seeds {
            app.play(square(seed), Mode::Easy).unwrap();
            advance(app, 1);
            wait(app, 600);
        }
    };
    leave_games(&mut app, 0..8);
    app.play(garden(1), Mode::Chase).unwrap();
    chase(&mut app, Wits::LooksAhead);
    leave_games(&mut app, 8..16);
    app.command(Command::Menu);
    go_to(&mut app, Screen::Unfinished);
    assert!(labels(&app).iter().any(|label| label.starts_with("Chase, round 2")));
}

#[test]
fn a_change_of_settings_gives_no_second_try_at_a_round() {
    let mut app = cleared();
    choose(&mut app, &[Id::Next]);
    // By ear the walker has another gait, which makes the game anew.
    for _ in 0..2 {
        app.command(Command::Act(Action::Speak));
    }
    press(&mut app, "right down");
    while app.screen() == Screen::Playing {
        app.tick();
    }
    choose(&mut app, &[Id::Menu, Id::Open(Screen::Modes), Id::Open(Screen::More)]);
    assert!(!ids(&app).contains(&Id::Open(Screen::Unfinished)));
}

#[test]
fn a_chase_resumes_with_every_fox_where_it_was() {
    let store = MemoryStore::default();
    let mut app = open(Device::TERMINAL, store.clone());
    app.play(garden(4), "chase-80-111-9".parse::<Terms>().unwrap()).unwrap();
    for keys in ["right", "down", "left", "down", "right", "up", "right"] {
        press(&mut app, keys);
        wait(&mut app, 97);
    }
    let before = (foxes(&app), here(&app), app.view().hud.unwrap().facts);
    app.command(Command::Suspend);
    let mut app = open(Device::TERMINAL, store);
    choose(&mut app, &[Id::Continue, Id::Resume]);
    assert_eq!((foxes(&app), here(&app), app.view().hud.unwrap().facts), before);
}

/// The browser's test opens the same save, and expects the same figures.
#[test]
fn a_stored_chase_meets_the_same_foxes_in_every_release() {
    let mut store = MemoryStore::default();
    store.write("save.json", include_str!("../fixtures/chase-2.json")).unwrap();
    let mut app = open(Device::TERMINAL, store);
    choose(&mut app, &[Id::Continue, Id::Resume]);
    assert_eq!(["Lives", "Berries", "Score"].map(|label| fact(&app, label)), ["2", "0", "390"]);
    assert_eq!(foxes(&app).iter().map(|fox| fox.cell).collect::<Vec<_>>(), [131, 13, 67]);
}

#[test]
fn a_review_comes_to_the_same_lives_and_score() {
    let mut app = cleared();
    let verdict = format!("Lives {}, score {}.", fact(&app, "Lives"), fact(&app, "Score"));
    choose(&mut app, &[Id::Open(Screen::Review)]);
    assert_eq!(banner(&app), "Lives 3, score 0.");
    wait(&mut app, 1300);
    assert_eq!(banner(&app), verdict);
}

#[test]
fn a_shared_run_is_a_ghost_among_the_same_foxes_and_no_others() {
    let mut app = cleared();
    choose(&mut app, &[Id::Share]);
    let (link, mut friend) = (shared(&mut app), browser());
    friend.open_link(&link);
    friend.command(Command::Pushed);
    wait(&mut friend, 60);
    let scene = friend.view().scene.unwrap();
    assert_ne!(scene.actor(Role::Ghost).unwrap().cell, here(&friend));
    assert_eq!(foxes(&friend).len(), 3);

    let course = Challenge::new(garden(1)).unwrap().course_on(Mode::Chase.into()).unwrap();
    let mut run = Run::decode(link.split('.').nth(1).unwrap(), &course).unwrap();
    run.terms = "chase-150-999-1".parse().unwrap();
    friend.open_link(&format!("{}.{}", course.code().unwrap(), run.encode(&course)));
    assert_eq!(friend.screen(), Screen::Problem);
}

#[test]
fn the_music_tightens_as_a_fox_nears() {
    let mut app = corridor("chase-80-100-3", Device::BROWSER);
    app.command(Command::Pushed);
    let mut cues = Vec::new();
    while fact(&app, "Lives") == "3" {
        cues.extend(app.take_events());
        app.tick();
    }
    assert!(cues.contains(&Event::Sound(hedgerow_music::Cue::Play(hedgerow_music::Track::Chase))));
    let tension = |event| {
        if let Event::Sound(hedgerow_music::Cue::Tension(it)) = event { Some(it) } else { None }
    };
    let tensions: Vec<f32> = cues.into_iter().filter_map(tension).collect();
    assert!(tensions.is_sorted() && tensions[0] == 0.0 && tensions.last() > Some(&0.9));
}

#[test]
fn a_maze_that_is_too_large_for_foxes_says_so() {
    let app = playing(Recipe::new(Shape::Square, 60, 60).build().unwrap(), Mode::Chase);
    assert!(app.view().notice.unwrap().contains("2,500 cells") && foxes(&app).is_empty());
}

#[test]
fn foxes_that_share_a_den_and_a_corridor_never_stand_on_one_another() {
    let mut app = corridor("chase-80-111-3", Device::TERMINAL);
    press(&mut app, "right");
    for tick in 0..20 * TICKS_A_SECOND {
        let foxes = foxes(&app);
        assert_eq!(foxes.len(), 3);
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            assert!(foxes[a].at.distance(foxes[b].at) > 0.55, "{tick}: {foxes:?}");
        }
        wait(&mut app, 1);
    }
}
