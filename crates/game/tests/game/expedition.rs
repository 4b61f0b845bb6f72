//! Twelve dark floors and one lantern.

use std::collections::BTreeMap;

use hedgerow_game::*;
use hedgerow_maze::{Cell, Search};

use crate::bots::delver::{Wits, delve, oil};
use crate::common::*;

fn stepping(store: &MemoryStore) -> App {
    App::new(Setup {
        device: Device::TERMINAL,
        address: None,
        store: Box::new(store.clone()),
        seed: 7,
        today: FRIDAY.parse().unwrap(),
        room: Room { columns: 40, rows: 21 },
        single_steps: true,
    })
}

fn set_out(seed: u64) -> App {
    let mut app = stepping(&MemoryStore::default());
    app.open_link(&format!("expedition-{seed}"));
    app
}

fn is_in_camp(app: &App) -> bool {
    app.view().panel.is_some_and(|panel| panel.title == "Take one tool")
}

fn descend(app: &mut App, gear: usize, floor: usize) {
    // A double tap must leave the floor to be chosen.
    [gear, gear].into_iter().for_each(|item| app.command(Command::Choose(item)));
    assert_eq!(app.view().panel.unwrap().title, "Choose your way down");
    wait(app, TICKS_A_SECOND / 2);
    app.command(Command::Choose(floor));
}

/// Plays so many floors at most, with the first tool on offer, and gives how many were passed.
fn play(app: &mut App, wits: Wits, floors: usize) -> usize {
    for floor in 1..=floors {
        delve(app, wits);
        if app.screen() == Screen::Defeat {
            return floor - 1;
        }
        if floor < floors {
            descend(app, 0, floor % 2);
        }
    }
    floors
}

/// On the second floor of a seed that offers this tool first.
fn holding(gear: Gear, store: &MemoryStore) -> App {
    let first_camp = |seed| {
        let mut app = stepping(store);
        app.open_link(&format!("expedition-{seed}"));
        solve(&mut app);
        app
    };
    let mut app =
        (0..).map(first_camp).find(|app| labels(app)[0] == gear.name(Words::ENGLISH)).unwrap();
    descend(&mut app, 0, 0);
    app
}

fn solve(app: &mut App) {
    let way = app.board().unwrap().solve().unwrap().unwrap();
    for made in way.moves {
        let hedgerow_maze::puzzle::Move::To(cell) = made else { continue };
        steer(app, cell);
    }
}

fn go_to(app: &mut App, cell: Cell) {
    let maze = app.maze().unwrap().clone().with_ends(here(app), [cell]).unwrap();
    maze.solve().unwrap().cells().iter().skip(1).for_each(|&cell| steer(app, cell));
}

/// The end of the wrong way that leads farthest from the right one.
fn worst_guess(app: &App) -> Cell {
    let maze = app.maze().unwrap();
    let astray = maze.grid().distances(maze.solve().unwrap().cells());
    maze.grid().cells().max_by_key(|&cell| astray.get(cell)).unwrap()
}

fn seen(app: &App) -> usize {
    let scene = app.view().scene.unwrap();
    scene.grid.cells().filter(|&cell| scene.torch.unwrap().remembers(cell)).count()
}

#[test]
fn a_bot_needs_a_plan() {
    let seeds = seeds(16);
    let [heedless, planning] = [Wits::HeadsForTheExit, Wits::Plans].map(|wits| {
        let (mut wins, mut steps) = (0, 0);
        for seed in 0..seeds {
            let mut app = set_out(seed);
            if play(&mut app, wits, 12) == 12 {
                wins += 1;
                steps += fact(&app, "Steps").parse::<u64>().unwrap();
            }
        }
        println!(
            "{wins} of {seeds} expeditions were finished, in {} steps each",
            steps / wins.max(1)
        );
        wins as f64 / seeds as f64
    });
    // Few seeds give only a rough figure.
    let error = 0.5 / (seeds as f64).sqrt();
    assert!(heedless < 0.1 && (0.5 - error..=0.7 + error).contains(&planning));
}

