//! Which music goes with what is happening.

use hedgerow_music::{Cue, Track};

use crate::content::adventure::Stage;
use crate::games::play::Play;
use crate::input::message::Event;
use crate::profile::LOUDEST;
use crate::rules::contest::Ending;
use crate::rules::terms::Mode;
use crate::view::{Bearing, Screen};
use crate::world::World;

/// The door's closing is heard in this many steps, so that cues are not sent on every tick.
const TENSION_STEPS: f32 = 50.0;
/// At this many cells from the exit, its chime is half as near.
const HALF_NEAR: f64 = 10.0;

#[derive(Default)]
pub(crate) struct Director {
    /// The volume, track, tension and chime that were last asked for.
    sent: [Option<Cue>; 4],
}

impl Director {
    /// Sends a cue for each thing that should now sound otherwise. `game` is the one on screen.
    pub fn direct(&mut self, world: &mut World, screen: Screen, game: Option<&Play>) {
        let settings = world.profile.settings();
        let level =
            |volume: u8| if settings.muted { 0.0 } else { f32::from(volume) / f32::from(LOUDEST) };
        let volume = Cue::Volume { music: level(settings.music), effects: level(settings.effects) };
        let track = Cue::Play(track(screen, game));

        let live = game.filter(|_| screen == Screen::Playing);
        let door = live.and_then(|game| game.contest.door()).unwrap_or(1.0);
        let danger = live.map_or(0.0, |play| play.game.tension(&play.contest));
        let tension =
            Cue::Tension((danger.max(1.0 - door) * TENSION_STEPS).round() / TENSION_STEPS);
        let unsighted = live.filter(|it| it.contest.is_dark() || world.is_spoken());
        let chime = unsighted.map_or(Cue::BeaconOff, chime);

        for (sent, cue) in self.sent.iter_mut().zip([volume, track, tension, chime]) {
            if sent.replace(cue) != Some(cue) {
                world.events.push(Event::Sound(cue));
            }
        }
    }
}

fn chime(game: &Play) -> Cue {
    let bearing = Bearing::from(game.course().maze(), game.contest.cell(), game.outlook());
    let nearness = (HALF_NEAR / (HALF_NEAR + bearing.distance)) as f32;
    Cue::Beacon { pan: bearing.direction.x as f32, nearness }
}

fn track(screen: Screen, game: Option<&Play>) -> Track {
    let game = match (screen, game) {
        (Screen::Ending, _) => return Track::Ending,
        (Screen::Spectating | Screen::Guiding, None) => return Track::Race,
        (Screen::Podium, _) => return Track::Victory,
        (Screen::Farewell, Some(game)) if Stage::of(game.rules()).is_some_and(Stage::is_finale) => {
            return Track::Ending;
        }
        (Screen::Adventure | Screen::GardenMap | Screen::Farewell, _) | (_, None) => {
            return Track::Menu;
        }
        (_, Some(game)) => game,
    };
    match (screen, game.ending()) {
        (Screen::Playing, _) if let Some(stage) = Stage::of(game.rules()) => stage.tune(),
        (Screen::Playing, _) if let Some(music) = game.manner.music => music,
        (Screen::Playing, _) => match game.terms().mode() {
            Mode::Easy => Track::Easy,
            Mode::Blind => Track::Blind,
            Mode::Timed => Track::Timed,
            Mode::Race => Track::Race,
            Mode::Chase => Track::Chase,
        },
        (Screen::Solution, _) => Track::Solution,
        (_, Some(Ending::Won)) => Track::Victory,
        (_, Some(_)) => Track::Defeat,
        (_, None) => Track::Menu,
    }
}
