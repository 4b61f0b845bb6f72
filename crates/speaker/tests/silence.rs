//! Each way of having no sound. A speaker reads the environment and C libraries write straight to
//! standard error, so each test runs itself again in a child that can reach no real sound system.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use hedgerow_music::{Cue, Track};
use hedgerow_speaker::Speaker;

const IN_CHILD: &str = "HEDGEROW_SPEAKER_TEST_CHILD";

fn expect_silence(reason: &str, set_up: impl FnOnce(&mut Command, &Path)) {
    if env::var_os(IN_CHILD).is_some() {
        assert_eq!(wait_for_silence().as_deref(), Some(reason));
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let pulse_settings =
        format!("default-server = unix:{}/none\nautospawn = no\n", folder.display());
    fs::write(folder.join("pulse.conf"), pulse_settings).unwrap();
    fs::write(folder.join("alsa.conf"), "").unwrap();

    let mut child = Command::new(env::current_exe().unwrap());
    child
        .args(["--exact", thread::current().name().unwrap()])
        .env_clear()
        .env(IN_CHILD, "1")
        .env("HOME", folder)
        .env("XDG_RUNTIME_DIR", folder)
        .env("PULSE_CLIENTCONFIG", folder.join("pulse.conf"))
        .env("ALSA_CONFIG_PATH", folder.join("alsa.conf"));
    set_up(&mut child, folder);
    let output = child.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

fn wait_for_silence() -> Option<String> {
    let speaker = Speaker::open();
    (0..2_000).find_map(|_| {
        speaker.send(Cue::Play(Track::Menu));
        thread::sleep(Duration::from_millis(10));
        speaker.silence(hedgerow_words::Words::ENGLISH)
    })
}

const NO_DEVICE: &str =
    if cfg!(has_device) { "no sound device was found" } else { "built without sound" };

#[test]
fn with_no_device_it_says_so_and_prints_nothing() {
    expect_silence(NO_DEVICE, |_, _| {});
}

#[test]
fn a_named_server_that_is_missing_is_no_device() {
    expect_silence(NO_DEVICE, |child, folder| {
        child.env("PULSE_SERVER", format!("unix:{}/missing", folder.display()));
    });
}

#[test]
fn a_runtime_folder_that_cannot_be_made_prints_nothing() {
    expect_silence(NO_DEVICE, |child, folder| {
        let under_a_file = folder.join("alsa.conf/home");
        child.env("HOME", &under_a_file).env("XDG_RUNTIME_DIR", &under_a_file);
    });
}

#[test]
fn over_ssh_it_says_so() {
    expect_silence("playing over SSH", |child, _| {
        child.env("SSH_TTY", "/dev/pts/9");
    });
}
