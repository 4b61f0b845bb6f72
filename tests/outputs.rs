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
    assert_eq!(desk.files().len(), 3);
    desk.run("generate -o m.txt");
    assert_eq!(desk.files(), [".hedgerow-backup", "m.txt"]);
}
