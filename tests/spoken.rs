//! `--spoken`, played through a pipe by a player who knows only what the lines say.

mod pty;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use pty::{BINARY, Game};
use tempfile::TempDir;

/// No screen knows this word, so the answer to it marks the end of the one before.
const MARK: &str = "xyzzy";

struct Listener {
    game: Child,
    mouth: ChildStdin,
    ears: Lines<BufReader<ChildStdout>>,
    /// The last answer.
    heard: String,
    _home: TempDir,
}

impl Listener {
    fn start(arguments: &str) -> Self {
        let home = TempDir::new().unwrap();
        let mut game = Command::new(BINARY);
        game.args(arguments.split(' ')).arg("--spoken").env("HEDGEROW_HOME", home.path());
        game.env("LANGUAGE", "en");
        let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mouth, ears) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
        let ears = BufReader::new(ears).lines();
        let mut listener = Self { game, mouth, ears, heard: String::new(), _home: home };
        listener.listen();
        listener
    }

    fn say(&mut self, command: &str) -> &str {
        writeln!(self.mouth, "{command}").unwrap();
        self.listen();
        &self.heard
    }

    fn listen(&mut self) {
        writeln!(self.mouth, "{MARK}").unwrap();
        let lines = self.ears.by_ref().map(Result::unwrap);
        let is_mark =
            |line: &str| line.starts_with("Type one of") || line.starts_with("Type an item");
        self.heard = lines.take_while(|line| !is_mark(line)).collect::<Vec<_>>().join("\n");
    }

    /// The ways that the last answer offered, each with how often it has been walked.
    fn ways(&self) -> Vec<(usize, String)> {
        let list =
            ["Fork: ", "Path: ", "Dead end: "].iter().find_map(|it| self.heard.split_once(it));
        let list = list.unwrap_or_else(|| panic!("no ways in {:?}", self.heard)).1;
        let way = |way: &str| {
            let walks = match way.split_once("walked").map(|(_, rest)| rest.split(' ').nth(1)) {
                None => 0,
                Some(Some(word)) if word.starts_with("twice") => 2,
                Some(word) => word.and_then(|it| it.parse().ok()).unwrap_or(1),
            };
            (walks, way.split(',').next().unwrap().to_owned())
        };
        list.split('.')
            .next()
            .unwrap()
            .split("; ")
            .filter(|it| !it.contains("shut"))
            .map(way)
            .collect()
    }

    fn has_won(&self) -> bool {
        self.heard.contains("\nWon  ")
    }

    /// Always takes the way that has been walked least.
    fn wander_out(&mut self) {
        for _ in 0..3000 {
            let (_, way) = self.ways().into_iter().min().unwrap();
            self.say(&way);
            if self.has_won() {
                return;
            }
        }
        panic!("still lost: {}", self.heard);
    }

    /// Tries every move from every state that sounds new, and undoes those that lead nowhere.
    fn puzzle_out(&mut self, known: &mut BTreeSet<String>) -> bool {
        let mut moves: Vec<String> = self.ways().into_iter().map(|(_, way)| way).collect();
        moves.extend(self.heard.contains("Minotaur").then(|| "wait".to_owned()));
        if !known.insert(self.say("things").to_owned()) {
            return false;
        }
        moves.iter().any(|made| {
            let is_caught = self.say(made).contains("has caught you");
            let is_won = self.has_won() || !is_caught && self.puzzle_out(known);
            assert!(is_won || self.say("undo").starts_with("Undone."), "{}", self.heard);
            is_won
        })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.game.kill().and_then(|()| self.game.wait());
    }
}

fn transcript(home: &TempDir, arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let mut game = assert_cmd::Command::new(BINARY);
    game.args(arguments.split(' ')).env("HEDGEROW_HOME", home.path()).write_stdin(input);
    game.env("LANGUAGE", "en");
    String::from_utf8(game.assert().success().get_output().stdout.clone()).unwrap()
}

/// A file in which the way is east 4, south 2 to a fork, and then east 2.
fn home_with_a_maze() -> (TempDir, String) {
    let home = TempDir::new().unwrap();
    let path = home.path().join("maze.txt");
    let rows = "#########\n#S    ###\n##### ###\n#####  E#\n##### ###\n#########\n";
    std::fs::write(&path, rows).unwrap();
    let play = format!("play --spoken {}", path.display());
    (home, play)
}

#[test]
fn a_listener_gets_out_of_every_shape_in_the_light_and_in_the_dark() {
    for shape in ["square", "tiles --size 15", "hex", "triangle", "circle --size 5"] {
        for terms in ["--mode easy --loops 0", "--mode blind --loops 20 --algorithm prim"] {
            Listener::start(&format!("play --seed 4 --shape {shape} {terms}")).wander_out();
        }
    }
}

#[test]
fn a_listener_solves_every_kind_of_puzzle_without_a_hint() {
    for kind in ["keys", "levers", "ice", "minotaur"] {
        let mut listener =
            Listener::start(&format!("play --puzzle {kind} --difficulty 2 --seed 4 --step"));
        assert!(listener.puzzle_out(&mut BTreeSet::new()), "{kind}");
    }
}

#[test]
fn a_listener_goes_through_the_menus_and_on_to_the_next_level() {
    let mut listener = Listener::start("--mute");
    assert!(listener.say("Settings").contains("2: Music, 5/10."));
    assert!(listener.say("music less").starts_with("2: Music, 4/10."));
    listener.say("back");
    listener.say("play");
    listener.say("more");
    listener.say("journey");
    assert!(listener.say("2").contains("Finish level 1 first"));
    listener.say("1");
    listener.wander_out();
    assert!(listener.say("next").starts_with("2. "));
}

