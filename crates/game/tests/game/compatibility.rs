//! What players have stored must open in every release. Add to these fixtures; change none.

use hedgerow_game::*;
use hedgerow_maze::puzzle::{Board, Genre};
use hedgerow_maze::{Algorithm, Ends, Maze, Outline, Recipe, Shape};
use serde_json::Value;

use crate::common::*;

fn catalogue() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("../catalogue.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
}

/// A hash of each thing and its cell, and the fewest moves, which pin the rules too.
fn puzzle_columns(board: &Board) -> Vec<String> {
    let marks = board.things().iter().map(|it| format!("{} {};", it.cell, it.kind.mark()));
    let hash = crc32fast::hash(marks.collect::<String>().as_bytes());
    let fewest = board.solve().unwrap().unwrap().moves.len();
    vec![format!("{hash:08x}"), fewest.to_string()]
}

#[test]
fn every_catalogued_code_level_stage_and_date_still_gives_its_board() {
    for row in catalogue() {
        let board = Board::from_code(row[0]).unwrap();
        let maze = board.maze();
        assert_eq!(format!("{:08x}", fingerprint(maze)), row[1], "{:?}", maze.recipe());
        assert_eq!(board.code().unwrap(), row[0]);
        if !board.things().is_empty() {
            assert_eq!(puzzle_columns(&board), row[3..], "{}", row[0]);
        }
        match row.get(2).map_or(Vec::new(), |label| label.split(' ').collect())[..] {
            ["level", number] => {
                assert_eq!(Some(&Level::new(number.parse().unwrap()).recipe()), maze.recipe())
            }
            ["daily", date] => {
                assert_eq!(Some(&daily_recipe(date.parse().unwrap())), maze.recipe())
            }
            ["stage", number, terms] => {
                let stage = Stage::new(number.parse().unwrap()).unwrap();
                assert_eq!((stage.board(), Ok(stage.rules().terms)), (board, terms.parse()));
            }
            ["daily-puzzle", date] => {
                assert_eq!(DailyPuzzle::on(date.parse().unwrap()).board(), board)
            }
            ["puzzle"] | [] => {}
            ref label => panic!("{label:?} is no label"),
        }
    }
}

#[test]
fn every_date_still_has_its_puzzle() {
    for (first, hash) in [("2022-12-19", 0x2a50_9771), ("2027-01-11", 0x6b86_2924)] {
        let monday: Date = first.parse().unwrap();
        let days = (0..212 * 7).map(|day| DailyPuzzle::on(monday.after(day).unwrap()));
        let codes: String = days.map(|puzzle| puzzle.board().code().unwrap()).collect();
        assert_eq!(crc32fast::hash(codes.as_bytes()), hash, "{first}");
    }
}

#[test]
fn the_catalogue_covers_every_shape_algorithm_option_thing_level_and_stage() {
    let recipes: Vec<Recipe> =
        catalogue().filter_map(|row| Recipe::from_code(row[0]).unwrap()).collect();
    for &shape in Shape::ALL {
        let has =
            |test: &dyn Fn(&Recipe) -> bool| recipes.iter().any(|it| it.shape == shape && test(it));
        for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.suits(shape, false)) {
            assert!(has(&|it| it.algorithm == algorithm), "{shape} {algorithm}");
        }
        assert!(Ends::ALL.iter().all(|&ends| has(&|it| it.ends == ends && it.loops > 0)));
        let has_outline = |name| has(&|it| it.outline == Outline::named(name).ok());
        assert!(shape == Shape::Cube || Outline::NAMES.iter().copied().all(has_outline));
    }
    for &algorithm in Algorithm::ALL {
        assert!(recipes.iter().any(|it| it.algorithm == algorithm && it.bridges > 0));
    }
    let has_label = |label: String| catalogue().any(|row| row.get(2) == Some(&&*label));
    assert!((1..=LEVELS).all(|level| has_label(format!("level {level}"))));
    assert!(Stage::all().all(|it| has_label(format!("stage {} {}", it.number, it.rules().terms))));
    let boards: Vec<Board> = catalogue()
        .filter(|row| row.len() > 3)
        .map(|row| Board::from_code(row[0]).unwrap())
        .collect();
    for (&genre, &shape) in
        Genre::ALL.iter().flat_map(|genre| Shape::ALL.iter().map(move |shape| (genre, shape)))
    {
        let is_one = |it: &Board| it.genre() == Some(genre) && it.maze().grid().shape() == shape;
        assert_eq!(boards.iter().any(is_one), genre.suits(shape), "{genre} on {shape}");
    }
}

#[test]
fn a_version_1_run_still_plays() {
    let link = Link::parse(include_str!("../fixtures/run-1.txt")).unwrap();
    let course = Course::new(Maze::from_code(&link.code).unwrap()).unwrap();
    let run = Run::decode(link.run.as_ref().unwrap(), &course).unwrap();
    assert_eq!(
        (run.body, run.terms, run.log.len(), run.log.last().unwrap().tick),
        (Some(Body::Walker), Mode::Blind.into(), 20, 297)
    );
    assert!(Challenge::new(course.board().clone()).unwrap().with_link(&link).is_ok());
    assert_eq!(Some(run.encode(&course)), link.run);
}