/// At one camp of each seed, the planning bot plays the next floor with each tool in turn. The best
/// is the one that leaves most oil, and equals share the credit.
#[test]
fn no_tool_is_a_bots_best_pick_most_of_the_time() {
    let mut tally: BTreeMap<String, (f64, f64)> = BTreeMap::new();
    for seed in 0..seeds(60) {
        let (mut store, floors) = (MemoryStore::default(), 1 + seed as usize % 5);
        let mut app = stepping(&store);
        app.open_link(&format!("expedition-{seed}"));
        if play(&mut app, Wits::Plans, floors) < floors {
            continue;
        }
        let save = store.read("save.json").unwrap().unwrap();
        let outcomes = [0, 1, 2].map(|gear| {
            store.write("save.json", &save).unwrap();
            let mut app = stepping(&store);
            app.open_link(&format!("expedition-{seed}"));
            descend(&mut app, gear, seed as usize % 2);
            delve(&mut app, Wits::Plans);
            is_in_camp(&app).then(|| fact(&app, "Oil").parse::<u32>().unwrap())
        });
        let is_best =
            outcomes.map(|outcome| f64::from(outcomes.iter().all(|&other| other <= outcome)));
        for (name, credit) in labels(&app).into_iter().zip(is_best) {
            let (wins, offers) = tally.entry(name).or_default();
            *wins += credit / is_best.iter().sum::<f64>();
            *offers += 1.0;
        }
    }
    for (name, (wins, offers)) in &tally {
        println!("{name} was the best pick in {:.0}% of {offers} offers", 100.0 * wins / offers);
    }
    assert_eq!(tally.len(), Gear::ALL.len());
    // Few offers give only a rough figure.
    assert!(tally.values().all(|(wins, offers)| wins / offers <= 0.5 + 0.5 / offers.sqrt()));
}

#[test]
fn the_worst_guess_on_every_floor_ends_no_run() {
    let mut names = Vec::new();
    for seed in 0..6 {
        let mut app = set_out(seed);
        for floor in 1..=12 {
            names.push(app.view().hud.unwrap().title.split(": ").last().unwrap().to_owned());
            let (board, spare) = (app.board().unwrap().clone(), oil(&app));
            let astray = board.maze().grid().distances(board.maze().solve().unwrap().cells());
            let needed = board.solve().unwrap().unwrap().moves.len() as u32 + 2 * astray.greatest();
            assert!(spare >= needed, "seed {seed}, floor {floor}");
            if board.things().is_empty() {
                let guess = worst_guess(&app);
                go_to(&mut app, guess);
                go_to(&mut app, board.maze().goals()[0]);
            } else {
                solve(&mut app);
            }
            assert_eq!(app.screen(), Screen::Victory);
            if floor < 12 {
                descend(&mut app, 0, (seed as usize + floor) % 2);
            }
        }
        assert_eq!(panel(&app).title, "Daylight!");
    }
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 10, "{names:?}");
}

#[test]
fn a_seed_keeps_its_floors_flasks_oil_and_offers_in_every_release() {
    let mut told = String::new();
    for seed in 0..6 {
        let mut app = set_out(seed);
        for floor in 1..12 {
            let flasks = Vec::from_iter(
                app.view()
                    .scene
                    .unwrap()
                    .finds
                    .iter()
                    .filter(|it| it.is_a_prize())
                    .map(|it| it.cell),
            );
            told += &format!("{} {flasks:?} {}", app.board().unwrap().code().unwrap(), oil(&app));
            solve(&mut app);
            told += &labels(&app).concat();
            descend(&mut app, floor % 3, (seed as usize + floor) % 2);
        }
    }
    assert_eq!(crc32fast::hash(told.as_bytes()), 0x6721e570);
}

#[test]
fn steps_burn_oil_and_the_light_shrinks_until_it_is_out() {
    let mut app = set_out(1);
    let (start, full) = (here(&app), app.view().scene.unwrap().torch.unwrap().radius);
    let (next, oil_at_first) =
        (app.maze().unwrap().grid().passages(start).next().unwrap(), oil(&app));
    let mut radii = Vec::new();
    for cell in [next, start].into_iter().cycle().take(oil_at_first as usize) {
        radii.push(app.view().scene.unwrap().torch.unwrap().radius);
        steer(&mut app, cell);
    }
    assert!(radii.iter().rev().is_sorted() && radii[radii.len() - 1] < full / 2.0);
    assert_eq!((app.screen(), &*panel(&app).title), (Screen::Defeat, "The lantern is out"));
    assert!(
        app.summary().unwrap().to_string().starts_with("Lost")
            && app.summary().unwrap().to_string().ends_with("expedition-1")
    );
}

#[test]
fn a_flask_shows_from_the_start_and_fills_the_lantern() {
    let mut app = set_out(2);
    let (flask, before) = (app.view().scene.unwrap().finds[0].cell, oil(&app));
    let steps = app.maze().unwrap().grid().distances(&[flask]).get(here(&app)).unwrap();
    go_to(&mut app, flask);
    assert_eq!(
        (oil(&app), app.view().scene.unwrap().finds.iter().filter(|it| it.is_a_prize()).count()),
        (before - steps + 18, 1)
    );
}

