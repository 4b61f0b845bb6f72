//! No game is lost, and every way back leads where it says.

use hedgerow_game::*;
use hedgerow_maze::{Maze, Recipe, Shape};

use crate::common::*;

fn tabs<const COUNT: usize>() -> [App; COUNT] {
    let store = MemoryStore::default();
    [(); COUNT].map(|()| open(Device::BROWSER, store.clone()))
}

/// Of the game that a menu has just led to.
fn maze_and_moves(app: &mut App) -> (Maze, String) {
    if app.screen() == Screen::Paused {
        choose(app, &[Id::Resume]);
    }
    (app.maze().unwrap().clone(), fact(app, "Moves"))
}

fn go_on(app: &mut App) -> (Maze, String) {
    app.command(Command::Menu);
    choose(app, &[Id::Continue]);
    maze_and_moves(app)
}

#[test]
fn a_slip_onto_retry_or_new_maze_is_taken_back_even_with_a_direction_held() {
    for slips in ["r", "n", "r r", "n n"] {
        for (terms, by_the_menu) in [(Terms::default(), false), (Mode::Race.into(), true)] {
            let mut app = browser();
            app.play(square(1), terms).unwrap();
            advance(&mut app, 30);
            for slip in slips.split(' ') {
                press(&mut app, slip);
                advance(&mut app, 7);
            }
            assert!(banner(&app).contains("slip"));
            let found = match by_the_menu {
                true => go_on(&mut app),
                false => {
                    press(&mut app, "enter");
                    maze_and_moves(&mut app)
                }
            };
            assert_eq!(found, (square(1), "30".to_owned()), "{slips}");
        }
    }
}

#[test]
fn a_long_game_outlasts_any_number_of_slips() {
    let mut app = browser();
    app.play(square(1), Mode::Blind).unwrap();
    advance(&mut app, 40);
    for _ in 0..50 {
        press(&mut app, "n");
        advance(&mut app, 2);
    }
    app.command(Command::Menu);
    go_to(&mut app, Screen::Unfinished);
    assert_eq!(labels(&app).len(), 12 + 1);
    assert_eq!(labels(&app)[11], "Blind, at 0:06");
    choose(&mut app, &[Id::Entry(11)]);
    assert_eq!(maze_and_moves(&mut app), (square(1), "40".to_owned()));
}

#[test]
fn closing_an_older_tab_leaves_the_newer_tab_s_game_first() {
    for is_the_same_game in [false, true] {
        let [mut older, mut newer, mut later] = tabs();
        older.play(square(1), Mode::Easy).unwrap();
        advance(&mut older, 10);
        older.command(Command::Suspend);
        let maze = square(if is_the_same_game { 1 } else { 2 });
        newer.open_link(&maze.code().unwrap());
        maze_and_moves(&mut newer);
        advance(&mut newer, 5);
        newer.command(Command::Suspend);

        choose(&mut older, &[Id::Resume]);
        wait(&mut older, 1000);
        older.command(Command::Suspend);
        assert_eq!(go_on(&mut later), (maze, if is_the_same_game { "15" } else { "5" }.to_owned()));
    }
}

#[test]
fn an_export_has_the_other_tab_s_stars() {
    let [mut idle, mut busy] = tabs();
    choose(&mut idle, &[Id::Open(Screen::Settings)]);
    choose(
        &mut busy,
        &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Journey), Id::Level(1)],
    );
    roll_home(&mut busy, 10);
    choose(&mut idle, &[Id::Setting(Setting::Export)]);
    let has_star =
        |event: &Event| matches!(event, Event::Export(save) if save.contains("\"1\": 3"));
    assert!(idle.take_events().iter().any(has_star));
}

#[test]
fn a_half_played_daily_maze_or_level_is_taken_up_from_its_own_menu() {
    for way_in in [
        &[Id::Open(Screen::Daily), Id::DailyMaze][..],
        &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Journey), Id::Level(1)],
    ] {
        let mut app = browser();
        choose(&mut app, way_in);
        advance(&mut app, 3);
        app.play(square(1), Mode::Easy).unwrap();
        advance(&mut app, 3);
        app.command(Command::Menu);
        choose(&mut app, way_in);
        assert_eq!(maze_and_moves(&mut app).1, "3");
    }
}

#[test]
fn a_maze_that_is_started_afresh_offers_the_game_that_was_left_in_it() {
    let [mut before, mut app] = tabs();
    before.play(square(1), Mode::Blind).unwrap();
    advance(&mut before, 9);
    before.command(Command::Suspend);
    app.play(square(1), Mode::Blind).unwrap();
    assert!(banner(&app).contains("You left a game here") && fact(&app, "Moves") == "0");
    press(&mut app, "enter");
    assert_eq!(maze_and_moves(&mut app).1, "9");
}

