//! The real binary, heard through a PulseAudio server of the test's own.
#![cfg(all(target_os = "linux", target_env = "gnu", feature = "sound"))]
#![cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]

mod pty;

use std::io::{BufRead, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use hedgerow_music::Track;
use pty::{BINARY, DOWN, ENTER, Game, Id, PATIENCE, Screen};
use tempfile::TempDir;

const RATE: usize = 48_000;
/// Short enough to fall between the gaps that a busy machine leaves.
const CLIP: usize = RATE / 8;

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A sound server with a sink that leads nowhere.
struct Studio {
    server: Option<Running>,
    folder: TempDir,
}

impl Studio {
    fn start() -> Self {
        let mut studio = Self { server: None, folder: TempDir::new().unwrap() };
        let socket = studio.folder.path().join("socket");
        let protocol =
            format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
        let server = (studio.tool("pulseaudio"))
            .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["--disable-shm=yes", "--realtime=no", "--high-priority=no"])
            .args(["-L", "module-null-sink sink_name=out rate=48000 norewinds=1", "-L", &protocol])
            .spawn();
        studio.server = Some(Running(server.expect("this test needs PulseAudio to be installed")));
        let started = Instant::now();
        while UnixStream::connect(&socket).is_err() {
            assert!(started.elapsed() < PATIENCE, "PulseAudio did not start");
            std::thread::sleep(Duration::from_millis(20));
        }
        studio
    }

    fn environment(&self) -> [(&str, String); 4] {
        let folder = self.folder.path().display();
        [
            ("HOME", folder.to_string()),
            ("XDG_RUNTIME_DIR", folder.to_string()),
            ("PULSE_SERVER", format!("unix:{folder}/socket")),
            ("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={folder}/no-bus")),
        ]
    }

    fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.envs(self.environment()).stderr(Stdio::null());
        command
    }

    fn game(&self, args: &[&str], more: &[(&str, &str)]) -> Game {
        let mut command = pty::command(BINARY, self.folder.path(), args);
        self.environment().iter().for_each(|(name, value)| command.env(name, value));
        more.iter().for_each(|(name, value)| command.env(name, value));
        let mut game = Game::spawn(command);
        game.wait_for("Together");
        game
    }

    /// Records until a clip satisfies `is_wanted`.
    #[track_caller]
    fn listen_for(&self, what: &str, mut is_wanted: impl FnMut(&[f32]) -> bool) {
        let recorder = (self.tool("parec").stdout(Stdio::piped()))
            .args(["-d", "out.monitor", "--format=float32le", "--rate=48000", "--channels=2"])
            .arg("--latency-msec=20")
            .spawn();
        let mut recorder = Running(recorder.expect("this test needs parec to be installed"));
        let mut bytes = vec![0; CLIP * 8];
        // Patience is counted in sound, since a busy machine is slow to search each clip.
        for _ in 0..PATIENCE.as_secs() as usize * RATE / CLIP {
            recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
            let samples: Vec<f32> =
                bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
            if is_wanted(&samples) {
                return;
            }
        }
        panic!("never heard {what}");
    }

    /// Waits for a clip that is part of one track, and could not be part of the other.
    fn listen_for_track(&self, track: Track, not: Track) {
        let [wanted, other] =
            [track, not].map(|it| coarse(&hedgerow_music::render(it, RATE as u32)));
        self.listen_for(track.name(), |clip| {
            let clip = coarse(clip);
            likeness(&clip, &wanted) > 0.95 && likeness(&clip, &other) < 0.9
        });
    }

    fn players(&self) -> usize {
        let list = self.tool("pactl").args(["list", "short", "sink-inputs"]).output().unwrap();
        BufReader::new(&list.stdout[..]).lines().count()
    }
}

/// Stereo as mono at a twelfth of the rate, which is quick to search.
fn coarse(samples: &[f32]) -> Vec<f32> {
    samples.chunks(24).map(|chunk| chunk.iter().sum()).collect()
}

/// The best correlation of a clip with any part of a track: 1 if it is that part, at any volume.
fn likeness(clip: &[f32], track: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let loudness = dot(clip, clip);
    let fit = |part: &[f32]| dot(clip, part) / (loudness * dot(part, part)).sqrt().max(1e-9);
    track.windows(clip.len()).map(fit).fold(0.0, f32::max)
}

#[test]
fn the_music_follows_the_screen_and_stops_on_m() {
    let studio = Studio::start();
    let mut game = studio.game(&[], &[]);
    studio.listen_for_track(Track::Menu, Track::Meadow);
    game.press(ENTER).press(ENTER).wait_for("Moves 0");
    studio.listen_for_track(Track::Meadow, Track::Menu);

    game.press("m").wait_for("unmute");
    let mut silent_clips = 0;
    studio.listen_for("two seconds of silence", |clip| {
        silent_clips = if clip.iter().all(|&sample| sample == 0.0) { silent_clips + 1 } else { 0 };
        silent_clips * CLIP >= 2 * RATE
    });
    game.press("m");
    studio.listen_for_track(Track::Meadow, Track::Menu);
    game.quit();
}

#[test]
fn mute_and_ssh_open_no_device_and_settings_says_why() {
    let studio = Studio::start();
    for (args, more, reason) in [
        (&["--mute"][..], &[][..], "started with --mute"),
        (&[], &[("SSH_TTY", "/dev/pts/0")], "playing over SSH"),
    ] {
        let mut game = studio.game(args, more);
        game.choose(Id::Open(Screen::Settings)).wait_for(reason);
        assert_eq!(studio.players(), 0);
        game.quit();
    }
}

#[test]
fn the_game_goes_on_when_the_device_goes_away() {
    let mut studio = Studio::start();
    let mut game = studio.game(&[], &[]);
    studio.listen_for("anything", |clip| clip.iter().any(|&sample| sample != 0.0));
    assert_eq!(studio.players(), 1);
    studio.server = None;
    let started = Instant::now();
    game.choose(Id::Open(Screen::Settings));
    while !game.press(DOWN).settled().contains("No sound") {
        assert!(started.elapsed() < PATIENCE, "the settings never told of it");
    }
    assert_eq!(game.quit(), "");
}
