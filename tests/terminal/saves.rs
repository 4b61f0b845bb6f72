//! Nothing is lost.

use std::fs;
use std::path::Path;

use hedgerow_game::Level;
use serde_json::Value;
use tempfile::TempDir;

use crate::pty::{
    Action, BINARY, ENTER, Game, Id, Screen, VICTORY, command, keys_to_win, maze, muted,
};

fn start_level(home: &Path, number: u32) -> Game {
    let mut game = Game::start_in(home, &["play", "--step", "--level", &number.to_string()]);
    game.wait_for("Moves 0");
    game
}

fn win_level(game: &mut Game, number: u32) -> &mut Game {
    game.win(&Level::new(number).recipe().build().unwrap())
}

fn json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn levels_won(home: &Path) -> Vec<String> {
    json(&home.join("save.json"))["progress"]["stars"]
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect()
}

fn save(home: &Path, args: &[&str]) -> assert_cmd::assert::Assert {
    assert_cmd::Command::new(BINARY).arg("save").args(args).env("HEDGEROW_HOME", home).assert()
}

#[test]
fn a_finished_level_is_there_after_a_restart() {
    let home = TempDir::new().unwrap();
    let mut game = Game::start_in(home.path(), &["--step"]);
    game.choose(Id::Open(Screen::Modes))
        .choose(Id::Open(Screen::More))
        .choose(Id::Open(Screen::Journey))
        .wait_for("Stars 0 of")
        .press(ENTER);
    win_level(&mut game, 1).quit();

    let mut game = Game::start_in(home.path(), &[]);
    game.wait_for("▸ Continue")
        .wait_for("Level 2")
        .choose(Id::Open(Screen::Modes))
        .choose(Id::Open(Screen::More))
        .choose(Id::Open(Screen::Journey))
        .wait_for("★")
        .wait_for("[ 2]");
}

#[test]
fn a_game_resumes_where_it_was_left() {
    let (home, (maze, code)) = (TempDir::new().unwrap(), maze(1));
    let keys = keys_to_win(&maze);
    let mut game = Game::start_in(home.path(), &["play", &code, "--step", "--mode", "blind"]);
    game.wait_for("Moves 0").press(&keys[..20]).wait_for("Moves 20").quit();

    let mut game = Game::start_in(home.path(), &["--step"]);
    game.wait_for("▸ Continue").press(ENTER).wait_for("Paused").press(ENTER).wait_for("Blind");
    game.wait_for("Moves 20").press(&keys[20..]).wait_for(VICTORY);
}

#[test]
fn a_changed_key_is_remembered_in_the_platforms_folder() {
    let home = TempDir::new().unwrap();
    let start = |args: &[&str]| {
        let mut command = muted(Path::new(""), args);
        command.env("HOME", home.path());
        Game::spawn(command)
    };
    start(&[])
        .choose(Id::Open(Screen::Settings))
        .choose(Id::Open(Screen::Keys))
        .choose(Id::Key(Action::Solution))
        .press("z")
        .quit();
    assert!(home.path().join(".config/hedgerow/settings.json").is_file());
    start(&["play"]).wait_for("Z solution").press("dppz\r").wait_for("from here").quit();
    assert!(home.path().join(".local/share/hedgerow/save.json").is_file());
}

#[test]
fn two_games_at_once_keep_each_others_records() {
    let home = TempDir::new().unwrap();
    let mut games = [1, 2, 3].map(|number| (start_level(home.path(), number), number));
    std::thread::scope(|scope| {
        for (game, number) in &mut games {
            scope.spawn(|| win_level(game, *number).quit());
        }
    });
    assert_eq!(levels_won(home.path()), ["1", "2", "3"]);
}

#[test]
fn a_kill_among_writes_leaves_a_whole_save() {
    let home = TempDir::new().unwrap();
    win_level(&mut start_level(home.path(), 1), 1).quit();
    let (_, code) = maze(1);
    let mut game = Game::start_in(home.path(), &["play", &code, "--step"]);
    // Each pause writes the save, which must be whole at every moment.
    game.wait_for("Moves 0").press("d").wait_for("Moves 1").press(&"p".repeat(2000));
    (0..2000).for_each(|_| assert_eq!(levels_won(home.path()), ["1"]));
    game.kill();
    assert_eq!(levels_won(home.path()), ["1"]);
    win_level(&mut start_level(home.path(), 2), 2).quit();
    assert_eq!(levels_won(home.path()), ["1", "2"]);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let (home, damaged) = (TempDir::new().unwrap(), b"{\"version\": 1, \xff\x1b[31m");
    fs::write(home.path().join("save.json"), damaged).unwrap();
    let mut game = start_level(home.path(), 1);
    win_level(game.wait_for("set aside").wait_for("save.damaged-1.json"), 1).quit();
    assert_eq!(fs::read(home.path().join("save.damaged-1.json")).unwrap(), damaged);
    assert_eq!(levels_won(home.path()), ["1"]);
}

