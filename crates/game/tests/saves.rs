mod common;

use common::*;
use hedgerow_game::*;

fn win_level(app: &mut App, number: u32) {
    let level = Level::new(number);
    app.play(level.recipe().build().unwrap(), level.rules(), None).unwrap();
    play_carefully(app, 5);
    to_title(app);
}

fn stars(mut app: App) -> String {
    choose(&mut app, &["Journey"]);
    fact(&app, "Stars")
}

fn holding(name: &str, text: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.write(name, text).unwrap();
    store
}

#[test]
fn a_game_in_progress_resumes_where_it_was_left() {
    let store = MemoryStore::default();
    let mut app = open(Front::Terminal, store.clone());
    choose(&mut app, &["Play", "Timed"]);
    app.key("right");
    wait(&mut app, 200);
    let (cell, hud, code) = (here(&app), app.view().hud, app.code().unwrap().to_owned());
    app.key("q");
    assert!(app.take_events().contains(&Event::Quit));

    let mut again = open(Front::Terminal, store.clone());
    again.key("enter");
    again.key("enter");
    assert_eq!((here(&again), again.view().hud), (cell, hud));

    let mut reloaded = open(Front::Browser, store.clone());
    reloaded.open_link(&code).unwrap();
    assert_eq!(reloaded.screen(), Screen::Paused);
    assert_eq!(
        reloaded.take_events().into_iter().rfind(|it| matches!(it, Event::Place(_))),
        Some(Event::Place(cell))
    );

    press(&mut again, "e e");
    assert_eq!(
        panel(&open(Front::Terminal, store)).items[0].label,
        "Play",
        "a lost game is not kept"
    );
}

#[test]
fn a_game_whose_solution_was_shown_earns_nothing() {
    let mut app = terminal();
    choose(&mut app, &["Journey", "1"]);
    press(&mut app, "e e right down r");
    assert!(app.view().hud.unwrap().facts.iter().all(|fact| fact.0 != "Ghost"));
    to_title(&mut app);
    assert_eq!(stars(app), "0 of 120");
}

#[test]
fn the_walker_and_the_ball_keep_separate_best_runs() {
    let store = MemoryStore::default();
    win_level(&mut open(Front::Terminal, store.clone()), 1);
    let mut browser = open(Front::Browser, store);
    choose(&mut browser, &["Journey", "1"]);
    assert!(browser.view().hud.unwrap().facts.iter().all(|fact| fact.0 != "Ghost"));
    roll_home(&mut browser, 600);
    browser.key("r");
    assert_eq!(fact(&browser, "Ghost"), "0:10.0");
}

#[test]
fn two_games_open_at_once_keep_each_other_s_records_and_settings() {
    let store = MemoryStore::default();
    let [mut one, mut other] = [(); 2].map(|()| open(Front::Terminal, store.clone()));
    win_level(&mut one, 1);
    win_level(&mut other, 2);
    one.key("m");
    choose(&mut other, &["Settings", "Torch memory"]);
    let third = open(Front::Terminal, store);
    assert!(third.settings().muted && third.settings().memory);
    assert_eq!(stars(third), "6 of 120");
}

#[test]
fn a_changed_key_is_remembered_and_no_action_is_left_without_one() {
    let store = MemoryStore::default();
    let mut app = open(Front::Terminal, store.clone());
    choose(&mut app, &["Keys", "Up"]);
    app.key("e");
    choose(&mut app, &["Mute"]);
    app.key("enter");
    let app = open(Front::Terminal, store);
    let meanings = ["e", "up", "w", "m", "enter"].map(|key| app.action(key).unwrap());
    assert_eq!(meanings, [Action::Up, Action::Up, Action::Solution, Action::Mute, Action::Confirm]);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let mut store = holding("save.damaged-1.json", "earlier");
    store.write("save.json", "{\"version\": 1, \"progr").unwrap();
    let mut app = open(Front::Terminal, store.clone());
    assert!(app.view().notice.unwrap().contains("set aside as save.damaged-2.json"));
    win_level(&mut app, 1);
    assert_eq!(store.read("save.damaged-1.json"), Ok(Some("earlier".to_owned())));
    assert_eq!(store.read("save.damaged-2.json"), Ok(Some("{\"version\": 1, \"progr".to_owned())));
    assert_eq!(stars(open(Front::Terminal, store)), "3 of 120");
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let newer = "{\"version\": 2, \"gardens\": []}";
    let mut store = holding("save.json", newer);
    let mut app = open(Front::Terminal, store.clone());
    assert!(app.view().notice.unwrap().contains("newer Hedgerow"));
    win_level(&mut app, 1);
    assert_eq!(
        (store.read("save.json"), stars(app)),
        (Ok(Some(newer.to_owned())), "3 of 120".to_owned())
    );
}

