//! Winning and losing.

use hedgerow_game::{Date, Level, daily_recipe};
use hedgerow_maze::{Recipe, Shape};
use tempfile::TempDir;

use crate::pty::{BINARY, ENTER, Game, Id, Output, Screen, VICTORY, command, keys_to_win, maze};

#[test]
fn easy_is_a_game_that_fills_the_terminal() {
    let mut game = Game::start(&[]);
    game.choose(Id::Open(Screen::Modes)).wait_for("Choose a mode").press(ENTER).wait_for("Moves 0");
    let summary = game.quit();
    let recipe = Recipe::from_code(summary.split(' ').next_back().unwrap()).unwrap().unwrap();
    assert!(summary.starts_with("Quit  0 moves"), "{summary}");
    assert_eq!(
        (recipe.shape, recipe.width, recipe.height, recipe.loops),
        (Shape::Tiles, 40, 21, 10)
    );
}

#[test]
fn each_mode_can_be_won() {
    let (maze, code) = maze(1);
    let moves = maze.shortest_moves().unwrap();
    for (mode, sign) in [("easy", "Easy"), ("blind", "Exit ↘ SE"), ("timed", "Door")] {
        let mut game = Game::start(&["play", &code, "--step", "--mode", mode]);
        game.wait_for(sign).win(&maze).wait_for(&format!("{moves} (shortest {moves})"));
        let summary = game.wait_for(&code).quit();
        assert!(summary.starts_with(&format!("Won  {moves} moves  ")), "{summary}");
        assert!(summary.ends_with(&code) && !summary.contains('\n'), "{summary}");
    }
}

#[test]
fn one_press_glides_round_corners_to_the_next_fork() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("bends.txt");
    std::fs::write(&file, "#######\n#S  # #\n### # #\n#     #\n### ###\n###E###\n").unwrap();
    let mut game = Game::start(&["play", file.to_str().unwrap()]);
    game.wait_for("Moves 0").press("\x1b[C").wait_for("Moves 4");
    game.wait_for_no("Time 0:00").wait_for("Moves 4").press("j").wait_for(VICTORY);
    assert!(game.quit().contains("Won  6 moves"));
}

#[test]
fn single_steps_drop_no_key_of_a_long_burst() {
    let (_, code) = maze(1);
    let mut game = Game::start(&["play", &code, "--step"]);
    game.wait_for("Moves 0").press(&"\x1b[C\x1b[D".repeat(1500)).wait_for("Moves 3000");
}

#[test]
fn esc_alone_pauses_and_resumes() {
    let mut game = Game::start(&["play"]);
    game.wait_for("Moves 0").press("\x1b").wait_for("Paused").press("\x1b").wait_for("Moves 0");
}

#[test]
fn the_solution_is_offered_and_then_loses_the_game() {
    let (maze, code) = maze(2);
    let mut game = Game::start(&["play", &code]);
    assert!(!game.wait_for("Moves 0").press("ee").settled().contains('═'));
    assert!(game.settled().contains("lose this game?"), "a double tap is one tap");
    game.press(ENTER).wait_for(&format!("{} moves from here", maze.shortest_moves().unwrap()));
    assert!(game.settled().contains('═'));
    game.press(ENTER).wait_for("The solution was shown");
    assert!(game.quit().starts_with("Lost"));
}

#[test]
fn the_door_closes_and_offers_the_way() {
    let (_, code) = maze(3);
    let mut game = Game::start(&["play", &code, "--time", "1"]);
    game.wait_for("0:01").press("d").wait_for("The door closed");
    assert!(!game.settled().contains('═'));
    assert!(game.choose(Id::Solution).settled().contains('═'));
    assert!(game.quit().starts_with("Lost"));
}

#[test]
fn q_asks_before_it_quits_a_game_but_not_before_it_quits_the_menu() {
    let mut game = Game::start(&["play"]);
    game.wait_for("Moves 0").press("qq").wait_for("Quit?").press("\x1b").wait_for("Moves 0");
    assert!(game.press("q\r").finish().1.starts_with("Quit"));
    assert_eq!(Game::start(&[]).wait_for("Together").press("q").finish(), (0, String::new()));
}

#[test]
fn a_link_brings_its_terms() {
    let (_, code) = maze(1);
    Game::start(&["play", &format!("{code}.blind.timed-45")]).wait_for("Exit ↘").wait_for("0:45");
}

#[test]
fn a_race_can_be_won() {
    let maze = Recipe::new(Shape::Tiles, 101, 61).with_seed(4).build().unwrap();
    let mut game = Game::start(&["play", &maze.code().unwrap(), "--step", "--rival", "mouse"]);
    game.wait_for("Race the Micromouse").wait_for("Moves 0").wait_for_no("Time 0:00");
    game.win(&maze).wait_for("You beat the Micromouse");
}

