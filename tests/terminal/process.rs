//! However the game ends or stops, the terminal is given back.

use std::time::Duration;

use hedgerow_game::{App, Date, Device, MemoryStore, Setup, Store};
use hedgerow_tui::{Look, Options};
use tempfile::TempDir;

use crate::pty::{BINARY, CTRL_C, ENTER, Game, Id, Screen, command, hang_up_on, maze, muted};

#[test]
fn ctrl_c_leaves_even_while_a_key_is_being_bound() {
    let mut game = Game::start(&[]);
    game.choose(Id::Open(Screen::Settings))
        .choose(Id::Open(Screen::Keys))
        .press(ENTER)
        .wait_for("Press the new key");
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

/// An interactive shell, in which `$GAME` is the binary.
fn shell(home: &TempDir) -> Game {
    let mut shell = command("sh", home.path(), &["-i"]);
    shell.env("PS1", "ready>");
    shell.env("GAME", BINARY);
    let mut shell = Game::spawn(shell);
    shell.wait_for("ready>");
    shell
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_returns_to_a_pause() {
    let (home, (_, code)) = (TempDir::new().unwrap(), maze(1));
    let mut game = shell(&home);
    game.press(&format!("\"$GAME\" play {code} --step --mute\r"));
    game.wait_for("Moves 0").press("d").wait_for("Moves 1").press("\x1a").wait_for("Stopped");
    game.press("echo $((6 * 7))-works\r").wait_for("42-works");
    assert!(game.look(|it| !it.screen().alternate_screen() && !it.screen().hide_cursor()));

    game.press("fg\r").wait_for("Paused").press("paq\r");
    game.wait_for("Quit 2 moves").press("exit\r").finish();
}

#[test]
fn the_signal_of_ctrl_z_gives_the_shell_back_too() {
    let (home, (_, code)) = (TempDir::new().unwrap(), maze(1));
    let mut game = shell(&home);
    game.press(&format!("\"$GAME\" play {code} --step --mute\r")).wait_for("Moves 0");
    game.press("d").wait_for("Moves 1").signal("TSTP").wait_for("Stopped").assert_restored();
    game.press("fg\r").wait_for("Paused").press(CTRL_C);
    game.wait_for("Quit 1 move").press("exit\r").finish();
}

#[test]
fn a_hang_up_that_sends_no_signal_ends_the_game_and_keeps_it() {
    let (home, (_, code)) = (TempDir::new().unwrap(), maze(1));
    let mut game = muted(home.path(), &["play", &code, "--step"]);
    // A terminal signals only the session that it controls.
    game.set_controlling_tty(false);
    assert_eq!(hang_up_on(game, &[("Moves", "dadp"), ("Paused", "")]), 129);
    Game::start_in(home.path(), &[]).wait_for("Continue");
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

const INSIDE: &str = "INSIDE_THE_PSEUDO_TERMINAL";

/// The binary cannot panic or linger on demand, so a test runs itself in the pseudo-terminal.
fn run_inside(test: &str) -> Game {
    let this = std::env::current_exe().unwrap();
    let mut inside = command(this.to_str().unwrap(), "unused".as_ref(), &[test, "--nocapture"]);
    inside.env(INSIDE, "1");
    Game::spawn(inside)
}

fn play_here(store: impl Store + 'static) {
    let today = || Date::new(2024, 1, 1).unwrap();
    let app = App::new(Setup {
        device: Device::TERMINAL,
        address: None,
        store: Box::new(store),
        seed: 1,
        today: today(),
        room: hedgerow_tui::room(),
        single_steps: false,
    });
    let options = Options { look: Look::default(), mute: true, today, is_read_by_a_program: false };
    hedgerow_tui::run(app, &options, None).unwrap();
}

#[test]
fn a_panic_restores_the_terminal_and_its_message_stays() {
    if std::env::var_os(INSIDE).is_some() {
        return play_here(PanickingStore);
    }
    let (status, text) = run_inside("a_panic_restores").wait_for("Together").press("m").finish();
    assert!(status == 101 && text.contains("the store caught fire"), "{status}: {text}");
}

#[test]
fn what_is_typed_after_the_game_is_left_for_the_next_reader() {
    if std::env::var_os(INSIDE).is_some() {
        play_here(MemoryStore::default());
        println!("given back");
        // On a busy machine the process lingers like this.
        std::thread::sleep(Duration::from_millis(500));
        return println!("read {}", std::io::stdin().lines().next().unwrap().unwrap());
    }
    let mut game = run_inside("what_is_typed_after");
    game.wait_for("Together").press(CTRL_C).wait_for("given back");
    game.press("exit\r").wait_for("read exit").finish();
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
