//! Which music goes with what is happening.

use hedgerow_music::{Cue, Track};

use super::App;
use crate::save::LOUDEST;
use crate::{Ending, Event, Mode, Screen};

/// The door's closing is heard in this many steps, so that cues are not sent on every tick.
const TENSION_STEPS: f32 = 50.0;
/// At this many cells from the exit, its chime is half as near.
const HALF_NEAR: f64 = 10.0;

/// The volume, track, tension and chime that were last asked for.
#[derive(Default)]
pub(super) struct Director([Option<Cue>; 4]);

impl App {
    /// Sends a cue for each thing that should now sound otherwise.
    pub(super) fn direct_sound(&mut self) {
        let settings = self.settings();
        let level =
            |volume: u8| if settings.muted { 0.0 } else { f32::from(volume) / f32::from(LOUDEST) };
        let volume = Cue::Volume { music: level(settings.music), effects: level(settings.effects) };

        let play = self.play.as_ref().filter(|_| self.screen() == Screen::Playing);
        let door = play.and_then(|play| play.door()).unwrap_or(1.0);
        let tension = Cue::Tension(((1.0 - door) * TENSION_STEPS).round() / TENSION_STEPS);
        let chime =
            play.filter(|play| play.rules.mode == Mode::Blind).map_or(Cue::BeaconOff, |play| {
                let bearing = play.bearing();
                let nearness = (HALF_NEAR / (HALF_NEAR + bearing.distance)) as f32;
                Cue::Beacon { pan: bearing.direction.x as f32, nearness }
            });

        for (index, cue) in
            [volume, Cue::Play(self.track()), tension, chime].into_iter().enumerate()
        {
            if self.director.0[index].replace(cue) != Some(cue) {
                self.events.push(Event::Sound(cue));
            }
        }
    }

    fn track(&self) -> Track {
        let Some(play) = self.play.as_ref().filter(|_| self.shows_game()) else {
            return Track::Menu;
        };
        match (self.screen(), play.ending) {
            (Screen::Playing, _) => match play.rules.mode {
                Mode::Easy => Track::Easy,
                Mode::Blind => Track::Blind,
                Mode::Timed => Track::Timed,
                Mode::Race => Track::Race,
            },
            (Screen::Solution, Some(Ending::SolutionShown)) => Track::Solution,
            (_, Some(Ending::Won)) => Track::Victory,
            (_, Some(_)) => Track::Defeat,
            (_, None) => Track::Menu,
        }
    }
}
