//! `hedgerow music`, through the binary.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use hedgerow_music::{Track, render};

fn music(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    command.current_dir(folder).arg("music").args(arguments).output().unwrap()
}

#[test]
fn a_track_is_written_as_sixteen_bit_stereo() {
    let folder = tempfile::tempdir().unwrap();
    let output = music(folder.path(), &["victory", "-o", "won.wav"]);
    assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");

    let reader = hound::WavReader::open(folder.path().join("won.wav")).unwrap();
    let spec = reader.spec();
    assert_eq!((spec.channels, spec.bits_per_sample, spec.sample_rate), (2, 16, 48_000));
    let expected = render(Track::Victory, 48_000);
    assert_eq!(reader.len() as usize, expected.len());
    for (written, expected) in reader.into_samples::<i16>().zip(expected) {
        assert!((f32::from(written.unwrap()) - expected * 32_767.0).abs() <= 0.5);
    }
}

#[test]
fn a_pipe_gets_the_same_bytes_as_a_file() {
    let folder = tempfile::tempdir().unwrap();
    music(folder.path(), &["defeat", "-o", "lost.wav"]);
    let piped = music(folder.path(), &["Defeat", "-o", "-"]);
    assert!(piped.stdout == fs::read(folder.path().join("lost.wav")).unwrap());
}

#[test]
fn bad_usage_names_the_way_out_and_writes_nothing() {
    let cases: [(&[&str], &str); 4] = [
        (&["jazz", "-o", "jazz.wav"], "menu, easy, blind"),
        (&["menu"], "--output"),
        (&["menu", "-o", "menu.mp3"], "-o menu.wav"),
        (&["menu", "-o", "missing/menu.wav"], "no folder missing"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (arguments, advice) in cases {
        let output = music(folder.path(), arguments);
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{output:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