#[test]
fn after_a_win_continue_is_the_next_level_whatever_was_abandoned() {
    let [mut app, mut later] = tabs();
    app.reopen(&Bookmark::default());
    choose(&mut app, &[Id::Next]);
    advance(&mut app, 2);
    app.command(Command::Menu);
    choose(
        &mut app,
        &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Journey), Id::Level(1)],
    );
    roll_home(&mut app, 60);
    let second = (Level::new(2).recipe().build().unwrap(), "0".to_owned());
    assert_eq!(go_on(&mut app), second);

    later.play(square(1), Mode::Easy).unwrap();
    later.command(Command::Pushed);
    wait(&mut later, 1000);
    assert_eq!(go_on(&mut later), second, "a tap against a wall is no game");
}

#[test]
fn a_newcomer_is_one_press_from_the_adventure_and_comes_back_to_its_next_stage() {
    let store = MemoryStore::default();
    let visit = || {
        let mut app = open(Device::BROWSER, store.clone());
        app.reopen(&Bookmark::default());
        app
    };
    let mut first = visit();
    assert_eq!(first.screen(), Screen::Welcome);
    press(&mut first, "enter");
    assert!(first.view().hud.unwrap().title.starts_with("Stage 1"));
    roll_home(&mut first, 60);

    assert!(visit().view().hud.unwrap().title.starts_with("Stage 2"));
}

#[test]
fn the_title_never_has_more_than_seven_entries() {
    for mut app in [terminal(), browser()] {
        assert_eq!(ids(&app)[..2], [Screen::Adventure, Screen::Modes].map(Id::Open));
        app.play(square(1), Mode::Easy).unwrap();
        advance(&mut app, 9);
        app.command(Command::Menu);
        assert_eq!(labels(&app).len(), 7);
        app.play(square(2), Mode::Easy).unwrap();
        app.command(Command::Menu);
        assert_eq!(ids(&app)[..2], [Id::Continue, Id::Resume]);
        assert_eq!(labels(&app).len(), 7);
    }
}

#[test]
fn the_menu_leads_back_to_a_maze_that_was_not_begun() {
    let mut app = browser();
    app.play(square(1), Mode::Easy).unwrap();
    advance(&mut app, 9);
    app.open_link(&square(2).code().unwrap());
    app.command(Command::Menu);
    choose(&mut app, &[Id::Resume]);
    assert_eq!((app.screen(), app.maze()), (Screen::Playing, Some(&square(2))));
    app.command(Command::Menu);
    press(&mut app, "escape");
    assert_eq!((app.screen(), app.maze()), (Screen::Playing, Some(&square(2))));
}

#[test]
fn a_reload_with_a_run_in_the_address_goes_on() {
    let mut friend = playing(square(1), Terms::race(Rival::Oracle));
    play_carefully(&mut friend, 1);
    choose(&mut friend, &[Id::Share]);
    let link = shared(&mut friend).to_lowercase();
    let [mut app, mut reloaded] = tabs();
    app.open_link(&link);
    assert_eq!(app.view().hud.unwrap().title, "Race the Owl");
    advance(&mut app, 4);
    app.command(Command::Suspend);
    reloaded.open_link(&link);
    assert_eq!(maze_and_moves(&mut reloaded).1, "4");
    assert!(reloaded.view().scene.unwrap().actor(Role::Ghost).is_some());
}

#[test]
fn the_address_and_a_copied_link_carry_the_terms() {
    let all_three = Terms { sight: Sight::Torch, rival: Some(Rival::Mouse), ..door_in(45) };
    let presets = Mode::ALL.map(Terms::from).into_iter().chain(Rival::ALL.map(Terms::race));
    for terms in presets.chain([door_in(45), all_three]) {
        for maze in [square(1), Level::new(5).recipe().build().unwrap()] {
            let app = playing(maze, terms);
            assert_eq!(app.address(), app.link().as_deref());
            let mut other = browser();
            other.open_link(app.address().unwrap());
            let shown = |app: &App| {
                let (hud, scene) = (app.view().hud.unwrap(), app.view().scene.unwrap());
                (hud.title, scene.torch.is_some(), scene.door.is_some())
            };
            assert_eq!((shown(&other), other.address()), (shown(&app), app.address()));
        }
    }
    assert_eq!(playing(square(1), Mode::Easy).address(), square(1).code().ok().as_deref());
}

