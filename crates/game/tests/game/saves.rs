use hedgerow_game::*;

use crate::common::*;

fn win_level(app: &mut App, number: u32) {
    let level = Level::new(number);
    app.play(level.recipe().build().unwrap(), level.rules()).unwrap();
    play_carefully(app, 5);
    to_title(app);
}

fn stars(mut app: App) -> String {
    go_to(&mut app, Screen::Journey);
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
    let mut app = open(Device::TERMINAL, store.clone());
    choose(&mut app, &[Id::Open(Screen::Modes), Id::Mode(Mode::Timed)]);
    press(&mut app, "right");
    wait(&mut app, 200);
    let (cell, hud, code) = (here(&app), app.view().hud, app.address().unwrap().to_owned());
    press(&mut app, "q enter");
    assert!(app.take_events().contains(&Event::Quit));

    let mut again = open(Device::TERMINAL, store.clone());
    press(&mut again, "enter");
    press(&mut again, "enter");
    assert_eq!((here(&again), again.view().hud), (cell, hud));

    let mut reloaded = open(Device::BROWSER, store.clone());
    reloaded.open_link(&code);
    assert_eq!(reloaded.screen(), Screen::Paused);
    assert!(reloaded.take_events().contains(&Event::Place));
    assert_eq!(reloaded.ground().unwrap().balls, [cell]);

    press(&mut again, "e enter");
    assert_eq!(
        panel(&open(Device::TERMINAL, store)).items[0].label,
        "Adventure",
        "a lost game is not kept"
    );
}

#[test]
fn a_game_whose_solution_was_shown_earns_nothing() {
    let mut app = terminal();
    choose(
        &mut app,
        &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Journey), Id::Level(1)],
    );
    press(&mut app, "e enter right down r");
    assert!(app.view().hud.unwrap().facts.iter().all(|fact| fact.0 != "Ghost"));
    to_title(&mut app);
    assert_eq!(stars(app), "0 of 120");
}

#[test]
fn the_walker_and_the_ball_keep_separate_best_runs() {
    let store = MemoryStore::default();
    win_level(&mut open(Device::TERMINAL, store.clone()), 1);
    let mut browser = open(Device::BROWSER, store);
    choose(
        &mut browser,
        &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Journey), Id::Level(1)],
    );
    assert!(browser.view().hud.unwrap().facts.iter().all(|fact| fact.0 != "Ghost"));
    roll_home(&mut browser, 600);
    press(&mut browser, "r");
    assert_eq!(fact(&browser, "Ghost"), "0:10.0");
}

#[test]
fn two_games_open_at_once_keep_each_other_s_records_and_settings() {
    let store = MemoryStore::default();
    let [mut one, mut other] = [(); 2].map(|()| open(Device::TERMINAL, store.clone()));
    win_level(&mut one, 1);
    win_level(&mut other, 2);
    press(&mut one, "m");
    choose(&mut other, &[Id::Open(Screen::Settings), Id::Setting(Setting::Memory)]);
    let third = open(Device::TERMINAL, store);
    assert!(third.settings().muted && third.settings().memory);
    assert_eq!(stars(third), "6 of 120");
}