#[test]
fn a_race_can_be_lost() {
    let mut game = Game::start(&["play", "--size", "7", "--rival", "oracle"]);
    game.wait_for("The Owl got there first");
    assert!(game.quit().starts_with("Lost  0 moves"));
}

#[test]
fn retry_keeps_the_maze_and_new_changes_it() {
    let (maze, code) = maze(5);
    for (key, is_same) in [("r", true), ("n", false)] {
        let mut game = Game::start(&["play", &code, "--step"]);
        let summary = game.win(&maze).press(key).wait_for("Moves 0").quit();
        assert_eq!(summary.ends_with(&code), is_same, "{summary}");
    }
}

#[test]
fn a_shared_run_is_raced_as_a_ghost_in_its_own_mode() {
    let (maze, code) = maze(6);
    let mut game = Game::start(&["play", &code, "--step", "--mode", "blind"]);
    game.win(&maze).choose(Id::Share).wait_for("clipboard");
    let shown = game.look(Output::text);
    assert!(game.look(|output| output.has_bytes(b"\x1b]52;c;")));
    let left = game.quit();
    let link = left.lines().next().unwrap();
    assert!(link.starts_with(&format!("{code}.")), "{left}");
    assert!(shown.contains(link), "the link is not in one piece:\n{shown}");

    let mut friend = Game::start(&["play", &format!("https://example.org/#{link}"), "--step"]);
    friend.wait_for("Blind").wait_for("Ghost").win(&maze).wait_for("ghost");

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{link}\n")).unwrap();
    Game::start(&["play", file.path().to_str().unwrap()]).wait_for("Ghost").quit();

    let (_, other_code) = crate::pty::maze(7);
    let (status, text) = Game::start(&["play", &link.replace(&code, &other_code)]).finish();
    assert!(status == 2 && text.contains("another maze"), "{text}");
}

#[test]
fn a_review_marks_the_costliest_fork() {
    let (maze, code) = maze(8);
    let mut game = Game::start(&["play", &code, "--step"]);
    game.wait_for("Moves 0").press("dada").press(&keys_to_win(&maze)).wait_for(VICTORY);
    game.choose(Id::Open(Screen::Review)).wait_for("cost you most").wait_for("!!");
}

#[test]
fn a_level_and_a_daily_maze_bring_their_own_rules() {
    let level = Level::new(7);
    let mut game = Game::start(&["play", "--level", "7"]);
    let summary = game.wait_for(&level.name(Default::default())).wait_for("Door").quit();
    assert!(summary.ends_with(&level.recipe().code().unwrap()));

    let monday = Date::new(2024, 1, 1).unwrap();
    let mut game = Game::start(&["play", "--daily", "2024-01-01", "--step"]);
    game.wait_for("Daily 2024-01-01").win(&daily_recipe(monday).build().unwrap());
}

#[test]
fn a_level_with_more_time_than_its_own_earns_no_stars() {
    let home = TempDir::new().unwrap();
    let mut game =
        Game::start_in(home.path(), &["play", "--level", "1", "--step", "--time", "900"]);
    game.win(&Level::new(1).recipe().build().unwrap()).quit();
    Game::start_in(home.path(), &[])
        .choose(Id::Open(Screen::Modes))
        .choose(Id::Open(Screen::More))
        .choose(Id::Open(Screen::Journey))
        .wait_for("Stars 0 of");
}

#[test]
fn a_piped_maze_takes_its_keys_from_the_terminal() {
    let (home, (maze, code)) = (TempDir::new().unwrap(), maze(9));
    let script = format!("echo {code} | \"$0\" play - --step --mute");
    let mut game = Game::spawn(command("sh", home.path(), &["-c", &script, BINARY]));
    assert!(game.win(&maze).quit().starts_with("Won"));
}

#[test]
fn custom_previews_a_word_and_plays_it() {
    let mut game = Game::start(&[]);
    let before = game.choose(Id::Open(Screen::Modes)).choose(Id::Open(Screen::Custom)).settled();
    let after = game.choose(Id::Word).press("hi").press(ENTER).settled();
    let preview =
        |screen: &str| screen.lines().flat_map(|row| row.chars().skip(40)).collect::<String>();
    assert_ne!(preview(&before), preview(&after));
    let summary = game.choose(Id::Play).wait_for("Moves 0").quit();
    let recipe = Recipe::from_code(summary.split(' ').next_back().unwrap()).unwrap().unwrap();
    assert!(recipe.outline.is_some());
}

#[test]
fn the_show_carves_solves_and_goes_on() {
    let mut game =
        Game::start(&["watch", "--algorithm", "prim", "--solver", "astar", "--seed", "1"]);
    game.wait_for("Speed").press("p").wait_for("paused").press("n").wait_for("Carving: prim");
    let before = game.settled();
    assert_ne!(game.press("....").settled(), before);
    game.press("+++p").wait_for("Solving: astar").wait_for("Found a way").wait_for("Carving: prim");
    assert_eq!(game.quit(), "");
}
