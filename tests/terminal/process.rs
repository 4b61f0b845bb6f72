//! However the game ends or stops, the terminal is given back.

use hedgerow_game::{App, Date, Front, Setup, Store};
use hedgerow_tui::{Look, Options};
use tempfile::TempDir;

use crate::pty::{BINARY, CTRL_C, ENTER, Game, command, maze};

#[test]
fn ctrl_c_leaves_even_while_a_key_is_being_bound() {
    let mut game = Game::start(&[]);
    game.wait_for("Keys").choose("Keys").press(ENTER).wait_for("Press the new key");
    assert_eq!(game.press(CTRL_C).finish(), (0, String::new()));
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal_and_keep_the_game() {
    let (_, code) = maze(1);
    for (signal, status) in [(None, 0), (Some("TERM"), 143), (Some("HUP"), 129), (Some("INT"), 130)]
    {
        let home = TempDir::new().unwrap();
        let mut game = Game::start_in(home.path(), &["play", &code, "--step"]);
        game.wait_for("Moves 0").press("dad").wait_for("Moves 3");
        let (given, summary) = match signal {
            Some(name) => game.signal(name).finish(),
            None => game.press(CTRL_C).finish(),
        };
        assert!(given == status && summary.starts_with("Quit  3 moves"), "{given}: {summary}");
        let mut game = Game::start_in(home.path(), &[]);
        game.wait_for("Continue").press(ENTER).wait_for("Paused").press(ENTER).wait_for("Moves 3");
    }
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_returns_to_a_pause() {
    let (home, (_, code)) = (TempDir::new().unwrap(), maze(1));
    let mut shell = command("sh", home.path(), &["-i"]);
    shell.env("PS1", "ready>");
    shell.env("GAME", BINARY);
    let mut game = Game::spawn(shell);
    game.wait_for("ready>").press(&format!("\"$GAME\" play {code} --step --mute\r"));
    game.wait_for("Moves 0").press("d").wait_for("Moves 1").press("\x1a").wait_for("Stopped");
    game.press("echo $((6 * 7))-works\r").wait_for("42-works");
    assert!(game.look(|it| !it.screen().alternate_screen() && !it.screen().hide_cursor()));

    game.press("fg\r").wait_for("Paused").press("paq");
    game.wait_for("Quit 2 moves").press("exit\r").finish();
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_only_pauses() {
    let (_, code) = maze(1);
    let mut game = Game::start(&["play", &code, "--step"]);
    game.wait_for("Moves 0").press("d").wait_for("Moves 1").press("\x1a").wait_for("Paused").quit();
}

#[test]
fn a_game_that_was_stopped_from_outside_comes_back_paused() {
    let (_, code) = maze(1);
    let mut game = Game::start(&["play", &code, "--step", "--time", "600"]);
    game.wait_for("Moves 0").press("d").wait_for("Moves 1");
    game.signal("STOP").signal("CONT").wait_for("Paused").quit();
}

struct PanickingStore;

impl Store for PanickingStore {
    fn read(&mut self, _: &str) -> Result<Option<String>, String> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), String> {
        panic!("the store caught fire")
    }

    fn rename(&mut self, _: &str, _: &str) -> Result<(), String> {
        Ok(())
    }
}

/// The binary has no way to panic on demand, so this test runs itself in the pseudo-terminal, and
/// there plays with a store that does.
#[test]
fn a_panic_restores_the_terminal_and_its_message_stays() {
    const INSIDE: &str = "INSIDE_THE_PSEUDO_TERMINAL";
    if std::env::var_os(INSIDE).is_some() {
        let today = || Date::new(2024, 1, 1).unwrap();
        let app = App::new(Setup {
            front: Front::Terminal,
            store: Box::new(PanickingStore),
            seed: 1,
            today: today(),
            room: hedgerow_tui::room(),
            single_steps: false,
        });
        hedgerow_tui::run(app, &Options { look: Look::default(), mute: true, today }).unwrap();
        return;
    }
    let (home, this) = (TempDir::new().unwrap(), std::env::current_exe().unwrap());
    let args = ["a_panic_restores_the_terminal", "--nocapture"];
    let mut inside = command(this.to_str().unwrap(), home.path(), &args);
    inside.env(INSIDE, "1");
    let (status, text) = Game::spawn(inside).wait_for("Journey").press("m").finish();
    assert!(status == 101 && text.contains("the store caught fire"), "{status}: {text}");
}

#[test]
fn a_slow_generate_shows_its_progress_and_ctrl_c_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mazes.json");
    let one_slow_maze = ["--size", "6000", "--algorithm", "aldous-broder"];
    let many_mazes = ["--size", "30", "--count", "100000000"];
    for (options, sign) in [(&one_slow_maze[..], "Carving"), (&many_mazes, "/100000000")] {
        let args = [&["generate", "-o", file.to_str().unwrap()], options].concat();
        let mut generate = Game::spawn(command(BINARY, folder.path(), &args));
        let (status, _) = generate.wait_for(sign).press(CTRL_C).finish();
        assert_ne!(status, 0);
        assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{options:?}");
    }
}
