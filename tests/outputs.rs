//! What every command that writes a file promises: nothing of the user's is lost, and nothing is
//! left lying about.

mod toolkit;

use std::fs::{self, File};
use std::process::{Child, Stdio};
use std::time::Duration;

use toolkit::Desk;

#[test]
fn an_input_that_is_replaced_is_kept_beside_the_result() {
    let desk = Desk::new();
    for (file, kept, words) in [
        ("level.tmx", "level.old.tmx", "solve level.tmx -o level.tmx"),
        ("photo.png", "photo.old.png", "solve photo.png -o ./photo.png"),
        ("mask.png", "mask.old.png", "generate --mask mask.png --size 60 -o mask.png"),
        ("maze", "maze.old", "export maze --format json -o maze"),
    ] {
        desk.run(&format!("generate --shape tiles --size 9 --seed 1 -o {file}"));
        let original = desk.read(file);
        let said = desk.run(words);
        assert!(said.err.contains("the old one is kept as") && said.err.contains(kept), "{words}");
        assert!(desk.read(kept) == original && desk.read(file) != original, "{words}");
    }
}

#[test]
fn a_kept_file_is_never_replaced_and_other_outputs_keep_none() {
    let desk = Desk::new();
    desk.run("generate --seed 1 -o m.txt");
    desk.run("generate --seed 2 -o m.txt");
    let first = desk.read("m.txt");
    desk.run("export m.txt --format ascii -o m.txt");
    let second = desk.read("m.txt");
    desk.run("export m.txt --format blocks -o m.txt");
    assert_eq!(desk.files(), ["m.old-2.txt", "m.old.txt", "m.txt"]);
    assert_eq!([desk.read("m.old.txt"), desk.read("m.old-2.txt")], [first, second]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_input_is_known_through_a_link_and_through_standard_input() {
    let desk = Desk::new();
    desk.run("generate -o m.txt");
    std::os::unix::fs::symlink("m.txt", desk.path("link.txt")).unwrap();
    desk.run("export m.txt -o link.txt");
    let input = File::open(desk.path("m.txt")).unwrap();
    assert!(desk.command("export - -o m.txt").stdin(input).output().unwrap().status.success());
    assert_eq!(desk.files(), ["link.txt", "m.old-2.txt", "m.old.txt", "m.txt"]);
    assert!(desk.path("link.txt").is_symlink());
}

#[test]
fn a_bad_output_is_refused_before_anything_is_read_or_written() {
    let desk = Desk::new();
    desk.refuses("book -o b.pdf --answers nope/k.pdf", "there is no folder nope");
    desk.refuses("export missing.txt -o nope/m.svg", "there is no folder nope");
    desk.refuses("export missing.txt -o nope/", "folder's name");
    desk.refuses(&format!("export missing.txt -o {}.svg", "m".repeat(300)), "cannot write");
    desk.refuses("music easy -o nope/m.wav", "there is no folder nope");
    assert!(desk.files().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn no_file_is_replaced_by_a_command_that_fails() {
    let desk = Desk::new();
    desk.run("generate --size 5 -o m.txt");
    std::os::unix::fs::symlink("/dev/full", desk.path("m-3.svg")).unwrap();
    let olds = ["s.pdf", "m-1.svg", "way.svg"];
    olds.iter().for_each(|name| fs::write(desk.path(name), "old").unwrap());
    let files = desk.files();
    desk.refuses("book --count 1 -o s.pdf --answers /dev/full", "cannot write /dev/full");
    desk.refuses("book --count 1 -o /dev/full --answers s.pdf", "cannot write /dev/full");
    desk.refuses("generate --count 4 -o m.svg", "cannot write m-3.svg");
    let mut solve = desk.command("solve m.txt -o way.svg");
    let full = File::create("/dev/full").unwrap();
    assert_eq!(solve.stdout(full).output().unwrap().status.code(), Some(2));
    assert!(olds.iter().all(|name| desk.read(name) == b"old"));
    assert_eq!(desk.files(), files);
}

#[test]
fn a_font_or_any_input_of_a_book_is_never_written_to() {
    let desk = Desk::new();
    let font = include_bytes!("../crates/formats/assets/DejaVuSans.ttf");
    fs::create_dir(desk.path("art")).unwrap();
    for (file, contents, words) in [
        ("font", &font[..], "book -o font --font font"),
        ("font", font, "book -o b.pdf --answers ./font --font font"),
        ("font", font, "generate -o font --font font --text Ann"),
        ("font", font, "generate -o font --font font --puzzle ice"),
        ("f-2", font, "generate -o f --count 2 --font f-2"),
        ("class", b"Ann", "book -o class --names class"),
        ("words", b"maze = M {n}", "book -o words --words words"),
        ("mask", b"###\n###", "book -o mask --mask mask"),
        ("art/mask", b"###\n###", "book -o art/mask --count 1 --masks heart art"),
    ] {
        fs::write(desk.path(file), contents).unwrap();
        desk.refuses(words, "this command reads it");
        assert!(desk.read(file) == contents, "{words}");
    }
    desk.refuses("book -o - --answers /dev/stdout", "two outputs");
}

struct Writer(Child);

impl Drop for Writer {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn the_draft_of_a_killed_command_is_cleared_and_that_of_a_live_one_is_not() {
    let desk = Desk::new();
    fs::write(desk.path(".hedgerow-backup"), "").unwrap();
    let mut endless = desk.command("generate --size 30 --count 100000000 -o many.json");
    let mut writer = Writer(endless.stderr(Stdio::null()).spawn().unwrap());
    let is_begun = |name: &String| fs::metadata(desk.path(name)).is_ok_and(|file| file.len() > 0);
    while !desk.files().iter().any(is_begun) {
        assert!(writer.0.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    desk.run("generate -o m.txt");
    drop(writer);
    assert!(desk.files().len() > 2);
    desk.run("generate -o m.txt");
    assert_eq!(desk.files(), [".hedgerow-backup", "m.txt"]);
}