#[test]
fn a_version_1_save_still_opens_whole() {
    let mut store = MemoryStore::default();
    store.write("settings.json", include_str!("../fixtures/settings-1.json")).unwrap();
    store.write("save.json", include_str!("../fixtures/save-1.json")).unwrap();
    let mut imported = open(Device::TERMINAL, MemoryStore::default());
    imported.command(Command::Import(include_str!("../fixtures/export-1.json").to_owned()));
    for mut app in [open(Device::TERMINAL, store), imported] {
        let settings = app.settings();
        assert_eq!(
            (settings.music, settings.effects, settings.memory, settings.step),
            (6, 5, true, false)
        );
        assert_eq!(app.action(key("x")), Some(Action::Solution));
        choose(&mut app, &[Id::Continue]);
        assert_eq!(
            (fact(&app, "Game"), fact(&app, "Time")),
            ("7. Closing Time".to_owned(), "0:02".to_owned())
        );
        choose(&mut app, &[Id::Menu, Id::Open(Screen::Daily)]);
        assert_eq!(fact(&app, "Streak"), "1 day");
        choose(
            &mut app,
            &[Id::Back, Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Journey)],
        );
        assert_eq!(fact(&app, "Stars"), "18 of 120");
        choose(&mut app, &[Id::Level(2)]);
        assert_eq!(fact(&app, "Ghost"), "0:01.8");
    }
}

#[test]
fn a_version_1_race_is_a_race_and_on_a_level_has_that_level_s_rival() {
    for (maze, title) in [
        (square(1), "Race the Badger"),
        (Level::new(8).recipe().build().unwrap(), "8. The Hedgehog"),
    ] {
        let mut friend = playing(maze, Mode::Race);
        play_carefully(&mut friend, 1);
        choose(&mut friend, &[Id::Share]);
        let link = shared(&mut friend);
        assert!(link.contains(".AE"), "{link} is not of version 1");
        let mut app = browser();
        app.command(Command::Import(
            r#"{"version": 1, "progress": {"stars": {"8": 1}}}"#.to_owned(),
        ));
        app.open_link(&link);
        assert_eq!(app.view().hud.unwrap().title, title);
    }
}

/// Imports a save, and checks that an export has each of its values in the same place.
fn assert_is_exported_whole(save: &Value) {
    fn assert_within(part: &Value, whole: &Value) {
        match part {
            Value::Object(part) => part.iter().for_each(|(key, it)| match key.as_str() {
                // These have become a game's standing, which `released` tests by playing on.
                "par" | "stricter_par" | "rules" => {}
                _ => assert_within(it, &whole[key]),
            }),
            Value::Array(part) => {
                assert_eq!(Some(part.len()), whole.as_array().map(Vec::len));
                part.iter().enumerate().for_each(|(place, it)| assert_within(it, &whole[place]));
            }
            _ => assert_eq!(part, whole),
        }
    }
    let mut profile = Profile::open(Box::new(MemoryStore::default()));
    profile.import(&save.to_string()).unwrap();
    let export: Value = serde_json::from_str(&profile.export()).unwrap();
    ["settings", "progress"].into_iter().for_each(|it| assert_within(&save[it], &export[it]));
}

#[test]
fn a_version_1_save_still_opens_whole_once_it_is_written_anew() {
    let mut save: Value = include_str!("../fixtures/export-1.json").parse().unwrap();
    let mut profile = Profile::open(Box::new(MemoryStore::default()));
    profile.import(&save.to_string()).unwrap();
    let mut app = terminal();
    app.command(Command::Import(profile.export()));
    choose(&mut app, &[Id::Continue]);
    assert_eq!([fact(&app, "Game"), fact(&app, "Time")], ["7. Closing Time", "0:02"]);
    save["progress"]["game"].take();
    assert_is_exported_whole(&save);
}

#[test]
fn a_version_2_save_and_its_runs_still_open_whole() {
    let (mut app, save) = (terminal(), include_str!("../fixtures/export-2.json"));
    assert_is_exported_whole(&save.parse().unwrap());

    app.command(Command::Import(save.to_owned()));
    assert_eq!(app.action(key("v")), Some(Action::Overview));
    choose(&mut app, &[Id::Open(Screen::Daily), Id::ShareResult]);
    assert!(shared(&mut app).contains("after seeing the solution"));
    app.command(Command::Menu);
    go_to(&mut app, Screen::Unfinished);
    assert_eq!(labels(&app)[1], "Blind, Timed, Race the Owl, at 0:01");
    choose(&mut app, &[Id::Entry(1), Id::Resume]);
    assert_eq!(fact(&app, "Moves"), "8");
    assert_eq!(app.view().hud.unwrap().countdown.unwrap().clock, "0:44");
}