#[test]
fn each_move_gets_one_line_and_the_last_line_is_the_result() {
    let (home, play) = home_with_a_maze();
    let said = transcript(&home, &play, "n\neast\nlook\n\ne\nn\n");
    let fork = "East 4, south 2. Fork: north, walked; east; south. Exit east, 2.\n";
    let look =
        "Column 6, row 4. North: 6 to a dead end. East: 2 to the exit. South: 1 to a dead end.\n";
    assert!(said.contains(&format!("No way north.\n{fork}{look}{fork}East 2.\n")), "{said}");
    assert!(said.lines().last().unwrap().starts_with("Won  8 moves"), "{said}");
    assert!(!said.contains(|letter: char| letter.is_control() && letter != '\n'));

    for (flag, input, result) in [
        ("", "e\nquit\ne\n", "Quit  6 moves"),
        (" --step", "e\ne\n", "Quit  2 moves"),
        ("", "solution\nyes\n", "Lost  0 moves"),
    ] {
        let said = transcript(&home, &format!("{play}{flag}"), input);
        assert!(said.lines().last().unwrap().starts_with(result), "{said}");
    }
}

#[test]
fn commands_are_understood_as_people_type_and_save_them() {
    let (home, play) = home_with_a_maze();
    let long = "w".repeat(100_000);
    let input = [b"\xef\xbb\xbf  EAST \r\n\xff\x1b[2J\n", long.as_bytes(), b"\nGo  East"].concat();
    let said = transcript(&home, &play, input);
    assert_eq!(said.matches("Type one of").count(), 2, "{said}");
    assert!(said.contains("Won  8 moves") && !said.contains('\x1b'), "{said}");
}

#[test]
fn the_dark_keeps_what_a_torch_would_not_show() {
    let (home, play) = (TempDir::new().unwrap(), "play --spoken --puzzle keys --seed 1 --mode");
    let [lit, dark] =
        ["easy", "blind"].map(|mode| transcript(&home, &format!("{play} {mode}"), "things\nmap\n"));
    assert!(dark.matches("Gate").count() < lit.matches("Gate").count());
    assert!(lit.contains("Row 1: ") && !dark.contains("Row"));
}

#[test]
fn a_door_that_was_asked_for_shuts_while_the_player_thinks() {
    let mut listener = Listener::start("play --size 30x1 --step --time 1");
    assert!(listener.say("east").contains("Door 0:01."));
    let mut lines = listener.ears.by_ref().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Lost  1 move")));
}

#[test]
fn in_a_terminal_it_writes_no_escape_and_ctrl_c_keeps_the_game() {
    let home = TempDir::new().unwrap();
    let mut game = Game::start_in(home.path(), &["play", "--spoken", "--size", "9x1", "--step"]);
    let screen = game.wait_for("Exit east, 8").press("e\r").wait_for("Exit east, 7").quit();
    assert!(screen.contains("Quit  1 move"), "{screen}");
    assert!(transcript(&home, "--spoken", "continue\nresume\n").contains("Exit east, 7"));
}

#[test]
fn a_seed_is_planted_a_bush_cut_and_a_spoilt_board_saved_by_ear() {
    let folder = TempDir::new().unwrap();
    let level = folder.path().join("level.txt");
    std::fs::write(&level, "XXXXXXXX\nXXXXXGXX\nXXXXXbXX\nXTcs...X\nXXXXXXXX\n").unwrap();
    let legend = "T=start,G=goal,X=wall,.=ice,b=bush,c=shears,s=seed";
    let mut player = Listener::start(&format!("play {} --legend {legend}", level.display()));
    for (line, answer) in [
        ("plant", "You have no seed to plant."),
        ("map", "bush at 6"),
        ("e", "Took shears."),
        ("e", "Took a seed."),
        ("things", "You hold a seed. You hold a pair of shears."),
        ("plant", "Plant. You stand on a shoot."),
        ("w", "A bush grew 1 east."),
        ("look", "East: a bush that your shears would cut."),
        ("hint", "Take back 2 moves"),
        ("undo", "Take back 1 move "),
        ("undo", "Undone."),
        ("e", "East 3."),
        ("hint", "plant your seed"),
        ("p", "Plant."),
        ("w", "A bush grew 3 east."),
        ("e", "East 2."),
        ("n", "Cut north."),
        ("e", "No way east: bush."),
        ("n", "North 1."),
        ("n", "North 1."),
    ] {
        assert!(player.say(line).contains(answer), "{line}: {}", player.heard);
    }
    assert!(player.has_won(), "{}", player.heard);
}

#[test]
fn bridges_and_the_faces_of_a_cube_are_named_and_can_be_got_through() {
    let mut game = Listener::start("play --size 7 --bridges 100 --seed 4");
    assert!(game.heard.contains("with bridges"), "{}", game.heard);
    assert!(game.say("map").contains("bridge "), "{}", game.heard);
    game.say("repeat");
    game.wander_out();

    let mut game = Listener::start("play --shape cube --size 3 --loops 100 --seed 4 --step");
    let faces =
        ["top", "back", "bottom", "front"].map(|face| format!("On the {face} of the cube."));
    for (steps, face) in [1, 3, 3, 3].into_iter().zip(faces) {
        (0..steps).for_each(|_| assert!(game.say("north").starts_with("North 1.")));
        assert!(game.heard.contains(&face), "{}", game.heard);
    }
    Listener::start("play --shape cube --size 3 --seed 4").wander_out();
}