#[test]
fn a_mistake_in_the_settings_gets_its_line_and_cause_and_the_file_is_kept() {
    for (line, cause) in [
        ("\"music\": 11", "0 to 10"),
        ("\"musik\": 3", "unknown field `musik`"),
        ("\"muted\": yes", "expected value"),
        ("\"keys\": {\"up\": [\"wheel\"]}", "cannot be bound"),
    ] {
        let text = format!("{{\"version\": 1,\n\"settings\": {{\n{line}, \"step\": true\n}}}}");
        let mut store = holding("settings.json", &text);
        let mut app = open(Front::Terminal, store.clone());
        let notice = app.view().notice.unwrap().to_owned();
        assert!(
            notice.contains(cause) && notice.contains("line 3") && notice.contains("settings.json"),
            "{notice}"
        );
        app.key("m");
        assert!(app.settings().muted && store.read("settings.json") == Ok(Some(text)));
    }
}

struct FullDisk;

impl Store for FullDisk {
    fn read(&mut self, _: &str) -> Result<Option<String>, String> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), String> {
        Err("no space left on device".to_owned())
    }

    fn rename(&mut self, _: &str, _: &str) -> Result<(), String> {
        Err("no space left on device".to_owned())
    }
}

#[test]
fn with_a_full_disk_the_game_plays_on_and_says_that_it_cannot_save() {
    let mut app = open(Front::Terminal, FullDisk);
    win_level(&mut app, 1);
    assert_eq!(
        app.view().notice,
        Some("Cannot save: no space left on device. You can still play.")
    );
    assert_eq!(stars(app), "3 of 120");
}

#[test]
fn an_import_keeps_the_better_of_each_record() {
    let store = MemoryStore::default();
    win_level(&mut open(Front::Terminal, store.clone()), 1);
    let mut browser = open(Front::Browser, MemoryStore::default());
    choose(&mut browser, &["Settings", "You are", "Back"]);
    win_level(&mut browser, 2);
    browser.command(Command::Import("<html>".to_owned()));
    assert!(browser.view().notice.unwrap().starts_with("Nothing was imported"));
    browser.command(Command::Import(Profile::open(Box::new(store)).export()));
    assert_eq!(stars(browser), "6 of 120");
}

#[test]
fn a_resumed_game_keeps_its_door_whatever_now_moves_the_player() {
    let store = MemoryStore::default();
    let mut browser = open(Front::Browser, store.clone());
    choose(&mut browser, &["Play", "Timed"]);
    browser.command(Command::Pushed);
    wait(&mut browser, 100);
    let countdown = browser.view().hud.unwrap().countdown;
    browser.command(Command::Suspend);
    let mut terminal = open(Front::Terminal, store.clone());
    press(&mut terminal, "enter enter");
    assert_eq!(terminal.view().hud.unwrap().countdown, countdown);
}

#[test]
fn a_slip_onto_retry_or_new_maze_can_be_taken_back() {
    for (slip, mode) in
        ["r", "n"].into_iter().flat_map(|slip| [(slip, &["Easy"][..]), (slip, &["Race", "Badger"])])
    {
        let mut app = open(Front::Browser, MemoryStore::default());
        choose(&mut app, &["Settings", "You are", "A press goes", "Back", "Play"]);
        choose(&mut app, mode);
        wait(&mut app, 200);
        let (maze, way) = (app.maze().unwrap().clone(), app.maze().unwrap().solve().unwrap());
        for pair in way.cells()[..7].windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|cell| maze.grid().centre(cell));
            app.command(Command::Steer(hedgerow_maze::Point::new(to.x - from.x, to.y - from.y)));
            wait(&mut app, 10);
        }
        press(&mut app, slip);
        assert!(app.view().notice.unwrap().contains("Continue"));
        wait(&mut app, 600);
        app.command(Command::Menu);
        choose(&mut app, &["Continue", "Resume"]);
        assert_eq!((app.maze(), here(&app)), (Some(&maze), way.cells()[6]));
    }
}

#[test]
fn a_run_in_the_light_is_no_record_in_the_dark() {
    let mut app = playing(drawn(&["S  E"]), Mode::Easy);
    play_carefully(&mut app, 1);
    for (mode, has_ghost) in [(Mode::Timed, true), (Mode::Blind, false)] {
        app.play(drawn(&["S  E"]), mode.into(), None).unwrap();
        assert_eq!(app.view().hud.unwrap().facts.iter().any(|fact| fact.0 == "Ghost"), has_ghost);
    }
}

#[test]
fn yesterday_s_daily_maze_mends_no_streak() {
    let yesterday = "2026-12-24".parse().unwrap();
    let mut app = playing(daily_recipe(yesterday).build().unwrap(), Rules::daily(yesterday));
    play_carefully(&mut app, 1);
    choose(&mut app, &["Menu", "Daily maze"]);
    assert_eq!(fact(&app, "Streak"), "0 days");
}