#[test]
fn a_changed_key_is_remembered_and_changes_no_other_key_s_meaning() {
    let store = MemoryStore::default();
    let mut app = open(Device::TERMINAL, store.clone());
    for (action, key, told) in [
        (Action::Up, "e", "E is the only key for “Show the solution”"),
        (Action::Mute, "enter", "always keep their meaning"),
        (Action::Retry, "w", "W is no longer a key for “Up”"),
    ] {
        choose(&mut app, &[Id::Open(Screen::Settings), Id::Open(Screen::Keys), Id::Key(action)]);
        press(&mut app, &format!("{key} escape escape"));
        assert!(app.view().notice.unwrap().contains(told));
    }
    let app = open(Device::TERMINAL, store);
    let meanings = ["e", "k", "w", "m", "enter"].map(|name| app.action(key(name)).unwrap());
    assert_eq!(
        meanings,
        [Action::Solution, Action::Up, Action::Retry, Action::Mute, Action::Confirm]
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let mut store = holding("save.damaged-1.json", "earlier");
    store.write("save.json", "{\"version\": 1, \"progr").unwrap();
    let mut app = open(Device::TERMINAL, store.clone());
    assert!(app.view().notice.unwrap().contains("set aside as save.damaged-2.json"));
    win_level(&mut app, 1);
    assert_eq!(store.read("save.damaged-1.json"), Ok(Some("earlier".to_owned())));
    assert_eq!(store.read("save.damaged-2.json"), Ok(Some("{\"version\": 1, \"progr".to_owned())));
    assert_eq!(stars(open(Device::TERMINAL, store)), "3 of 120");
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    for newer in [r#"{"version": 99}"#, r#"{"version": 99, "gardens": [], "progress": 7}"#] {
        let mut store = holding("save.json", newer);
        let mut app = open(Device::TERMINAL, store.clone());
        assert!(app.view().notice.unwrap().contains("newer Hedgerow"));
        win_level(&mut app, 1);
        assert_eq!(
            (store.read("save.json"), stars(app)),
            (Ok(Some(newer.to_owned())), "3 of 120".to_owned())
        );
    }
}

#[test]
fn a_mistake_in_the_settings_gets_its_line_and_cause_and_the_file_is_kept() {
    for (line, cause) in [
        ("\"music\": 11", "0 to 10"),
        ("\"musik\": 3", "unknown field `musik`"),
        ("\"keys\": {\"jump\": [\"j\"]}", "`jump`"),
        ("\"muted\": yes", "expected value"),
        ("\"keys\": {\"up\": [\"wheel\"]}", "cannot be bound"),
    ] {
        let text = format!("{{\"version\": 2,\n\"settings\": {{\n{line}, \"inside\": true\n}}}}");
        let mut store = holding("settings.json", &text);
        let mut app = open(Device::TERMINAL, store.clone());
        let notice = app.view().notice.unwrap().to_owned();
        assert!(
            notice.contains(cause) && notice.contains("line 3") && notice.contains("settings.json"),
            "{notice}"
        );
        press(&mut app, "m");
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
    let mut app = open(Device::TERMINAL, FullDisk);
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
    win_level(&mut open(Device::TERMINAL, store.clone()), 1);
    let mut browser = open(Device::BROWSER, MemoryStore::default());
    choose(&mut browser, &[Id::Open(Screen::Settings), Id::Setting(Setting::Body), Id::Back]);
    win_level(&mut browser, 2);
    browser.command(Command::Import("<html>".to_owned()));
    assert!(browser.view().notice.unwrap().starts_with("Nothing was imported"));
    browser.command(Command::Import(Profile::open(Box::new(store)).export()));
    assert_eq!(stars(browser), "6 of 120");
}

const LOUD: &str = r#"{"version": 1, "settings": {"music": 9}}"#;

#[test]
fn the_settings_that_an_import_replaced_can_be_had_back_after_a_reload() {
    let store = MemoryStore::default();
    let mut app = open(Device::BROWSER, store.clone());
    choose(&mut app, &[Id::Open(Screen::Settings), Id::Setting(Setting::Memory)]);
    app.command(Command::Import(LOUD.to_owned()));
    assert!(app.view().notice.unwrap().contains("Earlier settings"));
    for expected in [(5, true), (9, false), (5, true)] {
        let mut app = open(Device::BROWSER, store.clone());
        choose(&mut app, &[Id::Open(Screen::Settings), Id::Setting(Setting::Restore)]);
        assert_eq!((app.settings().music, app.settings().memory), expected);
    }
}

/// It can replace a text, and has no room for another.
struct NearlyFull(MemoryStore);

impl Store for NearlyFull {
    fn read(&mut self, name: &str) -> Result<Option<String>, String> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.0.read(name)?.ok_or("full")?;
        self.0.write(name, text)
    }

    fn rename(&mut self, _: &str, _: &str) -> Result<(), String> {
        Err("full".to_owned())
    }
}

#[test]
fn settings_that_cannot_be_copied_are_not_replaced() {
    let mine = r#"{"version": 1, "settings": {"music": 1}}"#;
    let mut store = holding("settings.json", mine);
    let mut profile = Profile::open(Box::new(NearlyFull(store.clone())));
    assert_eq!(profile.import(LOUD), Err(ImportError::NotStored));
    assert_eq!(store.read("settings.json"), Ok(Some(mine.to_owned())));
}

#[test]
fn the_page_offers_no_empty_file_in_place_of_a_backup() {
    let mut damaged = holding("save.json", "{ torn");
    damaged.write("settings.json", LOUD).unwrap();
    let stores =
        [(MemoryStore::default(), false), (damaged, false), (holding("settings.json", LOUD), true)];
    for (store, is_exported) in stores {
        let mut app = open(Device::BROWSER, store);
        choose(&mut app, &[Id::Open(Screen::Settings), Id::Setting(Setting::Export)]);
        assert_eq!(app.take_events().iter().any(|it| matches!(it, Event::Export(_))), is_exported);
    }
}

#[test]
fn a_resumed_game_keeps_its_door_whatever_now_moves_the_player() {
    let store = MemoryStore::default();
    let mut browser = open(Device::BROWSER, store.clone());
    choose(&mut browser, &[Id::Open(Screen::Modes), Id::Mode(Mode::Timed)]);
    advance(&mut browser, 10);
    let countdown = browser.view().hud.unwrap().countdown;
    browser.command(Command::Suspend);
    let mut terminal = open(Device::TERMINAL, store.clone());
    press(&mut terminal, "enter enter");
    assert_eq!(terminal.view().hud.unwrap().countdown, countdown);
}

#[test]
fn an_import_that_cannot_be_stored_says_so() {
    let mut app = open(Device::BROWSER, FullDisk);
    app.command(Command::Import(include_str!("../fixtures/export-1.json").to_owned()));
    assert!(app.view().notice.unwrap().contains("cannot be stored"));
}

#[test]
fn damaged_settings_can_be_reset_and_are_kept_aside() {
    let mut store = holding("settings.json", "{ torn");
    let mut app = open(Device::BROWSER, store.clone());
    let notice = app.view().notice.unwrap();
    assert!(notice.contains("Reset settings") && !notice.contains("line 1"), "{notice}");
    choose(
        &mut app,
        &[Id::Open(Screen::Settings), Id::Setting(Setting::Reset), Id::Setting(Setting::Sound)],
    );
    assert!(open(Device::BROWSER, store.clone()).settings().muted);
    assert_eq!(store.read("settings.damaged-1.json"), Ok(Some("{ torn".to_owned())));
}

#[test]
fn a_run_in_the_light_is_no_record_in_the_dark() {
    let mut app = playing(drawn(&["S  E"]), Mode::Easy);
    play_carefully(&mut app, 1);
    for (mode, has_ghost) in [(Mode::Timed, true), (Mode::Blind, false)] {
        app.play(drawn(&["S  E"]), mode).unwrap();
        assert_eq!(app.view().hud.unwrap().facts.iter().any(|fact| fact.0 == "Ghost"), has_ghost);
    }
}

#[test]
fn yesterday_s_daily_maze_mends_no_streak() {
    let yesterday = "2026-12-24".parse().unwrap();
    let mut app = playing(daily_recipe(yesterday).build().unwrap(), Rules::daily(yesterday));
    play_carefully(&mut app, 1);
    choose(&mut app, &[Id::Menu, Id::Open(Screen::Daily)]);
    assert_eq!(fact(&app, "Streak"), "0 days");
}