#[test]
fn shears_cut_one_hedge_and_a_miss_costs_nothing() {
    let store = MemoryStore::default();
    let mut app = holding(Gear::Shears, &store);
    let sides: Vec<_> = app.maze().unwrap().grid().sides(here(&app)).collect();
    let [open, hedge] = [true, false]
        .map(|open| sides.iter().filter(|it| it.open == open).find_map(|it| it.beyond).unwrap());
    for beyond in [open, hedge] {
        assert_eq!(fact(&app, "Shears"), "1");
        press(&mut app, "x");
        steer(&mut app, beyond);
    }
    steer(&mut app, hedge);
    press(&mut app, "x");
    assert_eq!((here(&app), app.controls().is_aiming), (hedge, false));
    app.command(Command::Suspend);
    let mut later = stepping(&store);
    choose(&mut later, &[Id::Continue, Id::Resume]);
    assert_eq!((later.maze(), here(&later)), (app.maze(), hedge));
}

#[test]
fn a_flare_maps_and_a_rod_marks_the_right_way() {
    let mut app = holding(Gear::Flare, &MemoryStore::default());
    let before = seen(&app);
    press(&mut app, "o");
    assert!(seen(&app) > before + 15);

    let mut app = holding(Gear::Rod, &MemoryStore::default());
    press(&mut app, "i");
    let way = Search::new(app.maze().unwrap()).run().unwrap().way().unwrap();
    let marked: Vec<Cell> = way.cells().iter().copied().take(41).collect();
    assert_eq!(app.view().scene.unwrap().way.cells(), marked);
}

#[test]
fn a_thread_leads_back_to_a_fork_for_nothing_and_the_run_resumes_there() {
    let store = MemoryStore::default();
    let mut app = holding(Gear::Thread, &store);
    press(&mut app, "u");
    assert_eq!(fact(&app, "Thread"), "3", "there is no fork to go back to");
    let guess = worst_guess(&app);
    go_to(&mut app, guess);
    let before = oil(&app);
    press(&mut app, "u");
    assert_eq!((oil(&app), fact(&app, "Thread")), (before, "2".into()));
    assert!(app.maze().unwrap().grid().passages(here(&app)).count() > 2);

    let state = |app: &App| (here(app), oil(app), seen(app), app.view().hud.unwrap().facts);
    let before = state(&app);
    app.command(Command::Suspend);
    let mut later = stepping(&store);
    later.open_link(app.address().unwrap());
    choose(&mut later, &[Id::Resume]);
    assert_eq!(state(&later), before);
}

#[test]
fn a_choice_can_be_taken_back_and_a_camp_outlasts_quitting() {
    let store = MemoryStore::default();
    let mut app = stepping(&store);
    choose(&mut app, &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Venture(0)]);
    solve(&mut app);
    let tools = labels(&app);
    press(&mut app, "enter escape n r");
    assert_eq!((labels(&app), tools.len()), (tools.clone(), 3));
    assert!(app.summary().unwrap().to_string().starts_with("Quit"));
    let mut later = stepping(&store);
    choose(&mut later, &[Id::Continue]);
    assert_eq!(labels(&later), tools);
}

#[test]
fn the_end_keeps_only_the_record_and_shows_every_floor_and_the_seed() {
    let store = MemoryStore::default();
    let mut app = stepping(&store);
    app.open_link("expedition-5");
    let first = (app.maze().unwrap().clone(), oil(&app));
    let floors = play(&mut app, Wits::HeadsForTheExit, 12);
    assert!((1..12).contains(&floors));
    assert_eq!(fact(&app, "Record").split(' ').next(), Some(&*floors.to_string()));
    assert_ne!(ids(&stepping(&store))[0], Id::Continue);

    choose(&mut app, &[Id::Open(Screen::Review)]);
    for floor in (1..=floors + 1).chain([1]) {
        assert!(app.view().hud.unwrap().title.starts_with(&format!("Floor {floor} of")));
        let scene = app.view().scene.unwrap();
        assert!(scene.way.contains(scene.maze.start()));
        assert_eq!(scene.way.contains(scene.maze.goals()[0]), floor <= floors);
        press(&mut app, "right");
    }
    press(&mut app, "escape");
    choose(&mut app, &[Id::Share]);
    let mut friend = browser();
    friend.open_link(&format!("{SITE}{}", shared(&mut app)));
    assert_eq!((friend.maze().unwrap().clone(), oil(&friend)), first);
}

#[test]
fn a_log_that_uses_more_flares_than_it_had_is_refused_and_stays_in_the_save() {
    let mut store = MemoryStore::default();
    let save = include_str!("../fixtures/export-2-every-game.json");
    let mut save: serde_json::Value = serde_json::from_str(&save.replace("zF", "zFFFF")).unwrap();
    let games = save["progress"]["games"].as_array_mut().unwrap();
    games.retain(|game| game["code"] == "expedition-1");
    let save = save.to_string();
    store.write("save.json", &save).unwrap();
    let mut later = stepping(&store);
    choose(&mut later, &[Id::Continue]);
    assert_eq!((later.screen(), store.read("save.json").unwrap()), (Screen::Problem, Some(save)));
}