/// Between them they have every section and every kind of move.
#[test]
fn version_2_runs_still_play_and_are_written_as_they_were() {
    for row in include_str!("../fixtures/runs-2.tsv").lines() {
        let (text, facts) = row.split_once('\t').unwrap();
        let link = Link::parse(text).unwrap();
        let challenge = Challenge::new(Board::from_code(&link.code).unwrap()).unwrap();
        let terms = facts.split(' ').next().unwrap().parse().unwrap();
        let course = challenge.course_on(terms).unwrap();
        let run = Run::decode(link.run.as_ref().unwrap(), &course).unwrap();
        let Run { terms, body, hints, is_helped, is_inside, .. } = run;
        let (moves, ticks) = (run.log.len(), run.log.last().unwrap().tick);
        let found = format!(
            "{terms} {body:?} moves={moves} ticks={ticks} hints={hints} helped={is_helped} inside={is_inside}"
        );
        assert_eq!((found.as_str(), Some(run.encode(&course))), (facts, link.run));
        // A link's run must end at the goal, and among foxes that means replaying them too.
        let mut app = browser();
        app.open_link(text);
        assert_eq!(app.screen(), Screen::Playing, "{facts}");
    }
}

#[test]
fn a_version_4_save_of_dailies_and_their_stories_still_opens_whole() {
    let save = include_str!("../fixtures/export-4-dailies.json");
    assert_is_exported_whole(&save.parse().unwrap());

    let today = "2027-01-13".parse().unwrap();
    let mut app = open_on(today, 1, Device::TERMINAL, MemoryStore::default());
    app.command(Command::Import(save.to_owned()));
    for (item, told) in [
        (
            Id::SharePuzzleResult,
            "🤔🟩🐂🔄⏪💡…👀🏮\n17 moves in 2:41.3, 2 tries, 1 capture, 3 undos",
        ),
        (Id::ShareResult, "🟩🟨🟧🏮\n140 moves in 0:42.0, 3 tries"),
    ] {
        app.command(Command::Menu);
        choose(&mut app, &[Id::Open(Screen::Daily), item]);
        assert!(shared(&mut app).contains(told));
    }
}

/// It has each name that came with version 3 too.
#[test]
fn a_version_4_save_of_a_dare_a_garden_and_drafts_still_opens_whole() {
    let (mut app, save) = (terminal(), include_str!("../fixtures/export-4-everything-new.json"));
    assert_is_exported_whole(&save.parse().unwrap());

    app.command(Command::Import(save.to_owned()));
    assert_eq!(app.words().tag(), "de");
    choose(&mut app, &[Id::Continue, Id::Resume]);
    assert_eq!(app.link().unwrap(), "PHCAY0W7H0K.beat-17-1613-1");
    assert_eq!(app.summary().unwrap().moves, 4);
}

#[test]
fn a_version_2_save_of_the_adventure_and_of_puzzles_still_opens_whole() {
    let (mut app, save) = (terminal(), include_str!("../fixtures/export-2-puzzles.json"));
    assert_is_exported_whole(&save.parse().unwrap());

    app.command(Command::Import(save.to_owned()));
    let Settings { omens, tilt, inside, spoken, .. } = *app.settings();
    assert!(omens && tilt && inside && spoken);
    choose(&mut app, &[Id::Open(Screen::Daily), Id::SharePuzzleResult]);
    assert!(shared(&mut app).contains("1 hint, streak 1\n"));
    for (way_in, moves) in [
        (&[Id::Continue][..], "5"),
        (&[Id::Open(Screen::Daily), Id::Open(Screen::Calendar), Id::Day(23)], "3"),
    ] {
        app.command(Command::Menu);
        choose(&mut app, way_in);
        assert_eq!(fact(&app, "Moves"), moves);
    }
    choose(&mut app, &[Id::Menu, Id::Open(Screen::Adventure)]);
    assert_eq!(fact(&app, "Stars"), "6 of 273");
}

/// The expedition's journal has used every tool.
#[test]
fn a_version_2_save_of_an_expedition_and_a_match_still_opens_whole() {
    let (mut app, save) = (terminal(), include_str!("../fixtures/export-2-danger.json"));
    assert_is_exported_whole(&save.parse().unwrap());

    app.command(Command::Import(save.to_owned()));
    choose(&mut app, &[Id::Continue, Id::Resume]);
    assert_eq!((fact(&app, "Player 1"), here(&app), app.cell_of(1)), ("1".into(), 40, 277));
    app.open_link("expedition-4");
    choose(&mut app, &[Id::Resume]);
    let hud = app.view().hud.unwrap();
    assert_eq!(
        (&*hud.title, &*hud.countdown.unwrap().clock, here(&app)),
        ("Floor 8: Thorns", "139", 111)
    );
}
