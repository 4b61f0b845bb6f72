//! Window sizes, colours, and what a frame costs to send.

use hedgerow_maze::{Recipe, Shape};
use tempfile::TempDir;

use crate::pty::{Field, Game, Id, Screen, VICTORY, keys_to_win, maze, muted};

const PLAYER: &str = "••";
const EXIT: &str = "[]";

#[test]
fn resizing_loses_nothing_and_too_small_a_window_says_so() {
    let (maze, code) = maze(1);
    let keys = keys_to_win(&maze);
    let mut game = Game::start(&["play", &code, "--step"]);
    game.wait_for("Moves 0").press(&keys[..10]).wait_for("Moves 10");

    game.resize(200, 50).wait_for("EXIT").wait_for("Moves 10");
    // The minimap's sign for the player.
    game.resize(50, 16).wait_for("@").wait_for(PLAYER);
    game.resize(30, 8).wait_for("too small: 30x8").resize(80, 24).wait_for("Paused");
    game.press("p").wait_for("Moves 10").press(&keys[10..]).wait_for(VICTORY);
}

#[test]
fn a_large_maze_scrolls_with_the_player() {
    let maze = Recipe::new(Shape::Tiles, 201, 101).with_seed(1).build().unwrap();
    let keys = keys_to_win(&maze);
    let mut game = Game::start(&["play", &maze.code().unwrap(), "--step"]);
    assert!(!game.wait_for(PLAYER).settled().contains(EXIT));
    for stretch in keys.as_bytes()[..keys.len() - 2].chunks(97) {
        assert!(game.press(str::from_utf8(stretch).unwrap()).settled().contains(PLAYER));
    }
    game.wait_for(EXIT);
}

/// The characters of a screen that hold Braille dots.
fn dots(screen: &str) -> usize {
    screen.chars().filter(|symbol| ('⠁'..='⣿').contains(symbol)).count()
}

#[test]
fn the_map_shows_a_scrolling_level_whole_with_its_walls_and_zooms_and_pans() {
    let mut game = Game::start(&["play", "--level", "32"]);
    game.wait_for("Exit ").press("o").wait_for("zoom in");
    let whole = game.settled();
    let maze_rows: String = whole.lines().skip(1).take(21).collect();
    assert!(maze_rows.contains('@') && maze_rows.contains('E') && !whole.contains("Exit"));
    assert!(dots(&whole) > 600 && whole.matches('⣿').count() < 200, "{whole}");

    let closer = game.press("++++").wait_for("┃").settled();
    assert_ne!(game.press("\x1b[A\x1b[D").settled(), closer);
    game.press("o").wait_for("solution").wait_for("Moves 0");
}

#[test]
fn a_preview_shows_the_whole_maze_in_every_shape() {
    let mut game = Game::start(&[]);
    game.choose(Id::Open(Screen::Modes))
        .choose(Id::Open(Screen::Custom))
        .choose(Id::Field(Field::Shape));
    for _ in Shape::ALL {
        let screen = game.press("\r").settled();
        let preview: String =
            screen.lines().take(23).flat_map(|row| row.chars().skip(34)).collect();
        assert!(
            preview.contains('S') && (preview.contains('E') || preview.contains(EXIT)),
            "{screen}"
        );
    }
}

#[test]
fn the_result_stands_beside_the_whole_route() {
    let (maze, code) = maze(1);
    let home = TempDir::new().unwrap();
    let mut command = muted(home.path(), &["play", &code, "--step", "--ascii"]);
    // In colour, a route on so small a plan is a tint.
    command.env("NO_COLOR", "1");
    let screen = Game::spawn(command).win(&maze).settled();
    let beside: String = screen.lines().take(23).flat_map(|row| row.chars().skip(34)).collect();
    assert!(beside.contains('@') && !beside.contains("Retry"), "{screen}");
    assert!(beside.matches('*').count() > maze.shortest_moves().unwrap() / 2, "{screen}");
}

#[test]
fn with_no_colour_the_unseen_differs_from_floor() {
    let home = TempDir::new().unwrap();
    for shape in Shape::ALL {
        let mut command = muted(home.path(), &["play", "--mode", "blind", "--shape", shape.name()]);
        command.env("NO_COLOR", "1");
        let screen = Game::spawn(command).wait_for("Moves 0").settled();
        let fog = screen.matches('~').count();
        assert!((600..80 * 21 / 2).contains(&fog), "{screen}");
    }
}

#[test]
fn the_dark_and_a_pause_hide_the_maze() {
    let (_, code) = maze(1);
    let hedges = |screen: String| screen.matches(['#', ':']).count();
    let mut lit = Game::start(&["play", &code, "--ascii", "--mode", "timed"]);
    assert!(hedges(lit.wait_for(EXIT).settled()) > 700);
    assert!(hedges(lit.press("p").wait_for("Paused").settled()) < 3);

    let mut dark = Game::start(&["play", &code, "--ascii", "--mode", "blind"]);
    let screen = dark.wait_for("Moves 0").settled();
    assert!(!screen.contains(EXIT));
    assert!((4..100).contains(&hedges(screen)));
}

#[test]
fn a_still_screen_writes_nothing_but_its_clock() {
    let (_, code) = maze(1);
    let mut game = Game::start(&["play", &code, "--step"]);
    let time = |output: &crate::pty::Output| output.rows()[0].clone();
    game.wait_for("Moves 0").press("d").wait_for("Moves 1").wait_for_no("Time 0:00");
    let (before, shown) = game.look(|output| (output.bytes.len(), time(output)));
    let sent =
        game.wait_until("a second", |it| time(it) != shown).look(|it| it.bytes.len()) - before;
    assert!(sent < 80, "{sent} bytes");
}

#[test]
fn each_terminal_gets_only_the_colours_that_it_has() {
    let home = TempDir::new().unwrap();
    for (name, value, expected) in [
        ("COLORTERM", "truecolor", [true, false, false]),
        ("TERM", "xterm-256color", [false, true, false]),
        ("TERM", "xterm", [false, false, true]),
        ("NO_COLOR", "1", [false, false, false]),
    ] {
        let mut command = muted(home.path(), &["play", "--seed", "1"]);
        command.env(name, value);
        let mut game = Game::spawn(command);
        game.wait_for(EXIT).wait_for("quit");
        let used =
            game.look(|it| [&b"48;2;"[..], b"48;5;", b";40m"].map(|code| it.has_bytes(code)));
        assert_eq!(used, expected, "{name}={value}");
    }
}

#[test]
fn ascii_sends_nothing_else_in_any_shape() {
    for shape in Shape::ALL {
        let mut game = Game::start(&["play", "--ascii", "--shape", shape.name()]);
        game.wait_for("@")
            .press("e\r")
            .wait_for("from here")
            .wait_for("*")
            .press("\r")
            .wait_for("> Retry");
        assert!(game.look(|output| output.bytes.is_ascii()), "{shape}");
    }
}

#[test]
fn a_locale_that_is_not_utf_8_gets_ascii() {
    let (home, (_, code)) = (TempDir::new().unwrap(), maze(1));
    for (locale, is_ascii) in
        [("C", true), ("de_DE.ISO-8859-1", true), ("C.UTF-8", false), ("en_GB", true)]
    {
        let mut command = muted(home.path(), &["play", &code]);
        command.env("LANG", locale);
        assert_eq!(
            Game::spawn(command).wait_for("0:00").settled().is_ascii(),
            is_ascii,
            "{locale}"
        );
    }
}