#[test]
fn in_custom_and_watch_the_maze_and_its_link_are_those_on_screen() {
    for screen in [Screen::Custom, Screen::Watch] {
        let mut app = browser();
        app.play(square(1), Mode::Easy).unwrap();
        app.command(Command::Menu);
        go_to(&mut app, screen);
        let shown = app.view().scene.unwrap().maze.clone();
        assert_ne!(shown, square(1));
        assert_eq!((app.maze(), app.link()), (Some(&shown), shown.code().ok()));
    }
}

#[test]
fn an_import_keeps_both_games_in_progress() {
    let store = MemoryStore::default();
    let [mut there, mut here] = [open(Device::BROWSER, store.clone()), browser()];
    for (app, seed) in [(&mut there, 1), (&mut here, 2)] {
        app.play(square(seed), Mode::Easy).unwrap();
        advance(app, 6);
        app.command(Command::Suspend);
    }
    here.command(Command::Import(Profile::open(Box::new(store)).export()));
    assert_eq!(go_on(&mut here), (square(2), "6".to_owned()));
    here.open_link(&square(1).code().unwrap());
    assert_eq!(maze_and_moves(&mut here), (square(1), "6".to_owned()));
}

#[test]
fn a_link_opens_as_people_paste_it() {
    let maze = Recipe::new(Shape::Hex, 9, 7).with_seed(3).build().unwrap();
    let code = maze.code().unwrap();
    let (front, back) = code.split_at(5);
    for pasted in [
        format!("({SITE}{code})."),
        format!("{SITE}{code}%20"),
        format!("{SITE}%20{code}.blind%29,"),
        format!("<{code}>"),
        format!("{front}\n {back} "),
    ] {
        let mut app = browser();
        app.open_link(&pasted);
        assert_eq!((app.screen(), app.maze()), (Screen::Playing, Some(&maze)), "{pasted}");
    }
    for damaged in ["AEAAAAAA", "A", "blnid", "timed-0"] {
        let mut app = browser();
        app.open_link(&format!("{SITE}{code}.{damaged}"));
        choose(&mut app, &[Id::Play]);
        assert_eq!(app.maze(), Some(&maze));
    }
}

#[test]
fn retries_of_one_maze_never_push_another_off_the_shelf() {
    let mut app = browser();
    for seed in [1, 2] {
        app.play(square(seed), Terms::default()).unwrap();
        for _ in 0..if seed == 1 { 1 } else { 20 } {
            press(&mut app, "r");
            advance(&mut app, 6);
            wait(&mut app, 600);
        }
    }
    app.open_link(&square(1).code().unwrap());
    assert_eq!(maze_and_moves(&mut app), (square(1), "6".to_owned()));
}

#[test]
fn with_no_preview_custom_offers_no_maze_in_its_place() {
    let mut app = browser();
    app.play(square(1), Terms::default()).unwrap();
    app.command(Command::Menu);
    choose(
        &mut app,
        &[Id::Open(Screen::Modes), Id::Open(Screen::Custom), Id::Field(Field::Puzzle)],
    );
    assert_eq!((app.board(), app.link()), (None, None));
}

fn unfinished(app: &mut App) -> Vec<(String, String)> {
    app.command(Command::Menu);
    go_to(app, Screen::Unfinished);
    panel(app).items.into_iter().map(|item| (item.label, item.hint)).collect()
}

#[test]
fn a_long_expedition_outlasts_short_games_and_a_retry_and_is_listed_by_its_floor() {
    let mut app = browser();
    app.command(Command::Import(include_str!("../fixtures/export-2-danger.json").to_owned()));
    app.open_link("expedition-4");
    choose(&mut app, &[Id::Retry]);
    advance(&mut app, 3);
    for seed in 0..30 {
        app.play(square(seed), Mode::Easy).unwrap();
        advance(&mut app, 10);
        wait(&mut app, 20 * TICKS_A_SECOND);
    }
    let games = unfinished(&mut app);
    assert!(games.iter().any(|game| game.0.starts_with("Expedition, floor 8, at ")), "{games:?}");
}

#[test]
fn an_unfinished_stage_is_listed_with_its_garden() {
    let mut app = browser();
    let stage = Stage::new(2).unwrap();
    app.play(stage.board(), stage.rules()).unwrap();
    advance(&mut app, 2);
    assert_eq!(unfinished(&mut app)[0].1, format!("{}.", stage.garden.name(Default::default())));
}