#[test]
fn a_newer_save_is_left_untouched() {
    let (home, newer) = (TempDir::new().unwrap(), r#"{"version": 99, "pets": []}"#);
    fs::write(home.path().join("save.json"), newer).unwrap();
    win_level(start_level(home.path(), 1).wait_for("a newer Hedgerow"), 1).quit();
    assert_eq!(fs::read_to_string(home.path().join("save.json")).unwrap(), newer);
}

#[test]
fn a_mistake_in_the_settings_gets_its_line_and_cause() {
    let (home, edited) =
        (TempDir::new().unwrap(), "{\"version\": 1,\n\"settings\": {\n\"music\": 11}}");
    fs::write(home.path().join("settings.json"), edited).unwrap();
    let mut game = Game::start_in(home.path(), &[]);
    game.wait_for("a volume runs from 0 to 10")
        .wait_for("line 3")
        .press("m")
        .wait_for("unmute")
        .quit();
    assert_eq!(fs::read_to_string(home.path().join("settings.json")).unwrap(), edited);
}

#[test]
fn where_nothing_can_be_stored_the_game_plays_and_says_so() {
    let folder = TempDir::new().unwrap();
    let (file, blocked) = (folder.path().join("file"), folder.path().join("blocked"));
    fs::write(&file, "mine").unwrap();
    fs::create_dir_all(blocked.join("save.json")).unwrap();
    for home in [&file, &blocked] {
        win_level(start_level(home, 1).wait_for("Cannot save"), 1).quit();
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
}

#[test]
fn a_full_disk_keeps_the_old_save_and_is_told_even_on_the_way_out() {
    let (home, (_, code)) = (TempDir::new().unwrap(), maze(1));
    win_level(&mut start_level(home.path(), 1), 1).quit();
    let before = fs::read(home.path().join("save.json")).unwrap();

    // A limit of nothing on the size of files fails each write, as a full disk does.
    let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" play {code} --step --mute");
    let mut game = Game::spawn(command("sh", home.path(), &["-c", &script, BINARY]));
    game.wait_for("Moves 0").press("dq\r").finish();
    assert!(game.look(|output| output.has_bytes(b"Cannot save")));
    assert_eq!(fs::read(home.path().join("save.json")).unwrap(), before);
    assert_eq!(home.path().read_dir().unwrap().count(), 2, "only the save and the lock");
}

#[test]
fn an_export_is_merged_into_another_home() {
    let [here, there] = [1, 2].map(|number| {
        let home = TempDir::new().unwrap();
        win_level(&mut start_level(home.path(), number), number).quit();
        home
    });
    let file = here.path().join("export.json");
    let name = file.to_str().unwrap();
    save(here.path(), &["export", "-o", name]).success();
    save(here.path(), &["export"]).success().stdout(fs::read(&file).unwrap());
    save(there.path(), &["import", name]).success();
    assert_eq!(levels_won(there.path()), ["1", "2"]);

    // A home that is a file can store nothing.
    save(&file, &["import", name]).code(2);
    fs::write(&file, "a shopping list").unwrap();
    save(there.path(), &["import", name]).code(2);
    assert_eq!(levels_won(there.path()), ["1", "2"]);
}

fn home_with(name: &str, text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(name), text).unwrap();
    home
}

fn with_stars(stars: &str) -> String {
    format!(r#"{{"version": 1, "progress": {{"stars": {{{stars}}}}}}}"#)
}

#[test]
fn an_empty_or_damaged_home_never_replaces_a_backup() {
    let muted = r#"{"version": 1, "settings": {"muted": true}}"#;
    for backup in [&with_stars(r#""1": 3"#), r#"{"version": 99}"#] {
        for (name, text) in [("other", ""), ("save.json", "{ torn"), ("settings.json", muted)] {
            let (home, folder) = (home_with(name, text), home_with("backup.json", backup));
            let file = folder.path().join("backup.json");
            // The first try sets a damaged save aside, and so the second finds no damage.
            for _ in 0..2 {
                save(home.path(), &["export", "-o", file.to_str().unwrap()]).code(2);
                assert_eq!(fs::read_to_string(&file).unwrap(), backup);
            }
        }
    }
}

#[test]
fn an_export_never_takes_the_place_of_the_live_save() {
    let home = home_with("save.json", &with_stars(r#""1": 2"#));
    let path = |name: &str| home.path().join(name);
    std::os::unix::fs::symlink(path("save.json"), path("link.json")).unwrap();
    for name in ["save.json", "./settings.json", "link.json"] {
        save(home.path(), &["export", "-o", path(name).to_str().unwrap()]).code(2);
    }
    assert_eq!(fs::read_to_string(path("save.json")).unwrap(), with_stars(r#""1": 2"#));
    assert!(!path("settings.json").exists());
}

#[test]
fn an_export_keeps_a_copy_of_a_backup_only_if_that_holds_more() {
    let home = home_with("save.json", &with_stars(r#""1": 2, "2": 1"#));
    for (stars, is_kept) in [(r#""1": 2"#, false), (r#""1": 3"#, true), (r#""3": 1"#, true)] {
        let folder = home_with("backup.json", &with_stars(stars));
        let file = folder.path().join("backup.json");
        save(home.path(), &["export", "-o", file.to_str().unwrap()]).success();
        assert_eq!(json(&file)["progress"]["stars"]["2"], 1);
        let copy = fs::read_to_string(folder.path().join("backup.old.json")).ok();
        assert_eq!(copy, is_kept.then(|| with_stars(stars)));
    }
}

#[test]
fn each_import_keeps_the_settings_that_it_replaces() {
    let with_music = |volume| format!(r#"{{"version": 1, "settings": {{"music": {volume}}}}}"#);
    let home = home_with("settings.json", &with_music(1));
    let path = |name: &str| home.path().join(name);
    let import = |name| save(home.path(), &["import", path(name).to_str().unwrap()]).success();
    for volume in [2, 3, 3] {
        fs::write(path("theirs.json"), with_music(volume)).unwrap();
        import("theirs.json");
    }
    import("settings.old-1.json");
    let names = ["settings.json", "settings.old-2.json", "settings.old-3.json"];
    assert_eq!(names.map(|name| json(&path(name))["settings"]["music"].take()), [1, 2, 3]);
}
